// The standings, the cross table and the rounds.

import { pointsText } from "../club/labels.js";
import { html, nothing } from "../core/html.js";
import { decimal, entrantLink, entrantTags, t, table } from "./labels.js";
import { gamesOf, pageUrl, pointsOf, results } from "./results.js";

/** @import { Entrant, GameLine } from "./results.js" */

const bounds = results.standings.flatMap((entrant) => entrant.elo_interval ?? []);
const [lowest, highest] = [Math.min(...bounds), Math.max(...bounds)];

/** The interval as a bar, on one scale for all, so that overlaps show. @param {Entrant} entrant */
function interval({ elo, elo_interval: range }) {
  if (elo === null || !range) return nothing;
  const [low, middle, high] = [range[0], elo, range[1]].map(
    (value) => `${3 + (94 * (value - lowest)) / (highest - lowest)}%`,
  );
  return html`<span>${range[0]} … ${range[1]}</span>
    <svg aria-hidden="true">
      <line x1=${low} x2=${high} y1="50%" y2="50%" />
      <circle cx=${middle} cy="50%" r="4" />
    </svg>`;
}

/** @param {Entrant} entrant */
const nameCells = (entrant) =>
  html`<td>${entrant.rank}</td>
    <th scope="row">${entrantLink(entrant.name)}${entrantTags(entrant)}</th>
    <td class="points">${pointsText(entrant.points)}</td>`;

const nameHeadings = () => [t("contest.place"), t("contest.entry"), t("standings.points")];

export function standings() {
  const columns = /** @type {const} */ (["elo", "interval", "record", "forfeits", "mean"]);
  const rows = results.standings.map(
    (entrant) =>
      html`<tr>
        ${nameCells(entrant)}
        <td>${entrant.elo ?? nothing}</td>
        <td><div class="interval">${interval(entrant)}</div></td>
        <td>${entrant.wins} / ${entrant.draws} / ${entrant.losses}</td>
        <td class=${entrant.forfeits ? "forfeited" : "muted"}>${entrant.forfeits}</td>
        <td>${entrant.turns ? `${decimal(entrant.mean_turn_ms)} ms` : nothing}</td>
      </tr>`,
  );
  const headings = [...nameHeadings(), ...columns.map((column) => t(`contest.${column}`))];
  return html`${table(t("contest.standings"), "entrants", headings, rows)}
    <p class="small muted">${t("contest.elo.about")}</p>`;
}

/** @param {string} name @param {string} rival @param {GameLine[]} games */
function score(name, rival, games) {
  if (name === rival) return html`<td class="own"></td>`;
  if (games.length === 0) return html`<td></td>`;
  const points = pointsOf(name, games);
  const style = ["lost", "level", "won"][Math.sign(2 * points - games.length) + 1];
  const label = `${name} – ${rival}: ${pointsText(points)} / ${games.length}`;
  return html`<td class=${style}>
    <a href=${pageUrl({ entry: name, against: rival })} title=${label} aria-label=${label}
      >${pointsText(points)}</a
    >
  </td>`;
}

export function crossTable() {
  const names = results.standings.map(({ name }) => name);
  const rows = results.standings.map((entrant, index) => {
    const own = gamesOf(entrant.name);
    return html`<tr>
      ${nameCells({ ...entrant, rank: index + 1 })}
      ${names.map((rival) => score(entrant.name, rival, gamesOf(rival, own)))}
    </tr>`;
  });
  const numbers = names.map((name, index) => html`<span title=${name}>${index + 1}</span>`);
  const headings = [t("cross.number"), ...nameHeadings().slice(1), ...numbers];
  return html`${table(t("view.cross"), "entrants cross", headings, rows)}
    <p class="small muted">${t("contest.cross.about")}</p>`;
}

/** @param {GameLine[]} games One round's. */
function matches(games) {
  const firsts = games.filter(
    (game) => gamesOf(game.players[0], games)[0] === game, // An entrant has one match a round.
  );
  return firsts.map(({ players: [name, rival] }) => {
    const [own, other] = [name, rival].map((each) => pointsOf(each, gamesOf(name, games)));
    return html`<li>
      ${entrantLink(name)}
      <a class="points" href=${pageUrl({ entry: name, against: rival })}
        >${pointsText(own)} – ${pointsText(other)}</a
      >
      ${entrantLink(rival)}
    </li>`;
  });
}

export const rounds = () =>
  html`<div class="rounds">
    ${[...new Set(results.games.map(({ round }) => round))].map(
      (round) =>
        html`<section class="card">
          <h2>${t("tournament.round", { round })}</h2>
          <ul>
            ${matches(results.games.filter((game) => game.round === round))}
          </ul>
        </section>`,
    )}
  </div>`;
