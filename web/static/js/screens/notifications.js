// Notifications in the page: news of other games and of challenges, each a click from its place.

import { dialog } from "../core/dialog.js";
import { tOptional, t } from "../core/i18n.js";
import { dismissNotices, notify } from "../core/notices.js";
import { notificationText } from "../core/notification-text.js";
import { goToRoom, route } from "../core/route.js";
import { playSound } from "../core/sound.js";
import { isMe } from "../net/identity.js";
import { on, send } from "../net/server.js";
import { confirmLeave } from "../parts/confirm.js";
import { playerName } from "../parts/labels.js";
import { absences } from "../state/absences.js";
import { isUrgent, onChallengeEnded } from "../state/challenges.js";
import { currentRoom, enterRoom, roomInSight } from "../state/current-room.js";
import { myGame } from "../state/my-games.js";
import { awaitedChallenges, onUnaskedRoom } from "../state/start.js";
import { openMyGame, showMyGames } from "./my-games.js";
import { goToBoard } from "./tournament-games.js";

/** @import { GameNotification, TimeControl } from "../protocol.types.js" */

/** One at a time, so that they stay clear of the board. @param {GameNotification} notification */
function show(notification) {
  const { title, body } = notificationText(notification, tOptional);
  const { code } = notification;
  dismissNotices(({ open }) => open !== undefined);
  notify({ text: `${title} · ${body}`, open: code ? () => openMyGame(code) : showMyGames });
  playSound("notice");
}

/** Takes a player who is idle at home into a game that has begun, unless it is played over days.
 * @param {GameNotification & {code: string}} started @param {TimeControl | null} [clock] */
function announceStart(started, clock) {
  const isBusy = dialog.open || document.activeElement instanceof HTMLInputElement;
  if (route().screen !== "home" || document.hidden || isBusy || clock?.per_move_ms) show(started);
  else {
    enterRoom(started.code, "join");
    playSound("start");
  }
}

on("notification", (notification) => {
  const { topic, kind, code } = notification;
  // Without this the server pushes it.
  if (!document.hidden) send({ type: "notification_seen", topic });
  if (code === roomInSight()) return;
  const listed = myGame(code);
  if (kind === "started" && code && listed) announceStart({ ...notification, code }, listed.clock);
  else if (!absences().some((absence) => absence.code === code)) show(notification);
});

onUnaskedRoom((room) => {
  const { code, game, clock, players } = room;
  const opponent = players.find((player) => !isMe(player));
  if (!opponent || goToBoard(room)) return;
  const started = { topic: code, kind: "started", game, opponent: playerName(opponent), code };
  announceStart(started, clock);
});

// During a live game an urgent challenge has no card.
on("challenged", (challenge) => {
  const { challenge_id: topic, from, game } = challenge;
  if (isMe(from) || !isUrgent(challenge) || !currentRoom.model?.hasOpponentWaiting) return;
  show({ topic, kind: "challenge", game, opponent: playerName(from) });
});

onChallengeEnded(({ challenge_id: id, from, to }, reason) => {
  if (reason !== "declined" || !isMe(from) || awaitedChallenges.has(id)) return;
  notify({ text: t("challenge.declined_by", { name: playerName(to) }) });
});

// The service worker says that a push was chosen.
navigator.serviceWorker?.addEventListener("message", ({ data: { code } }) =>
  code ? confirmLeave(() => goToRoom(code), code) : showMyGames(),
);
