// The dialog in which the organiser of a tournament over the board types or pastes names.

import { closeDialog, dialog } from "../../core/dialog.js";
import { html, live, nothing } from "../../core/html.js";
import { update } from "../../core/redraw.js";
import { onNewPlayer } from "../../net/server.js";
import { formFooter, onSubmit, valueOf } from "../../parts/controls.js";
import { ask, dialogRequest } from "./followed.js";
import { openTournamentDialog } from "./forms.js";
import { t } from "./i18n.js";
import { parseNames, writeNames } from "./name-list.js";

/** @import { Person } from "./name-list.js" */

/** A request may have 16 KiB. */
const MAX_BYTES = 15_000;

/** It outlives the dialog, so that a slip of the finger loses no typing. */
const draft = { text: "" };

onNewPlayer(() => (draft.text = ""));

/** A list that is too long for one request goes in parts, each leaving the field once it is in. */
function submit() {
  const people = parseNames(draft.text);
  const { open } = dialog;
  let count = people.length;
  while (count > 1 && new Blob([JSON.stringify(people.slice(0, count))]).size > MAX_BYTES) {
    count = Math.floor(count / 2);
  }
  ask("add_entrants", { people: people.slice(0, count) }, () => {
    update(draft, { text: writeNames(people.slice(count)) });
    if (dialog.open !== open) return;
    if (draft.text) submit();
    else closeDialog();
  });
}

/** @param {Person[]} people */
const preview = (people) =>
  html`<ol class="name-preview" tabindex="0" aria-label=${t("names.preview")}>
    ${people.map(
      ({ name, rating }) => html`<li><bdi>${name}</bdi> <span class="rating">${rating}</span></li>`,
    )}
  </ol>`;

export const showAddPlayers = () =>
  openTournamentDialog({
    title: () => t("organiser.players"),
    body() {
      const people = parseNames(draft.text);
      return html`<form class="stack" @submit=${onSubmit(submit)}>
        <label class="field">
          <span>${t("names.how")}</span>
          <textarea
            required
            rows="7"
            autocapitalize="words"
            spellcheck="false"
            .value=${live(draft.text)}
            @input=${(/** @type {Event} */ event) => update(draft, { text: valueOf(event) })}
          ></textarea>
        </label>
        ${people.length > 0 ? preview(people) : nothing}
        ${formFooter(t("names.add", { count: people.length }), ...dialogRequest())}
      </form>`;
    },
  });
