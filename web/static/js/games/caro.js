// Caro: crosses and noughts in ink, on squared paper.

import { nothing, svg } from "../core/html.js";
import { t } from "../core/i18n.js";
import { coordinates, square, squaredPaper } from "./grounds.js";
import { Layout, UNIT, distance, placeOf, range } from "./layout.js";
import { piecesInRows } from "./rows.js";

/** @import { Family, Frame, Piece } from "./family.types.js" */
/** @typedef {"freestyle" | "exact" | "blocked" | "blocked-exact"} Rule */

const CROSS = ["M-23-25C-9-10 7 8 25 25", "M24-26C8-11-8 6-25 26"];
const NOUGHT = ["M7-27C-13-32-29-16-28 2C-27 20-11 29 3 28C19 26 29 13 27-4C25-19 12-28-4-26"];

/** Each mark leans its own way, as handwriting does. @param {Piece} piece @param {string} cell */
function mark({ seat }, cell) {
  const [column, row] = placeOf(cell);
  const lean = (((column * 7 + row * 13 + column * row) % 7) - 3) * (seat === 0 ? 1.6 : 14);
  return svg`<g class="ink seat-${seat}" transform="rotate(${lean})">
    ${(seat === 0 ? CROSS : NOUGHT).map((d) => svg`<path d=${d} pathLength="1" />`)}
  </g>`;
}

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

/** @type {Family} */
export const caro = {
  name: "caro",

  options(given) {
    const size = Number(given.size ?? 15);
    return [
      { key: "size", choices: range(3, 20).map(String), usual: "15", label: (n) => `${n}×${n}` },
      {
        key: "win",
        choices: range(3, Math.min(size, 6)).map(String),
        usual: String(size < 4 ? 3 : size < 10 ? 4 : 5),
        label: (count) => t("caro.in_a_row", { count }),
      },
      {
        key: "rule",
        choices: ["freestyle", "exact", "blocked", "blocked-exact"],
        usual: "freestyle",
        label: (rule) => t(`caro.${/** @type {Rule} */ (rule)}`),
      },
    ];
  },

  look(values) {
    const size = Number(values.size);
    const edge = 18 + size * 2.6;
    const margin = UNIT / 2 + edge;
    return {
      layout: () =>
        new Layout({ columns: size, rows: size, flipped: false, margin: [margin, margin] }),
      sides: ["side.crosses", "side.noughts"],
      rules: () => [
        t("rules.caro", values),
        t(`rules.caro.${/** @type {Rule} */ (values.rule)}`, values),
      ],
      pieces: piecesInRows,
      stops: (move) => [move],
      ground(layout) {
        const corner = (-size * UNIT) / 2;
        return svg`${squaredPaper(layout, { x: corner, y: corner })}
          <rect class="boundary" x=${corner} y=${corner} width=${size * UNIT} height=${size * UNIT} />
          ${coordinates(layout, edge / 2)}`;
      },
      marks: (layout, frame) =>
        frame.line.length > 0
          ? winningLine(layout, frame)
          : frame.path.length > 0
            ? square(layout.at(frame.path[0]), "last-move")
            : nothing,
      piece: mark,
    };
  },

  sample: {
    spec: "caro:size=8,win=5",
    position: "8/6x1/2oo1x2/3oxo2/2xxo3/2xo1x2/8/8 o",
    line: ["c3", "d4", "e5", "f6", "g7"],
  },
};
