// How the player last left the engine, the explorer and the puzzles.

import { update } from "../../core/redraw.js";
import { Stored } from "../../core/storage.js";

const DEFAULTS = { engine: false, lines: 3, explorer: false, game: "caro" };

/** @type {Stored<Partial<typeof DEFAULTS>>} */
const stored = new Stored("localStorage", "training", {});

export const preferences = { ...DEFAULTS, ...stored.get() };

/** @param {Partial<typeof DEFAULTS>} fields */
export function prefer(fields) {
  update(preferences, fields);
  // Another tab may have changed other fields since this one loaded.
  stored.set({ ...preferences, ...stored.get(), ...fields });
}
