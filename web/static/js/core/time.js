import { t } from "./i18n.js";

/** @import { TimeControl } from "../protocol.types.js" */

/** `4:05`, or `1:04:05` from an hour up. @param {number} ms */
export function duration(ms) {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** A clock's face, with tenths in the last ten seconds. @param {number} ms */
export const formatClock = (ms) =>
  ms < 10_000 ? `${duration(ms)}.${Math.floor(Math.max(0, ms) / 100) % 10}` : duration(ms);

/** Whole seconds until a moment. @param {number} moment */
export const secondsUntil = (moment) => Math.max(0, Math.ceil((moment - Date.now()) / 1000));

/** `5+3`: minutes, and seconds added each turn. @param {TimeControl | null} control */
export function timeControlName(control) {
  if (!control) return t("clock.none");
  const { base_ms: base, increment_ms: increment } = control;
  return `${base % 60_000 ? duration(base) : base / 60_000}+${increment / 1000}`;
}

/** The time until a moment, in units that suit it: `45 s`, `12 min`, `13 d 23 h`.
 * @param {number} moment */
export function timeUntil(moment) {
  const seconds = secondsUntil(moment);
  const minutes = Math.ceil(seconds / 60);
  const hours = Math.ceil(minutes / 60);
  if (seconds <= 120) return t("time.seconds", { seconds });
  if (minutes <= 120) return t("time.minutes", { minutes });
  if (hours < 24) return t("time.hours", { hours });
  const days = t("time.days", { days: Math.floor(hours / 24) });
  return hours % 24 ? `${days} ${t("time.hours", { hours: hours % 24 })}` : days;
}
