// A tournament's settings in words, and the ways to share, show, print and export it.

import { html, nothing } from "../../core/html.js";
import { seasonUrl, tournamentUrl } from "../../core/route.js";
import { span } from "../../core/time.js";
import { pageLink } from "../../parts/confirm.js";
import { button } from "../../parts/controls.js";
import { nameTag } from "../../parts/labels.js";
import { showRules } from "../../parts/rules.js";
import { copy } from "../../room/export.js";
import { isLoopback, shareableUrl } from "../../room/waiting.js";
import { downloadLink } from "../download.js";
import { dateOf } from "../i18n.js";
import { followed } from "./followed.js";
import { t, tMarkup } from "./i18n.js";

/** @import { Tournament } from "../../tournament.types.js" */

/** @param {Tournament} tournament */
export function shareLink({ tournament_id: id }) {
  const own = tournamentUrl(id);
  return shareableUrl(own, followed.link || own);
}

/** @param {Tournament} tournament */
function facts(tournament) {
  const { system, rounds, minutes, cycles, games, automatic, season } = tournament;
  const { status, starts_at: began, organisers } = tournament;
  const names = organisers.map((player, index) => [index ? ", " : "", nameTag(player)]);
  const seasonLink = season && pageLink(seasonUrl(season.season_id), season.name);
  return [
    t(`system.${system}.about`),
    minutes ? t("details.length", { time: span(minutes * 60_000) }) : null,
    rounds ? t("details.rounds", { count: rounds }) : null,
    cycles === 2 ? t("create.double") : null,
    games > 1 ? t("details.games", { count: games }) : null,
    automatic && system !== "arena"
      ? t("details.automatic", { time: span(tournament.break_ms) })
      : null,
    began && status !== "open" ? t("details.began", { date: dateOf(began) }) : null,
    t(tournament.public ? "details.public" : "details.by_link"),
    tMarkup("details.organisers", { names }),
    season ? tMarkup("details.season", { name: seasonLink }) : null,
  ].filter(Boolean);
}

/** @param {Tournament} tournament */
function exports({ tournament_id: id, round, system, over_the_board: isOverTheBoard }) {
  if (round === 0) return nothing;
  /** @param {"record" | "trf" | "csv"} format */
  const link = (format) => downloadLink(`tournaments/${id}/${format}`, t(`export.${format}`));
  return html`<p class="exports">
    ${link("csv")} ${isOverTheBoard ? nothing : link("record")}
    ${system === "arena" ? nothing : link("trf")}
  </p>`;
}

/** @param {Tournament} tournament */
export function details(tournament) {
  const url = shareLink(tournament);
  const share = () => navigator.share({ url }).catch(() => {});
  const projector = tournamentUrl(tournament.tournament_id, { view: "projector" });
  return html`<section class="card details">
    <h2>${t("details.title")}</h2>
    <div class="stack tight">
      <ul>
        ${facts(tournament).map((fact) => html`<li>${fact}</li>`)}
      </ul>
      <div class="buttons">
        ${button(t("action.copy_link"), () => copy(url), { iconName: "copy" })}
        ${"share" in navigator ? button(t("action.share"), share, { iconName: "share" }) : nothing}
        ${button(t("action.rules"), () => showRules(tournament.game), { iconName: "rules" })}
        ${button(t("action.print"), () => print())}
        ${pageLink(projector, t("view.projector"), "button")}
      </div>
      ${isLoopback(url) && tournament.status === "open" && !tournament.over_the_board
        ? html`<p class="small muted">${t("waiting.local")}</p>`
        : nothing}
      ${exports(tournament)}
    </div>
  </section>`;
}
