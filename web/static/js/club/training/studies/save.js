// Saving an analysis as a new study, or as a chapter of one that the player has.

import { html, nothing } from "../../../core/html.js";
import { update } from "../../../core/redraw.js";
import { go, urlOf } from "../../../core/route.js";
import { gameName } from "../../../games/index.js";
import { identity } from "../../../net/identity.js";
import { send } from "../../../net/server.js";
import { menu } from "../../../parts/controls.js";
import { showLogin } from "../../credentials.js";
import { playersOf } from "../analysis/heading.js";
import { cutToTitle, openForm, titleField } from "../forms.js";
import { t } from "../i18n.js";
import { ask } from "../requests.js";

/** @import { Analysis, ListedStudy } from "../../../training.types.js" */

/** @param {string} id */
export const studyUrl = (id) => urlOf(["study", id]);

/** A name for a chapter. @param {Analysis} analysis */
export const titleOf = (analysis) =>
  cutToTitle(playersOf(analysis) || analysis.event || gameName(analysis.game));

/** @param {string} id @param {string} name @param {Analysis} analysis */
export const addChapter = (id, name, analysis) =>
  ask({ type: "add_chapter", study_id: id, chapter: { name, analysis } }, "study_saved", {
    once: true,
  });

/** Goes to the new study if it is still wanted.
 * @param {string} name @param {Analysis} analysis @param {() => boolean} isWanted */
export async function createStudy(name, analysis, isWanted) {
  const chapter = { name: titleOf(analysis), analysis };
  const { answer, refusal } = await ask({ type: "create_study", name, chapter }, "study", {
    once: true,
  });
  if (answer && isWanted()) go(studyUrl(answer.study_id));
  else if (answer) send({ type: "unfollow_study" });
  return refusal;
}

/** @param {Analysis} analysis */
export function showSave(analysis) {
  if (!identity().registered) {
    showLogin({ reason: t("study.needs_account"), onSuccess: () => showSave(analysis) });
    return;
  }
  const choice = { id: "", studies: /** @type {ListedStudy[]} */ ([]) };
  ask({ type: "studies" }, "studies").then(({ answer }) => answer && update(choice, answer));
  openForm({
    title: t("study.save"),
    action: t("action.save"),
    fields: () => [
      titleField(titleOf(analysis)),
      menu({
        label: t("study.save.as"),
        choices: ["", ...choice.studies.map((study) => study.study_id)],
        value: choice.id,
        show: (id) => {
          const name = choice.studies.find((study) => study.study_id === id)?.name;
          return name ? t("study.save.chapter", { name }) : t("study.new");
        },
        pick: (id) => update(choice, { id }),
      }),
      choice.id ? nothing : html`<p class="small muted">${t("study.private.about")}</p>`,
    ],
    async submit({ heading }, isOpen) {
      const { id } = choice;
      if (!id) return createStudy(heading.value, analysis, isOpen);
      const { refusal } = await addChapter(id, heading.value, analysis);
      if (!refusal && isOpen()) go(studyUrl(id));
      return refusal;
    },
  });
}
