// A move being entered cell by cell. It only narrows down the server's list of legal moves.

/** @import { Game } from "../games/index.js" */
/** @typedef {{move: string, stops: string[]}} Choice */

export class Entry {
  #choices;
  #onePiece;

  /** @param {Game} game @param {string} position @param {string[]} legal */
  constructor(game, position, legal) {
    this.#choices = legal.map((move) => ({ move, stops: game.stops(move, position) }));
    this.#onePiece = game.onePiece ?? false;
    /** Whether moves put a new piece down, rather than move one. */
    this.places = this.#choices.every(({ stops }) => stops.length === 1);
    /** The cells that a move can begin on. */
    this.starts = new Set(this.#choices.map(({ stops }) => stops[0]));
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
    if (length === 0) return this.places ? this.starts : new Set();
    return new Set(this.#open().map(({ stops }) => stops[length]));
  }

  /** Where longer moves end; choosing one skips the hops between. */
  get ends() {
    const longer = this.#open().filter(({ stops }) => stops.length > this.chosen.length + 1);
    return new Set(this.chosen.length > 0 ? longer.flatMap(({ stops }) => stops.slice(-1)) : []);
  }

  /** The move that choosing `cell` would settle. @param {string} cell */
  moveFor(cell) {
    const fitting = this.#fitting(cell);
    return fitting.length === 1 ? fitting[0] : undefined;
  }

  /** Chooses a cell that settles no move: a further hop, another piece, or nothing.
   * @param {string} cell */
  choose(cell) {
    if (this.targets.has(cell)) this.chosen = [...this.chosen, cell];
    else if (this.starts.has(cell) && this.chosen[0] !== cell) this.chosen = [cell];
    // Several moves end there, so the piece stays in hand for its first hop.
    else if (!this.ends.has(cell)) this.clear();
  }

  #open() {
    return this.#choices.filter(({ stops }) => this.chosen.every((cell, i) => stops[i] === cell));
  }

  /** @param {string} cell */
  #fitting(cell) {
    if (this.targets.has(cell)) {
      return this.#open().filter(({ stops }) => stops[this.chosen.length] === cell);
    }
    const isEnd = this.ends.has(cell) && cell !== this.chosen[0];
    return isEnd ? this.#open().filter(({ stops }) => stops.at(-1) === cell) : [];
  }
}
