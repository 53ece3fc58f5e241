// The room that the address names: getting in, staying in through reconnects, and leaving.

import { closeDialog } from "../core/dialog.js";
import { t } from "../core/i18n.js";
import { notify } from "../core/notices.js";
import { update } from "../core/redraw.js";
import { goToRoom, onRoute } from "../core/route.js";
import { playSound } from "../core/sound.js";
import { Stored } from "../core/storage.js";
import { identity, isMe, ownerTag } from "../net/identity.js";
import { connect, fetchRoom, on, onLogout, onNewPlayer, onRefused, send } from "../net/server.js";
import { frameOf } from "./playback.js";
import { Table } from "./table.js";

/** @import { ListedRoom, Refusal, Room } from "../protocol.types.js" */
/** @typedef {"join" | "watch"} Role */

const REMEMBERED_ROOMS = 20;
const RETRY_MS = 2000;
export const CHAT_LINES = 200;

const NOWHERE = {
  code: /** @type {string | null} */ (null),
  /** How the player has asked to come in. */
  role: /** @type {Role | null} */ (null),
  /** The room from the outside, while the player decides. */
  invite: /** @type {ListedRoom | null} */ (null),
  /** Why there is no way in. */
  problem: /** @type {Refusal | null} */ (null),
  table: /** @type {Table | null} */ (null),
  /** The id of the game that was played to its end in a room that has since been closed. */
  lastGame: /** @type {string | null} */ (null),
};

export const visit = { ...NOWHERE };

/** How this tab came into its latest rooms, so that a reload needs no click.
 * @type {Stored<[code: string, role: Role, owner?: string][]>} */
const roles = new Stored("sessionStorage", "rooms", []);

/** Own waiting rooms that the player has walked away from. Leaving would close them, and someone
 * may hold the link. @type {Set<string>} */
const keptOpen = new Set();

/** Where a guest was when they logged in, until the account is welcomed.
 * @type {{code: string | null, role: Role | null} | null} */
let beforeLogin = null;

/** @param {string} code @param {Role | null} role */
function remember(code, role) {
  const others = roles.get().filter(([known]) => known !== code);
  roles.set(role ? [...others.slice(-REMEMBERED_ROOMS), [code, role, ownerTag()]] : others);
}

/** Goes into a room, with no invite page on the way. @param {string} code @param {Role} role */
export function enter(code, role) {
  remember(code, role);
  goToRoom(code);
}

/** Opens a room that `create` or a match has just put the player in. @param {Room} room */
export function adopt(room) {
  depart();
  update(visit, { code: room.code, role: "join", table: new Table(room) });
  enter(room.code, "join");
  closeDialog();
  if (room.status === "playing") playSound("start");
}

/** Closes the player's waiting room. */
export function closeRoom() {
  send({ type: "leave", code: visit.code });
  if (visit.code) remember(visit.code, null);
  update(visit, NOWHERE);
}

/** Takes the free seat of the room being watched. */
export function takeSeat() {
  if (visit.code) remember(visit.code, "join");
  comeIn("join");
}

/** @param {Role} role */
function comeIn(role) {
  update(visit, { role, problem: null });
  connect();
  askToFollow();
}

function askToFollow() {
  if (visit.role) send({ type: visit.role, code: visit.code });
}

function depart() {
  const { code, role, table } = visit;
  if (code && table?.room.status === "waiting" && table.room.seat !== null) keptOpen.add(code);
  else if (role) send({ type: "leave", code });
  table?.playback.stop();
  update(visit, NOWHERE);
}

/** @param {string} code */
async function arrive(code) {
  keptOpen.delete(code);
  const role = roles.get().find(([known]) => known === code)?.[1] ?? null;
  update(visit, { code, role, problem: null });
  if (role) {
    comeIn(role);
    return;
  }
  const found = await fetchRoom(code);
  if (visit.code !== code || visit.role) return;
  if ("error" in found) {
    // HTTP hides a finished private room from everyone. Only `join` shows it to its players.
    if (found.error === "room_not_found" && identity().token) comeIn("join");
    else update(visit, { problem: found });
  } else if (found.status !== "waiting" && found.players.some(isMe)) enter(code, "join");
  else update(visit, { invite: found });
}

