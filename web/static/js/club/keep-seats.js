// The question that a guest with unfinished games gets before the login form.

import { dismissDialog } from "../core/dialog.js";
import { html } from "../core/html.js";
import { button } from "../parts/controls.js";
import { t } from "./i18n.js";

/** @param {number} count @param {() => void} agree */
export const keepSeatsPrompt = (count, agree) =>
  html`<div class="stack">
    <p>${t("login.seats", { count })}</p>
    <p class="small muted">${t("login.seats.except")}</p>
    <div class="buttons">
      ${button(t("login.seats.stay"), dismissDialog)}
      ${button(t("login.seats.keep"), agree, { style: "primary" })}
    </div>
  </div>`;
