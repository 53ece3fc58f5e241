// Going to another screen, which may mean walking away from an opponent.

import { dismissDialog } from "../core/dialog.js";
import { html } from "../core/html.js";
import { go, inPage } from "../core/route.js";
import { askFirst } from "../parts/confirm.js";
import { visit } from "../state/visit.js";

/** Does something that leaves the room, but asks first if the player would be missed.
 * @param {() => void} action */
export function leaveFor(action) {
  dismissDialog();
  if (visit.table?.wouldBeMissed) askFirst("leave", action);
  else action();
}

/** A link to another screen.
 * @param {string} url @param {import("../core/html.js").Markup} content */
export const pageLink = (url, content, style = "") =>
  html`<a class=${style} href=${url} @click=${inPage(() => leaveFor(() => go(url)))}
    >${content}</a
  >`;
