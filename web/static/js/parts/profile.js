// The player's name and picture.

import { AVATARS, avatar } from "../core/avatars.js";
import { closeDialog, openDialog } from "../core/dialog.js";
import { html } from "../core/html.js";
import { lookUp, t } from "../core/i18n.js";
import { update } from "../core/redraw.js";
import { changeIdentity, identity } from "../net/identity.js";
import { reintroduce } from "../net/server.js";
import { MAX_NAME_CHARS } from "../protocol.js";
import { chips, submitting } from "./controls.js";

/** A form's field for the name. Left empty, it keeps the made-up one that it shows. */
export function nameField() {
  const { name, named } = identity();
  return html`<label class="field">
    <span>${t("profile.name")}</span>
    <input
      name="player"
      value=${named ? name : ""}
      placeholder=${name}
      maxlength=${MAX_NAME_CHARS}
      autocomplete="nickname"
      spellcheck="false"
    />
  </label>`;
}

/** Takes the name from a form that has the field, and tells the server of any change.
 * @param {HTMLFormElement} form */
export function saveProfile(form, picture = identity().avatar) {
  const known = identity();
  const name = form.player?.value.trim() || known.name;
  if (name === known.name && picture === known.avatar) return;
  changeIdentity({ name, avatar: picture, named: known.named || name !== known.name });
  reintroduce();
}

export function editProfile() {
  const draft = { picture: identity().avatar };
  const save = submitting((form) => {
    saveProfile(form, draft.picture);
    closeDialog();
  });
  const pictures = () =>
    chips(
      {
        label: t("profile.picture"),
        choices: Object.keys(AVATARS),
        value: draft.picture,
        show: (name) =>
          html`${avatar(name)}<span class="unseen">${lookUp(`avatar.${name}`)}</span>`,
        pick: (picture) => update(draft, { picture }),
      },
      "pictures",
    );
  openDialog({
    title: () => t("profile.title"),
    body: () =>
      html`<form class="stack" @submit=${save}>
        ${nameField()} ${pictures()}
        <p class="small muted">${t("profile.later")}</p>
        <button class="button primary">${t("action.save")}</button>
      </form>`,
  });
}
