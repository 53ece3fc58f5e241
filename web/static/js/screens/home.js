// The home screen: the games to start, and the lobby.

import { sample } from "../board/render.js";
import { avatar } from "../core/avatars.js";
import { withClub } from "../core/club.js";
import { html, nothing } from "../core/html.js";
import { t, translate } from "../core/i18n.js";
import { parseRoomCode, goToRoom } from "../core/route.js";
import { FAMILIES, gameName } from "../games/index.js";
import { identity, isMe } from "../net/identity.js";
import { chat } from "../parts/chat.js";
import { lineForm } from "../parts/controls.js";
import { personButton } from "../parts/person.js";
import { gameSummary, nameTag } from "../parts/labels.js";
import { lobby } from "../state/lobby.js";
import { enterRoom } from "../state/current-room.js";
import { seekMatch } from "./quick-match.js";
import { setUp } from "./setup.js";

/** @import { Markup } from "../core/html.js" */
/** @import { Family } from "../games/family.types.js" */
/** @import { ListedRoom, Player, SeatRating, Seek, GameSettings } from "../protocol.types.js" */

/** @param {Family} family */
const gameCard = (family) =>
  html`<button class="game-card" @click=${() => setUp(family)}>
    ${sample(family)}
    <strong>${gameName(family.name)}</strong>
    <span>${translate(`game.${family.name}.about`)}</span>
  </button>`;

/**
 * @param {GameSettings & {players: (Player | null)[], ratings: (SeatRating | null | undefined)[]}} game
 * @param {string} verb
 * @param {() => void} action
 */
function row(game, verb, action) {
  const { players, ratings } = game;
  const names = players.flatMap((each, seat) => (each ? [nameTag(each, ratings[seat])] : []));
  return html`<li>
    <button class="row" @click=${action}>
      <span class="avatars">${players.map((player) => player && avatar(player.avatar))}</span>
      <span class="about">
        <strong>${names.map((name, i) => html`${i ? " – " : ""}${name}`)}</strong>
        <span>${gameSummary(game)}</span>
      </span>
      <span class="verb">${verb}</span>
    </button>
  </li>`;
}

/** @param {"resume" | "join" | "watch"} verb */
const roomRow = (verb) => (/** @type {ListedRoom} */ room) =>
  row(room, t(`action.${verb}`), () => enterRoom(room.code, verb === "watch" ? "watch" : "join"));

/** @param {Seek} seek */
function acceptSeek({ game, clock, rated }) {
  if (rated && !identity().registered) withClub((club) => club.showLogin({ forRated: true }));
  else seekMatch({ game, clock: clock ?? undefined, rated });
}

/** @param {Seek} seek */
const seekRow = (seek) =>
  row({ ...seek, players: [seek.player], ratings: [seek.rating] }, t("action.play"), () =>
    acceptSeek(seek),
  );

/** @param {string} title @param {Markup[]} rows @param {string} [empty] */
const list = (title, rows, empty) =>
  html`<section class="card">
    <h2>${title}</h2>
    ${rows.length > 0
      ? html`<ul class="rows">
          ${rows}
        </ul>`
      : html`<p class="empty">${empty}</p>`}
  </section>`;

const whoIsOnline = () =>
  html`<section class="card">
    <h2>${t("lobby.online")} <span class="count">${lobby.online}</span></h2>
    <ul class="people">
      ${lobby.players.map(
        (each) => html`<li>${personButton(each, [avatar(each.avatar), nameTag(each)])}</li>`,
      )}
    </ul>
    ${lobby.players.length > 1 ? html`<p class="empty">${t("lobby.online.how")}</p>` : nothing}
  </section>`;

/** Someone who has yet to choose a name gets the invite page, which asks for one.
 * @param {string} text */
function joinByCode(text) {
  const code = parseRoomCode(text);
  if (code && identity().named) enterRoom(code, "join");
  else if (code) goToRoom(code);
  return true;
}

export function home() {
  const others = lobby.rooms.filter(({ players }) => !players.some(isMe));
  const open = [
    ...lobby.seeks.filter(({ player }) => !isMe(player)).map(seekRow),
    ...others.filter(({ status }) => status === "waiting").map(roomRow("join")),
  ];
  const live = others.filter(({ status }) => status === "playing").map(roomRow("watch"));
  const own = lobby.unfinished.map(roomRow("resume"));
  const codeField = { label: t("home.code"), action: t("action.join"), maxLength: 300 };
  return html`<div class="home">
    <div class="welcome">
      <div>
        <h1>${t("home.title")}</h1>
        <p class="muted">${t("home.lead")}</p>
      </div>
      ${lineForm(codeField, joinByCode)}
    </div>
    ${own.length > 0 ? html`<div class="own">${list(t("lobby.yours"), own)}</div>` : nothing}
    <div class="game-cards">${FAMILIES.map(gameCard)}</div>
    <div class="lobby">
      <div class="stack">
        ${list(t("lobby.open"), open, t("lobby.open.none"))}
        ${list(t("lobby.live"), live, t("lobby.live.none"))}
      </div>
      <div class="stack">${whoIsOnline()} ${chat(t("lobby.chat"), lobby.chat)}</div>
    </div>
  </div>`;
}
