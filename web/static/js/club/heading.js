import { effect, html } from "../core/html.js";

/** @param {HTMLElement} heading */
const takeFocus = (heading) => heading.focus({ preventScroll: true });

/** A page's heading. It takes the focus as a page load would, so a screen reader starts there.
 * @param {import("../core/html.js").Markup} content */
export const pageTitle = (content) =>
  html`<h1 tabindex="-1" ${effect(null, takeFocus)}>${content}</h1>`;
