// The player's own part in a tournament: entering, a bye, withdrawing, and the way to their board.

import { closeDialog, openDialog } from "../../core/dialog.js";
import { html, nothing } from "../../core/html.js";
import { isLong } from "../../core/time.js";
import { identity } from "../../net/identity.js";
import { connection, on } from "../../net/server.js";
import { button, onSubmit } from "../../parts/controls.js";
import { accountNeeded, nameField, saveProfile } from "../../parts/profile.js";
import { ask, followed } from "./followed.js";
import { confirmRequest } from "./forms.js";
import { roomLink } from "./game-link.js";
import { t } from "./i18n.js";
import { liveGames } from "./live-boards.js";
import { isOut } from "./model.js";

/** @import { Standing } from "../../tournament.types.js" */
/** @import { TournamentModel } from "./model.js" */

/** The tournament to enter once the server has heard of a guest's new name. @type {string | null} */
let enterOnWelcome = null;

on("welcome", () => {
  if (enterOnWelcome && enterOnWelcome === followed.id) ask("enter");
  enterOnWelcome = null;
});

/** The standings keep the name that a guest enters under, so they choose it first. */
function enter() {
  if (identity().named) {
    ask("enter");
    return;
  }
  const submit = onSubmit((form) => {
    saveProfile(form);
    closeDialog();
    if (connection.ready) ask("enter");
    else enterOnWelcome = followed.id;
  });
  openDialog({
    title: () => t("entry.enter"),
    body: () =>
      html`<form class="stack" @submit=${submit}>
        ${nameField()}
        <button class="button primary large">${t("entry.enter")}</button>
      </form>`,
  });
}

/** @param {string} text */
const note = (text) => html`<p class="muted" role="status">${text}</p>`;

/** @param {TournamentModel} model */
function newcomer({ data, takesEntries, isOrganiser }) {
  const whyNot = data.system === "swiss" ? "entry.last_round" : "entry.closed";
  if (!takesEntries) return isOrganiser ? nothing : note(t(whyNot));
  if (data.rated && !identity().registered) return accountNeeded();
  return html`${data.status === "running" && !isOrganiser ? note(t("entry.late")) : nothing}
    <div class="buttons">
      ${button(t("entry.enter"), enter, { style: isOrganiser ? "" : "primary" })}
    </div>`;
}

/** @param {TournamentModel} model @param {Standing} own */
function isKnockedOut({ data }, { entrant }) {
  const matches = data.bracket?.flat() ?? [];
  return matches.some(
    ({ entrants, winner }) => entrants.includes(entrant) && winner !== null && winner !== entrant,
  );
}

/** @param {TournamentModel} model @param {Standing} own */
function situation(model, { entrant, absence }) {
  const { status, system, clock } = model.data;
  if (absence) return t(`entry.${absence}`);
  if (model.hasRoundsToCome && clock && (clock.per_move_ms || isLong(clock.base_ms)))
    return t("entry.slow");
  if (status === "open") return t("entry.waiting");
  if (system === "arena") return t("entry.arena");
  if (!model.hasRoundsToCome) return t("entry.done");
  const hasBye = model.latestRound?.byes.some((bye) => bye.entrant === entrant);
  return t(hasBye ? "entry.has_bye" : "entry.next");
}

/** @param {TournamentModel} model @param {Standing} own */
function entrantActions(model, own) {
  const { absence, entrant } = own;
  const { system, status } = model.data;
  if (isKnockedOut(model, own)) return note(t("entry.knocked_out"));
  const game = liveGames(model).find(({ seats }) => seats.includes(entrant));
  const label = t(system === "arena" && status === "running" ? "entry.pause" : "entry.withdraw");
  const forfeits = status === "running" && (system === "knockout" || system === "round_robin");
  const withdraw = () =>
    forfeits ? confirmRequest("withdraw", label, t("entry.withdraw.why")) : ask("withdraw");
  const toggleBye = () => ask("request_bye", { on: absence !== "bye" });
  const buttons = () => {
    if (absence === "removed") return nothing;
    if (isOut(own)) return button(t("entry.return"), () => ask("enter"), { style: "primary" });
    return [
      system === "swiss"
        ? button(t(absence ? "entry.no_bye" : "entry.ask_bye"), toggleBye)
        : nothing,
      button(label, withdraw),
    ];
  };
  return html`${game
    ? roomLink(game.code, t("entry.to_board"), "button primary large")
    : note(situation(model, own))}
  ${model.hasRoundsToCome || system === "arena"
    ? html`<div class="buttons">${buttons()}</div>`
    : nothing}`;
}

/** @param {TournamentModel} model */
export function entryPanel(model) {
  const { own, data } = model;
  if (data.over_the_board || data.status === "finished") return nothing;
  if (!model.isPairing) return note(t("wait.last_games"));
  return own ? entrantActions(model, own) : newcomer(model);
}