onRoute((route) => {
  // The player may have logged out while this tab showed another site.
  if (roles.get().some(([, , owner]) => owner && owner !== ownerTag())) roles.clear();
  const code = route.screen === "room" ? route.code : null;
  if (code !== visit.code) depart();
  if (code && !visit.table) arrive(code);
});

onLogout(() => {
  keptOpen.clear();
  visit.role = null;
});

onNewPlayer(() => {
  beforeLogin = { code: visit.code, role: visit.role };
  roles.clear();
  visit.table?.playback.stop();
  update(visit, NOWHERE);
});

on("welcome", ({ rooms }) => {
  const { code: last, role } = beforeLogin ?? NOWHERE;
  beforeLogin = null;
  // A `join` to a room that did not come along could take its other seat.
  const mayResume = last && last === visit.code && (role === "watch" || rooms.includes(last));
  if (role && mayResume) update(visit, { role, problem: null });
  askToFollow();
  for (const code of keptOpen) {
    if (rooms.includes(code)) send({ type: "join", code });
    else keptOpen.delete(code);
  }
});

on("room", (room) => {
  if (room.code === visit.code && visit.role) {
    remember(room.code, visit.role);
    if (visit.table) visit.table.replace(room);
    else visit.table = new Table(room);
  } else if (room.status !== "waiting" && keptOpen.delete(room.code)) {
    if (visit.table?.room.status !== "playing") {
      adopt(room);
      return;
    }
    send({ type: "leave", code: room.code });
    notify({ text: t("notice.other_room_started", { code: room.code }) });
  }
});

/** @param {{code?: string}} message */
const tableOf = ({ code }) => (code === visit.code ? visit.table : null);

/** The table that an event is the next one for. A gap means asking for the room again.
 * @param {{code: string, seq: number}} event */
function inOrder(event) {
  const table = tableOf(event);
  if (!table || event.seq <= table.room.seq) return null;
  if (event.seq > table.room.seq + 1) {
    askToFollow();
    return null;
  }
  table.room.seq = event.seq;
  return table;
}

on("moved", (event) => inOrder(event)?.moved(event));
on("over", (event) => inOrder(event)?.over(event));
on("offered", (event) => inOrder(event)?.offered(event));
on("declined", (event) => inOrder(event)?.declined(event));
on("presence", (event) => tableOf(event)?.presence(event));
on("watchers", (event) => tableOf(event)?.watchers(event));
on("rated", (event) => tableOf(event)?.rated(event));
on("hint", (event) => tableOf(event)?.hinted(event));

on("view", (view) => {
  const table = tableOf(view);
  if (table?.room.epoch === view.epoch) table.playback.learn(frameOf(view.ply, view));
});

on("chatted", ({ code, from, text }) => {
  const room = tableOf({ code })?.room;
  if (!room) return;
  room.chat = [...room.chat.slice(1 - CHAT_LINES), { from, text }];
  if (!isMe(from)) playSound("notice");
});

on("left", (left) => {
  keptOpen.delete(left.code);
  const table = tableOf(left);
  if (!table) return;
  shutOut({ error: "room_closed", message: "" });
  visit.lastGame = table.isWorthReview ? table.room.game_id : null;
});

onRefused("move", (refusal) => visit.table?.moveRefused(refusal));
onRefused("hint", (refusal) => visit.table?.hintRefused(refusal));
// A room that is gone is as good as left.
onRefused("leave", () => {});

/** @param {Refusal} refusal */
function shutOut(refusal) {
  const { code, table } = visit;
  if (!code || (refusal.code ?? code) !== code) return;
  if (table && ["unavailable", "rate_limited"].includes(refusal.error)) {
    setTimeout(askToFollow, RETRY_MS);
    return;
  }
  remember(code, null);
  update(visit, { ...NOWHERE, code, problem: refusal });
  // The invite says why the seat can't be had, and offers watching.
  if (["room_full", "account_required"].includes(refusal.error)) arrive(code);
}

onRefused("join", shutOut);
onRefused("watch", shutOut);
