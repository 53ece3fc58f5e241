// Live games that the player is away from, and those that ended while they were away.

import { redraw } from "../core/redraw.js";
import { playSound } from "../core/sound.js";
import { connection, on, onNewPlayer } from "../net/server.js";
import { currentRoom } from "./current-room.js";

/** @import { Result, Seat } from "../protocol.types.js" */
/** @typedef {{code: string, seat: Seat, claimAt: number}} Countdown */
/** @typedef {{code: string, seat: Seat, result?: Result}} Ending */

/** @type {Map<string, Countdown>} */
const countdowns = new Map();
/** They stay until dismissed: the player may not be looking. @type {Map<string, Ending>} */
const endings = new Map();
let timer = 0;

/** @param {{code: string}} room */
const isElsewhere = ({ code }) => code !== currentRoom.code || !currentRoom.role;

/** The most urgent first. @returns {(Countdown | Ending)[]} */
export const absences = () =>
  [...[...countdowns.values()].sort((a, b) => a.claimAt - b.claimAt), ...endings.values()].filter(
    isElsewhere,
  );

/** @param {string} code */
export function dismissAbsence(code) {
  countdowns.delete(code);
  endings.delete(code);
  redraw();
}

/** The tab's title counts too, so this goes on while the tab is hidden. */
function tick() {
  redraw();
  if (countdowns.size === 0) clearInterval(timer);
}

on("absent", ({ code, seat, claim_in_ms: claimIn, result }) => {
  const isNews = isElsewhere({ code }) && !countdowns.has(code);
  dismissAbsence(code);
  if (result) {
    if (!isElsewhere({ code })) return;
    endings.set(code, { code, seat, result });
    playSound("end");
  } else if (claimIn !== undefined) {
    countdowns.set(code, { code, seat, claimAt: Date.now() + claimIn });
    if (isNews) playSound("notice");
    clearInterval(timer);
    timer = setInterval(tick, 1000);
  }
});

on("room", ({ code }) => dismissAbsence(code));

// The server repeats the countdowns that still run, but not an end that came while disconnected.
on("welcome", ({ rooms }) => {
  for (const { code, seat } of countdowns.values()) {
    if (!rooms.includes(code)) endings.set(code, { code, seat });
  }
  countdowns.clear();
});

function forgetAll() {
  countdowns.clear();
  endings.clear();
}

onNewPlayer(forgetAll);
on("error", () => connection.banned && forgetAll());
