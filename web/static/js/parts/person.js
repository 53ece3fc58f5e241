import { withClub } from "../core/club.js";
import { html } from "../core/html.js";
import { isBlocked } from "../net/blocks.js";

/** @import { Markup } from "../core/html.js" */
/** @import { Player } from "../protocol.types.js" */

/** Opens a player's card, to see their games, challenge them or block them.
 * @param {Player} player @param {Markup} content */
export const personButton = (player, content) =>
  html`<button
    class="person ${isBlocked(player) ? "blocked" : ""}"
    aria-haspopup="dialog"
    @click=${() => withClub((club) => club.showPerson(player))}
  >
    ${content}
  </button>`;
