// Phrases and lines that several screens share.

import { avatar } from "../core/avatars.js";
import { html, nothing } from "../core/html.js";
import { tOptional, t } from "../core/i18n.js";
import { serverMessage } from "../core/messages.js";
import { timeControlName } from "../core/time.js";
import { gameName, variantOf } from "../games/index.js";
import { icon } from "./icons.js";

/** @import { Notice } from "../core/notices.js" */
/** @import { Player, Result, Seat, SeatRating, TimeControl } from "../protocol.types.js" */
/** @typedef {{game: string, clock?: TimeControl | null, rated?: boolean}} GameSettings */

/** A game's clock, and whether it is rated. @param {GameSettings} gameSettings */
export const clockSummary = ({ clock, rated }) =>
  html`<span class="nowrap">${timeControlName(clock ?? null)}</span>${rated
      ? html` <span class="tag rated">${t("rated")}</span>`
      : nothing}`;

/** The same, after its options. @param {GameSettings} gameSettings */
export const settingsSummary = (gameSettings) => [
  variantOf(gameSettings.game).map((option) => `${option} · `),
  clockSummary(gameSettings),
];

/** @param {GameSettings} gameSettings */
export const gameSummary = (gameSettings) =>
  html`${gameName(gameSettings.game)} · ${settingsSummary(gameSettings)}`;

/** @param {Result} result @param {(seat: Seat) => string} nameOf */
export function resultText({ winner, reason }, nameOf) {
  if (winner === null) return tOptional(`result.${reason}`) ?? t("result.draw");
  return t("result.winner", { name: nameOf(winner) });
}

/** Why a game ended, in its own words if it has any. @param {string} spec @param {Result} result */
export const reasonText = (spec, { reason }) =>
  tOptional(`reason.${spec.split(":")[0]}.${reason}`) ?? tOptional(`reason.${reason}`);

/** A result from one seat's side. @param {Result} result @param {Seat} seat */
export const ownResult = (result, seat) =>
  result.winner === null
    ? resultText(result, String)
    : t(result.winner === seat ? "result.you_win" : "result.you_lost");

/** @param {import("../tournament.types.js").TournamentGame} tournament */
export const tournamentLabel = ({ name, round, arena }) => [
  html`<bdi>${name}</bdi>`,
  arena ? nothing : html` · <span class="nowrap">${t("tournament.round", { round })}</span>`,
];

/** What one of the server's bots is called here, if not by its own name. @param {string} name */
export function botName(name) {
  const level = name.match(/^level-(\d+)$/)?.[1];
  return level ? t("bot.level", { level }) : tOptional(`bot.${name}`);
}

/** Translates the server's `(guest)`, a deleted player, and the levels that name its bots.
 * @param {Player} player */
function translated({ name, bot, deleted }) {
  if (deleted) return t("name.deleted");
  const unmarked = name.match(/^(.*) \(guest\)$/)?.[1];
  if (unmarked) return t("name.guest", { name: unmarked });
  return (bot && botName(name)) || name || t("name.unknown");
}

/** A name as plain text, where no mark can stand beside it. @param {Player} player */
export function playerName(player) {
  const level = player.bot && botName(player.name);
  return level ? t("bot.named", { level }) : translated(player);
}

/** The bot or account badge. It is markup, so a name cannot imitate it. @param {Player} player */
function accountBadge({ bot, registered }) {
  if (bot) return html` <span class="tag">${t("player.bot")}</span>`;
  const label = t("player.registered");
  return registered
    ? html`<span class="account-badge" role="img" aria-label=${label} title=${label}
        >${icon("check")}</span
      >`
    : nothing;
}

/** @param {SeatRating} rating */
export const ratingText = ({ rating, provisional }) => `${rating}${provisional ? "?" : ""}`;

/** @param {number} change */
export const ratingChange = (change) =>
  html`<span class="change ${change < 0 ? "down" : "up"}"
    >${change < 0 ? "−" : "+"}${Math.abs(change)}</span
  >`;

/** A rating, and what a game did to it. @param {SeatRating | null} [rating] */
export const ratingTag = (rating) =>
  rating
    ? html` <span class="rating"
        >${ratingText(rating)}
        ${rating.change === undefined ? nothing : ratingChange(rating.change)}</span
      >`
    : nothing;

/** A name, and what kind of player has it. Beside a bot's mark its level is enough.
 * @param {Player} player @param {SeatRating | null} [rating] */
export const nameTag = (player, rating) =>
  html`<span class="name"
    ><bdi>${translated(player)}</bdi>${accountBadge(player)}${ratingTag(rating)}</span
  >`;

/** @param {Notice} notice */
export const noticeText = ({ text, cause }) =>
  html`${text}${[cause ?? []].flat().map((each) => html` <small>${serverMessage(each)}</small>`)}`;

/**
 * A line of the lobby: who plays what, and what a click does.
 * @param {GameSettings & {players: (Player | null)[], ratings: (SeatRating | null | undefined)[]}} game
 * @param {string} verb
 * @param {() => void} action
 */
export function gameRow(game, verb, action) {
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
