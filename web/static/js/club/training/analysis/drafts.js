// The analyses that this browser keeps. Each has an address, so Back leads to the one before.

import { go, trainingUrl } from "../../../core/route.js";
import { storedDrafts } from "../../../state/history.js";

/** @import { Draft } from "../../../training.types.js" */

const MAX_KEPT = 30;
/** Well within what any browser stores. The latest is kept whatever its size. */
const MAX_CHARACTERS = 1_200_000;

/** @param {string | null} id The latest if null. */
export const findDraft = (id) => storedDrafts.get().find((draft) => id === null || draft.id === id);

/** @param {Draft} draft */
export function saveDraft(draft) {
  const others = storedDrafts.get().filter(({ id }) => id !== draft.id);
  let room = MAX_CHARACTERS;
  const fits = (/** @type {Draft} */ each) =>
    (room -= JSON.stringify(each).length) > 0 || each === draft;
  storedDrafts.set([draft, ...others].slice(0, MAX_KEPT).filter(fits));
}

/** A page on plain HTTP has no `crypto.randomUUID`. */
export const newDraftId = () => Math.random().toString(36).slice(2, 10);

/** @param {Draft} draft */
export const draftUrl = ({ id, gameId }) =>
  trainingUrl("analysis", gameId ? { game: gameId } : { draft: id });

/** Puts something new on the analysis board. @param {Omit<Draft, "id" | "moves"> & {moves?: string[]}} fields */
export function openDraft(fields) {
  const draft = { id: newDraftId(), moves: [], ...fields };
  saveDraft(draft);
  go(draftUrl(draft));
}
