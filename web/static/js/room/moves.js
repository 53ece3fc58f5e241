// The list of moves, stepping through them, and typing one.

import { effect, html, nothing } from "../core/html.js";
import { t } from "../core/i18n.js";
import { notify } from "../core/notices.js";
import { on } from "../net/server.js";
import { giveBack, iconButton, lineForm } from "../parts/controls.js";

/** @import { Markup } from "../core/html.js" */
/** @import { Room } from "../protocol.types.js" */
/** @import { Playback } from "../state/playback.js" */
/** @import { Table } from "../state/table.js" */
/** @typedef {{text: string, first: number, last: number}} Turn Its plies, counted from 1. */
/** @typedef {Pick<Room, "moves" | "movers">} Moves */
/** @typedef {{sign: Markup, style: string, ply: number}} Remark What a turn shows, and where it leads. */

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

/** @param {Moves} game @param {Playback} playback @param {(turn: Turn) => Remark | undefined} [remarkOn] */
function entries(game, playback, remarkOn) {
  const { ply } = playback.shown;
  const turns = turnsOf(game);
  const entry = (/** @type {Turn | null | undefined} */ turn) => {
    if (!turn) return html`<span></span>`;
    const remark = remarkOn?.(turn);
    return html`<button
      class=${remark?.style ?? nothing}
      tabindex="-1"
      aria-current=${turn.first <= ply && ply <= turn.last ? "step" : nothing}
      @click=${() => playback.goTo(remark?.ply ?? turn.last)}
    >
      ${turn.text}${remark?.sign}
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
    ${rounds.map((first) => html`<li>${entry(turns[first])}${entry(turns[first + 1])}</li>`)}
  </ol>`;
}

// The board offers only legal moves, so this one was typed.
on("error", ({ error }) => error === "illegal_move" && giveBack(".moves"));

/** @param {Table} table */
export function typedMove(table) {
  const field = { label: t("moves.type"), action: t("action.play"), most: 80 };
  return lineForm(field, (move) => {
    if (table.isMyTurn) table.playback.goTo(Infinity);
    const { canMove } = table;
    if (canMove) table.play(move);
    else notify({ text: t("error.not_your_turn") });
    return canMove;
  });
}

/**
 * @param {Moves} game
 * @param {Playback} playback
 * @param {{below?: Markup, remarkOn?: (turn: Turn) => Remark | undefined}} extras
 */
export function moveList(game, playback, { below, remarkOn }) {
  const [atStart, atEnd] = [playback.shown.ply === 0, playback.wanted === null];
  return html`<div class="moves">
    <div class="steps ${atEnd ? "" : "behind"}">
      ${iconButton("first", t("moves.first"), () => playback.goTo(0), atStart)}
      ${iconButton("back", t("moves.back"), () => playback.step(-1), atStart)}
      ${iconButton("next", t("moves.next"), () => playback.step(1), atEnd)}
      ${iconButton("last", t("moves.last"), () => playback.goTo(Infinity), atEnd)}
    </div>
    ${entries(game, playback, remarkOn)} ${below}
  </div>`;
}
