// What the organisers have overruled, for all to see.

import { html, nothing } from "../../core/html.js";
import { nameTag } from "../../parts/labels.js";
import { t, tMarkup } from "./i18n.js";
import { OUTCOMES, entrantName, roundName } from "./labels.js";

/** @import { Change, Outcome } from "../../tournament.types.js" */
/** @import { TournamentModel } from "./model.js" */

/** @param {Outcome | null} [outcome] */
const score = (outcome) =>
  html`<b class="nowrap">${outcome ? OUTCOMES[outcome] : t("change.no_result")}</b>`;

/** @param {TournamentModel} model @param {Change} change */
function line(model, { what, by, round, entrants, from, to }) {
  const { data } = model;
  const [first, second] = entrants.map((entrant) => entrantName(model, entrant));
  const organiser = by === null ? t("change.former") : nameTag(data.organisers[by]);
  return html`<li>
    <p>${tMarkup(`change.${what}`, { first, second, from: score(from), to: score(to) })}</p>
    <p class="small muted">
      ${data.system === "arena" ? "" : `${roundName(data, round)} · `}${organiser}
    </p>
  </li>`;
}

/** @param {TournamentModel} model */
export const changes = (model) =>
  model.data.changes.length === 0
    ? nothing
    : html`<section class="card changes">
        <h2>${t("change.title")}</h2>
        <ul tabindex="0" aria-label=${t("change.title")}>
          ${model.data.changes.toReversed().map((change) => line(model, change))}
        </ul>
      </section>`;
