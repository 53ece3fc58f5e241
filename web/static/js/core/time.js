import { t } from "./i18n.js";

/** @import { TimeControl } from "../protocol.types.js" */

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** `4:05`, or `1:04:05` from an hour up. @param {number} ms */
export function duration(ms) {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** The two largest units, rounded down from the nearest minute: `2 d 23 h`, `5 h 4 min`, `45 s`.
 * @param {number} ms */
export function span(ms) {
  if (ms < 120_000) return t("time.seconds", { seconds: Math.ceil(Math.max(0, ms) / 1000) });
  const all = Math.round(ms / 60_000);
  const [days, hours, minutes] = [Math.floor(all / 1440), Math.floor(all / 60) % 24, all % 60];
  const parts = [
    days && t("time.days", { days }),
    hours && t("time.hours", { hours }),
    !days && minutes && t("time.minutes", { minutes }),
  ];
  return parts.filter(Boolean).join(" ");
}

/** Whether a time reads better in days and hours than in digits. @param {number} ms */
export const isLong = (ms) => ms > 3 * HOUR_MS;

/** The last ten seconds, or the last fifth of a time per move.
 * @param {number} ms @param {TimeControl | null} control */
export const isLowOnTime = (ms, control) => ms < Math.max(10_000, (control?.per_move_ms ?? 0) / 5);

/** A clock's face, with tenths in the last ten seconds. @param {number} ms */
export function formatClock(ms) {
  if (isLong(ms)) return span(ms);
  return ms < 10_000 ? `${duration(ms)}.${Math.floor(Math.max(0, ms) / 100) % 10}` : duration(ms);
}

/** Whole seconds until a moment. @param {number} moment */
export const secondsUntil = (moment) => Math.max(0, Math.ceil((moment - Date.now()) / 1000));

/** Whole days in words, such as `3 days`, and any other time as `span` has it.
 * @param {number} ms */
export function period(ms) {
  if (ms % DAY_MS) return span(ms);
  const unit = /** @type {const} */ ({ style: "unit", unit: "day", unitDisplay: "long" });
  return (ms / DAY_MS).toLocaleString(document.documentElement.lang, unit);
}

/** `5+3` for minutes and the seconds added each turn, or `3 days per move`.
 * @param {TimeControl | null} control */
export function timeControlName(control) {
  if (!control) return t("clock.none");
  const { base_ms: base, increment_ms: increment, per_move_ms: perMove } = control;
  if (perMove) return t("clock.per_move", { time: period(perMove) });
  return `${base % 60_000 ? duration(base) : base / 60_000}+${increment / 1000}`;
}

/** @param {number} moment */
export const timeUntil = (moment) => span(moment - Date.now());

/** @param {number} moment It may be yet to come. */
export const since = (moment) => Math.max(0, Date.now() - moment);

/** The moment that is this long from now. @param {number | undefined} ms */
export const fromNow = (ms) => (ms === undefined ? null : Date.now() + ms);
