// The conversation with the server: the greeting, requests, and who hears which message.

import { t } from "../core/i18n.js";
import { explain, notify } from "../core/notices.js";
import { redraw, update } from "../core/redraw.js";
import { ROOT, announceRoute } from "../core/route.js";
import { VERSION } from "../protocol.js";
import { ANIMALS, becomeGuest, changeIdentity, guest, identity, recognise } from "./identity.js";
import { Link } from "./link.js";

/** @import { ListedRoom, Messages, Refusal, Request } from "../protocol.types.js" */

/** `lost` is true from a failure until the next welcome; a planned reconnect doesn't set it. */
export const connection = { ready: false, lost: false, banned: false };

/** @type {Link | undefined} */
let link;
/** @type {Map<string, ((message: any) => void)[]>} */
const listeners = new Map();
/** @type {Map<string, (refusal: Refusal) => void>} */
const refusalHandlers = new Map();
/** @type {(() => void)[]} */
const newPlayerListeners = [];
/** Who this tab speaks for. Another tab may store someone else at any time.
 * @type {import("./identity.js").Identity | undefined} */
let speaker;

/**
 * @template {keyof Messages} Type
 * @param {Type} type
 * @param {(message: Messages[Type]) => void} listener The page is redrawn after it.
 */
export function on(type, listener) {
  listeners.set(type, [...(listeners.get(type) ?? []), listener]);
}

/**
 * Handles the refusals of one type of request. Any other refusal shows as a notice.
 * @param {string} type
 * @param {(refusal: Refusal) => void} handler
 */
export const onRefused = (type, handler) => void refusalHandlers.set(type, handler);

/** Hears that someone else plays here now, so that what the last player had is forgotten.
 * @param {() => void} listener */
export const onNewPlayer = (listener) => void newPlayerListeners.push(listener);

/** Connects, unless that is done. */
export function connect() {
  link ??= new Link(new URL("ws", ROOT), {
    opened: greet,
    received({ type, ...message }) {
      for (const listener of listeners.get(type) ?? []) listener(message);
      redraw();
    },
    lost: () => update(connection, { ready: false, lost: true }),
  });
}

/** Connects anew, so that the server hears of a changed identity. */
export function reintroduce() {
  connection.ready = false;
  link?.reopen();
}

/** Sends a request if connected. Whoever needs it to arrive sends it again on `welcome`.
 * @param {Request} request */
export function send(request) {
  if (connection.ready) link?.send({ ...request, id: request.type });
}

/** Sends what the player asked for, or tells them that it can't go now.
 * @param {Request} request @returns {boolean} Whether it went. */
export function command(request) {
  if (!connection.ready) notify({ text: t("error.offline") });
  send(request);
  return connection.ready;
}

/** A room from the outside. It needs no connection.
 * @param {string} code @returns {Promise<ListedRoom | Refusal>} */
export async function fetchRoom(code) {
  try {
    const url = new URL(`api/rooms/${encodeURIComponent(code)}`, ROOT);
    const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(10_000) });
    return await response.json();
  } catch {
    return { error: "offline", message: "" };
  }
}

function greet() {
  speaker = identity();
  const { name, token, registered, hasNewAvatar } = speaker;
  // Repeating an account's old picture would undo a change made on another device.
  const picture = !registered || hasNewAvatar ? speaker.avatar : undefined;
  const avatar = ANIMALS.find((each) => each === picture);
  link?.send({ type: "hello", id: "hello", protocol: VERSION, name, avatar, token, detail: true });
}

function announceNewPlayer() {
  for (const listener of newPlayerListeners) listener();
  announceRoute();
}

/** Goes over to whoever is stored, if that is someone else. @returns {boolean} Whether it was. */
function followStored() {
  const [last, stored] = [speaker, identity()];
  if (!last || last.token === stored.token) return false;
  speaker = stored;
  if (last.registered && !stored.registered) notify({ text: t("notice.logged_out") });
  reintroduce();
  if (last.token) announceNewPlayer();
  return true;
}

function loggedOut() {
  // Every tab hears of it, and the first has already made the new guest.
  if (identity().token === speaker?.token) becomeGuest();
  notify({ text: t("notice.logged_out") });
  followStored();
}

addEventListener("storage", () => followStored() || redraw());
on("logged_out", loggedOut);

on("welcome", ({ player, token }) => {
  const isLogin = connection.ready;
  if (!isLogin && followStored()) return;
  changeIdentity({ token });
  recognise(player);
  speaker = identity();
  if (isLogin) {
    // Nothing may be asked twice: each `welcome` listener is about to ask for what it needs.
    connection.ready = false;
    announceNewPlayer();
  }
  update(connection, { ready: true, lost: false });
  link?.settle();
});

on("registered", ({ player }) => {
  recognise(player);
  speaker = identity();
});

on("error", (refusal) => {
  const handler = refusalHandlers.get(refusal.id ?? "");
  // A refused login is about the account, and not about whoever is connected.
  if (refusal.error === "banned" && refusal.id !== "login") {
    link?.end();
    update(connection, { ready: false, lost: false, banned: true });
  } else if (handler) handler(refusal);
  else notify(explain(refusal));
});

onRefused("hello", (refusal) => {
  if (refusal.error === "bad_token") {
    if (speaker?.registered) loggedOut();
    else if (!followStored()) {
      changeIdentity({ id: undefined, token: undefined });
      greet();
    }
    return;
  }
  if (["bad_message", "too_large"].includes(refusal.error)) {
    changeIdentity({ name: guest().name, named: false });
  }
  notify(explain(refusal));
  link?.drop();
});
