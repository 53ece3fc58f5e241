// A WebSocket that keeps itself alive: it notices a dead link and reconnects with backoff.

import { ROOT } from "../core/route.js";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
const PING_AFTER_MS = 15_000;
const ANSWER_WITHIN_MS = 8000;

/** @typedef {{opened(): void, received(message: any): void, lost(): void}} Handlers */

export class ReconnectingSocket {
  #url = new URL("ws", ROOT).href.replace(/^http/, "ws");
  #handlers;
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  /** One timer does for all: the next ping, the wait for an answer, or the next try. */
  #timer = 0;
  #awaitsAnswer = false;
  #hasEnded = false;

  /** @param {Handlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    this.reopen();
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    // A dead link should show soon after the player acts, not at the next routine ping.
    if (!this.#awaitsAnswer) this.#after(1000, () => this.#ping());
  }

  /** Gives the connection, in whatever state, to new handlers. @param {Handlers} handlers */
  setHandlers(handlers) {
    this.#handlers = handlers;
  }

  /** Says that the connection proved good, so that the next loss is retried quickly. */
  resetBackoff() {
    this.#failures = 0;
  }

  /** Replaces the connection at once. */
  reopen() {
    if (this.#hasEnded) return;
    this.#close();
    const socket = (this.#socket = new WebSocket(this.#url));
    socket.onopen = () => this.#handlers.opened();
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }) => {
      this.#awaitsAnswer = false;
      this.#after(PING_AFTER_MS, () => this.#ping());
      this.#handlers.received(JSON.parse(data));
    };
    this.#expectAnswer();
  }

  /** Gives the connection up, and tries again after a while. */
  drop() {
    this.#close();
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#after(longest * (0.5 + Math.random() / 2), () => this.reopen());
    this.#handlers.lost();
  }

  /** Gives the connection up for good. */
  end() {
    this.#hasEnded = true;
    this.#close();
    clearTimeout(this.#timer);
  }

  #close() {
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  /** After a sleep the socket may look open and be dead. */
  #wake() {
    if (!this.#socket) this.reopen();
    else if (!this.#awaitsAnswer) this.#ping();
  }

  #ping() {
    this.#expectAnswer();
    this.send({ type: "ping" });
  }

  #expectAnswer() {
    this.#awaitsAnswer = true;
    this.#after(ANSWER_WITHIN_MS, () => this.drop());
  }

  /** @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
