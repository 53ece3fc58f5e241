// What can be done to the move on the board: its note, its arrows, and its place in the tree.

import { effect, html, keyed, nothing } from "../../../core/html.js";
import { valueOf } from "../../../parts/controls.js";
import { pathIcon } from "../../../parts/icons.js";
import { turnText } from "../../../room/moves.js";
import { clubIcon } from "../../icons.js";
import { confirmDeletion } from "../forms.js";
import { t } from "../i18n.js";
import { prefer, preferences } from "../preferences.js";
import { MARKS } from "./tree-view.js";

/** @import { AnalysisBoard } from "./model.js" */

const ICONS = {
  note: pathIcon("M4 5h16v11H10l-4 4v-4H4z"),
  arrows: pathIcon("M5 19L18 6M9 5h10v10"),
  promote: pathIcon("M5 4h14M12 20V8M7 13l5-5 5 5"),
  delete: clubIcon("bin"),
  explorer: pathIcon("M4 6h16M4 12h11M4 18h6"),
};

/** @param {keyof typeof ICONS} name @param {() => void} action
 * @param {{isOn?: boolean, disabled?: boolean}} state */
const tool = (name, action, { isOn, disabled = false }) =>
  html`<button
    class="button tool"
    aria-pressed=${isOn ?? nothing}
    aria-disabled=${disabled}
    @click=${disabled ? nothing : action}
  >
    ${ICONS[name]}<span>${t(`tool.${name}`)}</span>
  </button>`;

/** Asks first if more than a bare move would go, or the game's result with it.
 * @param {AnalysisBoard} model */
export function deleteMove(model) {
  const { node, moves, tree } = model;
  if (!model.canEdit || !node.parent) return;
  const remove = () => String(model.moves) === String(moves) && model.rearrange("delete");
  const isBare = node.children.length === 0 && !node.comment;
  if (isBare && !(model.isOnMainLine && tree.heading.result)) remove();
  else
    confirmDeletion(
      t("analysis.delete", { move: turnText(model, node.move ?? "") }),
      t("analysis.delete.why"),
      remove,
    );
}

export const toggleExplorer = () => prefer({ explorer: !preferences.explorer });

/** @param {AnalysisBoard} model */
export function toolbar(model) {
  const { mode, node, canEdit } = model;
  // A phone's keyboard would cover the marks.
  const isToType = () => mode !== "note" && matchMedia("(hover: hover)").matches;
  const toggleNote = () => (isToType() ? writeComment(model) : model.toggleMode("note"));
  const editing = () => [
    tool("note", toggleNote, { isOn: mode === "note" }),
    tool("arrows", () => model.toggleMode("arrows"), { isOn: mode === "arrows" }),
    tool("promote", () => model.rearrange("promote"), { disabled: model.isOnMainLine }),
    tool("delete", () => deleteMove(model), { disabled: !node.parent }),
  ];
  return html`<div class="toolbar">
    ${canEdit ? editing() : nothing}
    ${tool("explorer", toggleExplorer, { isOn: preferences.explorer })}
  </div>`;
}

/** A move has one of these marks at most, and keeps any other that its record gave it.
 * @param {AnalysisBoard} model */
function markButtons(model) {
  const { marks = [], parent } = model.node;
  const others = marks.filter((mark) => !MARKS[mark - 1]);
  return html`<div class="marks repeating">
    ${MARKS.map(([text, name], index) => {
      const isOn = marks.includes(index + 1);
      return html`<button
        class="chip sign ${name}"
        aria-label="${text} ${t(`mark.${name}`)}"
        title=${t(`mark.${name}`)}
        aria-pressed=${isOn}
        aria-disabled=${!parent}
        @click=${() => parent && model.annotate({ marks: isOn ? others : [index + 1, ...others] })}
      >
        ${text}
      </button>`;
    })}
  </div>`;
}

/** @param {KeyboardEvent} event */
function leaveOnEscape({ key, target }) {
  if (key === "Escape" && target instanceof HTMLElement) target.blur();
}

/** Opens the note's fields, with the keyboard in the comment. @param {AnalysisBoard} model */
export function writeComment(model) {
  if (model.mode !== "note") model.toggleMode("note");
  queueMicrotask(() =>
    /** @type {HTMLElement | null} */ (document.querySelector(".note textarea"))?.focus(),
  );
}

/** The comment is kept as it is typed. @param {AnalysisBoard} model */
export function noteFields(model) {
  const { comment = "", move } = model.node;
  const label = move
    ? t("analysis.comment", { move: turnText(model, move) })
    : t("analysis.comment.start");
  // The kept text is trimmed, and must not take a space from under the fingers.
  const fill = (/** @type {HTMLTextAreaElement} */ field) => {
    if (document.activeElement !== field) field.value = model.node.comment ?? "";
  };
  const field = html`<textarea
    rows="2"
    dir="auto"
    aria-label=${label}
    placeholder=${label}
    ${effect(comment, fill)}
    @input=${(/** @type {Event} */ event) => model.annotate({ comment: valueOf(event) })}
    @keydown=${leaveOnEscape}
    @blur=${(/** @type {Event} */ { target }) => fill(/** @type {HTMLTextAreaElement} */ (target))}
  ></textarea>`;
  return html`<div class="note">${markButtons(model)} ${keyed(String(model.moves), field)}</div>`;
}
