// The dialog that waits for a quick match, and the open games that can be taken instead.

import { withClub } from "../core/club.js";
import { dismissDialog, openDialog } from "../core/dialog.js";
import { html, nothing } from "../core/html.js";
import { t } from "../core/i18n.js";
import { period } from "../core/time.js";
import { gameOf } from "../games/index.js";
import { identity } from "../net/identity.js";
import { button } from "../parts/controls.js";
import { gameRow, gameSummary, noticeText } from "../parts/labels.js";
import { countdown } from "../parts/live-time.js";
import { enterRoom } from "../state/current-room.js";
import { openGames } from "../state/lobby.js";
import { dismissGame } from "../state/my-games.js";
import { requestGame, start, cancelRequest } from "../state/start.js";

/** @import { GameSettings } from "../state/start.js" */

/** Ends the player's own search, whether it is a seek or a waiting room. */
function withdraw() {
  if (start.posted) dismissGame(start.posted.code);
  dismissDialog();
}

/** Someone's seek or waiting room, which a click takes.
 * @param {ReturnType<typeof openGames>[number]} open */
export function openGameRow(open) {
  const { game, clock, rated } = open;
  return gameRow(open, t("code" in open ? "action.join" : "action.play"), () => {
    withdraw();
    if ("code" in open) enterRoom(open.code, "join");
    else if (rated && !identity().registered)
      withClub((club) => club.showLogin({ reason: t("rated.needs_account") }));
    else seekMatch({ game, clock: clock ?? undefined, rated });
  });
}

/** The open games of the same family, those with the same options first. @param {string} spec */
function alternativesTo(spec) {
  const { family, values } = gameOf(spec);
  const differs = (/** @type {{game: string}} */ { game }) =>
    Number(JSON.stringify(gameOf(game).values) !== JSON.stringify(values));
  return openGames()
    .filter(
      ({ game, rated }) => gameOf(game).family === family && (!rated || identity().registered),
    )
    .sort((a, b) => differs(a) - differs(b));
}

/** @param {GameSettings} gameSettings */
function outcome(gameSettings) {
  const others = alternativesTo(gameSettings.game);
  const offers =
    others.length === 0
      ? nothing
      : html`<div class="alternatives">
          <h3>${t("quick.others")}</h3>
          <ul class="rows">
            ${others.map(openGameRow)}
          </ul>
        </div>`;
  if (start.request) {
    return html`${countdown(start.search)}
      <p role="status">${t("quick.searching")}</p>
      ${offers}
      <div class="buttons">${button(t("action.cancel"), dismissDialog)}</div>`;
  }
  if (start.posted) {
    return html`<p role="status">${t("quick.posted", { time: period(start.posted.lengthMs) })}</p>
      ${offers}
      <div class="buttons">
        ${button(t("action.withdraw"), withdraw)}
        ${button(t("action.done"), dismissDialog, { style: "primary" })}
      </div>`;
  }
  const playBot = () => requestGame("create", { ...gameSettings, rated: false, bot: "medium" });
  const nobody = t(others.length > 0 ? "quick.no_match" : "quick.nobody");
  return html`<p class="verdict" role="alert">
      ${start.failure ? noticeText(start.failure) : nobody}
    </p>
    ${offers}
    <div class="stack tight">
      ${button(t("quick.bot"), playBot, { style: "primary", iconName: "bot" })}
      ${button(t("action.retry"), () => requestGame("quick", gameSettings), { iconName: "again" })}
      ${button(t("action.cancel"), dismissDialog, { style: "quiet" })}
    </div>`;
}

/** @param {GameSettings} gameSettings */
export function seekMatch(gameSettings) {
  requestGame("quick", gameSettings);
  openDialog({
    title: () => t("mode.quick"),
    body: () =>
      html`<div class="stack centred">
        <p class="muted">${gameSummary(gameSettings)}</p>
        ${outcome(gameSettings)}
      </div>`,
    onDismiss: cancelRequest,
  });
}
