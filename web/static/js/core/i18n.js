import { redraw } from "./redraw.js";
import { settings } from "./settings.js";

/** @typedef {keyof typeof import("../lang/en.js").default} Key */
/** @typedef {Record<Key, string>} Catalogue */

/** Each has a catalogue under `lang/`. @type {Record<string, string>} */
export const LANGUAGES = { en: "English", vi: "Tiếng Việt", pl: "Polski", fi: "Suomi" };

/** @type {Record<string, string>} */
let catalogue = {};

/** Loads the chosen language, or else the browser's first that we have. */
export async function loadLanguage() {
  const wanted = [settings.language, ...navigator.languages].map((tag) => tag.split("-")[0]);
  const language = wanted.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";
  catalogue = (await import(`../lang/${language}.js`)).default;
  document.documentElement.lang = language;
  redraw();
}

/**
 * A text in the player's language, with its `{placeholders}` filled in.
 * @param {Key} key
 * @param {Record<string, string | number>} [values]
 */
export const t = (key, values = {}) =>
  catalogue[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** The text for a word of the server's, which a newer server may have more of.
 * @param {string} key @returns {string | undefined} */
export const lookUp = (key) => catalogue[key];
