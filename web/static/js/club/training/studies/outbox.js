// The edits that a player has made to a study, until the study that the server sends has them.

import { onLogout } from "../../../net/server.js";
import { isTemporary } from "../../../protocol.js";
import { ask, showRefusal } from "../requests.js";

/** @import { Edit } from "../../../training.types.js" */
/** `version` is the study's first that has it.
 * @typedef {{chapter: string, edit: Edit, isStep: boolean, isSent?: boolean, version?: number}} Entry */

/** The server takes ten a second. Those made meanwhile are merged where they can be. */
const BETWEEN_EDITS_MS = 100;
const RETRY_MS = 1000;
const MAX_TRIES = 10;

/** Those with edits yet to be stored, whether or not their study is still on show. @type {Set<Outbox>} */
const busy = new Set();

onLogout(() => {
  for (const outbox of busy) outbox.entries = [];
  busy.clear();
});

addEventListener("beforeunload", (event) => {
  if ([...busy].some((outbox) => outbox.isUnsaved)) event.preventDefault();
});

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Outbox {
  /** @type {Entry[]} */
  entries = [];

  #id;
  #onSettled;

  /** @param {string} id The study's. @param {() => void} onSettled An edit was stored or refused. */
  constructor(id, onSettled) {
    this.#id = id;
    this.#onSettled = onSettled;
  }

  get isUnsaved() {
    return this.entries.some(({ isStep, version }) => !isStep && version === undefined);
  }

  /** @param {Entry} entry */
  add(entry) {
    const [last, { edit }] = [this.entries.at(-1), entry];
    const isSameNote =
      last?.chapter === entry.chapter &&
      [last.edit.what, edit.what].every((what) => what === "annotate") &&
      String(last.edit.moves) === String(edit.moves);
    if (last && !last.isSent && isSameNote) last.edit = { ...last.edit, ...edit };
    else if (last && !last.isSent && last.isStep) Object.assign(last, entry);
    else this.entries.push(entry);
    if (!busy.has(this)) this.#sendAll();
  }

  /** Forgets what a study of this version has. @param {number} version */
  dropUpTo(version) {
    this.entries = this.entries.filter((entry) => (entry.version ?? Infinity) > version);
  }

  async #sendAll() {
    busy.add(this);
    for (let entry; (entry = this.entries.find(({ isSent }) => !isSent)); ) {
      entry.isSent = true;
      await Promise.all([this.#send(entry), pause(BETWEEN_EDITS_MS)]);
    }
    busy.delete(this);
  }

  /** @param {Entry} entry */
  async #send(entry) {
    const request = {
      type: "edit_study",
      study_id: this.#id,
      chapter_id: entry.chapter,
      ...entry.edit,
      movers: undefined,
    };
    for (let tries = 1; this.entries.includes(entry); tries++) {
      const { answer, refusal } = await ask(request, "study_saved");
      if (refusal && isTemporary(refusal) && tries < MAX_TRIES) {
        await pause(RETRY_MS);
        continue;
      }
      showRefusal(refusal);
      entry.version = answer?.version ?? 0;
      this.#onSettled();
      return;
    }
  }
}
