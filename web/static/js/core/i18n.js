import { redraw } from "./redraw.js";
import { settings } from "./settings.js";

/** @typedef {keyof typeof import("#catalogues/en.json")} Key */

/** The server has their catalogues under `lang/`. @type {Record<string, string>} */
export const LANGUAGES = { en: "English", vi: "Tiếng Việt", pl: "Polski", fi: "Suomi" };

/** @type {Record<string, string>} */
let catalogue = {};

/** The games' English, used wherever a language has no translation. */
const fallbacks = {};

/** @param {Record<string, string>} english */
export const addStrings = (english) => void Object.assign(fallbacks, english);

export const currentCatalogue = () => catalogue;

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener Hears of each catalogue loaded. */
export const onLanguage = (listener) => void listeners.push(listener);

/** The folders under `lang/` whose catalogues are loaded. */
const folders = new Set(["."]);

/** The chosen language, or else the browser's first that we have. */
const wantedLanguage = () =>
  [settings.language, ...navigator.languages]
    .map((tag) => tag.split("-")[0])
    .find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";

/** @param {string} [folder] Another folder to load, now and on each change of language.
 * @returns {Promise<void>} */
export async function loadLanguage(folder = ".") {
  const language = wantedLanguage();
  const parts = await Promise.all(
    [...folders, folder].map((each) => import(`../lang/${each}/${language}.js`)),
  );
  // The player may have chosen another language meanwhile.
  if (language !== wantedLanguage()) return loadLanguage(folder);
  folders.add(folder);
  catalogue = Object.assign({ ...catalogue }, fallbacks, ...parts.map((part) => part.default));
  document.documentElement.lang = language;
  for (const listener of listeners) listener();
  redraw();
}

/**
 * A text in the player's language, with its `{placeholders}` filled in.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function translate(key, values = {}) {
  if (!Object.hasOwn(catalogue, key)) throw new Error(`there is no text for ${key}`);
  return catalogue[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** `translate`, with its key checked against the shared catalogue.
 * @type {(key: Key, values?: Record<string, string | number>) => string} */
export const t = translate;

/** Like `translate`, where the values are markup.
 * @param {string} key @param {Record<string, unknown>} values */
export const translateMarkup = (key, values) =>
  catalogue[key].split(/\{(\w+)\}/).map((part, index) => (index % 2 ? values[part] : part));

/** @type {(key: Key, values: Record<string, unknown>) => unknown[]} */
export const tMarkup = translateMarkup;

/** The text for a key that may be missing, such as an error code from a newer server.
 * @param {string} key @returns {string | undefined} */
export const tOptional = (key) => catalogue[key];
