// The cross table: by opponent in a round robin, and by round in a Swiss.

import { badge } from "../../board/render.js";
import { html, nothing } from "../../core/html.js";
import { pointsText } from "../labels.js";
import { entrantButton } from "./entrant.js";
import { t } from "./i18n.js";
import { entrantText, scoreText, scrolling } from "./labels.js";
import { shortened, showAllButton } from "./long-list.js";

/** @import { Markup } from "../../core/html.js" */
/** @import { Standing } from "../../tournament.types.js" */
/** @import { Pairing, TournamentModel } from "./model.js" */
/** @typedef {{title: Markup, cell: (standing: Standing) => Markup}} Column */

/** @param {Pairing} pairing */
function score({ board, side }) {
  const lead = board.points[side] - board.points[1 - side];
  const style = lead > 0 ? "up" : lead < 0 ? "down" : "";
  return html`<b class=${style}>${scoreText(board, side) || "·"}</b>`;
}

/** @param {TournamentModel} model @param {Standing[]} lines @param {Map<Standing, number>} numbers @returns {Column[]} */
const byOpponent = (model, lines, numbers) =>
  lines.map((opponent) => ({
    title: html`<abbr title=${entrantText(model, opponent.entrant)}
      >${numbers.get(opponent)}</abbr
    >`,
    cell(standing) {
      const met = model.pairingsOf(standing.entrant).filter((each) => each.opponent === opponent);
      return html`<td class=${standing === opponent ? "self" : ""}>${met.map(score)}</td>`;
    },
  }));

/** @param {TournamentModel} model @param {Map<Standing, number>} numbers @returns {Column[]} */
const byRound = (model, numbers) =>
  model.rounds.map(({ number, byes }) => ({
    title: t("round.short", { round: number }),
    cell({ entrant }) {
      const pairing = model.pairingsOf(entrant).find(({ round }) => round === number);
      if (!pairing) {
        const bye = byes.find((each) => each.entrant === entrant);
        return html`<td title=${bye ? t(`bye.${bye.kind}`) : nothing}>
          ${bye ? html`<b>${pointsText(model.byePoints(bye))}</b>` : nothing}
        </td>`;
      }
      const seat = pairing.side === 0 ? 0 : 1;
      const name = entrantText(model, pairing.opponent.entrant);
      const about = `${name} · ${model.game.sideName(seat)}`;
      return html`<td title=${about}>
        <span class="met side-${seat}" role="img" aria-label=${about}
          >${numbers.get(pairing.opponent)}${badge(model.game, seat)}</span
        >
        ${score(pairing)}
      </td>`;
    },
  }));

/** A game's own badges do not survive every printer. @param {TournamentModel} model */
const printedSides = ({ game }) =>
  html`<span class="printed">○ ${game.sideName(0)}, ● ${game.sideName(1)}</span>`;

/** @param {TournamentModel} model */
export function crossTable(model) {
  const { standings, system } = model.data;
  // Ranks can be shared, so opponents go by their line.
  const numbers = new Map(standings.map((standing, index) => [standing, index + 1]));
  const lines = shortened(standings, (standing) => standing === model.own);
  const isSwiss = system === "swiss";
  const columns = isSwiss ? byRound(model, numbers) : byOpponent(model, lines, numbers);
  const table = html`<table class="scores cross">
    <thead>
      <tr>
        <th class="rank">${t("cross.number")}</th>
        <th class="who-column">${t("player.title")}</th>
        <th>${t("standings.points")}</th>
        ${columns.map(({ title }) => html`<th>${title}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${lines.map(
        (standing) =>
          html`<tr class=${standing === model.own ? "mine" : ""}>
            <td class="rank">${numbers.get(standing)}</td>
            <th scope="row">${entrantButton(model, standing.entrant)}</th>
            <td class="points">${pointsText(standing.points)}</td>
            ${columns.map(({ cell }) => cell(standing))}
          </tr>`,
      )}
    </tbody>
  </table>`;
  return html`${scrolling(t("view.cross"), table)} ${showAllButton(standings)}
    <p class="legend">
      ${isSwiss ? t("cross.swiss") : nothing} ${t("cross.forfeit")}
      ${isSwiss ? printedSides(model) : nothing}
    </p>`;
}
