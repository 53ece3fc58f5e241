// Starts the client, and picks the screen for the address.

import { dismissDialog } from "./core/dialog.js";
import { html, keyed, render } from "./core/html.js";
import { loadLanguage, t } from "./core/i18n.js";
import { drawWith } from "./core/redraw.js";
import { announceRoute } from "./core/route.js";
import { gameName } from "./games/index.js";
import { roomScreen } from "./room/room.js";
import { roomTitle } from "./room/status.js";
import { home } from "./screens/home.js";
import { invite, noWayIn } from "./screens/invite.js";
import { shell } from "./screens/shell.js";
import { visit } from "./state/visit.js";

/** @returns {{title?: string, view: unknown}} */
function screen() {
  const { code, role, table, problem, invite: room } = visit;
  if (!code) return { view: home() };
  if (problem) return { view: noWayIn(code, problem) };
  if (table) return { title: roomTitle(table), view: keyed(table, roomScreen(table)) };
  if (room && !role) return { title: gameName(room.game), view: invite(room) };
  return { view: html`<p class="loading">${t("notice.loading")}</p>` };
}

await loadLanguage();
addEventListener("popstate", dismissDialog);
announceRoute();
drawWith(() => {
  const { title, view } = screen();
  document.title = title ? `${title} · Gridhall` : "Gridhall";
  render(shell(view), document.body);
});
