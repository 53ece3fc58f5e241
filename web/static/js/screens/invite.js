// The way into a room: the field for a code, and what an invite link shows.

import { sample } from "../board/render.js";
import { avatar } from "../core/avatars.js";
import { html, nothing } from "../core/html.js";
import { tMarkup, t } from "../core/i18n.js";
import { errorNotice } from "../core/notices.js";
import { dispatchRoute, gameUrl, go, goHome, goToRoom, parseRoomCode } from "../core/route.js";
import { gameName, gameOf } from "../games/index.js";
import { identity, isMe } from "../net/identity.js";
import { on, onNewPlayer, playAsSecond } from "../net/server.js";
import { button, lineForm, onSubmit } from "../parts/controls.js";
import { nameTag, noticeText, settingsSummary } from "../parts/labels.js";
import { accountNeeded, nameField, saveProfile } from "../parts/profile.js";
import { showRules } from "../parts/rules.js";
import { enterRoom } from "../state/current-room.js";

/** @import { ListedRoom, Refusal } from "../protocol.types.js" */

/** What was last typed. It stays to be corrected, until the player gets into a room. */
let typed = "";

on("room", () => (typed = ""));
onNewPlayer(() => (typed = ""));

/** Someone who has yet to choose a name gets the invite page, which asks for one.
 * @param {string} text */
function joinByCode(text) {
  const code = parseRoomCode(text);
  typed = text;
  if (code && identity().named) enterRoom(code, "join");
  else if (code) goToRoom(code);
  return false;
}

export const codeForm = (value = typed) =>
  lineForm({ label: t("home.code"), action: t("action.join"), maxLength: 300, value }, joinByCode);

/** @param {string} code */
function ownInvite(code) {
  const playBoth = () => {
    playAsSecond();
    enterRoom(code, "join");
  };
  return html`<div class="stack tight">
    <p class="muted">${t("invite.own.how")}</p>
    ${button(t("invite.second_player"), playBoth, { style: "primary large" })}
    ${button(t("invite.own_seat"), () => enterRoom(code, "join"))}
  </div>`;
}

/** The submit handler of a form that has `nameField`.
 * @param {string} code @param {"join" | "watch"} role */
const enterWithName = (code, role) =>
  onSubmit((form) => {
    saveProfile(form);
    enterRoom(code, role);
  });

/** @param {ListedRoom} room */
function joinForm({ code, status, rated }) {
  if (status === "waiting" && rated && !identity().registered) {
    return html`<div class="stack tight">
      ${accountNeeded()} ${button(t("action.watch"), () => enterRoom(code, "watch"))}
    </div>`;
  }
  const role = status === "waiting" ? "join" : "watch";
  return html`<form class="stack" @submit=${enterWithName(code, role)}>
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
  const pair = second && tMarkup("invite.versus", { name, second });
  return html`<div class="card invite">
    ${sample(gameOf(room.game).family)}
    <div class="stack">
      <span class="avatars">${players.map((player) => avatar(player.avatar))}</span>
      <h1>${isOwn ? t("invite.own") : (pair ?? tMarkup("invite.title", { name }))}</h1>
      <p class="game-summary">
        <strong>${gameName(room.game)}</strong>
        <span>${settingsSummary(room)}${room.start ? ` · ${t("invite.from_position")}` : ""}</span>
      </p>
      ${isOwn ? ownInvite(room.code) : joinForm(room)}
      ${button(t("action.rules"), () => showRules(room.game), {
        style: "quiet",
        iconName: "rules",
      })}
    </div>
  </div>`;
}

/** The HTTP rate limit is shared by everyone at one address, and the socket may still work.
 * @param {string} code */
function joinWithoutPreview(code) {
  return html`<form class="stack" @submit=${enterWithName(code, "join")}>
    ${nameField()}
    <button class="button primary large">${t("invite.accept")}</button>
    ${button(t("action.watch"), () => enterRoom(code, "watch"))}
    ${button(t("action.retry"), dispatchRoute)}
  </form>`;
}

/** @param {string} code @param {Refusal} refusal @param {string | null} lastGame */
export function joinError(code, refusal, lastGame) {
  const nextStep = {
    room_not_found: html`<p class="muted">${t("invite.gone")}</p>
      ${codeForm(code)}`,
    room_closed: lastGame ? button(t("action.see_game"), () => go(gameUrl(lastGame))) : nothing,
    rate_limited: joinWithoutPreview(code),
  }[refusal.error];
  const homeStyle = refusal.error === "rate_limited" ? "quiet" : "primary";
  return html`<div class="card error-card stack centred">
    <p class="room-code">${code.slice(0, 8)}</p>
    <div role="alert"><h1>${noticeText(errorNotice(refusal))}</h1></div>
    ${nextStep ?? button(t("action.retry"), dispatchRoute)}
    ${button(t("action.home"), goHome, { style: homeStyle })}
  </div>`;
}
