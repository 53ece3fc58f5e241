// The club's strings, available only once `core/club.js` has loaded them.

import { translate, translateMarkup } from "../core/i18n.js";

/** @import { Key } from "../core/i18n.js" */
/** @typedef {keyof typeof import("#catalogues/club/en.json")} ClubKey */

/** @type {(key: Key | ClubKey, values?: Record<string, string | number>) => string} */
export const t = translate;

/** @type {(key: Key | ClubKey, values: Record<string, unknown>) => unknown[]} */
export const tMarkup = translateMarkup;

/** The browser's own variety of the page's language, if it has one. */
function locale() {
  const { lang } = document.documentElement;
  return navigator.languages.find((tag) => tag.split("-")[0] === lang) ?? lang;
}

/** @param {number} seconds Since 1970. */
export const dateOf = (seconds) =>
  new Date(seconds * 1000).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

/** A record's date. Any but a whole day stays as it is written, less its unknown parts.
 * @param {string} text */
export function recordedDate(text) {
  const day = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  if (Number.isNaN(day)) return text.replace(/[.-]?\?+/g, "");
  return new Date(day).toLocaleDateString(locale(), { dateStyle: "medium", timeZone: "UTC" });
}
