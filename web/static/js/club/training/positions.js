// The rules, by asking the server about each position once.

import { redraw } from "../../core/redraw.js";
import { connection, onLogout } from "../../net/server.js";
import { isTemporary, other } from "../../protocol.js";
import { ask } from "./requests.js";

/** @import { Seat, Suggestion } from "../../protocol.types.js" */
/** @import { Position, PositionRef } from "../../training.types.js" */
/** @import { Reply } from "./requests.js" */

const MAX_KEPT = 1000;
const RETRY_MS = 2000;

/** The oldest first. @type {Map<string, {asked: Promise<Reply<Position>>, reply?: Reply<Position>}>} */
const known = new Map();

onLogout(() => known.clear());

/** @param {PositionRef} at */
export const keyOf = ({ game, start = "", moves }) => [game, start, ...moves].join("|");

/** The moves of some turns, and who plays each. @param {Suggestion[]} turns @param {Seat} first */
export const movesOf = (turns, first) => ({
  moves: turns.flatMap(({ moves }) => moves),
  movers: turns.flatMap(({ moves }, index) => moves.map(() => (index % 2 ? other(first) : first))),
});

/** @param {PositionRef} at */
export function fetchPosition(at) {
  const key = keyOf(at);
  const found = known.get(key);
  if (found) return found.asked;
  const { game, start, moves } = at;
  const asked = ask({ type: "position", game, start, moves }, "position").then((reply) => {
    known.set(key, { asked, reply });
    if (reply.refusal && isTemporary(reply.refusal)) {
      setTimeout(() => known.delete(key) && redraw(), RETRY_MS);
    }
    redraw();
    return reply;
  });
  known.set(key, { asked });
  if (known.size > MAX_KEPT) known.delete(known.keys().next().value ?? "");
  return asked;
}

/** What is known of a position. If nothing is, it is asked for, and the page is drawn when it comes.
 * @param {PositionRef} at @returns {Partial<Reply<Position>>} */
export function positionAt(at) {
  if (connection.ready) fetchPosition(at);
  return known.get(keyOf(at))?.reply ?? {};
}
