// Phrases that the contest's pages share.

import { html, nothing } from "../core/html.js";
import { translate } from "../core/i18n.js";
import { reasonText } from "../parts/labels.js";
import { pageUrl, results } from "./results.js";

/** @import { Key } from "../core/i18n.js" */
/** @import { Entrant, GameLine } from "./results.js" */
/** @typedef {keyof typeof import("#catalogues/contest/en.json")} ContestKey */
/** @typedef {keyof typeof import("#catalogues/tournaments/en.json")} TournamentKey */

/** @type {(key: Key | ContestKey | TournamentKey, values?: Record<string, string | number>) => string} */
export const t = translate;

/** @param {number} value */
export const decimal = (value) => value.toLocaleString(document.documentElement.lang);

/** @param {string} name */
export const entrantLink = (name) =>
  html`<a href=${pageUrl({ entry: name })}><bdi>${name}</bdi></a>`;

/** Markup, so that a name cannot imitate it. @param {Entrant} entrant */
export const entrantTags = ({ yardstick, broken }) => [
  yardstick ? html` <span class="tag">${t("contest.yardstick")}</span>` : nothing,
  broken ? html` <span class="tag broken">${t("contest.broken")}</span>` : nothing,
];

/** How a game ended. What a program did to forfeit is told in English. @param {GameLine} game */
export function ending({ reason, forfeits, players }) {
  if (!forfeits.some(Boolean)) return reasonText(results.game, { reason, winner: null });
  const causes = forfeits.map((cause, seat) =>
    cause ? html` <small lang="en"><bdi>${players[seat]}</bdi> ${cause}</small>` : nothing,
  );
  return [translate(`forfeit.${reason}`), reason === "broken" ? nothing : causes];
}

/** A table that scrolls sideways by itself on a narrow screen.
 * @param {string} label @param {string} style @param {unknown[]} headings @param {unknown[]} rows */
export const table = (label, style, headings, rows) =>
  html`<div class="card scroller" role="region" tabindex="0" aria-label=${label}>
    <table class=${style}>
      <thead>
        <tr>
          ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
