// One entrant's page: its figures, its timings and its games.

import { pointsText } from "../club/labels.js";
import { html, nothing } from "../core/html.js";
import { decimal, ending, entrantLink, entrantTags, t, table } from "./labels.js";
import { gamesOf, pageUrl } from "./results.js";

/** @import { Entrant, GameLine } from "./results.js" */

/** @param {Entrant} entrant */
function figures(entrant) {
  const { elo, elo_interval: range, turns } = entrant;
  const shown = [
    [t("contest.place"), entrant.rank],
    [t("standings.points"), pointsText(entrant.points)],
    [t("contest.record"), `${entrant.wins} / ${entrant.draws} / ${entrant.losses}`],
    entrant.byes && [t("contest.byes"), entrant.byes],
    range && [t("contest.elo"), html`${elo} <small>${range[0]} … ${range[1]}</small>`],
    [t("contest.forfeits"), entrant.forfeits],
    turns && [t("contest.mean"), `${decimal(entrant.mean_turn_ms)} ms`],
    turns && [t("contest.longest"), `${decimal(entrant.longest_turn_ms)} ms`],
    turns && [t("contest.overruns"), `${decimal(entrant.overruns)} / ${decimal(turns)}`],
  ];
  return html`<dl class="card figures">
    ${shown.map((figure) =>
      figure
        ? html`<div>
            <dt>${figure[0]}</dt>
            <dd>${figure[1]}</dd>
          </div>`
        : nothing,
    )}
  </dl>`;
}

/** @param {string} name @param {string} title @param {GameLine[]} games */
function gameList(name, title, games) {
  if (games.length === 0) return nothing;
  const rows = games.map((game) => {
    const seat = game.players.indexOf(name);
    const label = t("contest.game", { number: game.number });
    const url = pageUrl({ game: String(game.number), seat: String(seat) });
    return html`<tr>
      <td>${game.reason === "broken" ? label : html`<a href=${url}>${label}</a>`}</td>
      <th scope="row">${entrantLink(game.players[1 - seat])}</th>
      <td class="points">${pointsText(game.points[seat])}</td>
      <td class=${game.forfeits[seat] ? "forfeited" : nothing}>${ending(game)}</td>
    </tr>`;
  });
  const headings = [t("contest.replay"), t("contest.rival"), t("standings.points")];
  return html`<h3>${title}</h3>
    ${table(title, "game-list", [...headings, t("contest.ending")], rows)}`;
}

/** @param {Entrant} entrant @param {string | null} rival With one, only their games are listed. */
export function entrantPage(entrant, rival) {
  const { name, broken } = entrant;
  const games = gamesOf(name);
  const forfeited = games.filter(({ players, forfeits }) => forfeits[players.indexOf(name)]);
  return html`<h2><bdi>${name}</bdi>${entrantTags(entrant)}</h2>
    ${broken
      ? html`<p class="card warning">
          ${t("contest.broken.about")} <span lang="en"><bdi>${name}</bdi> ${broken}</span>
        </p>`
      : nothing}
    ${figures(entrant)}
    ${rival === null
      ? [
          broken ? nothing : gameList(name, t("contest.forfeits"), forfeited),
          gameList(name, t("contest.games"), games),
        ]
      : html`${gameList(name, t("contest.match"), gamesOf(rival, games))}
          <p><a href=${pageUrl({ entry: name })}>${t("contest.games")}</a></p>`}`;
}
