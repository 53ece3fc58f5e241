// The board that is played on: the picture, hints at what can be done, and a grid of labelled
// cells for the keyboard and for screen readers.

import { effect, html, nothing, svg } from "../core/html.js";
import { t } from "../core/i18n.js";
import { square } from "../games/grounds.js";
import { UNIT } from "../games/layout.js";
import { advice } from "./advice.js";
import { drawing, translate } from "./picture.js";

/** @import { Frame, Piece } from "../games/family.types.js" */
/** @import { Seat } from "../protocol.types.js" */
/** @import { Hand } from "./hand.js" */

/**
 * @typedef {object} Scene
 * @property {Frame} frame
 * @property {Seat} turn
 * @property {{stops: string[], dropped: boolean} | null} sent A move that awaits the server's word.
 * @property {import("./advice.js").Pointer[]} pointers
 */

/** @param {Hand} hand @param {string} cell @param {string} style @param {number} r */
function disc({ layout }, cell, style, r) {
  const { x, y } = layout.at(cell);
  return svg`<circle class=${style} cx=${x} cy=${y} r=${r} />`;
}

/** @param {Hand} hand @param {Seat} turn */
function hints(hand, turn) {
  const { entry, layout, game } = hand;
  if (entry.places) return nothing;
  const [from] = entry.chosen;
  const ring = game.onePiece ? 30 : 45;
  return svg`<g class="hints seat-${turn}">
    ${from ? disc(hand, from, "chosen", ring) : [...entry.starts].map((cell) => disc(hand, cell, "movable", ring))}
    <polyline class="trail" points=${layout.points(entry.chosen)} />
    ${entry.chosen.slice(1).map((cell) => disc(hand, cell, "chosen", 24))}
    ${[...entry.ends].map((cell) => disc(hand, cell, "end", 20))}
    ${[...entry.targets].map((cell) => disc(hand, cell, "target", cell === hand.hovered ? 26 : 16))}
  </g>`;
}

/** A faint piece where one is about to be. @param {Hand} hand @param {Scene} scene */
function ghost(hand, { frame, turn, sent }) {
  const { entry, game, layout, hovered, unconfirmed } = hand;
  const pointed = entry.places && hovered && entry.starts.has(hovered) ? hovered : null;
  const cell = sent?.stops.at(-1) ?? unconfirmed ?? pointed;
  if (!cell) return nothing;
  const from = (sent?.stops ?? entry.chosen)[0];
  const piece = game.pieces(frame.position).get(from) ?? { seat: turn };
  const { x, y } = layout.at(cell);
  const sights = `M${x} ${-layout.height / 2}v${layout.height}M${-layout.width / 2} ${y}h${layout.width}`;
  return svg`${unconfirmed && svg`<path class="sights seat-${turn}" d=${sights} />`}
    <g class="ghost ${cell === pointed && !unconfirmed ? "pointed" : ""}" transform=${translate({ x, y })}>
      ${game.piece(piece, cell)}
    </g>`;
}

/** @param {Hand} hand @param {Piece} piece */
const pieceName = ({ game }, piece) => [
  game.onePiece ? [] : game.sideName(piece.seat),
  game.kindOf?.(piece) ?? [],
];

/** @param {Hand} hand @param {Frame} frame */
function grid(hand, frame) {
  const { game, layout, entry } = hand;
  const pieces = game.pieces(frame.position);
  const { targets } = entry;
  const isOpen = (/** @type {string} */ cell) => targets.has(cell) || entry.starts.has(cell);
  const label = (/** @type {string} */ cell) => {
    const piece = pieces.get(cell);
    return [
      game.cellName?.(cell) ?? cell,
      piece ? pieceName(hand, piece) : (game.describe?.(cell, frame.position) ?? []),
      !entry.places && isOpen(cell) ? t(targets.has(cell) ? "cell.target" : "cell.movable") : [],
    ]
      .flat(2)
      .join(", ");
  };
  return layout.lines.map(
    (line) =>
      svg`<g role="row">${line.map(
        ({ name, x, y }) => svg`<rect role="gridcell" id="cell-${name}" data-cell=${name}
        class="cell ${isOpen(name) ? "open" : ""}" aria-label=${label(name)}
        aria-selected=${entry.chosen.includes(name) || name === hand.unconfirmed}
        x=${x - UNIT / 2} y=${y - UNIT / 2} width=${UNIT} height=${UNIT} />`,
      )}</g>`,
  );
}

/** A click leaves the keyboard's focus off the board, so that the arrows step through the moves.
 * @param {MouseEvent} event */
function keepFocusOff(event) {
  event.preventDefault();
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
}

/** @param {Hand} hand @param {Scene} scene */
export function board(hand, scene) {
  const { game, layout, entry, cursor } = hand;
  const { frame, sent } = scene;
  const held = sent?.dropped
    ? { ...layout.at(sent.stops[sent.stops.length - 1]), cell: sent.stops[0] }
    : hand.held;
  const under = [hints(hand, scene.turn), ghost(hand, scene)];
  const aspect = String(layout.width / layout.height);
  return html`<svg
    class="board ${game.family.name} ${entry.places ? "" : "draggable"}"
    viewBox=${layout.viewBox}
    role="grid"
    tabindex="0"
    aria-label=${t("board.label")}
    aria-activedescendant=${cursor ? `cell-${cursor}` : nothing}
    data-ply=${frame.ply}
    ${effect(aspect, () => document.body.style.setProperty("--aspect", aspect))}
    @pointerdown=${hand.press}
    @pointermove=${hand.glide}
    @pointerup=${hand.release}
    @pointercancel=${hand.leave}
    @pointerleave=${hand.leave}
    @mousedown=${keepFocusOff}
    @click=${hand.click}
    @focus=${hand.focus}
    @keydown=${hand.key}
  >
    ${drawing(game, layout, frame, { under, held })} ${advice(layout, scene.pointers)}
    ${grid(hand, frame)} ${cursor ? square(layout.at(cursor), "cursor") : nothing}
  </svg>`;
}
