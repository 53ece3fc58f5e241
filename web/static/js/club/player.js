// A player's page: their ratings, their tournaments, and their finished games in pages.

import { sample } from "../board/render.js";
import { avatar } from "../core/avatars.js";
import { html, nothing } from "../core/html.js";
import { dispatchRoute, playerUrl, route, trainingUrl } from "../core/route.js";
import { gameName, gameOf, variantOf } from "../games/index.js";
import { identity, isMe } from "../net/identity.js";
import { on, onNewPlayer } from "../net/server.js";
import { pageLink } from "../parts/confirm.js";
import { button } from "../parts/controls.js";
import { nameTag, playerName, ratingText } from "../parts/labels.js";
import { showRegister } from "./credentials.js";
import { pager, pastGameRow } from "./game-list.js";
import { pageTitle } from "./heading.js";
import { t, tMarkup } from "./i18n.js";
import { ownerOf } from "./labels.js";
import { boardUrl } from "./leaderboard.js";
import { blockButton, challengeButton, kindOf } from "./person.js";
import { Query, loadingOrError } from "./query.js";
import { tournamentList, tournamentResults } from "./tournament-results.js";

/** @import { Messages, Player, Rating } from "../protocol.types.js" */

/** The page before each one that has been seen. @type {Map<string, string | undefined>} */
const newerThan = new Map();
/** @type {{username?: string, next?: string}} */
let address = {};

const profile = new Query("profile");
const history = new Query("history", ({ next }) => next && newerThan.set(next, address.next));

onNewPlayer(() => {
  profile.drop();
  history.drop();
  newerThan.clear();
  address = {};
});
on("registered", () => route().screen === "player" && dispatchRoute());

/** @param {string} [username] @param {string} [next] */
export function openPlayer(username, next) {
  const { name, registered } = identity();
  const isOwn = registered && name.toLowerCase() === username?.toLowerCase();
  const whose = isOwn ? {} : { username };
  address = { username, next };
  profile.ask(whose);
  history.ask({ ...whose, next });
  tournamentList.drop();
  if (!next && (username || registered)) tournamentList.ask({ username: username ?? name });
}

/** @param {Player} player @param {Rating} rating */
const ratingTile = (player, rating) =>
  html`<li>
    ${pageLink(
      boardUrl(Boolean(ownerOf(player)), rating.game),
      html`${sample(gameOf(rating.game).family)}
        <span class="about">
          <b>${gameName(rating.game)}</b>
          <span>${variantOf(rating.game).join(" · ")}</span>
          <span>${t("player.games_played", { count: rating.games })}</span>
        </span>
        <span class="figure">${ratingText(rating)}</span>`,
      "card row",
    )}
  </li>`;

/** @param {Messages["profile"]} answer */
function ratingsOf({ player, ratings }) {
  if (!player.registered) {
    return html`<div class="card pitch">
      <p>${t("account.why")}</p>
      ${button(t("account.register"), () => showRegister(), { style: "primary" })}
    </div>`;
  }
  return ratings.length > 0
    ? html`<ul class="ratings" aria-label=${t("player.ratings")}>
        ${ratings.map((rating) => ratingTile(player, rating))}
      </ul>`
    : html`<p class="muted">${t("player.unrated")}</p>`;
}

/** A bot's owner, or an owner's bots. @param {Messages["profile"]} answer */
function relatives({ player, bots = [] }) {
  const owner = ownerOf(player);
  const link = (/** @type {string} */ name) => pageLink(playerUrl(name), html`<bdi>${name}</bdi>`);
  if (owner) return html`<p>${tMarkup("bots.owner", { name: link(owner) })}</p>`;
  const names = bots.map(({ name }, index) => [index ? ", " : "", link(name)]);
  return bots.length > 0 ? html`<p>${tMarkup("bots.owned", { names })}</p>` : nothing;
}

/** @param {Player} player */
const searchLink = ({ name, registered }) =>
  pageLink(trainingUrl("search", registered ? { player: name } : {}), t("page.search"));

/** @param {Messages["history"]} answer */
const gamesOf = ({ player, games, next }) =>
  html`<section class="card history">
    <h2>${t(isMe(player) ? "page.games" : "history.of_other")}</h2>
    ${games.length > 0
      ? html`<ul class="rows">
          ${games.map((game) => pastGameRow(game, player))}
        </ul>`
      : html`<p class="empty">${t("history.none")}</p>`}
    ${pager((page) => playerUrl(address.username, page), address.next, newerThan, next)}
  </section>`;

export function playerPage() {
  if (!profile.answer || !history.answer) return loadingOrError(profile.failure ?? history.failure);
  const { player } = profile.answer;
  return {
    title: playerName(player),
    view: html`<div class="page">
      <div class="page-head">
        <div class="player-header">
          ${avatar(player.avatar)}
          <div class="about">${pageTitle(nameTag(player))}<span>${kindOf(player)}</span></div>
        </div>
        ${isMe(player)
          ? pageLink(trainingUrl("puzzles", { mistakes: "latest" }), t("review.learn"), "button")
          : html`<div class="buttons">${blockButton(player)}${challengeButton(player)}</div>`}
      </div>
      ${relatives(profile.answer)} ${ratingsOf(profile.answer)} ${tournamentResults(player)}
      ${gamesOf(history.answer)}
      <p>${searchLink(player)}</p>
    </div>`,
  };
}
