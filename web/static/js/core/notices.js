// Short messages that show for a few seconds.

import { tOptional, t } from "./i18n.js";
import { update } from "./redraw.js";
import { span } from "./time.js";

/** @import { Refusal } from "../protocol.types.js" */
/**
 * `cause` is the server's English, `chatRoom` the room whose chat the text is from, and `open` what
 * a click on it does.
 * @typedef {{text: string, cause?: string | string[], chatRoom?: string, open?: () => void}} Notice
 */

const SHOWN_MS = 6000;

/** Errors shown with the server's own message, which names the rule or the square. */
const NEEDS_CAUSE = ["bad_game", "bad_message", "illegal_move", "not_allowed", "rate_limited"];

export const notices = { shown: /** @type {Notice[]} */ ([]) };

/** @param {Notice} notice */
export function notify(notice) {
  const others = notices.shown.filter(({ text }) => text !== notice.text);
  update(notices, { shown: [...others.slice(-2), notice] });
  setTimeout(() => dismissNotices((each) => each === notice), SHOWN_MS);
}

/** @param {(notice: Notice) => boolean} [which] All, if absent. */
export const dismissNotices = (which = () => true) =>
  update(notices, { shown: notices.shown.filter((each) => !which(each)) });

/** @param {number} ms For how long; 0 if no longer. */
export const mutedNotice = (ms) => ({
  text: t(ms ? "error.muted" : "notice.unmuted", { time: span(ms) }),
});

/** @param {Refusal} refusal @returns {Notice} */
export function errorNotice({ error, message, left_ms: ms }) {
  if (ms) return mutedNotice(ms);
  const text = tOptional(`error.${error}`);
  const cause = !text || NEEDS_CAUSE.includes(error) ? message : undefined;
  return { text: text ?? t("error.other"), cause };
}
