// Takes a tournament's player to their board from any screen, and back to the standings afterwards.

import { dialog, dismissDialog } from "../core/dialog.js";
import { notify } from "../core/notices.js";
import { go, onRoute, route, tournamentUrl } from "../core/route.js";
import { playSound } from "../core/sound.js";
import { on } from "../net/server.js";
import { ownResult } from "../parts/labels.js";
import { currentRoom, enterRoom } from "../state/current-room.js";
import { myGame } from "../state/my-games.js";

/** @import { Room } from "../protocol.types.js" */

/** Long enough to see how the game ended. */
const RETURN_MS = 3000;

/** The rooms that this page has shown. Whoever leaves one is not taken back. @type {Set<string>} */
const opened = new Set();

/** The room on show, while its game is not known to be over. @type {string | null} */
let inPlay = null;

onRoute((now) => {
  const code = now.screen === "room" ? now.code : null;
  if (code) opened.add(code);
  if (code !== inPlay) inPlay = null;
});

/** The result goes with a player who is taken from its board. */
function repeatResult() {
  const { result, seat = null } = currentRoom.model?.room ?? {};
  if (result && seat !== null) notify({ text: ownResult(result, seat) });
}

/** Nobody is taken from another live game, nor is a projector. A slow game opens only from its
 * tournament's page.
 * @param {Pick<Room, "code" | "live" | "status" | "tournament">} room @returns {boolean} Whether it went. */
export function goToBoard({ code, live, status, tournament }) {
  const now = route();
  const page = now.screen === "tournament" ? now : null;
  const isBusy =
    (currentRoom.model?.hasOpponentWaiting ?? myGame(currentRoom.code)?.live) ||
    page?.query.get("view") === "projector";
  if (!tournament || status !== "playing" || opened.has(code) || isBusy) return false;
  if (!live && page?.id !== tournament.tournament_id) return false;
  dismissDialog();
  repeatResult();
  enterRoom(code, "join");
  inPlay = code;
  playSound("start");
  return true;
}

// The round may have begun while the link was down, or during another game.
on("my_rooms", ({ rooms }) => rooms.some((room) => room.live && goToBoard(room)));

// The game may have ended before the page had joined, or while the link was down.
on("room", ({ code, status }) => {
  if (status === "playing" && code === currentRoom.code) inPlay = code;
  else if (status === "over" && code === inPlay) planReturn({ code });
});

on("over", planReturn);

/** @param {{code: string}} finished */
function planReturn({ code }) {
  const { model } = currentRoom;
  if (model?.room.code !== code) return;
  inPlay = null;
  const { tournament, seat, live } = model.room;
  if (!tournament || seat === null || !live) return;
  setTimeout(() => {
    const isTyping = document.querySelector("input:focus:not(:placeholder-shown)");
    const isLooking = dialog.open || isTyping || model.playback.requestedPly !== null;
    if (currentRoom.model !== model || isLooking) return;
    repeatResult();
    go(tournamentUrl(tournament.tournament_id));
  }, RETURN_MS);
}
