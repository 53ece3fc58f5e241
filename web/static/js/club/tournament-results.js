// A player's results in tournaments, on their page.

import { sample } from "../board/render.js";
import { html, nothing } from "../core/html.js";
import { tournamentUrl, tournamentsUrl } from "../core/route.js";
import { gameName, gameOf } from "../games/index.js";
import { onNewPlayer } from "../net/server.js";
import { pageLink } from "../parts/confirm.js";
import { dateOf, t } from "./i18n.js";
import { pointsText } from "./labels.js";
import { Query } from "./query.js";

/** @import { Player } from "../protocol.types.js" */
/** @import { ListedTournament } from "../tournament.types.js" */

const MAX_SHOWN = 5;

/** The list of tournaments asks through it too, since an answer does not say whose it is. */
export const tournamentList = new Query("tournaments");

onNewPlayer(() => tournamentList.drop());

/** @param {ListedTournament} tournament */
export const placingText = ({ placing, entrants }) =>
  placing &&
  html`<b>${t("tournament.placing", { rank: placing.rank, count: entrants })}</b>
    <span>${t("tournament.points", { points: pointsText(placing.points) })}</span>`;

/** @param {ListedTournament} tournament */
function row(tournament) {
  const { tournament_id: id, name, game, starts_at: began } = tournament;
  const content = html`${sample(gameOf(game).family)}
    <span class="about">
      <strong><bdi>${name}</bdi></strong>
      <span>${gameName(game)}${began ? ` · ${dateOf(began)}` : ""}</span>
    </span>
    <span class="about outcome">${placingText(tournament)}</span>`;
  return html`<li>${pageLink(tournamentUrl(id), content, "row")}</li>`;
}

/** @param {Player} player */
export function tournamentResults({ name }) {
  const { tournaments = [], next } = tournamentList.answer ?? {};
  const placed = tournaments.filter(({ placing }) => placing);
  if (placed.length === 0 && !next) return nothing;
  return html`<section class="card history">
    <h2>${t("page.tournaments")}</h2>
    <ul class="rows">
      ${placed.slice(0, MAX_SHOWN).map(row)}
    </ul>
    ${placed.length > MAX_SHOWN || next
      ? html`<p class="empty">
          ${pageLink(tournamentsUrl({ player: name }), t("tournament.all"))}
        </p>`
      : nothing}
  </section>`;
}
