// The tournaments' screens, by address.

import { onRoute, route } from "../../core/route.js";
import { follow } from "./followed.js";
import { listPage, openList } from "./list.js";
import { watchBoards } from "./live-boards.js";
import { tournamentPage } from "./page.js";
import { openSeason, seasonPage } from "./season.js";

/** @param {import("../../core/route.js").Route} now */
function open(now) {
  if (now.screen !== "tournament") watchBoards([]);
  follow(now.screen === "tournament" ? now.id : null);
  if (now.screen === "season") openSeason(now.id);
  if (now.screen === "tournaments") openList(now.query);
}

export function page() {
  const now = route();
  if (now.screen === "tournament") return tournamentPage(now.query.get("view"));
  return now.screen === "season" ? seasonPage() : listPage();
}

onRoute(open);
open(route());
