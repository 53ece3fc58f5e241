// Phrases that several screens share.

import { html, nothing } from "../core/html.js";
import { lookUp, t } from "../core/i18n.js";
import { controlName } from "../core/time.js";
import { variantName } from "../games/index.js";

/** @import { Notice } from "../core/notices.js" */
/** @import { Player, TimeControl } from "../protocol.js" */

/** A game's options and clock. @param {{game: string, clock?: TimeControl | null}} terms */
export const termsOf = ({ game, clock }) => `${variantName(game)} · ${controlName(clock ?? null)}`;

/** The server's bots go by their levels, which have translations. @param {Player} player */
export function playerName({ name, bot }) {
  const level = bot && lookUp(`bot.${name}`);
  return level ? t("bot.named", { level }) : name;
}

/** @param {Notice} notice */
export const noticeText = ({ text, cause }) =>
  html`${text}${cause ? html` <small lang="en">${cause}</small>` : nothing}`;
