// My games: on the home screen, and in a dialog that the header opens from any screen.

import { thumbnail } from "../board/render.js";
import { openDialog } from "../core/dialog.js";
import { html, nothing, repeat } from "../core/html.js";
import { t } from "../core/i18n.js";
import { update } from "../core/redraw.js";
import { playerUrl } from "../core/route.js";
import { changeSettings, settings } from "../core/settings.js";
import { isLowOnTime, timeUntil } from "../core/time.js";
import { fullName, gameName, gameOf } from "../games/index.js";
import { isMe } from "../net/identity.js";
import { canPush, turnPushOn, wantsPush } from "../net/push.js";
import { connect } from "../net/server.js";
import { confirmLeave, pageLink } from "../parts/confirm.js";
import { button, checkBox, iconButton, textLink } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { clockSummary, nameTag, ownResult, tournamentLabel } from "../parts/labels.js";
import { liveTime } from "../parts/live-time.js";
import { other } from "../protocol.js";
import { incomingChallenges } from "../state/challenges.js";
import { currentRoom, enterRoom, isSlow } from "../state/current-room.js";
import { awaitsMove, dismissGame, gamesToMove, myGames } from "../state/my-games.js";
import { challengeByName, challengeList, listedChallenges } from "./challenges.js";

/** @import { MyGame } from "../state/my-games.js" */

/** The room whose tile asks whether to close it. */
const closing = { code: /** @type {string | null} */ (null) };

/** The turns and challenges that wait for the player. */
export const dueCount = () => gamesToMove().length + incomingChallenges().length;

/** @param {MyGame} room */
function opponentOf({ players, seat, hotseat, public: isPublic }) {
  const opponent = players[other(seat)];
  if (!opponent) return t(isPublic ? "games.listed" : "games.invite");
  return hotseat ? t("mode.hotseat") : nameTag(opponent);
}

/** @param {MyGame} room */
function stateOf(room) {
  const { result, seat, status, solo, offer } = room;
  if (result) return ownResult(result, seat);
  if (status === "waiting") return t("status.waiting");
  if (solo) return t("games.unfinished");
  const turn = t(awaitsMove(room) ? "status.your_turn" : "games.their_turn");
  return offer && offer.seat !== seat ? `${turn} · ${t("games.offer")}` : turn;
}

/** @param {MyGame} room */
function timeLeft(room) {
  const { endsAt, clock, solo } = room;
  if (endsAt === null || solo) return nothing;
  return liveTime(() => {
    const isLow = awaitsMove(room) && isLowOnTime(endsAt - Date.now(), clock);
    const text = t("time.left", { time: timeUntil(endsAt) });
    return html`<span class=${isLow ? "down" : nothing}>${text}</span>`;
  }, 1000);
}

/** A result only goes off the list, but closing a room cannot be undone. @param {MyGame} room */
function dismissal({ code, result, solo, status }) {
  if (result) return iconButton("close", t("absent.dismiss"), () => dismissGame(code));
  if (!solo && status !== "waiting") return nothing;
  const label = t(solo ? "games.discard" : "action.close_room");
  const isAsking = closing.code === code;
  const toggle = () => update(closing, { code: isAsking ? null : code });
  return [
    iconButton(isAsking ? "undo" : "close", isAsking ? t("action.cancel") : label, toggle),
    isAsking ? button(label, () => dismissGame(code), { style: "danger" }) : nothing,
  ];
}

/** @param {string} code */
export const openMyGame = (code) => confirmLeave(() => enterRoom(code, "join"), code);

/** The player's side, in a game where it is chosen in play. @param {MyGame} room */
function ownSide({ game, seat, position, hotseat }) {
  const { sideOf, sideName } = gameOf(game);
  return sideOf && !hotseat ? ` · ${sideName(seat, position)}` : "";
}

/** @param {MyGame} room */
const tile = (room) =>
  html`<li class="my-game ${awaitsMove(room) ? "due" : room.status}" data-code=${room.code}>
    <button
      class="tile"
      title=${fullName(room.game)}
      aria-current=${room.code === currentRoom.code}
      @click=${() => openMyGame(room.code)}
    >
      ${thumbnail(room.game, room.position, room.seat)}
      <span class="about">
        <strong>${opponentOf(room)}</strong>
        <b>${stateOf(room)}${ownSide(room)}</b>
        ${timeLeft(room)}
        <span
          >${room.tournament
            ? tournamentLabel(room.tournament)
            : [`${gameName(room.game)} · `, clockSummary(room)]}</span
        >
      </span>
    </button>
    ${dismissal(room)}
  </li>`;

/** Challenges that want an answer, the rooms, and the player's own challenges. */
function lists() {
  const challenges = listedChallenges();
  const offersPush =
    canPush() &&
    !wantsPush() &&
    Notification.permission !== "denied" &&
    (challenges.length > 0 || myGames.rooms.some(isSlow));
  return html`${challengeList(challenges.filter(({ from }) => !isMe(from)))}
    <ul class="my-games">
      ${repeat(myGames.rooms, ({ code }) => code, tile)}
    </ul>
    ${challengeList(challenges.filter(({ from }) => isMe(from)))}
    ${offersPush ? textLink(t("push.on"), turnPushOn) : nothing}`;
}

const isEmpty = () => myGames.rooms.length + listedChallenges().length === 0;

export function showMyGames() {
  connect();
  closing.code = null;
  openDialog({
    title: () => t("games.title"),
    body: () =>
      html`<div class="stack">
        ${isEmpty() ? html`<p class="muted">${t("games.none")}</p>` : lists()}
        ${checkBox(t("games.auto_next"), settings.autoNext ?? false, (autoNext) =>
          changeSettings({ autoNext }),
        )}
        <div class="buttons">
          ${currentRoom.model?.hasOpponentWaiting
            ? nothing
            : button(t("challenge.by_name"), () => challengeByName())}
          ${pageLink(playerUrl(), t("page.games"), "button")}
        </div>
      </div>`,
  });
}

export function myGamesButton() {
  const count = dueCount();
  const hasNews = count > 0 || myGames.rooms.some(({ result }) => result);
  return html`<button class="button quiet games" aria-haspopup="dialog" @click=${showMyGames}>
    ${icon("games")}<span>${t("games.title")}</span>
    ${hasNews ? html`<b class="due-count">${count || ""}</b>` : nothing}
  </button>`;
}

export function myGamesSection() {
  if (isEmpty()) return nothing;
  const { length: count } = myGames.rooms;
  return html`<section class="card own stack tight">
    <div class="own-head">
      <h2>${t("games.title")}</h2>
      ${count > 2 ? textLink(t("games.all", { count }), showMyGames) : nothing}
    </div>
    ${lists()}
  </section>`;
}
