// Cells, and where they lie in a board's drawing.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {name: string, column: number, row: number}} Cell */

/** The distance between neighbouring cells in a drawing. */
export const UNIT = 100;

/** @param {number} first @param {number} last */
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** @param {number} column */
export const letter = (column) => String.fromCharCode(97 + column);

/** `a1` for column 0 and row 0. @param {number} column @param {number} row */
export const cellAt = (column, row) => `${letter(column)}${row + 1}`;

/** A cell's column and row. @param {string} name */
export const parseCell = (name) => [name.charCodeAt(0) - 97, Number(name.slice(1)) - 1];

/** A drawing whose middle is the origin, so that flipping it is a change of sign. */
export class Layout {
  /** @type {Map<string, Cell>} */
  #cells = new Map();

  /**
   * @param {object} shape
   * @param {number} shape.columns
   * @param {number} shape.rows
   * @param {boolean} shape.flipped
   * @param {[number, number]} shape.margin Beyond the outer cells' middles: across, and up.
   * @param {(column: number, row: number) => boolean} [shape.has]
   * @param {(right: number, up: number) => Point} [shape.project] From the middle, in cells.
   */
  constructor({ columns, rows, flipped, margin, has = () => true, project }) {
    const scale = flipped ? -UNIT : UNIT;
    for (const row of range(0, rows - 1)) {
      for (const column of range(0, columns - 1).filter((each) => has(each, row))) {
        const [right, up] = [column - (columns - 1) / 2, row - (rows - 1) / 2];
        const { x, y } = project?.(right, up) ?? { x: right, y: -up };
        const name = cellAt(column, row);
        this.#cells.set(name, { name, column, row, x: x * scale, y: y * scale });
      }
    }
    this.flipped = flipped;
    /** From the top left, as they are read. */
    this.cells = [...this.#cells.values()].sort((a, b) => a.y - b.y || a.x - b.x);
    /** The cells by line of the drawing, from the top. */
    this.lines = [...new Set(this.cells.map(({ y }) => y))].map((y) =>
      this.cells.filter((cell) => cell.y === y),
    );
    this.width = 2 * (Math.max(...this.cells.map(({ x }) => x)) + margin[0]);
    this.height = 2 * (Math.max(...this.cells.map(({ y }) => y)) + margin[1]);
    this.viewBox = `${-this.width / 2} ${-this.height / 2} ${this.width} ${this.height}`;
  }

  /** @param {string} name */
  at(name) {
    const cell = this.#cells.get(name);
    if (!cell) throw new Error(`the board has no cell ${name}`);
    return cell;
  }

  /** The `points` of a line through these cells. @param {string[]} names */
  points(names) {
    return names.map((name) => `${this.at(name).x},${this.at(name).y}`).join(" ");
  }
}

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Point} point @param {Cell[]} cells @returns {Cell | undefined} */
export const nearest = (point, cells) =>
  [...cells].sort((a, b) => distance(a, point) - distance(b, point))[0];
