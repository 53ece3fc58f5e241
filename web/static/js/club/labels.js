// Texts that several of the club's screens show.

/** @import { Player } from "../protocol.types.js" */

/** `2½` for 2.5. @param {number} points */
export function pointsText(points) {
  const [whole, part] = [Math.floor(points), ["", "¼", "½", "¾"][(points * 4) % 4]];
  return whole === 0 && part ? part : `${whole}${part}`;
}

/** The owner's username, if this is a bot account. @param {Player} player */
export const ownerOf = ({ name, registered }) => (registered ? name.split("@")[1] : undefined);
