// The dialog that waits for a quick match.

import { dismissDialog, openDialog } from "../core/dialog.js";
import { html } from "../core/html.js";
import { t } from "../core/i18n.js";
import { button } from "../parts/controls.js";
import { countdown } from "../parts/ticker.js";
import { gameAndTerms, noticeText } from "../parts/words.js";
import { requestGame, start, withdraw } from "../state/start.js";

/** @import { Terms } from "../state/start.js" */

/** @param {Terms} terms */
function outcome(terms) {
  if (start.request) {
    return html`${countdown(start.search)}
      <p role="status">${t("quick.searching")}</p>
      <div class="buttons">${button(t("action.cancel"), dismissDialog)}</div>`;
  }
  const playBot = () => requestGame("create", { ...terms, rated: false, bot: "medium" });
  return html`<p class="verdict" role="alert">
      ${start.problem ? noticeText(start.problem) : t("quick.nobody")}
    </p>
    <div class="stack tight">
      ${button(t("quick.bot"), playBot, { style: "primary", picture: "bot" })}
      ${button(t("action.retry"), () => requestGame("quick", terms), { picture: "again" })}
      ${button(t("action.cancel"), dismissDialog, { style: "quiet" })}
    </div>`;
}

/** @param {Terms} terms */
export function seekMatch(terms) {
  requestGame("quick", terms);
  openDialog({
    title: () => t("mode.quick"),
    body: () =>
      html`<div class="stack centred">
        <p class="muted">${gameAndTerms(terms)}</p>
        ${outcome(terms)}
      </div>`,
    onDismiss: withdraw,
  });
}
