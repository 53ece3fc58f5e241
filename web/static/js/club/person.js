// Another player's card: who they are, and what can be done about them.

import { avatar } from "../core/avatars.js";
import { openDialog } from "../core/dialog.js";
import { html, nothing } from "../core/html.js";
import { playerUrl } from "../core/route.js";
import { isBlocked } from "../net/blocks.js";
import { isMe, me } from "../net/identity.js";
import { command } from "../net/server.js";
import { pageLink } from "../parts/confirm.js";
import { button } from "../parts/controls.js";
import { nameTag } from "../parts/labels.js";
import { currentRoom } from "../state/current-room.js";
import { setUpChallenge } from "./challenge.js";
import { t } from "./i18n.js";
import { reportButton } from "./moderation/report.js";

/** @import { Player } from "../protocol.types.js" */

/** @param {Player} player */
export const kindOf = ({ bot, registered }) =>
  t(bot ? "player.program" : registered ? "player.registered" : "player.guest");

/** @param {Player} player */
export const playerHeader = (player) =>
  html`<div class="player-header">
    ${avatar(player.avatar)}
    <p class="about"><b>${nameTag(player)}</b><span>${kindOf(player)}</span></p>
  </div>`;

/** @param {Player} player */
export function blockButton(player) {
  const on = !isBlocked(player);
  return button(t(on ? "block.on" : "block.off"), () =>
    command({ type: "block", player: player.id, on }),
  );
}

/** @param {Player} player */
export const challengeButton = (player) =>
  isBlocked(player)
    ? nothing
    : button(t("challenge.make"), () => setUpChallenge(player), {
        style: "primary",
        iconName: "quick",
      });

/** @param {Player} player */
function choices(player) {
  if (player.deleted) return nothing;
  if (isMe(player)) return pageLink(playerUrl(), t("page.games"), "button");
  return html`<div class="stack tight">
    ${currentRoom.model?.hasOpponentWaiting ? nothing : challengeButton(player)}
    ${player.registered ? pageLink(playerUrl(player.name), t("player.page"), "button") : nothing}
    ${blockButton(player)}
    <p class="small muted" role="status">${t(isBlocked(player) ? "block.done" : "block.about")}</p>
    ${reportButton(player)}
  </div>`;
}

/** @param {Player} player */
export const showPerson = (player) =>
  openDialog({
    title: () => t("player.title"),
    body: () =>
      html`<div class="stack">
        ${playerHeader(isMe(player) ? me() : player)} ${choices(player)}
      </div>`,
  });
