// A page's request for data. It is sent again after a reconnect.

import { html } from "../core/html.js";
import { errorNotice } from "../core/notices.js";
import { update } from "../core/redraw.js";
import { dispatchRoute, goHome } from "../core/route.js";
import { connect, connection, isShutOut, on, onRefused, send } from "../net/server.js";
import { button } from "../parts/controls.js";
import { noticeText } from "../parts/labels.js";
import { isTemporary } from "../protocol.js";
import { loading } from "../screens/placeholders.js";
import { t } from "./i18n.js";

/** @import { Messages, Refusal } from "../protocol.types.js" */

/** @template {"profile" | "history" | "leaderboard" | "game" | "tournaments" | "season" | "moderation" | "inspected"} Type */
export class Query {
  /** @type {Messages[Type] | null} */
  answer = null;
  /** @type {Refusal | null} */
  failure = null;

  #type;
  /** What is yet to be answered. @type {object | null} */
  #fields = null;
  /** Answers come in order, so only the last that is due belongs to the latest request. */
  #due = 0;

  /** @param {Type} type @param {(answer: Messages[Type]) => void} [answered]
   * @param {string} [request] Its type, if that is not the answer's. */
  constructor(type, answered, request = type) {
    this.#type = request;
    on(type, (answer) => this.#settle(answer, null) && answered?.(answer));
    onRefused(request, (refusal) => this.#settle(null, refusal));
    on("welcome", () => {
      this.#due = 0;
      this.#send();
    });
  }

  /** @param {object} fields `keep` shows the last answer until the new one comes. */
  ask(fields, { keep = false } = {}) {
    update(/** @type {Query<Type>} */ (this), { answer: keep ? this.answer : null, failure: null });
    this.#fields = fields;
    connect();
    this.#send();
  }

  /** Forgets the request and its answer. */
  drop() {
    this.#fields = this.answer = null;
  }

  #send() {
    if (!this.#fields || !connection.ready || isShutOut()) return;
    this.#due++;
    send({ type: this.#type, ...this.#fields });
  }

  /** @param {Messages[Type] | null} answer @param {Refusal | null} failure */
  #settle(answer, failure) {
    // Another part of the page may have asked for it.
    this.#due = Math.max(0, this.#due - 1);
    if (this.#due > 0 || !this.#fields) return false;
    this.#fields = null;
    Object.assign(this, { answer, failure });
    return true;
  }
}

/** The screen while a page's request is pending, or after it failed.
 * @param {Refusal | null} refusal
 * @param {string} [notFound] What a malformed id means to whoever follows a link that was cut short. */
export function loadingOrError(refusal, notFound) {
  if (!refusal) return loading();
  const isCutShort = notFound && refusal.error === "bad_message";
  const failure = isCutShort ? { error: notFound, message: "" } : refusal;
  return {
    view: html`<div class="card error-card stack centred">
      <h1>${noticeText(errorNotice(failure))}</h1>
      ${isTemporary(failure) ? button(t("action.retry"), dispatchRoute) : null}
      ${button(t("action.home"), goHome, { style: "primary" })}
    </div>`,
  };
}
