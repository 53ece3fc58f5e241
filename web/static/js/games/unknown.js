// What stands in for a game that the server has and this page lacks, as after an upgrade.

import { nothing } from "../core/html.js";
import { backgroundRect } from "./backgrounds.js";
import { Layout } from "./layout.js";
import { marble } from "./pieces.js";

/** Enough to list it, but not to play it. @type {import("./family.types.js").Family} */
export const unknown = {
  name: "unknown",
  options: () => [],
  renderer: () => ({
    layout: () => new Layout({ columns: 1, rows: 1, flipped: false, margin: [50, 50] }),
    sides: ["side.blue", "side.red"],
    rules: () => [],
    pieces: () => new Map(),
    waypoints: () => [],
    background: (layout) => backgroundRect(layout, "paper"),
    marks: () => nothing,
    piece: marble,
  }),
  sample: { spec: "unknown", position: "" },
  strings: {},
};
