// A tournament's page: how far it is, what the reader can do, and its views.

import { sample } from "../../board/render.js";
import { effect, html, keyed, nothing } from "../../core/html.js";
import { redraw } from "../../core/redraw.js";
import { onLinkClick, tournamentUrl } from "../../core/route.js";
import { hasBoard } from "../../games/index.js";
import { chat } from "../../parts/chat.js";
import { noticeText } from "../../parts/labels.js";
import { outdated } from "../../screens/placeholders.js";
import { pageTitle } from "../heading.js";
import { loadingOrError } from "../query.js";
import { bracket } from "./bracket.js";
import { changes } from "./changes.js";
import { crossTable } from "./cross-table.js";
import { details } from "./details.js";
import { entryPanel } from "./entry.js";
import { followed, loadEarlierRounds } from "./followed.js";
import { t } from "./i18n.js";
import { countdownText, progressText, settingsText } from "./labels.js";
import {
  allBoards,
  boardGrid,
  codesToWatch,
  gamesOnPage,
  liveGames,
  watchBoards,
} from "./live-boards.js";
import { organiserPanel } from "./organiser.js";
import { pairings } from "./pairings.js";
import { projector } from "./projector.js";
import { podium, standings } from "./standings.js";

/** @import { TournamentModel } from "./model.js" */

const VIEWS = { standings, pairings, cross: crossTable, bracket, boards: allBoards };
/** @typedef {keyof typeof VIEWS} View */

/** The games that show under the first view. */
const TOP_BOARDS = 4;

/** The usual one first. @param {TournamentModel} model @returns {View[]} */
function viewsOf({ data: { system, round, status, over_the_board: isOverTheBoard } }) {
  if (round === 0) return ["standings"];
  /** @type {View[]} */
  const views = ["standings", "pairings"];
  if (system === "knockout") views.unshift("bracket");
  else if (system !== "arena") views.push("cross");
  if (status === "running" && !isOverTheBoard) views.push("boards");
  return views;
}

/** A view is in the address, but adds no step to Back. @param {TournamentModel} model @param {View} view */
function showView({ data }, view) {
  history.replaceState(history.state, "", tournamentUrl(data.tournament_id, { view }));
  redraw();
}

/** @param {TournamentModel} model @param {View} view */
const viewName = ({ data }, view) => t(data.round === 0 ? "view.entrants" : `view.${view}`);

/** @param {TournamentModel} model @param {View} shown */
const tabs = (model, shown) =>
  html`<nav class="tabs" aria-label=${t("view.all")}>
    ${viewsOf(model).map(
      (view) =>
        html`<a
          href=${tournamentUrl(model.data.tournament_id, { view })}
          aria-current=${view === shown ? "page" : nothing}
          @click=${onLinkClick(() => showView(model, view))}
          >${viewName(model, view)}</a
        >`,
    )}
  </nav>`;

/** @param {TournamentModel} model */
function progress(model) {
  const { data, boardsInPlay } = model;
  const { length: count } = boardsInPlay;
  const waitsForOrganiser = model.hasRoundsToCome && model.nextRoundAt === null && count === 0;
  const onStarted = () => data.over_the_board && showView(model, "pairings");
  return html`<section class="card progress stack tight" aria-label=${t("progress.title")}>
    <div class="progress-line">
      <h2 class="verdict" aria-live="polite">${progressText(data)}</h2>
      <p class="muted">
        <span>${t("tournament.entrants", { count: data.entrants })}</span>
        ${count > 0 ? html`<span>${t("progress.in_play", { count })}</span>` : nothing}
        ${waitsForOrganiser && !model.isOrganiser
          ? html`<span>${t("wait.organiser")}</span>`
          : countdownText(model)}
      </p>
    </div>
    ${data.problem
      ? html`<p class="problem" role="alert">
          ${noticeText({ text: t("progress.problem"), cause: data.problem })}
        </p>`
      : nothing}
    ${entryPanel(model)} ${organiserPanel(model, onStarted)}
  </section>`;
}

/** @param {TournamentModel} model @param {string | null} wanted */
function layout(model, wanted) {
  const { data, game } = model;
  const views = viewsOf(model);
  const view = views.find((each) => each === wanted) ?? views[0];
  const topGames = view === views[0] ? liveGames(model).slice(0, TOP_BOARDS) : [];
  const codes = codesToWatch(model, view === "boards" ? gamesOnPage(model) : topGames);
  const needsAllRounds = !["standings", "boards"].includes(view);
  const request = { type: "tournament_chat", tournament_id: data.tournament_id };
  const talk = chat(t("chat.everyone"), followed.chat, { request });
  return html`<div
    class="page tournament"
    ${effect(codes.join(), () => followed.id && watchBoards(codes))}
    ${effect(needsAllRounds && model, () => needsAllRounds && loadEarlierRounds())}
  >
    <div class="tournament-head">
      ${sample(game.family)}
      <div class="about">
        ${pageTitle(html`<bdi>${data.name}</bdi>`)}<span>${settingsText(data)}</span>
      </div>
    </div>
    ${progress(model)}
    <div class="stack views">
      ${podium(model)}
      <section class="card view">
        ${tabs(model, view)}
        <h2 class="view-name">${viewName(model, view)}</h2>
        ${keyed(view, VIEWS[view](model))}
      </section>
      ${topGames.length > 0 ? boardGrid(model, topGames) : nothing} ${changes(model)}
    </div>
    <div class="stack side">
      ${data.over_the_board ? [details(data), talk] : [talk, details(data)]}
    </div>
  </div>`;
}

/** @param {string | null} view */
export function tournamentPage(view) {
  const { model, failure } = followed;
  if (!model) return loadingOrError(failure, "tournament_not_found");
  const { game, name, tournament_id: id } = model.data;
  if (!hasBoard(game)) return outdated();
  return {
    title: name,
    view: view === "projector" ? projector(model) : keyed(id, layout(model, view)),
  };
}
