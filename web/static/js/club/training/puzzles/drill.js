// A player's own mistakes, one after another. A game is reviewed only when its turn comes.

import { redraw } from "../../../core/redraw.js";
import { on } from "../../../net/server.js";
import { isTemporary } from "../../../protocol.js";
import { askForReview } from "../analysis/from-game.js";
import { ask } from "../requests.js";

/** @import { Refusal } from "../../../protocol.types.js" */

/** The review under way. @type {Drill | undefined} */
let reviewer;

on("reviewing", (progress) => {
  if (reviewer?.progress && reviewer.unreviewed[0] === progress.game_id)
    reviewer.progress = progress;
});

export class Drill {
  /** The puzzles found so far. @type {string[]} */
  ids = [];
  /** @type {string[]} */
  unreviewed = [];
  /** @type {{done: number, total: number} | undefined} */
  progress;

  #isListed = false;
  /** @type {Promise<Refusal | undefined> | undefined} */
  #extending;

  /** @param {string} source A game's id, or `latest`. */
  constructor(source) {
    this.source = source;
  }

  /**
   * The puzzle with this id, or else the first or the one after another. There is none at the end.
   * @param {{id: string | null, after: string | null}} place
   * @param {() => boolean} isWanted No more games are reviewed once it is not.
   * @returns {Promise<{id?: string, refusal?: Refusal}>}
   */
  async find({ id, after }, isWanted) {
    for (;;) {
      const found =
        this.ids.find((each) => each === id) ?? this.ids[this.ids.indexOf(after ?? "") + 1];
      if (found || !isWanted() || (this.#isListed && this.unreviewed.length === 0))
        return { id: found };
      this.#extending ??= this.#extend().finally(() => (this.#extending = undefined));
      const refusal = await this.#extending;
      if (refusal) return { refusal };
    }
  }

  /** Lists the mistakes, and after that reviews one more game each time. */
  async #extend() {
    const [game] = this.#isListed ? this.unreviewed : [this.source];
    if (this.#isListed) {
      [reviewer, this.progress] = [this, { done: 0, total: 0 }];
      redraw();
      const { refusal } = await askForReview(game);
      this.progress = undefined;
      // Any other refusal is of a game that cannot be reviewed, which is passed over.
      if (refusal && isTemporary(refusal)) return refusal;
    }
    const { answer, refusal } = await ask(
      { type: "mistakes", game_id: game === "latest" ? undefined : game },
      "mistakes",
    );
    if (refusal) return refusal;
    this.ids.push(...answer.puzzle_ids);
    this.unreviewed = this.#isListed ? this.unreviewed.slice(1) : answer.unreviewed;
    this.#isListed = true;
    return undefined;
  }
}
