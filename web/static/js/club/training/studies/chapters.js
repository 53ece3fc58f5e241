// A study's chapters: their list, the owner's changes to it, and all of them as a file.

import { html, nothing } from "../../../core/html.js";
import { notify } from "../../../core/notices.js";
import { update } from "../../../core/redraw.js";
import { connection } from "../../../net/server.js";
import { button } from "../../../parts/controls.js";
import { saveFile } from "../../../room/export.js";
import { showOpenRecord, writeRecord } from "../analysis/records.js";
import { confirmDeletion, gameFields, openForm, titleField } from "../forms.js";
import { t } from "../i18n.js";
import { showRefusal } from "../requests.js";
import { addChapter, titleOf } from "./save.js";

/** @import { Chapter, ReadRecord } from "../../../training.types.js" */
/** @import { StudyModel } from "./model.js" */

/** @param {StudyModel} model @param {string} spec */
function showNewChapter({ study }, spec) {
  const choice = { spec };
  openForm({
    title: t("chapter.new"),
    action: t("chapter.add"),
    fields: () => [
      titleField(t("chapter.numbered", { number: study.chapters.length + 1 })),
      gameFields(choice.spec, (chosen) => update(choice, { spec: chosen })),
      html`<p class="small muted">${t("chapter.new.about")}</p>`,
    ],
    submit: async ({ heading }) =>
      (await addChapter(study.study_id, heading.value, { game: choice.spec })).refusal,
  });
}

/** @param {StudyModel} model @param {ReadRecord} record */
async function addRecord({ study }, { analysis, warnings }) {
  if (warnings) notify({ text: t("record.warnings"), cause: warnings });
  showRefusal((await addChapter(study.study_id, titleOf(analysis), analysis)).refusal);
}

/** @param {StudyModel} model @param {Chapter} chapter */
const showRename = (model, { chapter_id: id, name }) =>
  openForm({
    title: t("chapter.rename"),
    action: t("action.save"),
    fields: () => titleField(name),
    submit: ({ heading }) =>
      model.change("rename_chapter", { chapter_id: id, name: heading.value }),
  });

/** @param {StudyModel} model @param {Chapter} chapter */
const showDelete = (model, { chapter_id: id, name }) =>
  confirmDeletion(t("chapter.delete"), t("training.delete.why", { name }), () =>
    model.change("delete_chapter", { chapter_id: id }).then(showRefusal),
  );

/** The studies whose files are being made. @type {WeakSet<StudyModel>} */
const exporting = new WeakSet();

/** The chapters' records, one after another, by their files' endings. @param {StudyModel} model */
async function recordsOf(model) {
  /** @type {Map<string, string>} */
  const files = new Map();
  for (const { chapter_id: id, name } of model.study.chapters) {
    const { answer, refusal } = await model.fetchChapter(id);
    showRefusal(refusal);
    const analysis = (id === model.chapter && model.board?.tree.toAnalysis()) || answer?.analysis;
    const record = analysis && (await writeRecord({ ...analysis, event: analysis.event || name }));
    if (!record) return [];
    const ending = record.file_name.replace(/.*\./, "");
    files.set(ending, `${files.get(ending) ?? ""}${record.text}\n`);
  }
  return files;
}

/** Caro's chapters make one file, and the other games' another. @param {StudyModel} model */
export async function exportStudy(model) {
  if (!connection.ready) notify({ text: t("error.offline") });
  if (!connection.ready || exporting.has(model)) return;
  exporting.add(model);
  for (const [ending, text] of await recordsOf(model))
    saveFile({ file_name: `${model.study.name}.${ending}`, text });
  exporting.delete(model);
}

/** @param {StudyModel} model @param {string} spec */
function ownersButtons(model, spec) {
  const { chapters } = model.study;
  const current = chapters.find(({ chapter_id: id }) => id === model.chapter) ?? chapters[0];
  return html`<div class="actions buttons">
    ${button(t("chapter.new"), () => showNewChapter(model, spec))}
    ${button(t("record.open"), () => showOpenRecord(spec, (record) => addRecord(model, record)))}
    ${button(t("chapter.rename"), () => showRename(model, current))}
    ${button(t("chapter.delete"), () => showDelete(model, current), {
      disabled: chapters.length < 2,
    })}
  </div>`;
}

/** @param {StudyModel} model @param {string} spec The game on the board. */
export const chapterList = (model, spec) =>
  html`<section class="card chapters">
    <h2>${t("chapter.list")}</h2>
    <ol class="rows repeating">
      ${model.study.chapters.map(
        ({ chapter_id: id, name }, index) =>
          html`<li>
            <button
              class="row"
              aria-current=${id === model.chapter}
              @click=${() => model.openChapter(id)}
            >
              <span class="muted">${index + 1}</span><bdi class="about wrapping">${name}</bdi>
              ${id === model.study.chapter_id && model.detour
                ? html`<span class="tag">${t("study.live")}</span>`
                : nothing}
            </button>
          </li>`,
      )}
    </ol>
    ${model.isOwner ? ownersButtons(model, spec) : nothing}
  </section>`;
