// The wire protocol's version, limits, seats and temporary refusals.

/** @import { Refusal, Seat } from "./protocol.types.js" */

export const VERSION = 1;
export const MAX_NAME_CHARS = 24;
export const MAX_TITLE_CHARS = 60;
export const MAX_ROUNDS = 200;
export const MAX_CHAT_CHARS = 500;
export const MIN_USERNAME_CHARS = 2;
export const MIN_PASSWORD_CHARS = 8;

/** The id of an imported game's player who is no account. */
export const NIL_ID = "00000000-0000-0000-0000-000000000000";

/** @type {Seat[]} */
export const SEATS = [0, 1];

/** @param {Seat} seat @returns {Seat} */
export const other = (seat) => (seat === 0 ? 1 : 0);

/** Whether the same request may succeed later. @param {Refusal} refusal */
export const isTemporary = ({ error }) => error === "unavailable" || error === "rate_limited";
