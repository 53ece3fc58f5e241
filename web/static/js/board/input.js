// Turns clicks, drags, taps and keys on a board into moves.

import { redraw } from "../core/redraw.js";
import { UNIT, distance, nearest } from "../games/layout.js";
import { MoveBuilder } from "./move-builder.js";

/** @import { Game } from "../games/index.js" */
/** @import { Layout, Point } from "../games/layout.js" */
/** @import { DraggedPiece } from "./render.js" */

/** Below these sizes of a cell, in pixels, a move takes a second tap to confirm it. */
const MIN_TOUCH_CELL_PX = 34;
const MIN_MOUSE_CELL_PX = 24;
const DRAG_AFTER_PX = 6;
const NO_MOVES = /** @type {string[]} */ ([]);

/** Across and down for each key that moves the cursor. @type {Record<string, number[]>} */
const CURSOR_KEYS = {
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  h: [-1, 0],
  j: [0, 1],
  k: [0, -1],
  l: [1, 0],
};

/** Where a pointer is in the drawing, and how many pixels a cell is. @param {MouseEvent} event */
function locate({ currentTarget, clientX, clientY }) {
  const toScreen = /** @type {SVGSVGElement} */ (currentTarget).getScreenCTM() ?? new DOMMatrix();
  const point = new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse());
  return { point: { x: point.x, y: point.y }, cellPx: toScreen.a * UNIT };
}

export class BoardInput {
  /** The cell that was tapped once and awaits a second tap. @type {string | null} */
  unconfirmed = null;
  /** @type {DraggedPiece | null} */
  dragged = null;
  /** The cell under the keyboard's cursor. @type {string | null} */
  cursor = null;
  /** The cell under the mouse. @type {string | null} */
  hovered = null;

  #legal = NO_MOVES;
  #play;
  /** @type {{cell: string, point: Point} | null} */
  #dragStart = null;
  #isTouch = false;
  #hasDragged = false;

  /** @param {Game} game @param {(move: string, dropped: boolean) => void} play */
  constructor(game, play) {
    this.game = game;
    this.layout = game.layouts[0];
    this.builder = new MoveBuilder(game, "", NO_MOVES);
    this.#play = play;
  }

  /** Sets the position shown. A half-entered move lasts while the legal moves are the same.
   * @param {Layout} layout @param {string} position @param {string[]} [legal] */
  setPosition(layout, position, legal = NO_MOVES) {
    this.layout = layout;
    if (legal === this.#legal) return;
    this.#legal = legal;
    this.builder = new MoveBuilder(this.game, position, legal);
    this.unconfirmed = this.dragged = this.#dragStart = null;
  }

  /** Plays the move that `cell` completes, or adds `cell` to the move being built.
   * @param {string} cell */
  choose(cell, { confirm = false, dropped = false } = {}) {
    const choice = this.builder.moveFor(cell);
    const isSure = !confirm || this.unconfirmed === cell;
    this.unconfirmed = choice && !isSure ? cell : null;
    if (!choice) this.builder.choose(cell);
    else if (isSure) this.#play(choice.move, dropped && choice.waypoints.at(-1) === cell);
    redraw();
  }

  /** @param {PointerEvent} event */
  pointerDown = (event) => {
    this.#isTouch = event.pointerType === "touch";
    this.#hasDragged = false;
    const { point } = locate(event);
    const cell = this.#cellAt(point);
    const canLift = cell && !this.builder.isPlacement && this.builder.starts.has(cell);
    this.#dragStart = canLift && event.button === 0 ? { cell, point } : null;
  };

  /** @param {PointerEvent} event */
  pointerMove = (event) => {
    const { point, cellPx } = locate(event);
    const dragStart = this.#dragStart;
    if (
      dragStart &&
      (this.dragged || (distance(point, dragStart.point) * cellPx) / UNIT > DRAG_AFTER_PX)
    ) {
      if (!this.dragged)
        /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      this.builder.chosen = [dragStart.cell];
      this.dragged = { cell: dragStart.cell, ...point };
    }
    const hovered = event.pointerType === "touch" && !this.dragged ? null : this.#cellAt(point);
    if (this.dragged || hovered !== this.hovered) redraw();
    this.hovered = hovered;
  };

  /** @param {PointerEvent} event */
  pointerUp = (event) => {
    const cell = this.dragged && this.#cellAt(locate(event).point);
    this.#hasDragged = this.dragged !== null;
    this.pointerLeave();
    if (cell && cell !== this.builder.chosen[0]) this.choose(cell, { dropped: true });
  };

  pointerLeave = () => {
    this.#dragStart = this.dragged = this.hovered = null;
    redraw();
  };

  /** @param {MouseEvent} event */
  click = (event) => {
    if (this.#hasDragged) return;
    const { point, cellPx } = locate(event);
    // A screen reader's click names its cell and may have no coordinates.
    const named = /** @type {SVGElement} */ (event.target).dataset.cell;
    const cell = event.detail === 0 ? named : this.#cellAt(point);
    const confirm =
      event.detail > 0 && cellPx < (this.#isTouch ? MIN_TOUCH_CELL_PX : MIN_MOUSE_CELL_PX);
    if (cell) this.choose(cell, { confirm });
  };

  /** Puts the cursor where the next move is likely to be. */
  focus = () => {
    const { cells } = this.layout;
    const movable = cells.filter(({ name }) => this.builder.starts.has(name));
    if (!this.builder.isPlacement || !this.cursor) {
      this.cursor = nearest({ x: 0, y: 0 }, movable.length > 0 ? movable : cells)?.name ?? null;
    }
    redraw();
  };

  /** @param {KeyboardEvent} event */
  key = (event) => {
    if (!this.cursor || event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.hasOwn(CURSOR_KEYS, event.key))
      this.#moveCursor(this.cursor, CURSOR_KEYS[event.key]);
    else if (event.key === "Enter" || event.key === " ") this.choose(this.cursor);
    else if (event.key === "Escape") this.builder.clear();
    else return;
    event.preventDefault();
    redraw();
  };

  /** @param {string} from @param {number[]} direction */
  #moveCursor(from, [across, down]) {
    const { lines } = this.layout;
    const cell = this.layout.at(from);
    const index = lines.findIndex((line) => line.includes(cell));
    // Where lines are staggered, leaning left and right in turn keeps the cursor in its column.
    const aim = { x: cell.x + (index % 2 ? 1 : -1), y: cell.y };
    const next = down
      ? nearest(aim, lines[index + down] ?? [])
      : lines[index][lines[index].indexOf(cell) + across];
    this.cursor = next?.name ?? from;
  }

  /** @param {Point} point */
  #cellAt(point) {
    const cell = nearest(point, this.layout.cells);
    return cell && distance(cell, point) < UNIT * 0.71 ? cell.name : null;
  }
}
