// Screens of one sentence.

import { html } from "../core/html.js";
import { t } from "../core/i18n.js";

export const loading = () => ({ view: html`<p class="loading">${t("notice.loading")}</p>` });

/** @param {string} text */
export const stop = (text) => ({
  view: html`<div class="card dead-end centred" role="alert"><h1>${text}</h1></div>`,
});

/** For a game that this page is too old to draw. */
export const outdated = () => stop(t("error.bad_protocol"));
