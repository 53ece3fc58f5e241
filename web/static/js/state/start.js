// Getting a new game: creating a room, or seeking a quick match.

import { closeDialog, dialog } from "../core/dialog.js";
import { errorNotice, notify } from "../core/notices.js";
import { update } from "../core/redraw.js";
import { Stored } from "../core/storage.js";
import { connect, connection, on, onLogout, onNewPlayer, onRefused, send } from "../net/server.js";
import {
  openJoinedRoom,
  enterRoom,
  currentRoom,
  isLeaving,
  keptOpen,
  unfollow,
} from "./current-room.js";

/** @import { Notice } from "../core/notices.js" */
/** @import { Room, TimeControl } from "../protocol.types.js" */
/** @typedef {{game: string, clock?: TimeControl, rated?: boolean}} GameSettings */

const IDLE = {
  /** What has been asked for and not yet answered by a room. */
  request: /** @type {(GameSettings & {type: "create" | "quick", bot?: unknown}) | null} */ (null),
  /** The quick match's countdown. */
  search: /** @type {{endsAt: number, lengthMs: number} | null} */ (null),
  /** The public room that a quick match with a time per move has left waiting. */
  posted: /** @type {{code: string, lengthMs: number} | null} */ (null),
  failure: /** @type {Notice | null} */ (null),
};

export const start = { ...IDLE };

/** The opponent's id in each challenge whose room this tab is waiting to open.
 * @type {Map<string, string>} */
export const awaitedChallenges = new Map();

/** Every room that the player is known to have been in; any other is new. @type {Set<string>} */
const known = new Set();
/** @type {((room: Room) => void)[]} */
const unaskedListeners = [];
let wasSent = false;
/** Unanswered `cancel` requests. A match that arrives before the answer is still played. */
let cancelsDue = 0;
/** Unanswered `create` requests that the player has backed out of. Their rooms are closed. */
let unwantedRooms = 0;

/** @param {(room: Room) => void} listener Hears of a new game that the page has not opened. */
export const onUnaskedRoom = (listener) => void unaskedListeners.push(listener);

/** @param {"create" | "quick"} type @param {GameSettings & Record<string, unknown>} gameSettings */
export function requestGame(type, gameSettings) {
  const request = { type, ...gameSettings };
  update(start, { ...IDLE, request });
  connect();
  wasSent = connection.ready;
  send(request);
}

/** The latest rooms that "Match me" made, with what was asked for.
 * @type {Stored<[code: string, request: GameSettings][]>} */
const matchedRooms = new Stored("localStorage", "matched", []);
onLogout(() => matchedRooms.clear());

/** A rematch would keep the level, so after "Match me" it is a new room, with the sides swapped.
 * @param {Room} room @returns {boolean} Whether it is such a room. */
export function playMatchedAgain({ code, seat }) {
  const request = new Map(matchedRooms.get()).get(code);
  if (request && !start.request) requestGame("create", { ...request, seat: seat ? 0 : 1 });
  return request !== undefined;
}

export function cancelRequest() {
  const type = connection.ready && start.request?.type;
  if (type === "create") unwantedRooms++;
  if (type === "quick") {
    send({ type: "cancel" });
    cancelsDue++;
  }
  update(start, IDLE);
}

onNewPlayer(() => {
  known.clear();
  awaitedChallenges.clear();
  update(start, IDLE);
});

on("welcome", ({ rooms }) => {
  const unheardOf = rooms.find((code) => !known.has(code));
  for (const code of rooms) known.add(code);
  cancelsDue = unwantedRooms = 0;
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

/** Whether a room that `create` did not make is one that the player is waiting for.
 * @param {Room} room */
function isAwaited({ players, public: isPublic, tournament }) {
  if (tournament) return false;
  const opponents = [...awaitedChallenges.values()];
  const isMatch = isPublic && (start.request?.type === "quick" || cancelsDue > 0);
  return isMatch || players.some((player) => player && opponents.includes(player.id));
}

on("room", (room) => {
  const { code, seat } = room;
  const answersJoin = code === currentRoom.code || isLeaving(code);
  const hasFilled = room.status !== "waiting" && keptOpen.delete(code);
  const isNew = (hasFilled || !known.has(code)) && !answersJoin && seat !== null;
  known.add(code);
  if (!isNew) return;
  const isCreated = room.solo || room.status === "waiting";
  if (isCreated && unwantedRooms > 0) {
    unwantedRooms--;
    send({ type: "dismiss", code });
  } else if (isCreated ? start.request?.type === "create" : isAwaited(room)) {
    if (start.request?.bot === "match")
      matchedRooms.set([...matchedRooms.get().slice(-9), [code, start.request]]);
    update(start, IDLE);
    openJoinedRoom(room);
  } else {
    unfollow(code);
    for (const listener of unaskedListeners) listener(room);
  }
});

// Whoever still looks at their seek goes into its game.
on("my_rooms", ({ rooms }) => {
  const room = rooms.find(({ code }) => code === start.posted?.code);
  if (room?.status !== "playing") return;
  update(start, IDLE);
  closeDialog();
  enterRoom(room.code, "join");
});

on("queued", ({ timeout_ms: lengthMs, code }) => {
  if (code) {
    known.add(code);
    unfollow(code);
  }
  if (start.request?.type !== "quick" || cancelsDue > 0) return;
  if (code) update(start, { ...IDLE, posted: { code, lengthMs } });
  else start.search = { endsAt: Date.now() + lengthMs, lengthMs };
});
on("quick_timeout", () => start.search && update(start, IDLE));
on("cancelled", () => {
  if (cancelsDue > 0) cancelsDue--;
  else if (start.search) update(start, IDLE);
});

for (const type of ["create", "quick"]) {
  onRefused(type, (refusal) => {
    if (type === "create" && unwantedRooms > 0) unwantedRooms--;
    else {
      update(start, { ...IDLE, failure: errorNotice(refusal) });
      if (!dialog.open) notify(errorNotice(refusal));
    }
  });
}
