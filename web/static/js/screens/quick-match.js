// The dialog that waits for a quick match.

import { dismissDialog, openDialog } from "../core/dialog.js";
import { html } from "../core/html.js";
import { t } from "../core/i18n.js";
import { button } from "../parts/controls.js";
import { countdown } from "../parts/live-time.js";
import { gameSummary, noticeText } from "../parts/labels.js";
import { requestGame, start, cancelRequest } from "../state/start.js";

/** @import { GameSettings } from "../state/start.js" */

/** @param {GameSettings} gameSettings */
function outcome(gameSettings) {
  if (start.request) {
    return html`${countdown(start.search)}
      <p role="status">${t("quick.searching")}</p>
      <div class="buttons">${button(t("action.cancel"), dismissDialog)}</div>`;
  }
  const playBot = () => requestGame("create", { ...gameSettings, rated: false, bot: "medium" });
  return html`<p class="verdict" role="alert">
      ${start.failure ? noticeText(start.failure) : t("quick.nobody")}
    </p>
    <div class="stack tight">
      ${button(t("quick.bot"), playBot, { style: "primary", iconName: "bot" })}
      ${button(t("action.retry"), () => requestGame("quick", gameSettings), { iconName: "again" })}
      ${button(t("action.cancel"), dismissDialog, { style: "quiet" })}
    </div>`;
}

/** @param {GameSettings} gameSettings */
export function seekMatch(gameSettings) {
  requestGame("quick", gameSettings);
  openDialog({
    title: () => t("mode.quick"),
    body: () =>
      html`<div class="stack centred">
        <p class="muted">${gameSummary(gameSettings)}</p>
        ${outcome(gameSettings)}
      </div>`,
    onDismiss: cancelRequest,
  });
}
