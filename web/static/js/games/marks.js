// Highlights for games in which a move puts a piece down.

import { svg } from "../core/html.js";
import { square } from "./backgrounds.js";
import { UNIT, distance } from "./layout.js";

/** @import { Frame } from "./family.types.js" */
/** @import { Layout } from "./layout.js" */

/** One highlighter stroke for each run: a stone can complete several at once.
 * @param {Layout} layout @param {Frame} frame */
function winningLine(layout, { line }) {
  const cells = line.map((name) => layout.at(name));
  const d = cells.map((cell, index) => {
    const follows = index > 0 && distance(cell, cells[index - 1]) < 1.5 * UNIT;
    return `${follows ? "L" : "M"}${cell.x} ${cell.y}`;
  });
  return svg`<path class="winning-line" d=${d.join("")} pathLength="1" />`;
}

/** @param {Layout} layout @param {Frame} frame */
export const lineOrLastMove = (layout, frame) =>
  frame.line.length > 0
    ? winningLine(layout, frame)
    : frame.path.map((cell) => square(layout.at(cell), "last-move"));
