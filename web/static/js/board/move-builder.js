// A move being entered cell by cell. It only narrows down the server's list of legal moves.

/** @import { Game } from "../games/index.js" */
/** @typedef {{move: string, waypoints: string[]}} Candidate */

export class MoveBuilder {
  #choices;
  #onePiece;

  /** @param {Game} game @param {string} position @param {string[]} legal */
  constructor(game, position, legal) {
    this.#choices = legal.map((move) => ({ move, waypoints: game.waypoints(move, position) }));
    this.#onePiece = game.onePiece ?? false;
    /** Whether moves put a new piece down, rather than move one. */
    this.isPlacement = this.#choices.every(({ waypoints }) => waypoints.length === 1);
    /** The cells that a move can begin on. */
    this.starts = new Set(this.#choices.map(({ waypoints }) => waypoints[0]));
    /** The cells chosen so far. @type {string[]} */
    this.chosen = [];
    this.clear();
  }

  clear() {
    this.chosen = this.#onePiece ? [...this.starts] : [];
  }

  /** The cells that can come next. */
  get targets() {
    const { length } = this.chosen;
    if (length === 0) return this.isPlacement ? this.starts : new Set();
    return new Set(this.#open().map(({ waypoints }) => waypoints[length]));
  }

  /** Where longer moves end; choosing one skips the hops between. */
  get ends() {
    const longer = this.#open().filter(
      ({ waypoints }) => waypoints.length > this.chosen.length + 1,
    );
    return new Set(
      this.chosen.length > 0 ? longer.flatMap(({ waypoints }) => waypoints.slice(-1)) : [],
    );
  }

  /** The move that choosing `cell` would complete. @param {string} cell */
  moveFor(cell) {
    const matching = this.#matching(cell);
    return matching.length === 1 ? matching[0] : undefined;
  }

  /** Chooses a cell that completes no move: a further hop, another piece, or nothing.
   * @param {string} cell */
  choose(cell) {
    if (this.targets.has(cell)) this.chosen = [...this.chosen, cell];
    else if (this.starts.has(cell) && this.chosen[0] !== cell) this.chosen = [cell];
    // Several moves end there, so the piece stays selected until its first hop is chosen.
    else if (!this.ends.has(cell)) this.clear();
  }

  #open() {
    return this.#choices.filter(({ waypoints }) =>
      this.chosen.every((cell, i) => waypoints[i] === cell),
    );
  }

  /** @param {string} cell */
  #matching(cell) {
    if (this.targets.has(cell)) {
      return this.#open().filter(({ waypoints }) => waypoints[this.chosen.length] === cell);
    }
    const isEnd = this.ends.has(cell) && cell !== this.chosen[0];
    return isEnd ? this.#open().filter(({ waypoints }) => waypoints.at(-1) === cell) : [];
  }
}
