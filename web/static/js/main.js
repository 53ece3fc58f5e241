// Starts the client, and picks the screen for the address.

import { club, loadClubWith, withClub } from "./core/club.js";
import { closeDialog, closeStaleDialog, dismissDialog } from "./core/dialog.js";
import { keyed, render } from "./core/html.js";
import { loadLanguage, t } from "./core/i18n.js";
import { setRenderer } from "./core/redraw.js";
import { dispatchRoute, route } from "./core/route.js";
import { gameName, hasBoard } from "./games/index.js";
import { fetchGuest, restoreGuest } from "./net/guest-cookie.js";
import { connection, isShutOut, on, onNewPlayer, resumeSession } from "./net/server.js";
import { roomScreen } from "./room/room.js";
import { roomTitle } from "./room/status.js";
import { countdownTitle, endingTitle } from "./screens/absence.js";
import { logOutButton } from "./screens/account.js";
import { appLayout } from "./screens/app-layout.js";
import { challengeTitle } from "./screens/challenges.js";
import { home } from "./screens/home.js";
import { invite, joinError } from "./screens/invite.js";
import { dueCount } from "./screens/my-games.js";
import "./screens/notifications.js";
import { loading, outdated, errorScreen } from "./screens/placeholders.js";
// A logout clears the last set-up, whether or not its dialog has been loaded.
import "./state/game-settings.js";
import "./state/history.js";
import { currentRoom } from "./state/current-room.js";

/** @returns {import("./core/html.js").Screen} */
function screen() {
  const { code, role, model, failure, lastGame, invite: room } = currentRoom;
  if (connection.banned) return errorScreen(t("error.banned"), logOutButton());
  if (route().screen === "home" && !isShutOut()) return { view: home() };
  if (!code || isShutOut()) {
    if (club.hasFailed) return errorScreen(t("error.not_loaded"));
    if (!club.loaded) withClub();
    return club.loaded?.page() ?? loading();
  }
  if (failure) return { view: joinError(code, failure, lastGame) };
  const spec = (model?.room ?? room)?.game;
  if (spec && !hasBoard(spec)) return outdated();
  if (model) return { title: roomTitle(model), view: keyed(model, roomScreen(model)) };
  if (room && !role) return { title: gameName(room.game), view: invite(room) };
  return loading();
}

loadClubWith(() => import("./club/index.js"));
const [guest] = await Promise.all([fetchGuest(), loadLanguage()]);
if (guest) restoreGuest(guest);
addEventListener("popstate", dismissDialog);
/** A new player gets a new screen, so that no field keeps what the last one typed. */
let playerCount = 0;
onNewPlayer(() => {
  playerCount++;
  closeDialog();
});
on("error", () => connection.banned && closeDialog());
on("role", () => withClub());
resumeSession();
dispatchRoute();
setRenderer(() => {
  closeStaleDialog();
  const { title: own, view } = screen();
  const ending = currentRoom.model?.hasOpponentWaiting ? undefined : endingTitle();
  const title = countdownTitle() ?? challengeTitle() ?? ending ?? own;
  const count = countdownTitle() || challengeTitle() ? 0 : dueCount();
  document.title = `${count ? `(${count}) ` : ""}${title ? `${title} · ` : ""}${connection.site.name ?? "Gridhall"}`;
  render(appLayout(keyed(playerCount, view)), document.body);
});
