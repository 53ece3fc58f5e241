// Phrases that several of the tournaments' views share.

import { html, nothing } from "../../core/html.js";
import { timeUntil } from "../../core/time.js";
import { fullName } from "../../games/index.js";
import { gameSummary, nameTag, playerName } from "../../parts/labels.js";
import { liveTime } from "../../parts/live-time.js";
import { dateOf } from "../i18n.js";
import { pointsText } from "../labels.js";
import { t } from "./i18n.js";

/** @import { Player } from "../../protocol.types.js" */
/** @import { Board, Outcome, TournamentSummary } from "../../tournament.types.js" */
/** @import { TournamentModel } from "./model.js" */

/** As a score sheet has them. @type {Record<Outcome, string>} */
export const OUTCOMES = {
  first_wins: "1–0",
  draw: "½–½",
  second_wins: "0–1",
  first_by_forfeit: "+ −",
  second_by_forfeit: "− +",
  double_forfeit: "− −",
};

/** A name that an organiser typed stays as it is, even if it looks like a guest's or a bot's.
 * @param {Player} player @param {boolean} isOverTheBoard */
export const personName = (player, isOverTheBoard) =>
  isOverTheBoard ? html`<span class="name"><bdi>${player.name}</bdi></span>` : nameTag(player);

/** @param {TournamentModel} model @param {number} entrant */
export const entrantName = (model, entrant) =>
  personName(model.standing(entrant).player, model.data.over_the_board);

/** The same as plain text. @param {TournamentModel} model @param {number} entrant */
export function entrantText(model, entrant) {
  const { player } = model.standing(entrant);
  return model.data.over_the_board ? player.name : playerName(player);
}

/** An outcome in words. @param {TournamentModel} model @param {Outcome} outcome @param {number[]} seats */
export function outcomeText(model, outcome, seats) {
  if (outcome === "draw") return t("result.draw");
  if (outcome === "double_forfeit") return t("outcome.double_forfeit");
  const name = entrantText(model, seats[outcome.startsWith("first") ? 0 : 1]);
  return t(outcome.endsWith("wins") ? "result.winner" : "outcome.forfeit", { name });
}

/** What one side has scored on a board: `+` or `−` for a forfeit, and nothing before a result.
 * @param {Board} board @param {number} side */
export function scoreText({ games, points }, side) {
  const ended = games.flatMap(({ outcome }) => outcome ?? []);
  if (ended.length === 0) return "";
  const isForfeit = ended.every((outcome) => outcome.endsWith("forfeit"));
  return isForfeit ? (points[side] > 0 ? "+" : "−") : pointsText(points[side]);
}

/** @param {TournamentSummary} tournament */
export const settingsText = (tournament) =>
  html`${t(`system.${tournament.system}`)} ·
  ${tournament.over_the_board
    ? `${fullName(tournament.game)} · ${t("place.board")}`
    : gameSummary(tournament)}`;

/** A knockout's last rounds have names. @param {TournamentSummary} tournament @param {number} round */
export function roundName({ system, rounds }, round) {
  const named = /** @type {const} */ (["round.final", "round.semi", "round.quarter"]);
  const key = system === "knockout" ? named[(rounds ?? 0) - round] : undefined;
  return key ? t(key) : t("tournament.round", { round });
}

/** How far it is. @param {TournamentSummary} tournament */
export function progressText(tournament) {
  const { status, round, rounds, system, starts_at: startsAt } = tournament;
  if (status === "finished") return t(round === 0 ? "progress.called_off" : "progress.finished");
  if (status === "open") {
    return startsAt ? t("progress.starts", { date: dateOf(startsAt) }) : t("progress.open");
  }
  if (system === "knockout") return roundName(tournament, round);
  return rounds === null ? t("progress.running") : t("progress.round", { round, rounds });
}

/** What happens next by itself, and when. @param {TournamentModel} model */
export function countdownText({ data, nextRoundAt, endsAt }) {
  const at = endsAt ?? nextRoundAt;
  if (at === null || data.status === "finished") return nothing;
  const key = endsAt ? "wait.end" : data.status === "open" ? "wait.start" : "wait.round";
  const text = () =>
    endsAt && at <= Date.now() ? t("wait.last_games") : t(key, { time: timeUntil(at) });
  return html`<span role="timer">${liveTime(text, 500)}</span>`;
}

/** A wide table scrolls in its own box, which the keyboard can reach.
 * @param {string} label @param {import("../../core/html.js").Markup} content */
export const scrolling = (label, content) =>
  html`<div class="scrolling" role="group" tabindex="0" aria-label=${label}>${content}</div>`;
