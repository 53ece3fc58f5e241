// An organiser's tools for one board: its results, and who plays on it.

import { html, nothing } from "../../core/html.js";
import { update } from "../../core/redraw.js";
import { button, collapsible, menu } from "../../parts/controls.js";
import { SEATS } from "../../protocol.js";
import { ask, dialogCloser } from "./followed.js";
import { dialogFailure, openTournamentDialog } from "./forms.js";
import { t } from "./i18n.js";
import { OUTCOMES, entrantText, outcomeText, roundName } from "./labels.js";
import { isOut, seatsIn, wasPlayed } from "./model.js";

/** @import { Board, Outcome } from "../../tournament.types.js" */
/** @import { TournamentModel } from "./model.js" */

const ALL = /** @type {Outcome[]} */ (Object.keys(OUTCOMES));
const PLAYED = ALL.slice(0, 3);

/** @param {number} round @param {Board} board @param {number} index @param {Outcome | null} outcome @param {() => void} [onDone] */
function setResult(round, board, index, outcome, onDone) {
  if (outcome === board.games[index].outcome) onDone?.();
  else ask("set_result", { round, board: board.number, game: index + 1, outcome }, onDone);
}

/** The three usual results, one tap each.
 * @param {TournamentModel} model @param {number} round @param {Board} board @param {number} index */
export const resultButtons = (model, round, board, index) =>
  html`<span
    class="result-buttons"
    role="group"
    aria-label=${t("board.number", { board: board.number })}
  >
    ${PLAYED.map(
      (outcome) =>
        html`<button
          class="button"
          title=${outcomeText(model, outcome, seatsIn(board, index))}
          aria-pressed=${board.games[index].outcome === outcome}
          @click=${() => setResult(round, board, index, outcome)}
        >
          ${OUTCOMES[outcome]}
        </button>`,
    )}
  </span>`;

/** @param {TournamentModel} model @param {number} round @param {Board} board @param {number} index */
function resultChoices(model, round, board, index) {
  const { over_the_board: isOverTheBoard, round: latest } = model.data;
  const isLastResult = board.games.findLastIndex(({ outcome }) => outcome) === index;
  const set = (/** @type {Outcome | null} */ outcome) => () =>
    setResult(round, board, index, outcome, dialogCloser());
  return html`<ul class="outcomes">
      ${ALL.map(
        (outcome) =>
          html`<li>
            <button
              class="row"
              aria-pressed=${board.games[index].outcome === outcome}
              @click=${set(outcome)}
            >
              <b>${OUTCOMES[outcome]}</b>
              <bdi>${outcomeText(model, outcome, seatsIn(board, index))}</bdi>
            </button>
          </li>`,
      )}
    </ul>
    ${isOverTheBoard && round === latest && isLastResult
      ? button(t("board.clear"), set(null))
      : nothing}`;
}

/** @param {TournamentModel} model @param {Board} board @param {{entrants: number[]}} draft */
function pairingForm(model, board, draft) {
  const pair = (/** @type {number[]} */ entrants) =>
    ask("set_pairing", { entrants }, dialogCloser());
  const swap = button(t("board.swap"), () => pair(board.entrants.toReversed()));
  if (model.data.system !== "swiss") return swap;
  const name = (/** @type {string} */ entrant) => entrantText(model, Number(entrant));
  const choices = model.data.standings
    .filter(({ entrant, absence }) => !isOut({ absence }) || board.entrants.includes(entrant))
    .map(({ entrant }) => String(entrant))
    .sort((a, b) => name(a).localeCompare(name(b)));
  const menus = SEATS.map((seat) =>
    menu({
      label: model.game.sideName(seat),
      choices,
      value: String(draft.entrants[seat]),
      show: name,
      pick: (entrant) => update(draft, { entrants: draft.entrants.with(seat, Number(entrant)) }),
    }),
  );
  return collapsible(
    t("board.pairing"),
    html`<div class="stack tight">
      <div class="fields halves">${menus}</div>
      <p class="small muted">${t("board.pairing.how")}</p>
      <div class="buttons">
        ${swap} ${button(t("board.pair"), () => pair(draft.entrants), { style: "primary" })}
      </div>
    </div>`,
  );
}

/** @param {number} round @param {number} number @param {number} index Which of its games. */
export function showBoard(round, number, index) {
  /** @param {TournamentModel} model */
  const find = (model) => model.round(round)?.boards.find((board) => board.number === number);
  /** @type {{entrants: number[]} | undefined} */
  let draft;
  openTournamentDialog({
    title: ({ data }) =>
      [data.system === "arena" ? [] : roundName(data, round), t("board.number", { board: number })]
        .flat()
        .join(" · "),
    isStale: (model) => !find(model)?.games[index],
    body(model) {
      const board = /** @type {Board} */ (find(model));
      const { system, round: latest, over_the_board: isOverTheBoard } = model.data;
      const isUnplayed = round === latest && !board.games.some(wasPlayed);
      const canPair = system !== "arena" && model.isPairing && isUnplayed;
      draft ??= { entrants: board.entrants };
      return html`<div class="stack tight">
        ${resultChoices(model, round, board, index)}
        ${isOverTheBoard ? nothing : html`<p class="small muted">${t("board.overrule")}</p>`}
        ${canPair ? html`<div class="extras">${pairingForm(model, board, draft)}</div>` : nothing}
        ${dialogFailure()}
      </div>`;
    },
  });
}
