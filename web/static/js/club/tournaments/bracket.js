// A knockout's bracket, a column to a round.

import { effect, html, nothing } from "../../core/html.js";
import { entrantButton } from "./entrant.js";
import { t } from "./i18n.js";
import { roundName, scoreText, scrolling } from "./labels.js";

/** @import { BracketMatch } from "../../tournament.types.js" */
/** @import { TournamentModel } from "./model.js" */

/** @param {TournamentModel} model @param {number} round @param {BracketMatch} match @param {number | null} entrant */
function slot(model, round, { winner }, entrant) {
  if (entrant === null) {
    return html`<div class="slot muted">${round === 1 ? t("bye.full") : nothing}</div>`;
  }
  const pairing = model.pairingsOf(entrant).find((each) => each.round === round);
  const fate = winner === null ? "" : winner === entrant ? "won" : "lost";
  return html`<div class="slot ${fate} ${entrant === model.own?.entrant ? "mine" : ""}">
    <span class="seed">${model.standing(entrant).seed}</span>
    ${entrantButton(model, entrant)}
    <b>${pairing ? scoreText(pairing.board, pairing.side) : nothing}</b>
    ${fate === "won" ? html`<span class="visually-hidden">${t("history.won")}</span>` : nothing}
  </div>`;
}

/** Sideways only: `scrollIntoView` would move the page too. @param {HTMLElement} column */
const showColumn = (column) =>
  column.closest(".scrolling")?.scrollTo({ left: column.offsetLeft - 24 });

/** @param {TournamentModel} model @param {number} [from] The first round to show. */
export function bracket(model, from = 1) {
  const columns = (model.data.bracket ?? []).map((matches, index) => {
    const round = index + 1;
    if (round < from) return nothing;
    return html`<div
      ${effect(
        round === model.data.round,
        (column) => round === model.data.round && showColumn(column),
      )}
    >
      <h3>${roundName(model.data, round)}</h3>
      <ol>
        ${matches.map(
          (match) =>
            html`<li>
              <div class="match">
                ${match.entrants.map((entrant) => slot(model, round, match, entrant))}
              </div>
            </li>`,
        )}
      </ol>
    </div>`;
  });
  return scrolling(t("view.bracket"), html`<div class="bracket">${columns}</div>`);
}
