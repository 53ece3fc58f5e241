// The search of finished games. Its address holds what is asked for, and which page.

import { thumbnail } from "../../board/render.js";
import { html, keyed, live, nothing } from "../../core/html.js";
import { update } from "../../core/redraw.js";
import { go, trainingUrl } from "../../core/route.js";
import { fullName, gameName, hasBoard } from "../../games/index.js";
import { pageLink } from "../../parts/confirm.js";
import { collapsible, menu, onSubmit, valueOf } from "../../parts/controls.js";
import { noticeText } from "../../parts/labels.js";
import { trainingLinks } from "../../screens/home.js";
import { pager, pastGameRow } from "../game-list.js";
import { pageTitle } from "../heading.js";
import { FAMILY_NAMES, gameFields } from "./forms.js";
import { t } from "./i18n.js";
import { positionAt } from "./positions.js";
import { ask, refusalNotice } from "./requests.js";

/** @import { Messages } from "../../protocol.types.js" */
/** @typedef {Record<(typeof FIELDS)[number], string>} Filter */

const FIELDS = /** @type {const} */ (["player", "result", "event", "from", "to", "game", "start"]);
const RESULTS = /** @type {const} */ (["first", "second", "draw"]);
const OWN_RESULTS = /** @type {const} */ (["won", "lost"]);
const DATE = "\\d{4}(-\\d\\d){0,2}";

/** The page before each one that has been seen. @type {Map<string, string | undefined>} */
const newerThan = new Map();

/** @param {URLSearchParams} query */
function visitOf(query) {
  const asked = /** @type {Filter} */ (
    Object.fromEntries(FIELDS.map((name) => [name, query.get(name) ?? ""]))
  );
  const reply = /** @type {Partial<import("./requests.js").Reply<Messages["found_games"]>>} */ ({});
  return { asked, form: { ...asked }, page: query.get("next") ?? undefined, reply };
}

let visit = visitOf(new URLSearchParams());

/** The fields that are filled in. @param {Filter} filter */
const given = (filter) =>
  Object.fromEntries(
    Object.entries(filter).flatMap(([name, text]) => (text.trim() ? [[name, text.trim()]] : [])),
  );

/** @param {URLSearchParams} [query] */
export async function openSearch(query) {
  const shown = (visit = visitOf(query ?? new URLSearchParams()));
  if (!query) return;
  const reply = await ask(
    { type: "search_games", ...given(shown.asked), next: shown.page },
    "found_games",
  );
  if (reply.answer?.next) newerThan.set(reply.answer.next, shown.page);
  update(shown, { reply });
}

/** @param {"player" | "event" | "from" | "to" | "start"} name */
function field(name) {
  const isDate = name === "from" || name === "to";
  const set = (/** @type {Event} */ event) => {
    update(visit.form, { [name]: valueOf(event) });
    if (name === "start") visit.form.game ||= FAMILY_NAMES[0];
  };
  return html`<label class="field">
    <span>${t(`search.${name}`)}</span>
    <input
      autocomplete="off"
      spellcheck="false"
      maxlength=${name === "start" ? 4000 : 60}
      pattern=${isDate ? DATE : nothing}
      placeholder=${isDate ? t("search.date") : nothing}
      title=${isDate ? t("search.date.how") : nothing}
      .value=${live(visit.form[name])}
      @input=${set}
    />
  </label>`;
}

/** A position needs its exact rules. Without one, a family stands for all of its games. */
function gameField() {
  const { form, asked } = visit;
  const pick = (/** @type {string} */ game) => update(form, { game });
  if (form.start)
    return html`<div class="whole">
      ${gameFields(hasBoard(form.game) ? form.game : FAMILY_NAMES[0], pick)}
    </div>`;
  return menu({
    label: t("page.game"),
    choices: [...new Set(["", ...FAMILY_NAMES, asked.game, form.game])],
    value: form.game,
    show: (game) => (game ? (game.includes(":") ? fullName : gameName)(game) : t("search.any")),
    pick,
  });
}

/** The position that was asked for, if the server has found it possible. */
function picture() {
  const { game, start } = visit.asked;
  const found = start && hasBoard(game) && positionAt({ game, start, moves: [] }).answer;
  return found ? keyed(game, thumbnail(game, found.position, 0)) : nothing;
}

function searchForm() {
  const { form, asked } = visit;
  const results = [...RESULTS, ...(form.player.trim() ? OWN_RESULTS : [])];
  const result = results.find((each) => each === form.result) ?? "";
  const submit = onSubmit(() => go(trainingUrl("search", given({ ...form, result }))));
  return html`<form class="card search" role="search" @submit=${submit}>
    ${field("player")}
    ${menu({
      label: t("search.result"),
      choices: /** @type {const} */ (["", ...results]),
      value: result,
      show: (each) => t(each ? `search.${each}` : "search.any"),
      pick: (each) => update(form, { result: each }),
    })}
    ${field("event")} ${gameField()} ${field("from")} ${field("to")}
    <div class="extras whole">
      ${collapsible(t("search.position"), [field("start"), picture()], asked.start !== "")}
    </div>
    <div class="buttons whole">
      <button class="button primary">${t("search.go")}</button>
      ${pageLink(trainingUrl("search"), t("training.clear"), "button")}
    </div>
  </form>`;
}

function foundGames() {
  const { asked, page, reply } = visit;
  if (reply.refusal)
    return html`<p class="problem" role="alert">${noticeText(refusalNotice(reply.refusal))}</p>`;
  if (!reply.answer) return html`<p class="muted centred">${t("notice.loading")}</p>`;
  const { games, next } = reply.answer;
  const urlOf = (/** @type {string | undefined} */ at) =>
    trainingUrl("search", { ...given(asked), ...(at && { next: at }) });
  return html`<section class="card history">
    <h2>${t("search.found")}</h2>
    ${games.length > 0
      ? html`<ul class="rows">
          ${games.map((game) => pastGameRow(game))}
        </ul>`
      : html`<p class="empty" role="status">${t("search.none")}</p>`}
    ${pager(urlOf, page, newerThan, next)}
  </section>`;
}

export const searchPage = () => ({
  title: t("page.search"),
  view: html`<div class="page">
    <div class="page-head">${pageTitle(t("page.search"))}</div>
    ${searchForm()} ${foundGames()} ${trainingLinks()}
  </div>`,
});
