// What a moderator can do about one player.

import { dialog, openDialog } from "../../core/dialog.js";
import { html, nothing } from "../../core/html.js";
import { errorNotice } from "../../core/notices.js";
import { span } from "../../core/time.js";
import { isMe } from "../../net/identity.js";
import { command, on, onNewPlayer } from "../../net/server.js";
import { button, chips } from "../../parts/controls.js";
import { noticeText, playerName } from "../../parts/labels.js";
import { copy } from "../../room/export.js";
import { openConfirmation } from "../confirmation.js";
import { t } from "../i18n.js";
import { ownerOf } from "../labels.js";
import { Query } from "../query.js";
import { speaker } from "./speaker.js";
import { ownRole } from "./staff.js";

/** @import { PlayerStatus } from "../../moderation.types.js" */
/** @import { Player, Request } from "../../protocol.types.js" */

const ROLES = /** @type {const} */ (["member", "moderator", "admin"]);
const MUTES = [10, 60, 24 * 60];

const inspected = new Query("inspected", undefined, "inspect");
/** @type {{player: Player, dialog: unknown} | null} */
let shown = null;

onNewPlayer(() => inspected.drop());
on("moderated", () => {
  if (shown && shown.dialog === dialog.open) inspected.ask(speaker(shown.player), { keep: true });
});

on("password_reset", ({ player, password }) =>
  openDialog({
    title: () => t("mod.reset"),
    body: () =>
      html`<div class="stack">
        <p>${t("mod.reset.done", { name: playerName(player) })}</p>
        <p class="new-password notation">${password}</p>
        ${button(t("action.copy"), () => copy(password), { style: "primary" })}
      </div>`,
  }),
);

/** @param {PlayerStatus} status */
export const statusText = ({ player, role, banned, muted_ms: ms }) =>
  [
    t(player.registered ? `mod.${role}` : "player.guest"),
    banned ? t("room.banned") : [],
    ms ? t("mod.muted", { time: span(ms) }) : [],
  ]
    .flat()
    .join(" · ");

/** A button that asks first, and then comes back.
 * @param {Player} player @param {"mod.ban" | "mod.reset"} what @param {Request} request */
function askingButton(player, what, request) {
  const back = () => showPlayerActions(player);
  const text = t(`${what}.what`, { name: playerName(player) });
  const agree = () => command(request) && back();
  return button(t(what), () => openConfirmation({ title: t(what), text, agree, cancel: back }));
}

/** @param {PlayerStatus & {lines: string[]}} status */
function actions({ player, role, banned, muted_ms: ms, lines }) {
  /** @param {string} type @param {object} fields */
  const act = (type, fields) => command({ type, player: player.id, ...fields });
  const mute = (/** @type {number} */ minutes) =>
    button(t("mod.mute", { time: span(minutes * 60_000) }), () => act("mute", { minutes }));
  return html`<div class="button-row">
      ${MUTES.map(mute)}
      ${ms ? button(t("mod.unmute"), () => act("mute", { minutes: 0 })) : nothing}
    </div>
    <div class="button-row">
      ${banned
        ? button(t("mod.unban"), () => act("ban", { on: false }))
        : askingButton(player, "mod.ban", { type: "ban", player: player.id, on: true })}
      ${player.registered && !ownerOf(player)
        ? askingButton(player, "mod.reset", { type: "reset_password", player: player.id })
        : nothing}
    </div>
    ${banned && !player.registered
      ? html`<p class="small muted">${t("mod.newcomers.about")}</p>
          ${button(t("mod.newcomers"), () => command({ type: "mute_newcomers", minutes: 60 }))}`
      : nothing}
    ${player.registered && !ownerOf(player) && ownRole() === "admin"
      ? chips({
          label: t("mod.role"),
          choices: ROLES,
          value: role,
          show: (each) => t(`mod.${each}`),
          pick: (each) => act("set_role", { role: each }),
        })
      : nothing}
    ${quoted(player, [...new Set(lines)])}`;
}

/** A player's lines, each of which can be deleted from every chat.
 * @param {Player} player @param {string[]} lines */
export const quoted = (player, lines) =>
  html`<ul class="entries">
    ${lines.map(
      (text) =>
        html`<li>
          <q><bdi>${text}</bdi></q>
          ${button(
            t("mod.delete"),
            () => command({ type: "delete_chat", player: player.id, text }),
            {
              style: "quiet",
            },
          )}
        </li>`,
    )}
  </ul>`;

function body() {
  const { answer, failure } = inspected;
  if (failure) return html`<p role="alert">${noticeText(errorNotice(failure))}</p>`;
  if (!answer) return html`<p class="muted">${t("notice.loading")}</p>`;
  const mayAct = !isMe(answer.player) && (ownRole() === "admin" || answer.role === "member");
  return html`<div class="stack">
    <p class="muted" role="status">${statusText(answer)}</p>
    ${mayAct ? actions(answer) : nothing}
  </div>`;
}

/** @param {Player} player */
export function showPlayerActions(player) {
  inspected.ask(speaker(player));
  openDialog({ title: () => playerName(player), body });
  shown = { player, dialog: dialog.open };
}
