// The countdown to a claim, and the claim itself. Only the server says when one runs.

import { effect, html, nothing, reveal } from "../core/html.js";
import { t } from "../core/i18n.js";
import { secondsUntil, timeUntil } from "../core/time.js";
import { button } from "../parts/controls.js";
import { ticking } from "../parts/ticker.js";
import { seatName } from "./status.js";

/** @import { Seat } from "../protocol.types.js" */
/** @import { Table } from "../state/table.js" */

/** A longer wait is a line of small print, and not an alert. */
const URGENT_SECONDS = 3600;

/** @param {Table} table @param {Seat} turn @param {number} at */
function prompt(table, turn, at) {
  const { seat, players } = table.room;
  const [name, seconds, time] = [seatName(table, turn), secondsUntil(at), timeUntil(at)];
  if (turn === seat) {
    return seconds > 0 ? nothing : html`<p class="prompt sent">${t("claim.against_you")}</p>`;
  }
  if (seconds > URGENT_SECONDS) {
    return html`<p class="small muted">${t("claim.slow", { name, time })}</p>`;
  }
  const label = t(table.isUnderWay ? "action.claim" : "action.abort");
  // It does not float as an offer does, since it stays for long and would cover a clock.
  return html`<div
    class="prompt sent"
    ${effect(seconds > 0, (element) => seconds > 0 || reveal(element))}
  >
    <p role="alert">${t(players[turn]?.online ? "claim.overdue" : "claim.away", { name })}</p>
    ${seconds > 0
      ? html`<p class="muted">${t("claim.in", { time })}</p>`
      : button(label, () => table.ask("claim"), { style: "primary" })}
  </div>`;
}

/** @param {Table} table */
export function claimPrompt(table) {
  const { turn } = table.room;
  const at = turn === null ? null : table.claimAt[turn];
  return turn === null || at === null ? nothing : ticking(() => prompt(table, turn, at));
}
