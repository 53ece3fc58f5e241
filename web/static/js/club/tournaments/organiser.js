// An organiser's tools for the whole tournament: the next round, bots, and its settings.

import { closeDialog } from "../../core/dialog.js";
import { html, keyed, nothing } from "../../core/html.js";
import { update } from "../../core/redraw.js";
import { button, checkBox, iconButton, lineForm, onSubmit } from "../../parts/controls.js";
import { botName, nameTag, playerName } from "../../parts/labels.js";
import { MAX_NAME_CHARS, MAX_ROUNDS, MAX_TITLE_CHARS } from "../../protocol.js";
import { copy } from "../../room/export.js";
import { LEVELS, askForBots, bots, ladders } from "../../state/game-settings.js";
import { numberField, numberIn, textField } from "../fields.js";
import { showAddPlayers } from "./add-players.js";
import { shareLink } from "./details.js";
import { ask, dialogCloser } from "./followed.js";
import { confirmRequest, dialogFailure, openTournamentDialog } from "./forms.js";
import { t } from "./i18n.js";
import { isOut } from "./model.js";

/** @import { TournamentModel } from "./model.js" */

/** @param {TournamentModel} model @param {string} name */
function botBox({ data }, name) {
  const entered = data.standings.find(({ player }) => player.bot && player.name === name);
  const set = () =>
    entered
      ? ask(isOut(entered) ? "enter" : "withdraw", { entrant: entered.entrant })
      : ask("add_entrants", { bots: [name] });
  return checkBox(botName(name) ?? name, entered !== undefined && !isOut(entered), set);
}

/** @param {TournamentModel} opened */
function showBots({ game: { family } }) {
  askForBots(family);
  openTournamentDialog({
    title: () => t("organiser.bots"),
    body: (model) =>
      html`<div class="stack">
        <p class="muted">${t("organiser.bots.how")}</p>
        <div class="bot-list">
          ${[...(bots[family.name]?.keys() ?? LEVELS)].map((name) => botBox(model, name))}
        </div>
        <div class="bot-list">
          ${ladders[family.name]?.levels.map((name) => botBox(model, name))}
        </div>
        ${dialogFailure()} ${button(t("action.done"), closeDialog, { style: "primary" })}
      </div>`,
  });
}

/** @param {TournamentModel} model */
function organiserList({ data: { organisers } }) {
  const set = (/** @type {string} */ username, /** @type {boolean} */ on) =>
    ask("set_organiser", { username, on });
  const add = (/** @type {string} */ text) => {
    set(text.replace(/^@/, ""), true);
    return false;
  };
  const field = {
    label: t("organiser.add"),
    action: t("action.add"),
    maxLength: MAX_NAME_CHARS + 1,
  };
  return html`<h3>${t("organiser.all")}</h3>
    <ul class="organisers">
      ${organisers.map(
        (player, index) =>
          html`<li>
            ${nameTag(player)}
            ${index === 0
              ? nothing
              : iconButton("close", t("organiser.drop", { name: playerName(player) }), () =>
                  set(player.name, false),
                )}
          </li>`,
      )}
    </ul>
    ${keyed(organisers.length, lineForm(field, add))}`;
}

/** @param {TournamentModel} opened */
function showSettings({ data: before }) {
  const draft = { automatic: before.automatic };
  // Only what was changed is sent: a Swiss's rounds may still be left to suit the field.
  /** @template T @param {T} value @param {T} old */
  const ifChanged = (value, old) => (value === old ? undefined : value);
  const save = onSubmit((form) => {
    const name = ifChanged(form.heading.value.trim(), before.name);
    const rounds = ifChanged(numberIn(form, "rounds"), before.rounds);
    const automatic = ifChanged(draft.automatic, before.automatic);
    ask("change_tournament", { name, rounds, automatic }, dialogCloser());
  });
  const name = { name: "heading", value: before.name, maxLength: MAX_TITLE_CHARS };
  const rounds = { name: "rounds", value: before.rounds, max: MAX_ROUNDS };
  openTournamentDialog({
    title: () => t("organiser.settings"),
    isStale: (model) => !model.isOrganiser,
    body(model) {
      const { system, status } = model.data;
      const ending = status === "open" ? "organiser.call_off" : "organiser.end";
      const end = () => confirmRequest("end_tournament", t(ending), t(`${ending}.why`));
      return html`<div class="stack">
        ${dialogFailure()}
        <form class="stack" @submit=${save}>
          ${textField(t("create.name"), { ...name, isRequired: true })}
          ${system === "swiss" && model.isPairing
            ? numberField(t("create.rounds"), rounds)
            : nothing}
          ${system !== "arena" && model.isPairing
            ? checkBox(t("create.automatic"), draft.automatic, (automatic) =>
                update(draft, { automatic }),
              )
            : nothing}
          <button class="button primary">${t("action.save")}</button>
        </form>
        <div class="stack tight">${organiserList(model)}</div>
        ${model.isPairing ? button(t(ending), end) : nothing}
      </div>`;
    },
  });
}

/** @param {TournamentModel} model @param {() => void} onStarted */
function startButton({ data, boardsInPlay }, onStarted) {
  const round = data.round + 1;
  const label = round === 1 ? t("organiser.start") : t("organiser.round", { round });
  return button(label, () => ask("start_round", { round }, onStarted), {
    style: "primary",
    iconName: "play",
    disabled: boardsInPlay.length > 0,
  });
}

/** @param {TournamentModel} model @param {() => void} onStarted */
export function organiserPanel(model, onStarted) {
  if (!model.isOrganiser) return nothing;
  const { over_the_board: isOverTheBoard, rated } = model.data;
  const add = isOverTheBoard
    ? button(t("organiser.players"), showAddPlayers)
    : button(t("organiser.bots"), () => showBots(model));
  return html`<div class="buttons organising" role="group" aria-label=${t("organiser.tools")}>
    ${model.hasRoundsToCome ? startButton(model, onStarted) : nothing}
    ${model.data.status === "open" && !isOverTheBoard
      ? button(t("action.copy_link"), () => copy(shareLink(model.data)))
      : nothing}
    ${model.takesEntries && !rated ? add : nothing}
    ${button(t("organiser.settings"), () => showSettings(model))}
  </div>`;
}
