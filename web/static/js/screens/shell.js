// What is round every screen: the header, the dialog and notices.

import { PAINTS } from "../board/picture.js";
import { avatar } from "../core/avatars.js";
import { closeDialog, dialog, dismissDialog } from "../core/dialog.js";
import { effect, html, keyed, nothing, repeat } from "../core/html.js";
import { t } from "../core/i18n.js";
import { notices } from "../core/notices.js";
import { ROOT, asset, goHome, inPage } from "../core/route.js";
import { changeSettings, settings } from "../core/settings.js";
import { identity } from "../net/identity.js";
import { connection } from "../net/server.js";
import { askFirst } from "../parts/confirm.js";
import { iconButton } from "../parts/controls.js";
import { showPreferences } from "../parts/preferences.js";
import { editProfile } from "../parts/profile.js";
import { noticeText } from "../parts/words.js";
import { visit } from "../state/visit.js";

/** @import { Dialog } from "../core/dialog.js" */
/** @import { Markup } from "../core/html.js" */

/** Where the keyboard was when the dialog opened. @type {Element | null} */
let opener = null;

function leaveForHome() {
  const { table } = visit;
  const wouldBeMissed =
    table?.room.status === "playing" && table.room.seat !== null && !table.room.solo;
  closeDialog();
  if (wouldBeMissed) askFirst("leave", goHome);
  else goHome();
}

function header() {
  const me = identity();
  const { sound } = settings;
  return html`<header class="top">
    <a class="brand" href=${ROOT.href} @click=${inPage(leaveForHome)}>
      <img src=${asset("icon.svg")} alt="" width="28" height="28" />Gridhall
    </a>
    ${iconButton(sound ? "sound" : "mute", t(sound ? "settings.mute" : "settings.unmute"), () =>
      changeSettings({ sound: !sound }),
    )}
    ${iconButton("settings", t("settings.title"), showPreferences)}
    <button class="me" title=${t("profile.title")} @click=${editProfile}>
      ${avatar(me.avatar)}<bdi>${me.name}</bdi>
    </button>
  </header>`;
}

/** @param {HTMLDialogElement} element */
function syncDialog(element) {
  if (dialog.open && !element.open) {
    opener = document.activeElement;
    element.showModal();
  } else if (!dialog.open && element.open) {
    element.close();
    if (opener instanceof HTMLElement) opener.focus();
  }
  element.querySelector("h2")?.focus();
}

/** @param {Dialog} open */
const sheet = ({ title, body }) =>
  html`<div class="sheet">
    <div class="sheet-head">
      <h2 id="dialog-title" tabindex="-1">${title()}</h2>
      ${iconButton("close", t("action.close"), dismissDialog)}
    </div>
    ${body()}
  </div>`;

/** @param {Event} event */
const onBackdrop = (event) => event.target === event.currentTarget && dismissDialog();

const alerts = () =>
  html`<div class="notices" role="status">
    ${connection.lost ? html`<p class="notice offline">${t("notice.reconnecting")}</p>` : nothing}
    ${repeat(
      notices.shown,
      ({ text }) => text,
      (notice) => html`<p class="notice">${noticeText(notice)}</p>`,
    )}
  </div>`;

/** An open dialog covers everything else, so the notices move into it.
 * @param {Markup} screen */
export const shell = (screen) =>
  html`${PAINTS} ${header()}
    <main>${screen} ${dialog.open ? nothing : alerts()}</main>
    <dialog
      aria-labelledby="dialog-title"
      ${effect(dialog.open, syncDialog)}
      @cancel=${dismissDialog}
      @mousedown=${onBackdrop}
    >
      ${dialog.open ? [keyed(dialog.open, sheet(dialog.open)), alerts()] : nothing}
    </dialog>`;
