// An admin's part of the page: invitations, and the site's settings.

import { closeDialog } from "../../core/dialog.js";
import { html, nothing } from "../../core/html.js";
import { ROOT } from "../../core/route.js";
import { command } from "../../net/server.js";
import { button, checkBox, onSubmit } from "../../parts/controls.js";
import { MAX_CHAT_CHARS, MAX_TITLE_CHARS } from "../../protocol.js";
import { copy } from "../../room/export.js";
import { shareableUrl } from "../../room/waiting.js";
import { openConfirmation } from "../confirmation.js";
import { numberField } from "../fields.js";
import { dateOf, t } from "../i18n.js";

/** @import { Invitation, Moderation } from "../../moderation.types.js" */

/** @param {Invitation} invitation */
function invitationRow({ invitation, link, uses, expires }) {
  const own = new URL(link.slice(link.lastIndexOf("i/")), ROOT).href;
  const url = shareableUrl(own, link);
  return html`<li>
    <p class="about">
      <span class="notation">${url}</span>
      <span class="muted">${t("mod.invitation", { uses, date: dateOf(expires) })}</span>
    </p>
    ${button(t("action.copy"), () => copy(url))}
    ${button(t("mod.withdraw"), () => command({ type: "revoke_invitation", invitation }), {
      style: "quiet",
    })}
  </li>`;
}

const invite = onSubmit(({ uses, days }) =>
  command({ type: "create_invitation", uses: uses.valueAsNumber, days: days.valueAsNumber }),
);

/** @param {Invitation[]} invitations */
export const invitationList = (invitations) =>
  html`<form class="inline-form" @submit=${invite}>
      ${numberField(t("mod.invite.uses"), { name: "uses", value: 1, max: 1000, isRequired: true })}
      ${numberField(t("mod.invite.days"), { name: "days", value: 14, max: 365, isRequired: true })}
      <button class="button primary">${t("mod.invite")}</button>
    </form>
    <ul class="entries">
      ${invitations.map(invitationRow)}
    </ul>`;

/** @param {object} fields */
const change = (fields) => command({ type: "change_site", ...fields });

/** @param {boolean} isClosed */
function askToChangeAccess(isClosed) {
  const what = isClosed ? "mod.close" : "mod.open";
  const agree = () => change({ members_only: isClosed }) && closeDialog();
  openConfirmation({ title: t(what), text: t(`${what}.what`), agree });
}

/** Unlike `textField`, it replaces what was typed when the stored text changes.
 * @param {Moderation["site"]} site @param {"name" | "notice"} name @param {number} maxLength */
const settingField = (site, name, maxLength) =>
  html`<label class="field">
    <span>${t(`mod.${name}`)}</span>
    <input name=${name} maxlength=${maxLength} autocomplete="off" .value=${site[name] ?? ""} />
  </label>`;

const save = onSubmit((form) => change(Object.fromEntries(new FormData(form))));

/** @param {Moderation} moderation */
export const siteSettings = ({ site, registration }) =>
  html`<form class="stack" @submit=${save}>
      ${settingField(site, "name", MAX_TITLE_CHARS)} ${settingField(site, "notice", MAX_CHAT_CHARS)}
      <div class="button-row"><button class="button">${t("action.save")}</button></div>
    </form>
    ${checkBox(t("mod.members_only"), site.members_only ?? false, askToChangeAccess)}
    ${site.members_only
      ? nothing
      : checkBox(t("mod.registration"), registration, (isOpen) =>
          change({ registration: isOpen }),
        )}`;
