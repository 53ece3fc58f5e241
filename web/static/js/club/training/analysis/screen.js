// The analysis board and its panel, as the analysis page and a study both have them.

import { html, keyed, nothing } from "../../../core/html.js";
import { update } from "../../../core/redraw.js";
import { button, collapsible } from "../../../parts/controls.js";
import { stepButtons, turnText } from "../../../room/moves.js";
import { listenOnBoard, statusRow, turnLine, typedMove } from "../board-view.js";
import { t } from "../i18n.js";
import { positionAt } from "../positions.js";
import { prefer, preferences } from "../preferences.js";
import { boardArea } from "./drawing.js";
import { enginePanel } from "./engine-panel.js";
import { runEngine } from "./engine.js";
import { explorerPanel } from "./explorer.js";
import { deleteMove, noteFields, toggleExplorer, toolbar, writeComment } from "./tools.js";
import { treeView } from "./tree-view.js";

/** @import { Markup } from "../../../core/html.js" */
/** @import { AnalysisBoard } from "./model.js" */

/** @param {() => AnalysisBoard | undefined} shown */
export const listenOnAnalysis = (shown) =>
  listenOnBoard(shown, (model) => ({
    arrowup: () => model.switchVariation(-1),
    arrowdown: () => model.switchVariation(1),
    delete: () => deleteMove(model),
    i: () => prefer({ engine: !preferences.engine }),
    m: () => model.rearrange("promote"),
    n: () => writeComment(model),
    o: toggleExplorer,
    r: () => model.toggleMode("arrows"),
    escape() {
      update(model, { preview: undefined, arrowStart: undefined });
      model.input.cancel();
    },
  }));

/** @param {AnalysisBoard} model */
function status(model) {
  const { preview, mode, node } = model;
  if (preview) return statusRow(model, t("engine.preview"));
  if (mode === "arrows") {
    const clear = () => model.annotate({ arrows: [] });
    return statusRow(
      model,
      html`<small>${t("analysis.arrows.how")}</small>`,
      node.arrows && button(t("training.clear"), clear),
    );
  }
  const move =
    node.move &&
    html`<span class="visually-hidden">${turnText(model, node.move)}. ${node.comment}</span>`;
  return statusRow(model, [move, turnLine(model)]);
}

/** For a narrow screen, where the tree is out of sight. The status line reads it out.
 * @param {AnalysisBoard} model */
const currentComment = ({ node: { comment }, mode }) =>
  comment && mode !== "note"
    ? html`<p class="current-comment" dir="auto" aria-hidden="true">${comment}</p>`
    : nothing;

/** @param {AnalysisBoard} model @param {{aside: () => Markup, banner?: Markup}} parts */
export function analysisScreen(model, { aside, banner }) {
  const { at, preview, node, mode } = model;
  const position = positionAt(at).answer;
  const pointed = preview?.turns.flatMap(({ moves }) => moves) ?? [];
  model.show({ ...at, moves: [...at.moves, ...pointed] }, !preview && mode !== "arrows");
  // The next step then needs no wait.
  if (node.children[0]?.move) positionAt({ ...at, moves: [...at.moves, node.children[0].move] });
  runEngine(position);
  return html`<div class="room training">
    ${keyed(model, boardArea(model))}
    <div class="workbench tall">
      ${stepButtons(model)} ${status(model)} ${currentComment(model)} ${banner} ${toolbar(model)}
      ${mode === "note" ? noteFields(model) : nothing} ${enginePanel(model, position)}
      ${preferences.explorer ? explorerPanel(model, position) : nothing} ${treeView(model)}
      ${typedMove(model)}
    </div>
    <div class="aside">
      ${aside()}
      <div class="extras keys">
        ${collapsible(t("analysis.keys"), html`<p class="muted">${t("analysis.keys.list")}</p>`)}
      </div>
    </div>
  </div>`;
}
