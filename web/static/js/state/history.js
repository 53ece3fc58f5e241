// Keeps Back from showing one player's pages to the next. A page cannot delete history entries, so
// each is tagged with its player, and leads home for anyone else.

import { ROOT, guardRoute, route } from "../core/route.js";
import { ownerTag } from "../net/identity.js";
import { on, onLogout, onNewPlayer } from "../net/server.js";

/** Whether the page came by a link, and has yet to be welcomed. */
let isFromLink = history.state === null;

function tagEntry() {
  const owner = ownerTag();
  if (history.state?.owner !== owner) history.replaceState({ owner }, "");
}

function leavePersonalPage() {
  const now = route();
  const isOwnList = now.screen === "player" && !now.username && !now.query.has("next");
  if (now.screen !== "leaderboard" && !isOwnList) history.replaceState(null, "", ROOT);
}

guardRoute(() => {
  const owner = history.state?.owner;
  if (owner && owner !== ownerTag()) leavePersonalPage();
  tagEntry();
});

onLogout((end) => {
  // A link still opens in a browser that was logged out while it was closed.
  if (end !== "bad_token" || !isFromLink) leavePersonalPage();
});
onNewPlayer(tagEntry);

on("welcome", () => {
  isFromLink = false;
  tagEntry();
});
