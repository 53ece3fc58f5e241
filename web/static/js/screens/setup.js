// The dialog that sets a game up.

import { openDialog } from "../core/dialog.js";
import { html, nothing } from "../core/html.js";
import { t } from "../core/i18n.js";
import { update } from "../core/redraw.js";
import { gameName } from "../games/index.js";
import { identity } from "../net/identity.js";
import { chips, formFooter, collapsible, onSubmit, textLink, valueOf } from "../parts/controls.js";
import {
  botChips,
  clockChips,
  optionMenus,
  publicBox,
  ratedBox,
  sideChips,
} from "../parts/game-settings.js";
import { icon } from "../parts/icons.js";
import { nameField, saveProfile } from "../parts/profile.js";
import { rulesText } from "../parts/rules.js";
import {
  MODES,
  askForBots,
  chosenBot,
  chosenGame,
  form,
  isRated,
  seatOf,
  submitSettings,
} from "../state/game-settings.js";
import { requestGame, start, cancelRequest } from "../state/start.js";
import { challengeByName } from "./challenges.js";
import { seekMatch } from "./quick-match.js";

/** @import { Family } from "../games/family.types.js" */

const isWithOthers = () => form.mode === "friend" || form.mode === "quick";

/** @param {Family} family */
function submit(family) {
  const gameSettings = submitSettings(family, isWithOthers() && isRated(), !isWithOthers());
  if (form.mode === "quick") {
    seekMatch(gameSettings);
    return;
  }
  requestGame("create", {
    ...gameSettings,
    seat: form.mode === "hotseat" ? undefined : seatOf(form.seat),
    bot: form.mode === "bot" ? chosenBot(family) : undefined,
    hotseat: form.mode === "hotseat",
    public: form.mode === "friend" && form.isPublic,
    position: (!gameSettings.rated && form.position.trim()) || undefined,
  });
}

const positionField = () =>
  html`<label class="field">
    <span>${t("setup.position")}</span>
    <input
      class="notation"
      autocomplete="off"
      autocapitalize="none"
      spellcheck="false"
      maxlength="4000"
      .value=${form.position}
      @input=${(/** @type {Event} */ event) => update(form, { position: valueOf(event) })}
    />
  </label>`;

/** @param {Family} family */
function body(family) {
  const { mode } = form;
  const rated = isWithOthers() && isRated();
  const game = chosenGame(family, rated);
  const go = onSubmit((element) => {
    saveProfile(element);
    submit(family);
  });
  return html`<form class="stack" @submit=${go}>
    ${chips(
      {
        label: t("setup.opponent"),
        choices: MODES,
        value: mode,
        show: (each) => html`${icon(each)}${t(`mode.${each}`)}`,
        pick: (each) => update(form, { mode: each }),
      },
      "tiles",
    )}
    ${mode === "friend" ? textLink(t("challenge.by_name"), () => challengeByName(family)) : nothing}
    ${mode === "bot" ? botChips(family) : nothing}
    <div class="fields">${optionMenus(game)}</div>
    ${clockChips(!isWithOthers())}
    ${mode === "friend" || mode === "bot"
      ? sideChips(game, form, rated ? "" : form.position.trim())
      : nothing}
    ${isWithOthers() && !identity().named ? nameField() : nothing}
    <div class="extras">
      ${isWithOthers() ? ratedBox(() => setUp(family)) : nothing}
      ${mode === "friend" ? publicBox() : nothing}
      ${mode === "quick" ? html`<p class="small muted">${t("setup.quick.note")}</p>` : nothing}
      ${collapsible(t("action.rules"), rulesText(game.spec))}
      ${mode === "quick" || rated
        ? nothing
        : collapsible(t("setup.from_position"), positionField())}
    </div>
    ${formFooter(t(`mode.${mode}.go`), start.failure, start.request?.type === "create")}
  </form>`;
}

/** @param {Family} family */
export function setUp(family) {
  form.position = "";
  askForBots(family);
  openDialog({
    title: () => gameName(family.name),
    body: () => body(family),
    onDismiss: cancelRequest,
  });
}
