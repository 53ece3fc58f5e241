// The conversation with the server: the greeting, requests, and who hears which message.

import { t } from "../core/i18n.js";
import { explain, notify } from "../core/notices.js";
import { redraw, update } from "../core/redraw.js";
import { ROOT } from "../core/route.js";
import { VERSION } from "../protocol.js";
import { changeIdentity, guest, identity } from "./identity.js";
import { Link } from "./link.js";

/** @import { ListedRoom, Messages, Refusal, Request } from "../protocol.js" */

/** `lost` is true from a failure until the next welcome; a planned reconnect doesn't set it. */
export const connection = { ready: false, lost: false };

/** @type {Link | undefined} */
let link;
/** @type {Map<string, ((message: any) => void)[]>} */
const listeners = new Map();
/** @type {Map<string, (refusal: Refusal) => void>} */
const refusalHandlers = new Map();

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
  const { name, avatar, token } = identity();
  link?.send({ type: "hello", id: "hello", protocol: VERSION, name, avatar, token, detail: true });
}

on("welcome", ({ player: { id, name, avatar }, token }) => {
  changeIdentity({ id, name, avatar, token });
  update(connection, { ready: true, lost: false });
  link?.settle();
});

on("error", (refusal) => {
  const handler = refusalHandlers.get(refusal.id ?? "");
  if (handler) handler(refusal);
  else notify(explain(refusal));
});

onRefused("hello", (refusal) => {
  if (refusal.error === "bad_token") {
    changeIdentity({ id: undefined, token: undefined });
    greet();
    return;
  }
  if (["bad_message", "too_large"].includes(refusal.error)) {
    changeIdentity({ name: guest().name, named: false });
  }
  notify(explain(refusal));
  link?.drop();
});
