// The loading and error screens.

import { html } from "../core/html.js";
import { t } from "../core/i18n.js";

export const loading = () => ({ view: html`<p class="loading">${t("notice.loading")}</p>` });

/** @param {string} text @param {import("../core/html.js").Markup} [action] */
export const errorScreen = (text, action) => ({
  view: html`<div class="card error-card stack centred">
    <div role="alert"><h1>${text}</h1></div>
    ${action}
  </div>`,
});

/** For a game that this page is too old to draw. */
export const outdated = () => errorScreen(t("error.bad_protocol"));
