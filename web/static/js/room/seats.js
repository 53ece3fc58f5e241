// A player's strip: who they are, their score and their clock.

import { badge } from "../board/picture.js";
import { avatar } from "../core/avatars.js";
import { html, nothing } from "../core/html.js";
import { t } from "../core/i18n.js";
import { clockFace } from "../core/time.js";
import { ticking } from "../parts/ticker.js";
import { playerName } from "../parts/words.js";

/** @import { Seat } from "../protocol.js" */
/** @import { Table } from "../state/table.js" */

const LOW_MS = 10_000;

/** @param {Table} table @param {Seat} seat */
function clock(table, seat) {
  const left = table.timeLeft(seat);
  return html`<span class="clock ${left < LOW_MS ? "low" : ""}" role="timer"
    >${clockFace(left)}</span
  >`;
}

/** @param {Table} table @param {Seat} seat @param {"near" | "far"} place */
export function seatStrip(table, seat, place) {
  const { room, game } = table;
  const player = room.players[seat];
  if (!player) return nothing;
  const score = html`<span class="score" title=${t("room.score")}>
    <span class="unseen">${t("room.score")}</span> ${room.score[seat]}
  </span>`;
  return html`<div class="seat ${place} ${room.turn === seat ? "to-move" : ""}">
    ${avatar(player.avatar)}
    <div class="who">
      <bdi>${playerName(player)}</bdi>
      <span>
        ${badge(game, seat)}${t(game.sides[seat])}
        ${player.online ? nothing : html`<span class="away">${t("room.away")}</span>`}
      </span>
    </div>
    ${room.score.some(Boolean) ? score : nothing}
    ${room.clock ? ticking(() => clock(table, seat)) : nothing}
  </div>`;
}
