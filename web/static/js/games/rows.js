import { cellAt } from "./layout.js";

/** @import { Piece } from "./family.types.js" */

/** The pieces in rows such as `3/1x1/o2`, which several games' positions begin with.
 * @param {string} position */
export function piecesInRows(position) {
  /** @type {Map<string, Piece>} */
  const pieces = new Map();
  for (const [row, text] of position.split(" ")[0].split("/").reverse().entries()) {
    let column = 0;
    for (const [run] of text.matchAll(/\d+|[xo]/g)) {
      if (Number(run)) column += Number(run);
      else pieces.set(cellAt(column++, row), { seat: run === "x" ? 0 : 1 });
    }
  }
  return pieces;
}
