// A new game's settings, shared by the set-up, challenge and play-on dialogs.

import { Stored } from "../core/storage.js";
import { DAY_MS } from "../core/time.js";
import { gameOf, specOf } from "../games/index.js";
import { identity } from "../net/identity.js";
import { on, onLogout, send } from "../net/server.js";

/** @import { Family, Values } from "../games/family.types.js" */

export const MODES = /** @type {const} */ (["friend", "quick", "bot", "hotseat"]);
export const LEVELS = ["easy", "medium", "hard", "max"];

const DEFAULTS = {
  mode: /** @type {(typeof MODES)[number]} */ ("friend"),
  clock: "",
  seat: "random",
  bot: "medium",
  isPublic: false,
  isRated: false,
  /** The options last chosen, by family. */
  options: /** @type {Record<string, Values>} */ ({}),
};

/** @type {Stored<Partial<typeof DEFAULTS> & {position?: undefined}>} */
const lastUsed = new Stored("localStorage", "setup", {});
export const form = { ...DEFAULTS, ...lastUsed.get(), position: "" };

onLogout(() => {
  lastUsed.clear();
  Object.assign(form, DEFAULTS, { position: "" });
});

/** The server's bots by family, each name with what it does. @type {Record<string, Map<string, string>>} */
export const bots = {};
/** Its ladder, and the level of that which suits the player, by family.
 * @type {Record<string, {levels: string[], matched: string} | undefined>} */
export const ladders = {};
/** @type {Family | undefined} */
let latest;

/** @param {Family} family */
export function askForBots(family) {
  latest = family;
  send({ type: "bots", game: family.name });
}

on("welcome", () => latest && askForBots(latest));
on("bots", ({ game, bots: listed, ladder: levels, matched }) => {
  bots[game] = new Map(listed.map(({ name, about }) => [name, about]));
  ladders[game] = { levels, matched };
});

/** @param {string} preset Such as `5+3`, `3d` for days per move, or empty for no clock. */
export function timeControlOf(preset) {
  if (preset.endsWith("d")) {
    const ms = parseInt(preset) * DAY_MS;
    return { base_ms: ms, increment_ms: 0, per_move_ms: ms };
  }
  const [minutes, seconds] = preset.split("+").map(Number);
  return preset ? { base_ms: minutes * 60_000, increment_ms: seconds * 1000 } : undefined;
}

/** Days per move are not for a solo game or an arena.
 * @param {boolean} hidesDays @param {{clock: string}} [choice] */
export const chosenClock = (hidesDays, { clock } = form) =>
  hidesDays && clock.endsWith("d") ? "" : clock;

/** @param {Family} family @param {boolean} isCompetitive Whether it is rated or a tournament's. */
export const chosenGame = (family, isCompetitive) =>
  gameOf(specOf(family, form.options[family.name] ?? {}, isCompetitive));

/** @param {Family} family */
export const chosenBot = (family) =>
  /^(match$|level-)/.test(form.bot) || (bots[family.name] ?? new Set(LEVELS)).has(form.bot)
    ? form.bot
    : DEFAULTS.bot;

export const isRated = () => form.isRated && identity().registered === true;

/** @param {string} seat */
export const seatOf = (seat) => (seat === "random" ? undefined : Number(seat));

/** The game, clock and `rated` that the form holds, which are remembered for next time.
 * @param {Family} family @param {boolean} rated */
export function submitSettings(family, rated, isSolo = false) {
  lastUsed.set({ ...form, position: undefined });
  const clock = timeControlOf(chosenClock(isSolo));
  return { game: chosenGame(family, rated).spec, clock, rated };
}
