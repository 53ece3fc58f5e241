// The room that the address names: getting in, staying in through reconnects, and leaving.

import { closeDialog } from "../core/dialog.js";
import { t } from "../core/i18n.js";
import { errorNotice, notify } from "../core/notices.js";
import { update } from "../core/redraw.js";
import { go, goToRoom, onRoute, tournamentUrl } from "../core/route.js";
import { playSound } from "../core/sound.js";
import { Stored } from "../core/storage.js";
import { identity, isMe, ownerTag } from "../net/identity.js";
import { getsPushes } from "../net/push.js";
import {
  command,
  connect,
  connection,
  fetchRoom,
  on,
  onLogout,
  onNewPlayer,
  onRefused,
  send,
} from "../net/server.js";
import { isTemporary } from "../protocol.js";
import { frameOf } from "./playback.js";
import { RoomModel } from "./room-model.js";

/** @import { ListedRoom, Refusal, Room } from "../protocol.types.js" */
/** @typedef {"join" | "watch"} Role */

const REMEMBERED_ROOMS = 20;
const RETRY_MS = 2000;
export const CHAT_LINES = 200;

const NO_ROOM = {
  code: /** @type {string | null} */ (null),
  /** Whether the player asked to join or to watch. */
  role: /** @type {Role | null} */ (null),
  /** The room's summary, shown on the invite page. */
  invite: /** @type {ListedRoom | null} */ (null),
  /** Why the room could not be opened. */
  failure: /** @type {Refusal | null} */ (null),
  model: /** @type {RoomModel | null} */ (null),
  /** The id of the game that was played to its end in a room that has since been closed. */
  lastGame: /** @type {string | null} */ (null),
};

export const currentRoom = { ...NO_ROOM };

/** How this tab came into its latest rooms, so that a reload needs no click.
 * @type {Stored<[code: string, role: Role, owner?: string][]>} */
const roles = new Stored("sessionStorage", "rooms", []);

/** The rooms whose `leave` awaits its answer, oldest first. Until then, what comes about one belongs
 * to the visit that is over. @type {string[]} */
let leaving = [];

/** Own waiting rooms that are followed from other screens. @type {Set<string>} */
export const keptOpen = new Set();

/** Whether the room is not followed for as long as the page is hidden. */
let isSuspended = false;

/** Where a guest was when they logged in, until the account is welcomed.
 * @type {{code: string | null, role: Role | null} | null} */
let beforeLogin = null;

/** Whether it is an unfinished game between two people who need not stay.
 * @param {Pick<Room, "live" | "solo" | "status">} room */
export const isSlow = ({ live, solo, status }) => !live && !solo && status !== "over";

/** The lobby lists a live game's waiting room only while its owner follows it.
 * @param {Pick<Room, "live" | "public" | "status" | "seat">} room */
const needsOwner = (room) =>
  room.live && room.public && room.status === "waiting" && room.seat !== null;

/** The room that the player has before their eyes. */
export const roomInSight = () => (currentRoom.role && !isSuspended ? currentRoom.code : null);

/** @param {string} code */
const roleIn = (code) => roles.get().find(([known]) => known === code)?.[1] ?? null;

/** @param {string} code @param {Role | null} role */
function remember(code, role) {
  const others = roles.get().filter(([known]) => known !== code);
  roles.set(role ? [...others.slice(-REMEMBERED_ROOMS), [code, role, ownerTag()]] : others);
}

/** Goes into a room, with no invite page on the way. @param {string} code @param {Role} role */
export function enterRoom(code, role) {
  remember(code, role);
  goToRoom(code);
}

/** Opens a room that `create` or a match has just put the player in. @param {Room} room */
export function openJoinedRoom(room) {
  leaveRoom();
  update(currentRoom, { code: room.code, role: "join", model: new RoomModel(room) });
  enterRoom(room.code, "join");
  closeDialog();
  if (room.status === "playing") playSound("start");
}

/** Stops following a room. @param {string} code @param {boolean} keep Whether nothing else changes. */
export function unfollow(code, keep = true) {
  if (connection.ready) leaving.push(code);
  send({ type: "leave", code, keep });
}

/** @param {string} code */
export const isLeaving = (code) => leaving.includes(code);

/** Closes the player's waiting room. @param {string} code @returns {boolean} Whether it could. */
export function closeRoom(code) {
  if (!command({ type: "dismiss", code })) return false;
  remember(code, null);
  update(currentRoom, NO_ROOM);
  return true;
}

/** Takes the free seat of the room being watched. */
export function takeSeat() {
  if (currentRoom.code) remember(currentRoom.code, "join");
  joinAs("join");
}

/** @param {Role} role */
function joinAs(role) {
  update(currentRoom, { role, failure: null });
  connect();
  subscribe();
}

function subscribe() {
  if (currentRoom.role && !isSuspended) send({ type: currentRoom.role, code: currentRoom.code });
}

function leaveRoom() {
  const { code, role, model } = currentRoom;
  if (model && needsOwner(model.room)) keptOpen.add(model.room.code);
  // After a live game, a rematch is offered only for as long as both stay.
  else if (code && role) unfollow(code, !(model?.room.live && model.room.result));
  isSuspended = false;
  model?.playback.stop();
  update(currentRoom, NO_ROOM);
}

