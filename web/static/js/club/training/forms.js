// The fields and dialogs that the training pages share.

import { closeDialog, dialog, openDialog } from "../../core/dialog.js";
import { html } from "../../core/html.js";
import { notify } from "../../core/notices.js";
import { update } from "../../core/redraw.js";
import { FAMILIES, gameName, gameOf, specOf } from "../../games/index.js";
import { formFooter, menu, onSubmit } from "../../parts/controls.js";
import { optionMenus } from "../../parts/game-settings.js";
import { MAX_TITLE_CHARS } from "../../protocol.js";
import { openConfirmation } from "../confirmation.js";
import { textField } from "../fields.js";
import { t } from "./i18n.js";
import { refusalNotice } from "./requests.js";

/** @import { Markup } from "../../core/html.js" */
/** @import { Notice } from "../../core/notices.js" */
/** @import { Refusal } from "../../protocol.types.js" */

export const FAMILY_NAMES = FAMILIES.map(({ name }) => name);

/** @param {string} spec @param {(spec: string) => void} pick */
export const familyMenu = (spec, pick) =>
  menu({
    label: t("page.game"),
    choices: FAMILY_NAMES,
    value: gameOf(spec).family.name,
    show: gameName,
    pick: (name) => pick(specOf(gameOf(name).family, {})),
  });

/** @param {string} spec @param {(spec: string) => void} pick */
export function variantMenus(spec, pick) {
  const game = gameOf(spec);
  return optionMenus(game, (family, change) => pick(specOf(family, { ...game.values, ...change })));
}

/** @param {string} spec @param {(spec: string) => void} pick */
export const gameFields = (spec, pick) =>
  html`<div class="fields">${familyMenu(spec, pick)} ${variantMenus(spec, pick)}</div>`;

/** @param {string} text */
export const cutToTitle = (text) => [...text].slice(0, MAX_TITLE_CHARS).join("").trim();

/** @param {string} value */
export const titleField = (value) =>
  textField(t("study.name"), {
    name: "heading",
    value: cutToTitle(value),
    maxLength: MAX_TITLE_CHARS,
    isRequired: true,
  });

/**
 * A form that waits for the server, and says why if it is refused.
 * @param {object} parts
 * @param {string} parts.title
 * @param {string} parts.action
 * @param {() => Markup} parts.fields
 * @param {(form: HTMLFormElement, isOpen: () => boolean) => Promise<Refusal | void> | void} parts.submit
 */
export function openForm({ title, action, fields, submit }) {
  const state = { failure: /** @type {Notice | null} */ (null), isBusy: false };
  const isOpen = () => dialog.open === shown;
  const send = onSubmit(async (form) => {
    if (state.isBusy) return;
    update(state, { failure: null, isBusy: true });
    const refusal = await submit(form, isOpen);
    update(state, { failure: refusal ? refusalNotice(refusal) : null, isBusy: false });
    if (isOpen() && !refusal) closeDialog();
    if (!isOpen() && state.failure) notify(state.failure);
  });
  const shown = {
    title: () => title,
    body: () =>
      html`<form class="stack" @submit=${send}>
        ${fields()} ${formFooter(action, state.failure, state.isBusy)}
      </form>`,
  };
  openDialog(shown);
}

/** Asks before something that cannot be undone.
 * @param {string} title @param {string} consequence @param {() => void} action */
export function confirmDeletion(title, consequence, action) {
  const agree = () => {
    closeDialog();
    action();
  };
  openConfirmation({ title, text: consequence, label: t("training.delete"), agree });
}
