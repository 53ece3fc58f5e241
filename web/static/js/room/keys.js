// Keys that work anywhere on the room's screen.

import { dialog } from "../core/dialog.js";
import { update } from "../core/redraw.js";
import { showRules } from "../parts/rules.js";
import { visit } from "../state/visit.js";

/** @import { Table } from "../state/table.js" */

/** @param {Table} table */
export const turnBoard = (table) => update(table, { isTurned: !table.isTurned });

/** @type {Record<string, (table: Table) => void>} */
const KEYS = {
  ArrowLeft: ({ playback }) => playback.step(-1),
  ArrowRight: ({ playback }) => playback.step(1),
  Home: ({ playback }) => playback.goTo(0),
  End: ({ playback }) => playback.goTo(Infinity),
  f: turnBoard,
  "?": ({ room }) => showRules(room.game),
};

addEventListener("keydown", (event) => {
  const { table } = visit;
  const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
  if (!table || isTaken || dialog.open || event.target instanceof HTMLInputElement) return;
  const move = table.game.moveForKey?.(event, table.hand.layout.flipped);
  if (move !== undefined) table.play(move);
  else if (Object.hasOwn(KEYS, event.key)) KEYS[event.key](table);
  else return;
  event.preventDefault();
});
