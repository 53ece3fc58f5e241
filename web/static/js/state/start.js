// Getting a new game: creating a room, or seeking a quick match.

import { errorNotice } from "../core/notices.js";
import { update } from "../core/redraw.js";
import { closeDialog } from "../core/dialog.js";
import { connect, connection, on, onNewPlayer, onRefused, send } from "../net/server.js";
import { openJoinedRoom, enterRoom, currentRoom } from "./current-room.js";

/** @import { Notice } from "../core/notices.js" */
/** @import { TimeControl } from "../protocol.types.js" */
/** @typedef {{game: string, clock?: TimeControl, rated?: boolean}} GameSettings */

export const start = {
  /** What has been asked for and not yet answered by a room. */
  request: /** @type {(GameSettings & {type: "create" | "quick"}) | null} */ (null),
  /** The quick match's countdown. */
  search: /** @type {{endsAt: number, lengthMs: number} | null} */ (null),
  failure: /** @type {Notice | null} */ (null),
};

/** The ids of the challenges that this tab has made or accepted: each may bring a room.
 * @type {Set<string>} */
export const awaitedChallenges = new Set();

/** Every room that the player is known to have been in; any other is the answer to a request.
 * @type {Set<string>} */
const known = new Set();
let wasSent = false;
/** Unanswered `cancel` requests. A match that arrives before the answer is still played. */
let cancelsDue = 0;

/** @param {"create" | "quick"} type @param {GameSettings & Record<string, unknown>} gameSettings */
export function requestGame(type, gameSettings) {
  const request = { type, ...gameSettings };
  update(start, { request, search: null, failure: null });
  connect();
  wasSent = connection.ready;
  send(request);
}

export function cancelRequest() {
  if (start.request?.type === "quick" && connection.ready) {
    send({ type: "cancel" });
    cancelsDue++;
  }
  update(start, { request: null, search: null, failure: null });
}

onNewPlayer(() => {
  known.clear();
  awaitedChallenges.clear();
  update(start, { request: null, search: null, failure: null });
});

on("welcome", ({ rooms }) => {
  const unheardOf = rooms.find((code) => !known.has(code));
  for (const code of rooms) known.add(code);
  cancelsDue = 0;
  const wasAwaited = (start.request && wasSent) || awaitedChallenges.size > 0;
  awaitedChallenges.clear();
  if (wasAwaited && unheardOf) {
    // The request went through, and its answer was lost with the connection.
    start.request = null;
    closeDialog();
    enterRoom(unheardOf, "join");
  } else if (start.request) {
    wasSent = true;
    send(start.request);
  }
});

on("room", (room) => {
  const isAwaited = start.request || cancelsDue > 0 || awaitedChallenges.size > 0;
  const isAnswer = isAwaited && !known.has(room.code) && room.seat !== null;
  known.add(room.code);
  if (!isAnswer) return;
  update(start, { request: null, search: null });
  if (currentRoom.model?.room !== room) openJoinedRoom(room);
});

on("queued", ({ timeout_ms: lengthMs }) => {
  if (start.request) start.search = { endsAt: Date.now() + lengthMs, lengthMs };
});
on("challenge_ended", ({ challenge_id: id }) => awaitedChallenges.delete(id));
on("quick_timeout", () => update(start, { request: null, search: null }));
on("cancelled", () => {
  if (cancelsDue > 0) cancelsDue--;
  else if (start.search) update(start, { request: null, search: null });
});

for (const type of ["create", "quick"]) {
  onRefused(type, (refusal) => update(start, { request: null, failure: errorNotice(refusal) }));
}
