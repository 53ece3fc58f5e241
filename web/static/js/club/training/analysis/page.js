// The analysis page: a finished game, a record or a position that this browser keeps.

import { html, nothing } from "../../../core/html.js";
import { serverMessage } from "../../../core/messages.js";
import { notify } from "../../../core/notices.js";
import { update } from "../../../core/redraw.js";
import { gameUrl, trainingUrl } from "../../../core/route.js";
import { hasBoard } from "../../../games/index.js";
import { pageLink } from "../../../parts/confirm.js";
import { button, collapsible } from "../../../parts/controls.js";
import { gameTools } from "../../../room/room.js";
import { trainingLinks } from "../../../screens/home.js";
import { outdated } from "../../../screens/placeholders.js";
import { pageTitle } from "../../heading.js";
import { loadingOrError } from "../../query.js";
import { gameFields, openForm } from "../forms.js";
import { t } from "../i18n.js";
import { preferences } from "../preferences.js";
import { showSave } from "../studies/save.js";
import { draftUrl, findDraft, newDraftId, openDraft, saveDraft } from "./drafts.js";
import { draftOfGame } from "./from-game.js";
import { headingLines } from "./heading.js";
import { AnalysisBoard } from "./model.js";
import { exportAnalysis, showOpenRecord } from "./records.js";
import { analysisScreen, listenOnAnalysis } from "./screen.js";
import { Tree } from "./tree.js";

/** @import { Refusal } from "../../../protocol.types.js" */
/** @import { Draft } from "../../../training.types.js" */
/** @typedef {{draft?: Draft, model?: AnalysisBoard, failure?: Refusal}} Visit */

/** Each opening of the page has its own, so that a late answer changes no other. @type {Visit} */
let visit = {};

listenOnAnalysis(() => visit.model);

// Another tab may have the same analysis open, and this one must not write an older one over it.
addEventListener("storage", () => {
  const { draft, model } = visit;
  const kept = draft && findDraft(draft.id);
  if (!kept || !model || JSON.stringify(kept.analysis) === JSON.stringify(draft.analysis)) return;
  visit.draft = { ...kept, isFlipped: model.isFlipped };
  model.set(new Tree(kept.analysis), model.moves);
});

/** Keeps the board as it stands. @param {Visit} shown */
function keep(shown) {
  const { draft, model } = shown;
  if (!draft || !model) return;
  const { tree, moves, isFlipped } = model;
  shown.draft = { ...draft, analysis: tree.toAnalysis(), moves, isFlipped };
  saveDraft(shown.draft);
}

/** @param {Visit} shown @param {Draft} draft @param {string | null} ply Of the main line, to stand at. */
function display(shown, draft, ply) {
  const tree = new Tree(draft.analysis);
  const moves =
    ply === null ? draft.moves : tree.mainLine.slice(0, Number(ply)).map(({ move = "" }) => move);
  const model = shown.model ?? new AnalysisBoard(tree, moves, () => keep(shown));
  model.set(tree, moves);
  model.isFlipped = draft.isFlipped ?? false;
  update(shown, { draft, model });
  keep(shown);
  history.replaceState(history.state, "", draftUrl(draft));
}

/** @param {URLSearchParams} [query] */
export async function openAnalysis(query) {
  /** @type {Visit} */
  const shown = (visit = {});
  if (!query) return;
  const [gameId, ply] = [query.get("game")?.toLowerCase(), query.get("ply")];
  const kept = findDraft(gameId ?? query.get("draft"));
  if (kept) display(shown, kept, ply);
  else if (!gameId)
    display(shown, { id: newDraftId(), analysis: { game: preferences.game }, moves: [] }, null);
  if (!kept && query.has("draft")) notify({ text: t("analysis.not_kept") });
  const id = gameId ?? kept?.gameId;
  if (!id || kept?.isReviewed) return;
  const { answer, refusal } = await draftOfGame(id, () => shown.draft);
  if (shown !== visit) return;
  if (answer && answer !== shown.draft) display(shown, answer, kept ? null : ply);
  update(shown, { failure: refusal });
}

/** @param {string} spec */
function showNewBoard(spec) {
  const choice = { spec };
  openForm({
    title: t("analysis.new"),
    action: t("analysis.new.go"),
    fields: () => gameFields(choice.spec, (chosen) => update(choice, { spec: chosen })),
    submit: () => openDraft({ analysis: { game: choice.spec } }),
  });
}

/** @param {Draft} draft @param {AnalysisBoard} model */
function aside({ gameId, isReviewed, warnings = [] }, model) {
  const { tree, game, frame } = model;
  const editor = trainingUrl("analysis", { edit: game.spec, position: frame?.position ?? "" });
  const openRecord = () =>
    showOpenRecord(game.spec, (read) =>
      openDraft({ analysis: read.analysis, warnings: read.warnings }),
    );
  const setAside = html`<ul>
    ${warnings.map((text) => html`<li>${serverMessage(text)}</li>`)}
  </ul>`;
  return html`<section class="card game-info">
      ${pageTitle(t("page.analysis"))} ${headingLines(tree.heading)}
      ${gameId
        ? html`<p>
            ${pageLink(
              gameUrl(gameId, { review: true }),
              t(isReviewed ? "action.see_game" : "review.ask"),
            )}
          </p>`
        : nothing}
      ${warnings.length > 0
        ? html`<div class="caution warnings">
            ${collapsible(t("record.warnings"), setAside, true)}
          </div>`
        : nothing}
      ${gameTools(model, () => exportAnalysis(model.tree.toAnalysis()))}
    </section>
    <div class="card actions buttons">
      ${button(t("study.save"), () => showSave(model.tree.toAnalysis()), {
        style: "primary",
        iconName: "studies",
      })}
      ${button(t("record.open"), openRecord)} ${pageLink(editor, t("editor.title"), "button")}
      ${button(t("analysis.new"), () => showNewBoard(game.spec))}
    </div>
    ${trainingLinks()}`;
}

export function analysisPage() {
  const { draft, model, failure = null } = visit;
  if (!draft || !model) return loadingOrError(failure, "game_not_found");
  if (!hasBoard(model.game.spec)) return outdated();
  if (model.isFlipped !== draft.isFlipped) keep(visit);
  return {
    title: t("page.analysis"),
    view: analysisScreen(model, { aside: () => aside(draft, model) }),
  };
}
