// Who the player is: a name for a guest, and the way to an account.

import { withClub } from "../core/club.js";
import { html, nothing } from "../core/html.js";
import { t } from "../core/i18n.js";
import { changeIdentity, identity } from "../net/identity.js";
import { reconnect } from "../net/server.js";
import { MAX_NAME_CHARS } from "../protocol.js";
import { button } from "./controls.js";

/** A form's field for a guest's name. Left empty, it keeps the made-up one that it shows. */
export function nameField() {
  const { name, named, registered } = identity();
  if (registered) return nothing;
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
export function saveProfile(form, avatarName = identity().avatar) {
  const known = identity();
  const name = form.player?.value.trim() || known.name;
  if (name === known.name && avatarName === known.avatar) return;
  changeIdentity({
    name,
    shownAs: name,
    avatar: avatarName,
    hasNewAvatar: known.hasNewAvatar || avatarName !== known.avatar,
    named: known.named || name !== known.name,
  });
  reconnect();
}

/** What a guest gets in place of a rated game's seat. */
export const accountNeeded = () =>
  html`<p class="muted">${t("rated.needs_account")}</p>
    <div class="buttons">
      ${button(t("account.log_in"), () => withClub((club) => club.showLogin()), {
        style: "primary",
      })}
      ${button(t("account.register"), () => withClub((club) => club.showRegister()))}
    </div>`;
