import { html } from "../../core/html.js";
import { gameUrl, onLinkClick, roomUrl } from "../../core/route.js";
import { pageLink } from "../../parts/confirm.js";
import { enterRoom } from "../../state/current-room.js";
import { myGame } from "../../state/my-games.js";
import { t } from "./i18n.js";
import { wasPlayed } from "./model.js";

/** @import { Markup } from "../../core/html.js" */
/** @import { BoardGame } from "../../tournament.types.js" */

/** Leads to a game in play, as its player or to watch. @param {string} code @param {Markup} content */
export function roomLink(code, content, style = "") {
  const enter = () => enterRoom(code, myGame(code) ? "join" : "watch");
  return html`<a class=${style} href=${roomUrl(code)} @click=${onLinkClick(enter)}>${content}</a>`;
}

/** A result that leads to its game, if that was played here.
 * @param {BoardGame | undefined} game @param {Markup} result */
export function gameLink(game, result) {
  if (game?.code) return roomLink(game.code, t("action.watch"), "in-play");
  return game?.game_id && wasPlayed(game) ? pageLink(gameUrl(game.game_id), result) : result;
}
