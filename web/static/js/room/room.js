// The room's screen: the board, and everything round it.

import { board } from "../board/board.js";
import { effect, html, nothing, reveal } from "../core/html.js";
import { t } from "../core/i18n.js";
import { duration } from "../core/time.js";
import { gameName } from "../games/index.js";
import { command } from "../net/server.js";
import { button, iconButton } from "../parts/controls.js";
import { showRules } from "../parts/rules.js";
import { ticking } from "../parts/ticker.js";
import { termsOf } from "../parts/words.js";
import { other } from "../protocol.js";
import { visit } from "../state/visit.js";
import { actions } from "./actions.js";
import { roomChat } from "./chat.js";
import { copy } from "./export.js";
import { listenForKeys, turnBoard } from "./keys.js";
import { moveList, typedMove } from "./moves.js";
import { seatStrip } from "./seats.js";
import { shownResult, statusLine } from "./status.js";
import { waitingPanel } from "./waiting.js";

/** @import { Table } from "../state/table.js" */
/** @import { Viewer } from "./keys.js" */

listenForKeys(
  () => visit.table,
  (table, event) => {
    const move = table.game.moveForKey?.(event, table.hand.layout.flipped);
    if (move !== undefined) return () => table.play(move);
    return event.key === "i" ? () => table.askForHint() : undefined;
  },
);

/** @param {Table} table */
function stage(table) {
  const { room, game, hand, playback, pending } = table;
  const frame = playback.shown;
  hand.face(game.layouts[table.nearSeat], frame.position, table.canMove ? room.legal : undefined);
  // A typed move may be in any spelling, or no move at all.
  const sent =
    pending && room.legal?.includes(pending.move)
      ? { stops: game.stops(pending.move, room.position), dropped: pending.dropped }
      : null;
  const hinted = table.canMove ? table.hint?.advice : undefined;
  const pointers = hinted ? [{ path: hinted.path, style: /** @type {const} */ ("better") }] : [];
  const resume = () => table.ask("pause", { on: false });
  const cover = () =>
    html`<div class="card cover stack centred">
      <p class="verdict">${t("status.paused")}</p>
      ${room.seat === null
        ? nothing
        : button(t("action.resume"), resume, { style: "primary large", picture: "play" })}
    </div>`;
  return html`<div class="stage ${room.paused ? "paused" : ""}">
    ${board(hand, { frame, turn: room.turn ?? 0, sent, pointers })}
    ${room.paused ? cover() : nothing}
  </div>`;
}

/** @param {Viewer} viewer */
const canTurn = ({ game: { layouts } }) => layouts[0].flipped !== layouts[1].flipped;

/** @param {Viewer} viewer @param {() => void} saveRecord */
export const gameTools = (viewer, saveRecord) =>
  html`<div class="tools">
    ${iconButton("rules", t("action.rules"), () => showRules(viewer.game.spec))}
    ${canTurn(viewer) ? iconButton("flip", t("action.flip"), () => turnBoard(viewer)) : nothing}
    ${iconButton("copy", t("action.copy_position"), () => copy(viewer.playback.shown.position))}
    ${iconButton("save", t("action.save_record"), saveRecord)}
  </div>`;

/** @param {Table} table */
function facts(table) {
  const { room } = table;
  const played = () => t("room.played", { time: duration(table.elapsedMs) });
  return html`<section class="card facts">
    <h1>${gameName(room.game)}</h1>
    <p>${termsOf(room)}</p>
    ${room.status === "waiting"
      ? nothing
      : html`<p class="muted">${t("room.code", { code: room.code })} · ${ticking(played)}</p>`}
    ${gameTools(table, () => command({ type: "record", code: room.code }))}
  </section>`;
}

/** @param {Table} table */
const gamePanel = (table) =>
  html`<div class="panel">
    ${seatStrip(table, other(table.nearSeat), "far")}
    ${moveList(table.room, table.playback, {
      below:
        table.room.status === "playing" && table.room.seat !== null ? typedMove(table) : nothing,
    })}
    <div
      class="console"
      ${effect(shownResult(table) !== null, (element) => shownResult(table) && reveal(element))}
    >
      ${statusLine(table)} ${actions(table)}
    </div>
    ${seatStrip(table, table.nearSeat, "near")}
  </div>`;

/** @param {Table} table */
export function roomScreen(table) {
  const { status } = table.room;
  return html`<div class="room ${status}">
    ${stage(table)} ${status === "waiting" ? waitingPanel(table) : gamePanel(table)}
    <div class="aside">${facts(table)} ${roomChat(table.room)}</div>
  </div>`;
}
