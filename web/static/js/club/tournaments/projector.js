// A tournament for a projector: the round and the standings in large type, turning their own pages.

import { effect, html, nothing } from "../../core/html.js";
import { tournamentUrl } from "../../core/route.js";
import { pageLink } from "../../parts/confirm.js";
import { button } from "../../parts/controls.js";
import { liveTime } from "../../parts/live-time.js";
import { pageTitle } from "../heading.js";
import { bracket } from "./bracket.js";
import { shareLink } from "./details.js";
import { t } from "./i18n.js";
import { countdownText, progressText } from "./labels.js";
import { watchBoards } from "./live-boards.js";
import { itemsOf, pairingList } from "./pairings.js";
import { standingsTable } from "./standings.js";

/** @import { Markup } from "../../core/html.js" */
/** @import { Round } from "../../tournament.types.js" */
/** @import { TournamentModel } from "./model.js" */

/** The stylesheet makes this many lines fill the screen. */
const LINES = 15;
const PAGE_MS = 10_000;
/** A bracket fits from the quarter-finals on. */
const BRACKET_ROUNDS = 3;

/**
 * @template T
 * @param {string} title @param {T[]} items @param {(page: T[]) => Markup} draw
 */
function panel(title, items, draw, pageSize = LINES) {
  const count = Math.max(1, Math.ceil(items.length / pageSize));
  const content = () => {
    const page = Math.floor(Date.now() / PAGE_MS) % count;
    return html`<h2>
        ${title} <span class="muted">${count > 1 ? `${page + 1}/${count}` : ""}</span>
      </h2>
      ${draw(items.slice(page * pageSize, (page + 1) * pageSize))}`;
  };
  return html`<section class="card">${liveTime(content, 1000)}</section>`;
}

/** @param {TournamentModel} model @param {Round} round */
function pairingsPanel(model, round) {
  const items = model.data.system === "arena" ? model.boardsInPlay : itemsOf(model, round);
  const mostGames = Math.max(1, ...round.boards.map(({ games }) => games.length));
  const draw = (/** @type {typeof items} */ page) => pairingList(model, round, page);
  return panel(t("view.pairings"), items, draw, Math.ceil(LINES / mostGames));
}

/** @param {TournamentModel} model */
function panels(model) {
  const { standings, status, round, bracket: stages = [] } = model.data;
  const { latestRound } = model;
  const title = t(round === 0 ? "view.entrants" : "view.standings");
  const from = stages.length - BRACKET_ROUNDS + 1;
  return [
    latestRound && status === "running" ? pairingsPanel(model, latestRound) : nothing,
    stages.length > 0 && round >= Math.max(from, 1)
      ? html`<section class="card">${bracket(model, from)}</section>`
      : panel(title, standings, (page) => standingsTable(model, page)),
  ];
}

/** @param {TournamentModel} model */
export function projector(model) {
  const { data } = model;
  const fullScreen = () => document.documentElement.requestFullscreen().catch(() => {});
  return html`<div class="projector" ${effect(null, () => watchBoards([]))}>
    <div class="projector-head">
      ${pageTitle(html`<bdi>${data.name}</bdi>`)}
      <p>${progressText(data)} <span class="muted">${countdownText(model)}</span></p>
    </div>
    <div class="panels">${panels(model)}</div>
    <div class="projector-foot">
      <span class="muted">${shareLink(data)}</span>
      ${document.fullscreenEnabled
        ? button(t("projector.full"), fullScreen, { style: "quiet" })
        : nothing}
      ${pageLink(tournamentUrl(data.tournament_id), t("action.close"), "button quiet")}
    </div>
  </div>`;
}
