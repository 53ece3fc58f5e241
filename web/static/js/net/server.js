// The session with the server: `hello`, requests, and message listeners.

import { t } from "../core/i18n.js";
import { dismissNotices, errorNotice, mutedNotice, notify } from "../core/notices.js";
import { redraw, update } from "../core/redraw.js";
import { ROOT, dispatchRoute } from "../core/route.js";
import { VERSION } from "../protocol.js";
import {
  ANIMALS,
  becomeGuest,
  becomeSecondPlayer,
  changeIdentity,
  guest,
  identity,
  storePlayer,
} from "./identity.js";
import { revoke } from "./revoke.js";
import { ReconnectingSocket } from "./socket.js";

/** @import { ListedRoom, Messages, Refusal, Request, Site } from "../protocol.types.js" */
/** @typedef {"logged_out" | "deleted" | "bad_token"} TokenEnd How the server said that a token has ended. */

/** `lost` is true from a failure until the next welcome; a planned reconnect doesn't set it.
 * `unencrypted` is whether the server refuses passwords, once it has said.
 * @type {{ready: boolean, lost: boolean, banned: boolean, unencrypted?: boolean, site: Site, staff?: Messages["role"]}} */
export const connection = { ready: false, lost: false, banned: false, site: {} };

/** Whether this is a guest at a site for members only. */
export const isShutOut = () => connection.site.members_only && !identity().registered;

/** @type {ReconnectingSocket | undefined} */
let socket;
/** @type {Map<string, ((message: any) => void)[]>} */
const listeners = new Map();
/** @type {Map<string, (refusal: Refusal) => void>} */
const refusalHandlers = new Map();
/** @type {(() => void)[]} */
const newPlayerListeners = [];
/** @type {((end?: TokenEnd) => void)[]} */
const logoutListeners = [];
/** The player that this tab is connected as. Another tab may store someone else at any time.
 * @type {import("./identity.js").Identity | undefined} */
let activeIdentity;

/**
 * @template {keyof Messages} Type
 * @param {Type} type
 * @param {(message: Messages[Type]) => void} listener The page is redrawn after it.
 */
export function on(type, listener) {
  listeners.set(type, [...(listeners.get(type) ?? []), listener]);
}

/**
 * Handles the refusals of one type of request, or of those with one `id`. Any other refusal shows as a notice.
 * @param {string} type
 * @param {(refusal: Refusal) => void} handler
 */
export const onRefused = (type, handler) => void refusalHandlers.set(type, handler);

/** Hears that someone else plays here now, so that what the last player had is forgotten.
 * @param {() => void} listener */
export const onNewPlayer = (listener) => void newPlayerListeners.push(listener);

/** Hears, before `onNewPlayer`, that the last player is gone: not a guest who has logged in.
 * @param {(end?: TokenEnd) => void} listener */
export const onLogout = (listener) => void logoutListeners.push(listener);

/** Resumes as the stored player. One who has a token connects on any screen, since a game
 * may be waiting for them. */
export function resumeSession() {
  activeIdentity = identity();
  if (activeIdentity.token) connect();
}

/** Connects, unless that is done. */
export function connect() {
  if (connection.banned) return;
  socket ??= new ReconnectingSocket({
    opened: () => syncIdentity() || sendHello(),
    received({ type, ...message }) {
      if (type === "welcome" && !connection.ready && syncIdentity()) return;
      for (const listener of listeners.get(type) ?? []) listener(message);
      redraw();
    },
    lost: () => update(connection, { ready: false, lost: true }),
  });
}

/** Connects anew, so that the server hears of a changed identity. */
export function reconnect() {
  connection.ready = false;
  socket?.reopen();
}

/** Sends a request if connected. Whoever needs it to arrive sends it again on `welcome`.
 * @param {Request} request */
export function send(request) {
  const isAllowed = !isShutOut() || "password" in request;
  if (connection.ready && isAllowed) socket?.send({ id: request.type, ...request });
}

/** Sends what the player asked for, or tells them that it can't go now.
 * @param {Request} request @returns {boolean} Whether it went. */
export function command(request) {
  if (!connection.ready) notify({ text: t("error.offline") });
  send(request);
  return connection.ready;
}

/** The token goes only to a site for members, since elsewhere a proxy's own login may need that header.
 * @param {string} path Under `api/`. @param {RequestInit} [options] @returns {Promise<Response>} */
