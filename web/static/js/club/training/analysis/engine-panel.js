// The engine's lines. Pointing at one shows it on the board, and a click or a second tap plays it.

import { html, nothing } from "../../../core/html.js";
import { update } from "../../../core/redraw.js";
import { range } from "../../../games/layout.js";
import { checkBox, menu, textLink } from "../../../parts/controls.js";
import { noticeText } from "../../../parts/labels.js";
import { turnText } from "../../../room/moves.js";
import { t } from "../i18n.js";
import { movesOf } from "../positions.js";
import { prefer, preferences } from "../preferences.js";
import { refusalNotice } from "../requests.js";
import { engine, restartEngine } from "./engine.js";

/** @import { Seat } from "../../../protocol.types.js" */
/** @import { Line, Lines } from "../../../training.types.js" */
/** @import { AnalysisBoard, Preview } from "./model.js" */

const MAX_LINES = 5;
const MAX_TURNS = 8;

/** The lines on show. They stand still while one is pointed at. @type {Lines | undefined} */
let shown;

/** @param {Line} line */
function score({ chances, win_in: turns, draw }) {
  if (draw) return t("result.draw");
  if (turns === undefined) return t("engine.chances", { chances });
  return t(turns > 0 ? "engine.win_in" : "engine.loss_in", { turns: Math.abs(turns) });
}

/** @param {AnalysisBoard} model @param {Seat} seat @param {Preview} preview @param {string} label @param {boolean} isWhole */
function previewButton(model, seat, preview, label, isWhole) {
  const { line, turns } = preview;
  const isShown = () => model.preview?.line === line && model.preview.turns.length === turns.length;
  const show = () => isShown() || update(model, { preview });
  const play = () => {
    const { moves: from } = model;
    const { moves, movers } = movesOf(turns, seat);
    model.playLine(moves, movers);
    if (isWhole) model.goTo(model.tree.nearest([...from, ...turns[0].moves]));
  };
  // A move of the mouse, since new lines appear under one that is at rest.
  const point = (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && show();
  const focus = (/** @type {FocusEvent} */ { target }) =>
    target instanceof Element && target.matches(":focus-visible") && show();
  return html`<button
    class="${isWhole ? "chances" : ""} ${isShown() && !isWhole ? "shown" : ""}"
    tabindex=${isWhole ? 0 : -1}
    @pointermove=${point}
    @focus=${focus}
    @click=${() => (isShown() ? play() : show())}
  >
    ${label}
  </button>`;
}

/** @param {AnalysisBoard} model @param {Seat} seat @param {number} line */
function lineRow(model, seat, line) {
  const found = shown?.lines[line];
  if (!found) return html`<li></li>`;
  const turns = found.turns.slice(0, MAX_TURNS);
  return html`<li>
    ${previewButton(model, seat, { line, turns }, score(found), true)}
    ${turns.map(({ moves }, index) =>
      previewButton(
        model,
        seat,
        { line, turns: turns.slice(0, index + 1) },
        turnText(model, moves.join("")),
        false,
      ),
    )}
  </li>`;
}

/** @param {import("../../../protocol.types.js").Refusal} refusal */
const refused = (refusal) =>
  html`<p class="caution" role="status">
    ${noticeText(refusalNotice(refusal))} ${textLink(t("action.retry"), restartEngine)}
  </p>`;

/** @param {AnalysisBoard} model @param {Seat} seat */
function lines(model, seat) {
  const hide = () => update(model, { preview: undefined });
  return html`<ol
    class="engine-lines"
    aria-label=${t("engine.lines")}
    @pointerleave=${(/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && hide()}
    @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Tab" && hide()}
  >
    ${range(0, preferences.lines - 1).map((line) => lineRow(model, seat, line))}
  </ol>`;
}

/** @param {AnalysisBoard} model @param {import("../../../training.types.js").Position} [position] */
export function enginePanel(model, position) {
  if (!model.preview) shown = engine.found;
  const [isOn, seat] = [preferences.engine, position?.turn ?? 0];
  const progress = shown
    ? t("engine.depth", { side: model.game.sideName(seat, shown.position), depth: shown.depth })
    : "";
  const toggle = (/** @type {boolean} */ isWanted) => {
    model.preview = undefined;
    prefer({ engine: isWanted });
  };
  return html`<div class="engine repeating" aria-busy=${isOn && shown?.done === false}>
    <div class="engine-head">
      ${checkBox(t("engine.on"), isOn, toggle)}
      <span class="depth small muted">${progress}</span>
      ${isOn
        ? menu({
            label: t("engine.lines"),
            choices: range(1, MAX_LINES).map(String),
            value: String(preferences.lines),
            show: String,
            pick: (count) => prefer({ lines: Number(count) }),
          })
        : nothing}
    </div>
    ${isOn ? (engine.refusal ? refused(engine.refusal) : lines(model, seat)) : nothing}
  </div>`;
}
