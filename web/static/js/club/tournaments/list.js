// The list of tournaments: the player's own, running, coming and past.

import { sample } from "../../board/render.js";
import { html, nothing } from "../../core/html.js";
import { seasonUrl, tournamentUrl, tournamentsUrl } from "../../core/route.js";
import { gameOf } from "../../games/index.js";
import { pageLink } from "../../parts/confirm.js";
import { button } from "../../parts/controls.js";
import { pageTitle } from "../heading.js";
import { dateOf } from "../i18n.js";
import { loadingOrError } from "../query.js";
import { placingText, tournamentList } from "../tournament-results.js";
import { showCreate } from "./create.js";
import { t, tMarkup } from "./i18n.js";
import { personName, progressText, settingsText } from "./labels.js";

/** @import { ListedTournament } from "../../tournament.types.js" */

/** @type {{player?: string, next?: string}} */
let address = {};

/** @param {URLSearchParams} query */
export function openList(query) {
  address = { player: query.get("player") ?? undefined, next: query.get("next") ?? undefined };
  tournamentList.ask({ username: address.player, next: address.next });
}

/** @param {ListedTournament} tournament */
function summary(tournament) {
  const { winner, starts_at: began, entrants: count, over_the_board: isOverTheBoard } = tournament;
  if (tournament.placing) return placingText(tournament);
  return winner
    ? html`<b>${tMarkup("result.winner", { name: personName(winner, isOverTheBoard) })}</b>
        <span>${began ? dateOf(began) : ""}</span>`
    : html`<b>${progressText(tournament)}</b> <span>${t("tournament.entrants", { count })}</span>`;
}

/** @param {ListedTournament} tournament */
function row(tournament) {
  const content = html`${sample(gameOf(tournament.game).family)}
    <span class="about">
      <strong><bdi>${tournament.name}</bdi></strong>
      <span>${settingsText(tournament)}</span>
    </span>
    <span class="about outcome">${summary(tournament)}</span>`;
  return html`<li>${pageLink(tournamentUrl(tournament.tournament_id), content, "row")}</li>`;
}

/** @param {string} title @param {ListedTournament[]} tournaments */
export const tournamentSection = (title, tournaments) =>
  tournaments.length === 0
    ? nothing
    : html`<section class="card history tournament-list">
        <h2>${title}</h2>
        <ul class="rows">
          ${tournaments.map(row)}
        </ul>
      </section>`;

/** @param {ListedTournament[]} tournaments */
function seasons(tournaments) {
  const all = tournaments.flatMap(({ season }) => season ?? []);
  const names = new Map(all.map(({ season_id: id, name }) => [id, name]));
  if (names.size === 0) return nothing;
  return html`<section class="card">
    <h2>${t("list.seasons")}</h2>
    <ul class="seasons">
      ${[...names].map(([id, name]) => html`<li>${pageLink(seasonUrl(id), name, "button")}</li>`)}
    </ul>
  </section>`;
}

/** @param {ListedTournament} tournament */
function sectionOf({ status, involved }) {
  if (status === "finished") return "past";
  return involved && !address.player ? "mine" : status;
}

const own = () => tournamentList.answer?.tournaments.filter(({ involved }) => involved) ?? [];

export function listPage() {
  const { answer, failure } = tournamentList;
  if (!answer) return loadingOrError(failure);
  const { tournaments, next } = answer;
  const { player } = address;
  const title = player ? t("list.of", { name: player }) : t("page.tournaments");
  const section = (/** @type {ReturnType<typeof sectionOf>} */ name) =>
    tournamentSection(
      t(`list.${name}`),
      tournaments.filter((each) => sectionOf(each) === name),
    );
  const older = next && tournamentsUrl({ ...(player && { player }), next });
  return {
    title,
    view: html`<div class="page">
      <div class="page-head">
        ${pageTitle(title)}
        ${button(t("create.title"), () => showCreate(own), { style: "primary" })}
      </div>
      ${tournaments.length === 0 ? html`<p class="card pitch">${t("list.none")}</p>` : nothing}
      ${section("mine")} ${section("running")} ${section("open")} ${seasons(tournaments)}
      ${section("past")} ${older ? pageLink(older, t("list.older"), "button") : nothing}
    </div>`,
  };
}
