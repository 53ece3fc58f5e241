// The standings, with their tie-breaks. Before the start they are the list of entrants.

import { avatar } from "../../core/avatars.js";
import { html, nothing, repeat } from "../../core/html.js";
import { pointsText } from "../labels.js";
import { entrantButton } from "./entrant.js";
import { t } from "./i18n.js";
import { entrantName } from "./labels.js";
import { shortened, showAllButton } from "./long-list.js";
import { isOut } from "./model.js";

/** @import { Standing } from "../../tournament.types.js" */
/** @import { TournamentModel } from "./model.js" */

/** An arena's latest games. A score above a plain win or draw was doubled. @param {number[]} scores */
const scoreSheet = (scores) =>
  scores.map((score) => html`<span class="scored-${score}">${score}</span>`);

/** @param {TournamentModel} model @param {Standing} standing */
function row(model, standing) {
  const { rank, seed, entrant, player, points, rating, absence, scores = [] } = standing;
  const { round, system, over_the_board: isOverTheBoard } = model.data;
  return html`<tr class="${standing === model.own ? "mine" : ""} ${isOut(standing) ? "out" : ""}">
    <td class="rank">${round > 0 ? rank : seed}</td>
    <th scope="row">
      <div class="entrant">
        ${isOverTheBoard ? nothing : avatar(player.avatar)} ${entrantButton(model, entrant)}
        ${rating ? html`<span class="rating">${rating}</span>` : nothing}
        ${absence ? html`<span class="tag">${t(`absence.${absence}`)}</span>` : nothing}
      </div>
    </th>
    ${round > 0
      ? html`${system === "arena" ? html`<td class="sheet">${scoreSheet(scores)}</td>` : nothing}
          <td class="points">${pointsText(points)}</td>
          ${standing.tie_breaks.map((each) => html`<td class="tie">${pointsText(each)}</td>`)}`
      : nothing}
  </tr>`;
}

/** @param {TournamentModel} model @param {Standing[]} lines */
export function standingsTable(model, lines) {
  const { round, system, tie_breaks: tieBreaks } = model.data;
  return html`<table class="scores standings">
    <thead>
      <tr>
        <th class="rank">${t(round > 0 ? "leaders.place" : "standings.seed")}</th>
        <th class="who-column">${t("player.title")}</th>
        ${round > 0
          ? html`${system === "arena"
                ? html`<th class="sheet">${t("leaders.games")}</th>`
                : nothing}
              <th>${t("standings.points")}</th>
              ${tieBreaks.map(
                (each) =>
                  html`<th class="tie">
                    <abbr title=${t(`tie.${each}`)}>${t(`tie.${each}.short`)}</abbr>
                  </th>`,
              )}`
          : nothing}
      </tr>
    </thead>
    <tbody>
      ${repeat(
        lines,
        ({ entrant }) => entrant,
        (standing) => row(model, standing),
      )}
    </tbody>
  </table>`;
}

/** @param {TournamentModel} model */
function legend({ data: { round, system, tie_breaks: tieBreaks } }) {
  if (round === 0 || tieBreaks.length === 0) return nothing;
  const names = tieBreaks.map(
    (each) => html`<span class="tie">${t(`tie.${each}.short`)}: ${t(`tie.${each}`)}. </span>`,
  );
  return html`<p class="legend">
    ${names} ${system === "arena" ? t("standings.arena") : nothing}
  </p>`;
}

/** @param {TournamentModel} model */
export function standings(model) {
  const { standings: all, over_the_board: isOverTheBoard } = model.data;
  if (all.length === 0) {
    return html`<p class="pitch muted">
      ${t(isOverTheBoard ? "standings.no_names" : "standings.none")}
    </p>`;
  }
  const lines = shortened(all, (standing) => standing === model.own);
  return [standingsTable(model, lines), showAllButton(all), legend(model)];
}

/** The first three of a finished tournament. @param {TournamentModel} model */
export function podium(model) {
  const { status, round, standings: all, over_the_board: isOverTheBoard } = model.data;
  if (status !== "finished" || round === 0) return nothing;
  return html`<ol class="podium" aria-label=${t("standings.podium")}>
    ${all.slice(0, 3).map(
      ({ rank, entrant, player, points }) =>
        html`<li class="card place-${rank}">
          <span class="medal">${rank}</span>
          ${isOverTheBoard ? nothing : avatar(player.avatar)}
          <b>${entrantName(model, entrant)}</b>
          <span class="small muted">${t("tournament.points", { points: pointsText(points) })}</span>
        </li>`,
    )}
  </ol>`;
}
