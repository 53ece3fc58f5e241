// The dialog that waits for a quick match.

import { dismissDialog, openDialog } from "../core/dialog.js";
import { html } from "../core/html.js";
import { t } from "../core/i18n.js";
import { secondsUntil } from "../core/time.js";
import { gameName } from "../games/index.js";
import { button } from "../parts/controls.js";
import { ticking } from "../parts/ticker.js";
import { noticeText, termsOf } from "../parts/words.js";
import { requestGame, start, withdraw } from "../state/start.js";

/** @import { Terms } from "../state/start.js" */

/** @param {{endsAt: number, lengthMs: number} | null} search */
export function countdown(search) {
  const left = search ? Math.max(0, search.endsAt - Date.now()) / search.lengthMs : 1;
  return html`<div class="countdown" role="timer">
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <circle cx="50" cy="50" r="45" />
      <circle class="left" cx="50" cy="50" r="45" pathLength="1" stroke-dasharray="${left} 1" />
    </svg>
    <span>${search ? secondsUntil(search.endsAt) : ""}</span>
  </div>`;
}

/** @param {Terms} terms */
function outcome(terms) {
  if (start.request) {
    return html`${ticking(() => countdown(start.search))}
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
      ${button(t("action.home"), dismissDialog, { style: "quiet" })}
    </div>`;
}

/** @param {Terms} terms */
export function seekMatch(terms) {
  requestGame("quick", terms);
  openDialog({
    title: () => t("mode.quick"),
    body: () =>
      html`<div class="stack centred">
        <p class="muted">${gameName(terms.game)} · ${termsOf(terms)}</p>
        ${outcome(terms)}
      </div>`,
    onDismiss: withdraw,
  });
}
