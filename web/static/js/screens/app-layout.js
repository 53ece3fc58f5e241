// What is round every screen: the header, the dialog and notices.

import { GRADIENTS } from "../board/render.js";
import { avatar } from "../core/avatars.js";
import { club, withClub } from "../core/club.js";
import { dialog, dismissDialog } from "../core/dialog.js";
import { effect, html, keyed, nothing, repeat } from "../core/html.js";
import { t } from "../core/i18n.js";
import { dismissNotices, notices } from "../core/notices.js";
import {
  ROOT,
  asset,
  leaderboardUrl,
  playerUrl,
  tournamentsUrl,
  trainingUrl,
} from "../core/route.js";
import { changeSettings, settings } from "../core/settings.js";
import { me } from "../net/identity.js";
import { connection, isShutOut } from "../net/server.js";
import { pageLink } from "../parts/confirm.js";
import { button, iconButton } from "../parts/controls.js";
import { doubleTapShield } from "../parts/double-tap.js";
import { icon } from "../parts/icons.js";
import { nameTag, noticeText } from "../parts/labels.js";
import { absenceBar } from "./absence.js";
import { showAccount } from "./account.js";
import { challengeCards } from "./challenges.js";
import { myGamesButton } from "./my-games.js";

/** @import { Icon } from "../parts/icons.js" */
/** @import { Dialog } from "../core/dialog.js" */
/** @import { Markup } from "../core/html.js" */

/** Where the keyboard was when the dialog opened. @type {Element | null} */
let opener = null;

function links() {
  const logIn = () => withClub((loaded) => loaded.showLogin());
  /** @param {Icon} iconName @param {string} label */
  const labelled = (iconName, label) => html`${icon(iconName)}<span>${label}</span>`;
  return html`<nav>
    ${myGamesButton()} ${club.loaded?.moderationLink()}
    ${pageLink(
      trainingUrl("puzzles"),
      labelled("puzzles", t("page.training")),
      "button quiet wide",
    )}
    ${pageLink(tournamentsUrl(), labelled("bracket", t("page.tournaments")), "button quiet wide")}
    ${pageLink(playerUrl(), labelled("past", t("page.games")), "button quiet wide")}
    ${pageLink(leaderboardUrl(), labelled("cup", t("page.leaderboard")), "button quiet")}
    ${me().registered ? nothing : button(t("account.log_in"), logIn, { style: "quiet wide" })}
  </nav>`;
}

function header() {
  const { sound } = settings;
  const isOutside = connection.banned || isShutOut();
  const logo = html`<img src=${asset("icon.svg")} alt="" width="28" height="28" /><span
      >${connection.site.name ?? "Gridhall"}</span
    >`;
  const account = html`<button class="me" title=${t("account.title")} @click=${showAccount}>
    ${avatar(me().avatar)}${nameTag(me())}
  </button>`;
  return html`<header class="top">
    ${pageLink(ROOT.href, logo, "brand")} ${isOutside ? nothing : links()}
    ${iconButton(sound ? "sound" : "mute", t(sound ? "settings.mute" : "settings.unmute"), () =>
      changeSettings({ sound: !sound }),
    )}
    ${iconButton("settings", t("settings.title"), () =>
      withClub((loaded) => loaded.showPreferences()),
    )}
    ${isOutside ? nothing : account}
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
const dialogContent = ({ title, body }) =>
  html`<div class="dialog-content">
    <div class="dialog-head">
      <h2 id="dialog-title" tabindex="-1">${title()}</h2>
      ${iconButton("close", t("action.close"), dismissDialog)}
    </div>
    ${body()}
  </div>`;

/** @param {Event} event */
const onBackdrop = (event) => event.target === event.currentTarget && dismissDialog();

/** @param {import("../core/notices.js").Notice} notice */
function noticeView(notice) {
  if (!notice.open) return html`<p class="notice">${noticeText(notice)}</p>`;
  const open = () => {
    dismissNotices((each) => each === notice);
    notice.open?.();
  };
  return html`<button class="notice" @click=${open}>${notice.text}</button>`;
}

const alerts = () =>
  html`<div class="notices" role="status">
      ${connection.lost ? html`<p class="notice offline">${t("notice.reconnecting")}</p>` : nothing}
      ${challengeCards()} ${repeat(notices.shown, ({ text }) => text, noticeView)}
    </div>
    ${doubleTapShield()}`;

/** An open dialog covers everything else, so the bar and the notices move into it.
 * @param {Markup} screen */
export const appLayout = (screen) =>
  html`${GRADIENTS} ${dialog.open ? nothing : absenceBar()} ${header()}
    <main>${screen} ${dialog.open ? nothing : alerts()}</main>
    <dialog
      aria-labelledby="dialog-title"
      ${effect(dialog.open, syncDialog)}
      @cancel=${dismissDialog}
      @mousedown=${onBackdrop}
    >
      ${dialog.open
        ? [absenceBar(), keyed(dialog.open, dialogContent(dialog.open)), alerts()]
        : nothing}
    </dialog>`;
