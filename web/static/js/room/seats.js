// A player's strip: who they are, their score and their clock.

import { badge } from "../board/picture.js";
import { avatar } from "../core/avatars.js";
import { html, nothing } from "../core/html.js";
import { t } from "../core/i18n.js";
import { clockFace } from "../core/time.js";
import { personButton } from "../parts/person.js";
import { ticking } from "../parts/ticker.js";
import { nameTag, ratingTag } from "../parts/words.js";

/** @import { Markup } from "../core/html.js" */
/** @import { Game } from "../games/index.js" */
/** @import { Player, Seat, SeatRating } from "../protocol.types.js" */
/** @import { Table } from "../state/table.js" */

const LOW_MS = 10_000;

/** @param {Table} table @param {Seat} seat */
function clock(table, seat) {
  const left = table.timeLeft(seat);
  return html`<span class="clock ${left < LOW_MS ? "low" : ""}" role="timer"
    >${clockFace(left)}</span
  >`;
}

/** A player and their side. There is no room for both the side's name and a rating.
 * @param {Game} game @param {Seat} seat @param {Player} player @param {SeatRating} [rating] @param {Markup} [note] */
export const sitter = (game, seat, player, rating, note) =>
  html`${avatar(player.avatar)}
    <div class="who">
      ${player.bot ? nameTag(player) : personButton(player, nameTag(player))}
      <span>
        ${badge(game, seat)}
        <span class=${rating ? "unseen" : nothing}>${game.sideName(seat)}</span>
        ${ratingTag(rating)} ${note}
      </span>
    </div>`;

/** @param {Table} table @param {Seat} seat @param {"near" | "far"} place */
export function seatStrip(table, seat, place) {
  const { room, game } = table;
  const player = room.players[seat];
  if (!player) return nothing;
  const score = html`<span class="score" title=${t("room.score")}>
    <span class="unseen">${t("room.score")}</span> ${room.score[seat]}
  </span>`;
  const away = player.online ? nothing : html`<span class="away">${t("room.away")}</span>`;
  return html`<div class="seat ${place} ${room.turn === seat ? "to-move" : ""}">
    ${sitter(game, seat, player, player.rating, away)} ${room.score.some(Boolean) ? score : nothing}
    ${room.clock ? ticking(() => clock(table, seat)) : nothing}
  </div>`;
}
