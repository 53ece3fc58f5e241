// The player's own menu. Log out is here, since the rest of the menu loads from the server.

import { club, withClub } from "../core/club.js";
import { openDialog } from "../core/dialog.js";
import { html, nothing } from "../core/html.js";
import { t } from "../core/i18n.js";
import { me } from "../net/identity.js";
import { connect, logOut } from "../net/server.js";
import { confirmLeave } from "../parts/confirm.js";
import { button } from "../parts/controls.js";
import { whenOnline } from "./placeholders.js";

/** Hidden from guests, who could not log back in. @param {() => void} [action] */
export const logOutButton = (action = () => logOut()) =>
  me().registered ? button(t("account.log_out"), action, { iconName: "exit" }) : nothing;

export function showAccount() {
  connect();
  openDialog({
    title: () => t("account.title"),
    body: () =>
      html`<div class="stack">
        ${club.loaded?.accountMenu() ?? whenOnline(withClub, club.hasFailed)}
        ${logOutButton(() => confirmLeave(() => logOut()))}
      </div>`,
  });
}
