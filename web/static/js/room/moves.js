// The list of moves, stepping through them, and typing one.

import { effect, html, nothing } from "../core/html.js";
import { t } from "../core/i18n.js";
import { notify } from "../core/notices.js";
import { on } from "../net/server.js";
import { restoreInput, iconButton, lineForm } from "../parts/controls.js";

/** @import { Markup } from "../core/html.js" */
/** @import { Room } from "../protocol.types.js" */
/** @import { Playback } from "../state/playback.js" */
/** @import { RoomModel } from "../state/room-model.js" */
/** @typedef {{text: string, first: number, last: number}} Turn Its plies, counted from 1. */
/** @typedef {Pick<Room, "moves" | "movers">} Moves */
/** @typedef {{sign: Markup, style: string, ply: number}} Annotation A turn's mark, and the ply that a click shows. */

/** A side's moves in a row are one turn. Null stands for a first seat that didn't begin.
 * @param {Moves} game */
export function turnsOf({ moves, movers }) {
  /** @type {(Turn | null)[]} */
  const turns = movers[0] === 1 ? [null] : [];
  for (const [index, move] of moves.entries()) {
    const going = movers[index] === movers[index - 1] && turns.at(-1);
    if (going) Object.assign(going, { text: going.text + move, last: index + 1 });
    else turns.push({ text: move, first: index + 1, last: index + 1 });
  }
  return turns;
}

/** Scrolls the list alone: `scrollIntoView` would move a phone's page too.
 * @param {HTMLElement} list */
function showCurrent(list) {
  const current = list.querySelector("[aria-current]");
  const { offsetTop = 0, offsetLeft = 0 } = current instanceof HTMLElement ? current : {};
  list.scrollTo(offsetLeft - list.clientWidth / 2, offsetTop - list.clientHeight / 2);
}

/** @param {Moves} game @param {Playback} playback @param {(turn: Turn) => Annotation | undefined} [annotate] */
function entries(game, playback, annotate) {
  const { ply } = playback.shown;
  const turns = turnsOf(game);
  const moveButton = (/** @type {Turn | null | undefined} */ turn) => {
    if (!turn) return html`<span></span>`;
    const annotation = annotate?.(turn);
    return html`<button
      class=${annotation?.style ?? nothing}
      tabindex="-1"
      aria-current=${turn.first <= ply && ply <= turn.last ? "step" : nothing}
      @click=${() => playback.goTo(annotation?.ply ?? turn.last)}
    >
      ${turn.text}${annotation?.sign}
    </button>`;
  };
  const rounds = Array.from({ length: Math.ceil(turns.length / 2) }, (_, round) => round * 2);
  return html`<ol
    class="move-list"
    tabindex="0"
    aria-label=${t("moves.title")}
    data-empty=${t("moves.none")}
    ${effect(ply, showCurrent)}
  >
    ${rounds.map(
      (first) => html`<li>${moveButton(turns[first])}${moveButton(turns[first + 1])}</li>`,
    )}
  </ol>`;
}

// The board offers only legal moves, so this one was typed.
on("error", ({ error }) => error === "illegal_move" && restoreInput(".moves"));

/** @param {RoomModel} model */
export function typedMove(model) {
  const field = { label: t("moves.type"), action: t("action.play"), maxLength: 80 };
  return lineForm(field, (move) => {
    if (model.isMyTurn) model.playback.goTo(Infinity);
    const { canMove } = model;
    if (canMove) model.play(move);
    else notify({ text: t("error.not_your_turn") });
    return canMove;
  });
}

/**
 * @param {Moves} game
 * @param {Playback} playback
 * @param {{below?: Markup, annotate?: (turn: Turn) => Annotation | undefined}} extras
 */
export function moveList(game, playback, { below, annotate }) {
  const [atStart, atEnd] = [playback.shown.ply === 0, playback.requestedPly === null];
  return html`<div class="moves">
    <div class="steps ${atEnd ? "" : "behind"}">
      ${iconButton("first", t("moves.first"), () => playback.goTo(0), atStart)}
      ${iconButton("back", t("moves.back"), () => playback.step(-1), atStart)}
      ${iconButton("next", t("moves.next"), () => playback.step(1), atEnd)}
      ${iconButton("last", t("moves.last"), () => playback.goTo(Infinity), atEnd)}
    </div>
    ${entries(game, playback, annotate)} ${below}
  </div>`;
}
