// What an invite link shows before the player is in the room.

import { sample } from "../board/picture.js";
import { avatar } from "../core/avatars.js";
import { html, nothing } from "../core/html.js";
import { t } from "../core/i18n.js";
import { explain } from "../core/notices.js";
import { announceRoute, goHome } from "../core/route.js";
import { gameName, gameOf } from "../games/index.js";
import { becomeSecondPlayer, isMe } from "../net/identity.js";
import { reintroduce } from "../net/server.js";
import { button, submitting } from "../parts/controls.js";
import { nameField, saveProfile } from "../parts/profile.js";
import { showRules } from "../parts/rules.js";
import { noticeText, playerName, termsOf } from "../parts/words.js";
import { enter } from "../state/visit.js";

/** @import { ListedRoom, Refusal } from "../protocol.js" */

/** @param {string} code */
function ownInvite(code) {
  const playBoth = () => {
    becomeSecondPlayer();
    reintroduce();
    enter(code, "join");
  };
  return html`<div class="stack tight">
    <p class="muted">${t("invite.own.how")}</p>
    ${button(t("invite.second_player"), playBoth, { style: "primary large" })}
    ${button(t("invite.own_seat"), () => enter(code, "join"))}
  </div>`;
}

/** @param {ListedRoom} room */
function wayIn({ code, status }) {
  const role = status === "waiting" ? "join" : "watch";
  const go = submitting((form) => {
    saveProfile(form);
    enter(code, role);
  });
  return html`<form class="stack" @submit=${go}>
    ${role === "watch"
      ? html`<p class="muted">${t(status === "over" ? "invite.over" : "invite.full")}</p>`
      : nothing}
    ${nameField()}
    <button class="button primary large">
      ${t(role === "join" ? "invite.accept" : "action.watch")}
    </button>
  </form>`;
}

/** @param {ListedRoom} room */
export function invite(room) {
  const players = room.players.filter((player) => player !== null);
  const [name, second] = players.map(playerName);
  const isOwn = players.some(isMe);
  const pair = second && t("invite.versus", { name, second });
  return html`<div class="card invite">
    ${sample(gameOf(room.game).family)}
    <div class="stack">
      <span class="faces">${players.map((player) => avatar(player.avatar))}</span>
      <h1>${isOwn ? t("invite.own") : (pair ?? t("invite.title", { name }))}</h1>
      <p class="terms">
        <strong>${gameName(room.game)}</strong>
        <span>${termsOf(room)}${room.start ? ` · ${t("invite.from_position")}` : ""}</span>
      </p>
      ${isOwn ? ownInvite(room.code) : wayIn(room)}
      ${button(t("action.rules"), () => showRules(room.game), { style: "quiet", picture: "rules" })}
    </div>
  </div>`;
}

/** @param {string} code @param {Refusal} refusal */
export function noWayIn(code, refusal) {
  const isGone = refusal.error === "room_not_found";
  return html`<div class="card dead-end stack centred">
    <p class="room-code">${code.slice(0, 8)}</p>
    <h1>${noticeText(explain(refusal))}</h1>
    ${isGone
      ? html`<p class="muted">${t("invite.gone")}</p>`
      : button(t("action.retry"), announceRoute)}
    ${button(t("action.home"), goHome, { style: "primary" })}
  </div>`;
}
