// A board that shows whatever position some moves lead to. The last one stays until the next has come.

import { board } from "../../board/board.js";
import { BoardInput } from "../../board/input.js";
import { badge } from "../../board/render.js";
import { html, nothing } from "../../core/html.js";
import { gameOf, sideOf } from "../../games/index.js";
import { button, lineForm, restoreInput } from "../../parts/controls.js";
import { noticeText, reasonText, resultText } from "../../parts/labels.js";
import { confirmation } from "../../room/actions.js";
import { listenForKeys } from "../../room/keys.js";
import { turnText } from "../../room/moves.js";
import { frameOf } from "../../state/playback.js";
import { t } from "./i18n.js";
import { fetchPosition, keyOf, positionAt } from "./positions.js";
import { refusalNotice, showRefusal } from "./requests.js";

/** @import { Arrow } from "../../board/arrows.js" */
/** @import { Frame } from "../../games/family.types.js" */
/** @import { Game } from "../../games/index.js" */
/** @import { Refusal, Seat } from "../../protocol.types.js" */
/** @import { Position, PositionRef } from "../../training.types.js" */
/** @import { Stepper } from "../../room/keys.js" */
/** @typedef {BoardView & {playback: Stepper}} SteppedView */

/** A board on which choosing a cell is all that happens. */
export class CellInput extends BoardInput {
  #pick;

  /** @param {Game} game @param {(cell: string) => void} pick */
  constructor(game, pick) {
    super(game, () => {});
    this.#pick = pick;
  }

  /** @param {string} cell */
  choose(cell) {
    this.#pick(cell);
  }
}

export class BoardView {
  isFlipped = false;
  /** The position wanted, once it has come. @type {Position | undefined} */
  position;
  /** Why it will not come. @type {Refusal | undefined} */
  refusal;
  /** What the board shows. @type {Frame | undefined} */
  frame;
  canMove = false;

  /** The frame's. @type {Position | undefined} */
  #last;
  /** @type {{waypoints: string[], dropped: boolean} | null} */
  #sent = null;
  #onMoves;

  /** @param {string} spec @param {(moves: string[], movers: Seat[]) => void} onMoves */
  constructor(spec, onMoves) {
    this.game = gameOf(spec);
    this.input = new BoardInput(this.game, (move, dropped) => this.play(move, dropped));
    this.#onMoves = onMoves;
  }

  /** @returns {Seat} */
  get bottomSeat() {
    return this.isFlipped ? 1 : 0;
  }

  /** Called before each drawing. @param {PositionRef} at @param {boolean} mayMove */
  show(at, mayMove) {
    const { answer, refusal } = positionAt(at);
    const [last, dropped] = [this.#last, this.#sent?.dropped];
    [this.position, this.refusal] = [answer, refusal];
    this.canMove = mayMove && answer !== undefined && answer.turn !== null;
    if (answer || refusal) this.#sent = null;
    if (!answer || answer === last) return;
    const follows = last && keyOf(last) === keyOf({ ...answer, moves: answer.moves.slice(0, -1) });
    const frame = frameOf(answer.moves.length, answer);
    this.frame = follows ? { ...frame, before: last.position, dropped } : frame;
    this.#last = answer;
  }

  /** Plays a move if it is legal. @param {string} move */
  play(move, dropped = false) {
    const { legal, position, turn } = this.position ?? {};
    if (!this.canMove || !legal?.includes(move)) return;
    this.#sent = { waypoints: this.game.waypoints(move, position ?? ""), dropped };
    this.canMove = false;
    this.#onMoves([move], [turn ?? 0]);
  }

  /** Plays a move or a turn in any spelling that the server takes. @param {string} text */
  async playTyped(text) {
    const from = this.position;
    if (!from || !this.canMove) return;
    const typed = this.game.readTurn?.(text, this.input.layout.flipped) ?? [text];
    const { answer, refusal } = await fetchPosition({ ...from, moves: [...from.moves, ...typed] });
    if (refusal) {
      showRefusal(refusal);
      restoreInput(".workbench");
    } else if (this.position === from && this.canMove) {
      this.#onMoves(answer.moves.slice(-typed.length), answer.movers.slice(-typed.length));
    }
  }

  /** @param {{arrows?: Arrow[], over?: unknown, input?: BoardInput}} [extras] */
  draw({ arrows = [], over, input = this.input } = {}) {
    const { game, frame } = this;
    if (!frame) return nothing;
    const turn =
      sideOf(game, this.#last?.turn ?? 0, frame.position) ??
      game.sideToPlace?.(frame.position) ??
      0;
    input.layout = this.input.layout = game.layouts[this.bottomSeat];
    this.input.offerMoves(frame.position, this.canMove ? this.position?.legal : undefined);
    return board(input, { frame, turn, sent: this.#sent, arrows, over });
  }
}

/** The legal moves that are not made on the board, such as Swap2's choices. @param {SteppedView} view */
function choiceButtons(view) {
  const { game, position, canMove } = view;
  if (!canMove || !position || !game.openingStep?.(position.position)) return nothing;
  return position.legal
    ?.filter((move) => game.waypoints(move, position.position).length === 0)
    .map((move) => button(turnText(view, move), () => view.play(move)));
}

/** Whose turn it is, or how the board has decided the game. @param {BoardView} view */
export function turnLine({ game, position, refusal }) {
  if (refusal) return noticeText(refusalNotice(refusal));
  if (!position) return "";
  const { turn, result, legal = [], movers } = position;
  const side = (/** @type {Seat} */ seat) => game.sideName(seat, position.position);
  if (turn === null)
    return result && `${resultText(result, side)}. ${reasonText(game.spec, result) ?? ""}`;
  const reminder = legal.length > 0 && game.turnReminder?.(legal, movers.at(-1) === turn);
  return html`${badge(game, turn, position.position)}
    <span>${t("status.turn", { name: side(turn) })}${reminder ? ` · ${reminder}` : ""}</span>`;
}

/** The line under the board, with the buttons that a move may need.
 * @param {SteppedView} view @param {unknown} text @param {unknown} [action] */
export const statusRow = (view, text, action) =>
  html`<div class="status-row">
    <p class="turn-line" role="status">${text}</p>
    ${action} ${choiceButtons(view)}
    ${view.input.unconfirmed ? confirmation(view, view.input.unconfirmed) : nothing}
  </div>`;

/** @param {BoardView} view */
export const typedMove = (view) =>
  lineForm({ label: t("moves.type"), action: t("action.play"), maxLength: 80 }, (text) => {
    view.playTyped(text);
    return view.canMove;
  });

/**
 * The keys that every board has, and a page's own by their lower case.
 * @template {SteppedView} T
 * @param {() => T | undefined} shown
 * @param {(view: T) => Record<string, (() => void) | undefined>} ownKeys
 */
export const listenOnBoard = (shown, ownKeys) =>
  listenForKeys(
    () => (shown()?.frame && shown()) ?? null,
    (view, event) => {
      const move = view.game.moveForKey?.(event, view.input.layout.flipped);
      if (move !== undefined) return () => view.play(move);
      return { escape: () => view.input.cancel(), ...ownKeys(view) }[event.key.toLowerCase()];
    },
  );
