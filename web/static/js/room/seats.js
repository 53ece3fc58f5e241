// A player's strip: who they are, their score and their clock.

import { badge } from "../board/render.js";
import { avatar } from "../core/avatars.js";
import { html, nothing } from "../core/html.js";
import { t } from "../core/i18n.js";
import { formatClock, isLong, isLowOnTime } from "../core/time.js";
import { personButton } from "../parts/controls.js";
import { nameTag, ratingTag } from "../parts/labels.js";
import { liveTime } from "../parts/live-time.js";
import { NIL_ID } from "../protocol.js";

/** @import { Markup } from "../core/html.js" */
/** @import { Game } from "../games/index.js" */
/** @import { Player, Seat, SeatRating } from "../protocol.types.js" */
/** @import { RoomModel } from "../state/room-model.js" */

/** @param {RoomModel} model @param {Seat} seat */
function clock(model, seat) {
  const left = model.timeLeft(seat);
  const isLow = isLowOnTime(left, model.room.clock);
  return html`<span class="clock ${isLow ? "low" : ""} ${isLong(left) ? "long" : ""}" role="timer"
    >${formatClock(left)}</span
  >`;
}

/** A player and their side. There is no room for both the side's name and a rating.
 * @param {Game} game @param {string} position @param {Seat} seat @param {Player} player @param {SeatRating} [rating] @param {Markup} [note] */
export const playerInfo = (game, position, seat, player, rating, note) =>
  html`${avatar(player.avatar)}
    <div class="who">
      ${player.bot || player.deleted || player.id === NIL_ID
        ? nameTag(player)
        : personButton(player, nameTag(player))}
      <span>
        ${badge(game, seat, position)}
        <span class=${rating ? "visually-hidden" : nothing}>${game.sideName(seat, position)}</span>
        ${ratingTag(rating)} ${note}
      </span>
    </div>`;

/** @param {RoomModel} model @param {Seat} seat @param {"near" | "far"} place */
export function seatStrip(model, seat, place) {
  const { room, game } = model;
  const player = room.players[seat];
  if (!player) return nothing;
  const score = html`<span class="score" title=${t("room.score")}>
    <span class="visually-hidden">${t("room.score")}</span> ${room.score[seat]}
  </span>`;
  // In a slow game it is normal to be away.
  const away =
    player.online && !player.banned
      ? nothing
      : html`<span class="away ${room.live ? "live" : ""}"
          >${t(player.banned ? "room.banned" : "room.away")}</span
        >`;
  return html`<div class="seat ${place} ${room.turn === seat ? "to-move" : ""}">
    ${playerInfo(game, room.position, seat, player, player.rating, away)}
    ${room.score.some(Boolean) ? score : nothing}
    ${room.clock ? liveTime(() => clock(model, seat)) : nothing}
  </div>`;
}