/** @param {string} code */
async function loadRoom(code) {
  const role = roleIn(code);
  if (role) keptOpen.delete(code);
  update(currentRoom, { code, role, failure: null });
  if (role) {
    joinAs(role);
    return;
  }
  const found = await fetchRoom(code);
  if (currentRoom.code !== code || currentRoom.role) return;
  if ("error" in found) {
    // HTTP hides a finished private room from everyone. Only `join` shows it to its players.
    if (found.error === "room_not_found" && identity().token) joinAs("join");
    else update(currentRoom, { failure: found });
  } else if (found.status !== "waiting" && found.players.some(isMe)) enterRoom(code, "join");
  else update(currentRoom, { invite: found });
}

onRoute((route) => {
  // The player may have logged out while this tab showed another site.
  if (roles.get().some(([, , owner]) => owner && owner !== ownerTag())) roles.clear();
  const code = route.screen === "room" ? route.code : null;
  if (code !== currentRoom.code) leaveRoom();
  if (code && !currentRoom.model) loadRoom(code);
});

// The server takes whoever follows an untimed game to be looking, and a hidden page may be frozen.
document.addEventListener("visibilitychange", () => {
  const room = currentRoom.model?.room;
  if (!room) return;
  if (isSuspended && !document.hidden) {
    isSuspended = false;
    subscribe();
  } else if (document.hidden && getsPushes() && isSlow(room) && room.seat !== null) {
    isSuspended = true;
    unfollow(room.code);
  }
});

onLogout(() => (currentRoom.role = null));

onNewPlayer(() => {
  beforeLogin = { code: currentRoom.code, role: currentRoom.role };
  roles.clear();
  isSuspended = false;
  currentRoom.model?.playback.stop();
  update(currentRoom, NO_ROOM);
});

on("welcome", ({ rooms }) => {
  const { code: last, role } = beforeLogin ?? NO_ROOM;
  beforeLogin = null;
  // A `join` to a room that did not move to the account could take its other seat.
  const mayResume = last && last === currentRoom.code && (role === "watch" || rooms.includes(last));
  if (role && mayResume) update(currentRoom, { role, failure: null });
  leaving = [];
  keptOpen.clear();
  subscribe();
});

// After a reload or a lost link, the tab that made such a room follows it again.
on("my_rooms", ({ rooms }) => {
  for (const { code } of rooms.filter(needsOwner)) {
    if (!roleIn(code) || code === currentRoom.code || keptOpen.has(code)) continue;
    keptOpen.add(code);
    send({ type: "join", code });
  }
});

on("room", (room) => {
  if (room.code !== currentRoom.code || !currentRoom.role || isLeaving(room.code)) return;
  remember(room.code, currentRoom.role);
  if (currentRoom.model) currentRoom.model.replace(room);
  else currentRoom.model = new RoomModel(room);
});

/** @param {{code?: string}} message */
const modelOf = ({ code }) => (code === currentRoom.code ? currentRoom.model : null);

/** The room's model, if `event` is the next in sequence. After a gap, asks for a new snapshot.
 * @param {{code: string, seq: number}} event */
function inOrder(event) {
  const model = modelOf(event);
  if (!model || event.seq <= model.room.seq) return null;
  if (event.seq > model.room.seq + 1) {
    subscribe();
    return null;
  }
  model.room.seq = event.seq;
  return model;
}

on("moved", (event) => inOrder(event)?.moved(event));
on("over", (event) => inOrder(event)?.over(event));
on("offered", (event) => inOrder(event)?.offered(event));
on("declined", (event) => inOrder(event)?.declined(event));
on("presence", (event) => modelOf(event)?.presence(event));
on("watchers", (event) => modelOf(event)?.watchers(event));
on("rated", (event) => modelOf(event)?.rated(event));
on("hint", (event) => modelOf(event)?.hinted(event));

on("view", (view) => {
  const model = modelOf(view);
  if (model?.room.epoch === view.epoch) model.playback.addFrame(frameOf(view.ply, view));
});

on("chatted", ({ code, from, text }) => {
  const room = modelOf({ code })?.room;
  if (!room) return;
  room.chat = [...room.chat.slice(1 - CHAT_LINES), { from, text }];
  if (!isMe(from)) playSound("notice");
});

on("left", (left) => {
  const [model, due] = [modelOf(left), leaving.indexOf(left.code)];
  if (due >= 0) leaving.splice(due, 1);
  if (due >= 0 || !model) return;
  onJoinRefused({ error: "room_closed", message: "" });
  if (left.player_deleted) notify({ text: t("notice.player_deleted") });
  currentRoom.lastGame = model.isWorthReview ? model.room.game_id : null;
});

onRefused("move", (refusal) => currentRoom.model?.moveRefused(refusal));
onRefused("hint", (refusal) => currentRoom.model?.hintRefused(refusal));
// Leaving a room that no longer exists is not an error.
onRefused("leave", () => leaving.shift());

/** @param {Refusal} refusal */
function onJoinRefused(refusal) {
  const { code, model } = currentRoom;
  if (!code || (refusal.code ?? code) !== code) return;
  if (model && isTemporary(refusal)) {
    setTimeout(subscribe, RETRY_MS);
    return;
  }
  remember(code, null);
  update(currentRoom, { ...NO_ROOM, code, failure: refusal });
  // An organiser has changed its pairing or its result, and the tournament's page says so.
  if (model?.room.tournament) {
    notify(errorNotice({ error: "room_closed", message: "" }));
    go(tournamentUrl(model.room.tournament.tournament_id));
  }
  // The invite says why the seat can't be had, and offers watching.
  if (["room_full", "account_required"].includes(refusal.error)) loadRoom(code);
}

onRefused("join", onJoinRefused);
onRefused("watch", onJoinRefused);
