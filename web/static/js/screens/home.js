// The home screen: the player's games, the games to start, and the lobby.

import { sample } from "../board/render.js";
import { avatar } from "../core/avatars.js";
import { dialog, openDialog } from "../core/dialog.js";
import { html, nothing } from "../core/html.js";
import { t, translate } from "../core/i18n.js";
import { update } from "../core/redraw.js";
import { TRAINING_PAGES, route, tournamentsUrl, trainingUrl } from "../core/route.js";
import { FAMILIES, gameName } from "../games/index.js";
import { isMe } from "../net/identity.js";
import { connection } from "../net/server.js";
import { chat } from "../parts/chat.js";
import { pageLink } from "../parts/confirm.js";
import { personButton } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { gameRow, nameTag } from "../parts/labels.js";
import { enterRoom } from "../state/current-room.js";
import { lobby, openGames } from "../state/lobby.js";
import { codeForm } from "./invite.js";
import { myGamesSection } from "./my-games.js";
import { whenOnline } from "./placeholders.js";
import { openGameRow } from "./quick-match.js";

/** @import { Markup } from "../core/html.js" */
/** @import { Family } from "../games/family.types.js" */
/** @import { ListedRoom } from "../protocol.types.js" */

/** The set-up loads on demand. @type {{open?: (family: Family) => void, hasFailed?: boolean}} */
const setup = {};

/** @param {Family} family */
function setUp(family) {
  const load = () =>
    import("./setup.js").then(
      ({ setUp: open }) => {
        setup.open = open;
        if (dialog.open === waiting) open(family);
      },
      () => update(setup, { hasFailed: true }),
    );
  const waiting = {
    title: () => gameName(family.name),
    body: () => whenOnline(load, setup.hasFailed),
  };
  if (setup.open) setup.open(family);
  else openDialog(waiting);
}

/** @param {Family} family */
const gameCard = (family) =>
  html`<button class="game-card" @click=${() => setUp(family)}>
    ${sample(family)}
    <strong>${gameName(family.name)}</strong>
    <span>${translate(`game.${family.name}.about`)}</span>
  </button>`;

/** @param {ListedRoom} room */
const watchRow = (room) => gameRow(room, t("action.watch"), () => enterRoom(room.code, "watch"));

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

const tournamentsLink = () =>
  pageLink(
    tournamentsUrl(),
    html`${icon("bracket")}
      <span class="about"
        ><b>${t("page.tournaments")}</b><span>${t("home.tournaments")}</span></span
      >
      ${icon("next")}`,
    "card row",
  );

/** Those to the training pages, but the one on show. */
export const trainingLinks = () =>
  html`<nav class="training-links" aria-label=${t("page.training")}>
    ${TRAINING_PAGES.filter((page) => page !== route().screen).map((page) =>
      pageLink(trainingUrl(page), [icon(page), t(`page.${page}`)], "card row"),
    )}
  </nav>`;

export function home() {
  const open = openGames().map(openGameRow);
  const live = lobby.rooms
    .filter(({ status, players }) => status === "playing" && !players.some(isMe))
    .map(watchRow);
  const { notice } = connection.site;
  return html`<div class="home">
    ${notice ? html`<p class="card site-notice" dir="auto">${notice}</p>` : nothing}
    <div class="welcome">
      <div>
        <h1>${t("home.title")}</h1>
        <p class="muted">${t("home.lead")}</p>
      </div>
      ${codeForm()}
    </div>
    ${myGamesSection()}
    <div class="game-cards">${FAMILIES.map(gameCard)}</div>
    ${trainingLinks()} ${tournamentsLink()}
    <div class="lobby">
      <div class="stack">
        ${list(t("lobby.open"), open, t("lobby.open.none"))}
        ${list(t("lobby.live"), live, t("lobby.live.none"))}
      </div>
      <div class="stack">${whoIsOnline()} ${chat(t("lobby.chat"), lobby.chat)}</div>
    </div>
  </div>`;
}
