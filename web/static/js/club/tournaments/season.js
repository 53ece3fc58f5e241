// A season's table, which sums its finished tournaments.

import { html, nothing } from "../../core/html.js";
import { tournamentUrl } from "../../core/route.js";
import { isMe } from "../../net/identity.js";
import { pageLink } from "../../parts/confirm.js";
import { button } from "../../parts/controls.js";
import { pageTitle } from "../heading.js";
import { pointsText } from "../labels.js";
import { Query, loadingOrError } from "../query.js";
import { t } from "./i18n.js";
import { personName, scrolling } from "./labels.js";
import { tournamentSection } from "./list.js";

/** @import { Season } from "../../tournament.types.js" */

const season = new Query("season");

/** @param {string} id */
export const openSeason = (id) => season.ask({ season_id: id });

/** @param {Season} answer */
function table({ tournaments, standings }) {
  const isOverTheBoard = tournaments.every((each) => each.over_the_board);
  /** @template T @param {T[]} all One for each tournament. */
  const counted = (all) => all.filter((_, index) => tournaments[index].status === "finished");
  const columns = counted(tournaments).map(({ tournament_id: id, name }) =>
    pageLink(tournamentUrl(id), name),
  );
  return html`<table class="scores cross season">
    <thead>
      <tr>
        <th class="rank">${t("leaders.place")}</th>
        <th class="who-column">${t("player.title")}</th>
        <th>${t("standings.points")}</th>
        ${columns.map((link) => html`<th>${link}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${standings.map(
        ({ rank, player, points, results }) =>
          html`<tr class=${isMe(player) ? "mine" : nothing}>
            <td class="rank">${rank}</td>
            <th scope="row">${personName(player, isOverTheBoard)}</th>
            <td class="points">${pointsText(points)}</td>
            ${counted(results).map(
              (each) => html`<td>${each === null ? "" : pointsText(each)}</td>`,
            )}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

export function seasonPage() {
  const { answer, failure } = season;
  if (!answer) return loadingOrError(failure, "tournament_not_found");
  const listed = answer.tournaments.map((each) => ({ ...each, involved: false }));
  return {
    title: answer.name,
    view: html`<div class="page season-page">
      <div class="page-head">
        <div class="about">
          ${pageTitle(html`<bdi>${answer.name}</bdi>`)}<span>${t("season.about")}</span>
        </div>
        ${button(t("action.print"), () => print())}
      </div>
      <div class="card view">
        ${answer.standings.length > 0
          ? scrolling(t("view.standings"), table(answer))
          : html`<p class="pitch muted">${t("season.none")}</p>`}
      </div>
      ${tournamentSection(t("page.tournaments"), listed)}
    </div>`,
  };
}
