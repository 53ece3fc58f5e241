// The training pages' strings, available only once `club/on-demand.js` has loaded them.

import { translate, translateMarkup } from "../../core/i18n.js";

/** @import { Key } from "../../core/i18n.js" */
/** @import { ClubKey } from "../i18n.js" */
/** @typedef {Key | ClubKey | keyof typeof import("#catalogues/training/en.json")} AnyKey */

/** @type {(key: AnyKey, values?: Record<string, string | number>) => string} */
export const t = translate;

/** @type {(key: AnyKey, values: Record<string, unknown>) => unknown[]} */
export const tMarkup = translateMarkup;
