// Where the game stands, in words.

import { html, nothing } from "../core/html.js";
import { lookUp, phrase, t } from "../core/i18n.js";
import { gameName } from "../games/index.js";
import { changeOf, playerName, resultText } from "../parts/words.js";

/** @import { Result, Seat } from "../protocol.types.js" */
/** @import { Table } from "../state/table.js" */

/** In hot seat both names are the same, so a seat goes by its side.
 * @param {Table} table @param {Seat} seat */
export function seatName({ room, game }, seat) {
  const player = room.players[seat];
  return player && !room.hotseat ? playerName(player) : game.sideName(seat);
}

/** @param {Table} table @param {Result} result */
function verdict(table, result) {
  const { seat, hotseat } = table.room;
  if (seat !== null && result.winner === seat && !hotseat) return t("result.you_win");
  return resultText(result, (winner) => seatName(table, winner));
}

/** The result, once the move that brought it has been seen. @param {Table} table */
export const shownResult = ({ room, playback }) => (playback.isCaughtUp ? room.result : null);

/** @param {Table} table */
function headline(table) {
  const { room, playback } = table;
  const result = shownResult(table);
  if (result) return verdict(table, result);
  if (room.status === "waiting") return t("status.waiting");
  if (room.paused) return t("status.paused");
  const turn = (playback.isCaughtUp ? room.turn : null) ?? room.movers.at(-1) ?? 0;
  if (turn === room.seat && !room.hotseat) return t("status.your_turn");
  return t("status.turn", { name: seatName(table, turn) });
}

/** @param {Table} table */
export function roomTitle(table) {
  const mark = table.isMyTurn && !table.room.hotseat ? "● " : "";
  return `${mark}${headline(table)} · ${gameName(table.room.game)}`;
}

/** The move that led to the board as it shows, for those who can't see it. @param {Table} table */
function lastMove(table) {
  const { ply, path } = table.playback.shown;
  const { moves, movers } = table.room;
  if (ply === 0) return "";
  const move = table.game.onePiece ? (path.at(-1) ?? "") : moves[ply - 1];
  return `${seatName(table, movers[ply - 1])}: ${move}.`;
}

/** The headline, and what the player might overlook on their turn. @param {Table} table */
function callToMove(table) {
  const { legal = [], movers, turn } = table.room;
  const isDue = table.isMyTurn && table.playback.isLive && legal.length > 0;
  const duty = isDue && table.game.duty?.(legal, movers.at(-1) === turn);
  return duty ? `${headline(table)} · ${duty}` : headline(table);
}

/** @param {Table} table */
function hintText({ hint, game }) {
  if (!hint) return undefined;
  if (!hint.advice) return t("hint.thinking");
  // A kick is written as a bare digit, which "Hint:" would turn into a count.
  return t(game.onePiece ? "hint.arrow" : "hint.move", { move: hint.advice.moves.join("") });
}

/** @param {Table} table */
function newRating({ room, isUnderWay }) {
  const before = room.seat === null ? undefined : room.players[room.seat]?.rating;
  if (before?.change === undefined) {
    return before && !isUnderWay
      ? html`<p class="small muted">${t("result.unrated")}</p>`
      : nothing;
  }
  const values = { rating: before.rating + before.change, change: changeOf(before.change) };
  return html`<p>${phrase("result.rating", values)}</p>`;
}

/** @param {Table} table */
export function statusLine(table) {
  const result = shownResult(table);
  const reason = result && lookUp(`reason.${result.reason}`);
  const style = result ? "verdict" : table.isMyTurn && table.playback.isCaughtUp ? "mine" : "";
  return html`<div class="status" role="status">
    <span class="unseen">${lastMove(table)}</span>
    <p class=${style}>${hintText(table) ?? callToMove(table)}</p>
    ${reason ? html`<p class="muted">${reason}</p>` : nothing}
    ${result ? newRating(table) : nothing}
  </div>`;
}
