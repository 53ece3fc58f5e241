// What an invite link shows before the player is in the room.

import { sample } from "../board/picture.js";
import { avatar } from "../core/avatars.js";
import { html, nothing } from "../core/html.js";
import { phrase, t } from "../core/i18n.js";
import { explain } from "../core/notices.js";
import { announceRoute, gameUrl, go, goHome } from "../core/route.js";
import { gameName, gameOf } from "../games/index.js";
import { identity, isMe } from "../net/identity.js";
import { playAsSecond } from "../net/server.js";
import { button, submitting } from "../parts/controls.js";
import { accountNeeded, nameField, saveProfile } from "../parts/profile.js";
import { showRules } from "../parts/rules.js";
import { nameTag, noticeText, termsOf } from "../parts/words.js";
import { enter } from "../state/visit.js";

/** @import { ListedRoom, Refusal } from "../protocol.types.js" */

/** @param {string} code */
function ownInvite(code) {
  const playBoth = () => {
    playAsSecond();
    enter(code, "join");
  };
  return html`<div class="stack tight">
    <p class="muted">${t("invite.own.how")}</p>
    ${button(t("invite.second_player"), playBoth, { style: "primary large" })}
    ${button(t("invite.own_seat"), () => enter(code, "join"))}
  </div>`;
}

/** @param {ListedRoom} room */
function wayIn({ code, status, rated }) {
  if (status === "waiting" && rated && !identity().registered) {
    return html`<div class="stack tight">
      ${accountNeeded()} ${button(t("action.watch"), () => enter(code, "watch"))}
    </div>`;
  }
  const role = status === "waiting" ? "join" : "watch";
  const goIn = submitting((form) => {
    saveProfile(form);
    enter(code, role);
  });
  return html`<form class="stack" @submit=${goIn}>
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
  const [name, second] = room.players.flatMap((each, seat) =>
    each ? [nameTag(each, room.ratings[seat])] : [],
  );
  const isOwn = players.some(isMe);
  const pair = second && phrase("invite.versus", { name, second });
  return html`<div class="card invite">
    ${sample(gameOf(room.game).family)}
    <div class="stack">
      <span class="faces">${players.map((player) => avatar(player.avatar))}</span>
      <h1>${isOwn ? t("invite.own") : (pair ?? phrase("invite.title", { name }))}</h1>
      <p class="terms">
        <strong>${gameName(room.game)}</strong>
        <span>${termsOf(room)}${room.start ? ` · ${t("invite.from_position")}` : ""}</span>
      </p>
      ${isOwn ? ownInvite(room.code) : wayIn(room)}
      ${button(t("action.rules"), () => showRules(room.game), { style: "quiet", picture: "rules" })}
    </div>
  </div>`;
}

/** The HTTP rate limit is shared by everyone at one address, and the socket may still work.
 * @param {string} code */
function joinWithoutPreview(code) {
  const join = submitting((form) => {
    saveProfile(form);
    enter(code, "join");
  });
  return html`<form class="stack" @submit=${join}>
    ${nameField()}
    <button class="button primary large">${t("invite.accept")}</button>
    ${button(t("action.watch"), () => enter(code, "watch"))}
    ${button(t("action.retry"), announceRoute)}
  </form>`;
}

/** @param {string} code @param {Refusal} refusal @param {string | null} lastGame */
export function noWayIn(code, refusal, lastGame) {
  const nextStep = {
    room_not_found: html`<p class="muted">${t("invite.gone")}</p>`,
    room_closed: lastGame ? button(t("action.see_game"), () => go(gameUrl(lastGame))) : nothing,
    rate_limited: joinWithoutPreview(code),
  }[refusal.error];
  const homeStyle = refusal.error === "rate_limited" ? "quiet" : "primary";
  return html`<div class="card dead-end stack centred">
    <p class="room-code">${code.slice(0, 8)}</p>
    <div role="alert"><h1>${noticeText(explain(refusal))}</h1></div>
    ${nextStep ?? button(t("action.retry"), announceRoute)}
    ${button(t("action.home"), goHome, { style: homeStyle })}
  </div>`;
}