export async function fetchApi(path, options) {
  const isClosed = connection.site.members_only;
  const headers = isClosed ? { authorization: `Bearer ${identity().token}` } : undefined;
  const url = new URL(`api/${path}`, ROOT);
  const response = await fetch(url, { cache: "no-store", headers, ...options });
  if (isClosed || response.headers.get("www-authenticate") !== "Bearer") return response;
  update(connection.site, { members_only: true });
  return fetchApi(path, options);
}

/** Fetches a room's summary over HTTP. It needs no socket.
 * @param {string} code @returns {Promise<ListedRoom | Refusal>} */
export async function fetchRoom(code) {
  try {
    const signal = AbortSignal.timeout(10_000);
    const response = await fetchApi(`rooms/${encodeURIComponent(code)}`, { signal });
    return await response.json();
  } catch {
    return { error: "offline", message: "" };
  }
}

function sendHello() {
  activeIdentity = identity();
  const { name, token, registered, hasNewAvatar } = activeIdentity;
  // Repeating an account's old picture would undo a change made on another device.
  const avatarName = !registered || hasNewAvatar ? activeIdentity.avatar : undefined;
  const avatar = ANIMALS.find((each) => each === avatarName);
  socket?.send({
    type: "hello",
    id: "hello",
    protocol: VERSION,
    name,
    avatar,
    token,
    detail: true,
  });
}

function announceNewPlayer() {
  for (const listener of newPlayerListeners) listener();
  dispatchRoute();
}

/** Switches to the stored player, if their token differs from this tab's.
 * @param {TokenEnd} [end] @returns {boolean} Whether it switched. */
function syncIdentity(end) {
  const [last, stored] = [activeIdentity, identity()];
  activeIdentity = stored;
  if (!last || last.token === stored.token) return false;
  if (last.registered && last.token && !end) {
    // Every tab does this, since the one that logged out may close before the server is back.
    revoke(last.token, socket);
    socket = undefined;
  }
  update(connection, { banned: false, staff: undefined });
  reconnect();
  connect();
  if (last.registered || end) {
    dismissNotices();
    for (const listener of logoutListeners) listener(end);
    if (!stored.registered) notify({ text: t(`notice.${end === "deleted" ? end : "logged_out"}`) });
  }
  if (last.token) announceNewPlayer();
  return true;
}

/** Forgets the player at once, whether or not the server can be reached. @param {TokenEnd} [end] */
export function logOut(end) {
  // Another tab may have made the new guest already.
  if (identity().token === activeIdentity?.token) becomeGuest();
  syncIdentity(end);
}

/** Makes this tab a second player. The other tabs stay logged in. */
export function playAsSecond() {
  becomeSecondPlayer();
  activeIdentity = identity();
  reconnect();
  announceNewPlayer();
}

// A page in the back-forward cache hears no `storage` events.
for (const type of ["storage", "pageshow"]) {
  addEventListener(type, () => activeIdentity && (syncIdentity() || redraw()));
}
on("logged_out", () => logOut("logged_out"));
on("deleted", () => logOut("deleted"));
on("site", (site) => (connection.site = site));
on("role", (staff) => (connection.staff = staff));
on("muted", ({ left_ms: ms }) => notify(mutedNotice(ms)));

on("welcome", ({ player, token, unencrypted = false, site = {} }) => {
  const isLogin = connection.ready;
  update(connection, { site, staff: undefined });
  storePlayer(player, token);
  activeIdentity = identity();
  if (isLogin) {
    // Block sends for now: the `welcome` listeners send their own requests, which would be doubled.
    connection.ready = false;
    announceNewPlayer();
  }
  update(connection, { ready: true, lost: false, unencrypted });
  socket?.resetBackoff();
});

on("registered", ({ player }) => {
  storePlayer(player);
  activeIdentity = identity();
});

on("error", (refusal) => {
  const handler = refusalHandlers.get(refusal.id ?? "");
  // A refused login is about the account, and not about whoever is connected.
  if (refusal.error === "banned" && refusal.id !== "login") {
    socket?.end();
    socket = undefined;
    update(connection, { ready: false, lost: false, banned: true });
  } else if (handler) handler(refusal);
  else notify(errorNotice(refusal));
});

onRefused("hello", (refusal) => {
  if (refusal.error === "bad_token") {
    if (activeIdentity?.registered) logOut("bad_token");
    else if (!syncIdentity()) {
      changeIdentity({ token: undefined });
      sendHello();
    }
    return;
  }
  if (["bad_message", "too_large"].includes(refusal.error)) {
    changeIdentity({ name: guest().name, named: false });
  }
  notify(errorNotice(refusal));
  socket?.drop();
});
