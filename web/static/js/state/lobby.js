// The lobby and the player's unfinished games, followed while the home screen shows.

import { redraw, update } from "../core/redraw.js";
import { ROOT, onRoute, route } from "../core/route.js";
import { identity, isMe } from "../net/identity.js";
import { connect, connection, fetchRoom, on, onNewPlayer, send } from "../net/server.js";
import { CHAT_LINES } from "./current-room.js";

/** @import { ChatLine, ListedRoom, Player, Seek } from "../protocol.types.js" */

const LISTED_GAMES = 12;

const EMPTY = {
  online: 0,
  players: /** @type {Player[]} */ ([]),
  seeks: /** @type {Seek[]} */ ([]),
  rooms: /** @type {ListedRoom[]} */ ([]),
  chat: /** @type {ChatLine[]} */ ([]),
  unfinished: /** @type {ListedRoom[]} */ ([]),
};

export const lobby = { ...EMPTY };

/** The rooms that may hold an unfinished game of the player's, newest first. @type {string[]} */
let own = [];
let isSubscribed = false;

/** The server tells only the tab that got a room. */
const otherTabs = new BroadcastChannel(`gridhall:${ROOT.pathname}:rooms`);

export const unfinishedCount = () => own.length;

export async function listUnfinished() {
  const codes = own.slice(0, LISTED_GAMES);
  const found = await Promise.all(codes.map(fetchRoom));
  const isDone = (/** @type {string} */ code) => {
    const room = found[codes.indexOf(code)];
    return room && ("error" in room ? room.error === "room_not_found" : room.status === "over");
  };
  own = own.filter((code) => !isDone(code));
  const listed = found.flatMap((room) => ("error" in room ? [] : [room]));
  update(lobby, { unfinished: listed.filter(({ code }) => own.includes(code)) });
}

function syncSubscription() {
  const isHome = route().screen === "home";
  if (isHome) connect();
  if (!connection.ready || isHome === isSubscribed) return;
  isSubscribed = isHome;
  send({ type: "lobby", on: isHome });
  if (isHome) listUnfinished();
  // Lines may be deleted while the lobby is not followed.
  else lobby.chat = [];
}

/** Drops a room from the unfinished ones. @param {{code: string}} room */
function forget({ code }) {
  own = own.filter((each) => each !== code);
  lobby.unfinished = lobby.unfinished.filter((room) => room.code !== code);
}

onRoute(syncSubscription);
onNewPlayer(() => {
  own = [];
  update(lobby, EMPTY);
});

on("welcome", ({ rooms }) => {
  own = rooms;
  isSubscribed = false;
  syncSubscription();
});

on("room", ({ code, seat, status }) => {
  if (seat === null || status === "over") return;
  if (!own.includes(code)) otherTabs.postMessage({ id: identity().id, code });
  own = [...new Set([code, ...own])];
});
otherTabs.addEventListener("message", ({ data }) => {
  if (!isMe(data)) return;
  own = [...new Set([data.code, ...own])];
  if (isSubscribed) listUnfinished();
  redraw();
});
on("over", forget);
on("absent", (absent) => absent.result && forget(absent));
on("registered", listUnfinished);

on("lobby", ({ online, players, seeks, rooms, chat }) =>
  update(lobby, { online, players, seeks, rooms, chat: chat ?? lobby.chat }),
);

on("chatted", ({ code, from, text }) => {
  if (!code) lobby.chat = [...lobby.chat.slice(1 - CHAT_LINES), { from, text }];
});
