// What the server says in English, in the player's language. `languages/src/messages.rs` has the rules.

import { html } from "./html.js";
import { redraw } from "./redraw.js";

const PLACEHOLDER = /\{(\w+)\}/g;
const NESTED = ["cause", "what", "side", "mover"];
const OR = " or ";

/** Each language's templates, which are `null` while they load.
 * @type {Record<string, Record<string, string> | null>} */
const loaded = { en: {} };

/** @param {string} template @param {string} text */
function valuesIn(template, text) {
  const pattern = template.replace(/[$()*+.?[\\\]^|]/g, "\\$&").replace(PLACEHOLDER, "(?<$1>.*?)");
  const found = new RegExp(`^${pattern}$`, "s").exec(text);
  return found && { ...found.groups };
}

/** The translation that leaves the least in English, and how much that is.
 * @param {Record<string, string>} templates @param {string} english
 * @returns {{text: string, copied: number} | undefined} */
function best(templates, english, depth = 5) {
  const translations = Object.entries(depth ? templates : {}).flatMap(([template, translation]) => {
    const values = valuesIn(template, english);
    if (!values) return [];
    let copied = 0;
    const text = translation.replace(PLACEHOLDER, (_, name) => {
      const value = values[name];
      const nested = NESTED.includes(name) ? best(templates, value, depth - 1) : undefined;
      copied += nested?.copied ?? value.length;
      return nested?.text ?? (name === "choices" ? value.replaceAll(OR, templates[OR]) : value);
    });
    return { text, copied };
  });
  return translations.sort((one, other) => one.copied - other.copied)[0];
}

/** Nothing while the templates load, and the English if none fits.
 * @param {string} english */
export function serverMessage(english) {
  const { lang } = document.documentElement;
  if (!(lang in loaded)) {
    loaded[lang] = null;
    import(`../lang/messages/${lang}.js`)
      .catch(() => ({ default: {} }))
      .then((part) => {
        loaded[lang] = part.default;
        redraw();
      });
  }
  const templates = loaded[lang];
  return templates && (best(templates, english)?.text ?? html`<span lang="en">${english}</span>`);
}
