// A round's boards and byes. Over the board, its organisers enter the results here.

import { badge } from "../../board/render.js";
import { html, nothing, repeat } from "../../core/html.js";
import { update } from "../../core/redraw.js";
import { iconButton } from "../../parts/controls.js";
import { SEATS } from "../../protocol.js";
import { pointsText } from "../labels.js";
import { resultButtons, showBoard } from "./board-editor.js";
import { entrantButton } from "./entrant.js";
import { gameLink } from "./game-link.js";
import { t } from "./i18n.js";
import { OUTCOMES, outcomeText, roundName } from "./labels.js";
import { shortened, showAllButton } from "./long-list.js";
import { seatsIn } from "./model.js";

/** @import { Board, Bye, Round } from "../../tournament.types.js" */
/** @import { TournamentModel } from "./model.js" */

/** The round that the reader has stepped to. A new round, or another tournament, forgets it. */
const chosen = { number: 0, during: "" };

/** @param {TournamentModel} model */
const stage = ({ data }) => `${data.tournament_id} ${data.round}`;

/** @param {TournamentModel} model @param {Board} board @param {number} index */
function result(model, board, index) {
  const game = board.games[index];
  if (!game.outcome) return gameLink(game, html`<span class="blank"></span>`);
  const words = outcomeText(model, game.outcome, seatsIn(board, index));
  const score = html`<span role="img" aria-label=${words} title=${words}
    >${OUTCOMES[game.outcome]}</span
  >`;
  return gameLink(game, score);
}

/** One line for each of a board's games.
 * @param {TournamentModel} model @param {Round} round @param {Board} board @param {boolean} canEdit */
function boardItem(model, round, board, canEdit) {
  const { over_the_board: isOverTheBoard, round: latest, status } = model.data;
  const takesResults = canEdit && isOverTheBoard && round.number === latest && status === "running";
  const line = (/** @type {number} */ index) => {
    const [first, second] = seatsIn(board, index);
    const edit = () => showBoard(round.number, board.number, index);
    return html`<div class="pairing">
      <span class="number">${index === 0 ? board.number : ""}</span>
      <span class="first">${entrantButton(model, first)}</span>
      <span class="result">${result(model, board, index)}</span>
      <span class="second">${entrantButton(model, second)}</span>
      ${takesResults ? resultButtons(model, round.number, board, index) : nothing}
      ${canEdit ? iconButton("settings", t("board.edit", { board: board.number }), edit) : nothing}
      ${board.games[index].armageddon
        ? html`<span class="note">${t("board.armageddon")}</span>`
        : nothing}
    </div>`;
  };
  return html`<li class=${board.entrants.includes(model.own?.entrant ?? -1) ? "mine" : ""}>
    ${board.games.map((_, index) => line(index))}
  </li>`;
}

/** @param {TournamentModel} model @param {Bye} bye */
const byeItem = (model, bye) =>
  html`<li class=${bye.entrant === model.own?.entrant ? "mine" : ""}>
    <div class="pairing">
      <span class="number"></span>
      <span class="first">${entrantButton(model, bye.entrant)}</span>
      <span class="result">${pointsText(model.byePoints(bye))}</span>
      <span class="second muted">${t(`bye.${bye.kind}`)}</span>
    </div>
  </li>`;

/** @param {TournamentModel} model @param {Round} round @param {(Board | Bye)[]} items */
export function pairingList(model, round, items, canEdit = false) {
  const [first, second] = SEATS.map(
    (seat) => html`${badge(model.game, seat)} ${model.game.sideName(seat)}`,
  );
  return html`<div class="pairings ${canEdit ? "editable" : ""}">
    <div class="pairing sides">
      <span class="first">${first}</span><span class="second">${second}</span>
    </div>
    <ol>
      ${repeat(
        items,
        (item) => ("kind" in item ? `bye ${item.entrant}` : item.number),
        (item) => ("kind" in item ? byeItem(model, item) : boardItem(model, round, item, canEdit)),
      )}
    </ol>
  </div>`;
}

/** An arena's newest boards come first. @param {TournamentModel} model @param {Round} round */
export const itemsOf = ({ data }, { boards, byes }) =>
  data.system === "arena" ? boards.toReversed() : [...boards, ...byes];

/** @param {TournamentModel} model @param {number} number */
function stepper(model, number) {
  const { data } = model;
  /** @param {"back" | "next"} way @param {number} to */
  const step = (way, to) => {
    const isIdle = to < 1 || to > data.round;
    const go = () => isIdle || update(chosen, { number: to, during: stage(model) });
    return iconButton(way, t(`round.${way}`), go, isIdle);
  };
  return html`<div class="stepper">
    ${step("back", number - 1)}
    <h3 aria-live="polite">${roundName(data, number)}</h3>
    ${step("next", number + 1)}
  </div>`;
}

/** @param {TournamentModel} model */
export function pairings(model) {
  const number = chosen.during === stage(model) ? chosen.number : model.data.round;
  const round = model.round(number) ?? { number, boards: [], byes: [] };
  const items = itemsOf(model, round);
  const own = model.own?.entrant ?? -1;
  const shown = shortened(items, (item) =>
    "kind" in item ? item.entrant === own : item.entrants.includes(own),
  );
  return [
    model.data.system === "arena" ? nothing : stepper(model, number),
    pairingList(model, round, shown, model.isOrganiser),
    showAllButton(items),
  ];
}
