// The best players of one game and rule set.

import { avatar } from "../core/avatars.js";
import { html, nothing } from "../core/html.js";
import { go, leaderboardUrl, playerUrl } from "../core/route.js";
import { fullName } from "../games/index.js";
import { isMe } from "../net/identity.js";
import { pageLink } from "../parts/confirm.js";
import { chips, menu } from "../parts/controls.js";
import { nameTag, playerName, ratingText } from "../parts/labels.js";
import { pageTitle } from "./heading.js";
import { t } from "./i18n.js";
import { Query, loadingOrError } from "./query.js";

/** @import { Messages } from "../protocol.types.js" */

const board = new Query("leaderboard");

/** A change of game keeps the page up, so that the menu keeps the focus.
 * @param {URLSearchParams} query */
export const openLeaderboard = (query) =>
  board.ask(
    { game: query.get("game") ?? undefined, bots: query.has("bots") },
    { keep: document.querySelector(".leaderboard") !== null },
  );

/** @param {boolean} isOfBots @param {string} [game] */
export const boardUrl = (isOfBots, game) =>
  leaderboardUrl(game) + (isOfBots ? `${game ? "&" : "?"}bots` : "");

/** One of the server's levels, which is there to measure the bots by.
 * @param {Messages["leaderboard"]["leaders"][number]} level */
const levelRow = ({ player, rating }) =>
  html`<tr class="level muted">
    <td></td>
    <td>${playerName(player)}</td>
    <td>${rating}</td>
    <td></td>
  </tr>`;

/** @param {Messages["leaderboard"]["leaders"]} leaders */
const table = (leaders) =>
  html`<table class="leaders">
    <thead>
      <tr>
        <th>${t("leaders.place")}</th>
        <th>${t("player.title")}</th>
        <th>${t("leaders.rating")}</th>
        <th>${t("leaders.games")}</th>
      </tr>
    </thead>
    <tbody>
      ${leaders.map(({ player, ...rating }, index) =>
        !player.registered
          ? levelRow(leaders[index])
          : html`<tr class=${isMe(player) ? "mine" : nothing}>
              <td>
                ${leaders.slice(0, index + 1).filter((each) => each.player.registered).length}
              </td>
              <td>${pageLink(playerUrl(player.name), [avatar(player.avatar), nameTag(player)])}</td>
              <td class=${rating.provisional ? "muted" : nothing}>${ratingText(rating)}</td>
              <td>${rating.games}</td>
            </tr>`,
      )}
    </tbody>
  </table>`;

export function leaderboardPage() {
  if (!board.answer) return loadingOrError(board.failure);
  const { game, games, leaders, bots = false } = board.answer;
  const pick = (/** @type {string} */ spec) => go(boardUrl(bots, spec));
  const whose = chips({
    label: t("leaders.of"),
    choices: /** @type {const} */ (["people", "bots"]),
    value: bots ? "bots" : "people",
    show: (kind) => t(`leaders.${kind}`),
    pick: (kind) => go(boardUrl(kind === "bots")),
  });
  const none = html`<p class="pitch">${t(bots ? "leaders.no_bots" : "leaders.none")}</p>`;
  const choices = [...new Set([...games, game ?? []].flat())];
  return {
    title: t("page.leaderboard"),
    view: html`<div class="page leaderboard">
      <div class="page-head">
        ${pageTitle(t("page.leaderboard"))}
        ${game
          ? menu({ label: t("page.game"), choices, value: game, show: fullName, pick })
          : nothing}
      </div>
      ${whose}
      <div class="card">${leaders.length > 0 ? table(leaders) : none}</div>
      ${bots ? html`<p class="small muted">${t("leaders.ladder")}</p>` : nothing}
      ${leaders.some(({ provisional }) => provisional)
        ? html`<p class="small muted">${t("leaders.provisional")}</p>`
        : nothing}
    </div>`,
  };
}
