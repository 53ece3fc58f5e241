// An account's bots: making one, and its token.

import { avatar } from "../core/avatars.js";
import { closeDialog, openDialog } from "../core/dialog.js";
import { html, nothing, repeat } from "../core/html.js";
import { errorNotice } from "../core/notices.js";
import { update } from "../core/redraw.js";
import { ROOT, playerUrl } from "../core/route.js";
import { command, on, onNewPlayer, onRefused } from "../net/server.js";
import { pageLink } from "../parts/confirm.js";
import { button, formFooter, onSubmit } from "../parts/controls.js";
import { copy } from "../room/export.js";
import { openConfirmation } from "./confirmation.js";
import { textField } from "./fields.js";
import { t } from "./i18n.js";

/** @import { Notice } from "../core/notices.js" */
/** @import { Messages, Player } from "../protocol.types.js" */

const own = {
  /** Null until they have come. @type {Messages["my_bots"]["bots"] | null} */
  bots: null,
  /** Why the last one was not made. @type {Notice | null} */
  failure: null,
};

onNewPlayer(() => update(own, { bots: null, failure: null }));
on("my_bots", ({ bots }) => (own.bots = bots));
onRefused("create_bot", (refusal) => (own.failure = errorNotice(refusal)));

on("bot_token", ({ player, token }) => {
  const line = `gridhall bot --server ${ROOT.href} --game caro --ladder 'exec:python3 bot.py'`;
  openDialog({
    title: () => t("bots.token.title", { name: player.name }),
    body: () =>
      html`<div class="stack">
        <p>${t("bots.token.once")}</p>
        <p class="bot-token notation">${token}</p>
        ${button(t("action.copy"), () => copy(token), { style: "primary", iconName: "copy" })}
        <p class="small muted">${t("bots.token.use")}</p>
        <p class="bot-token notation small">GRIDHALL_BOT_TOKEN=${token} ${line}</p>
        ${button(t("action.done"), showBots)}
      </div>`,
  });
});

/** @param {Player} bot @param {"new_bot_token" | "revoke_bot_token" | "delete_bot"} type */
function confirm({ id, name }, type) {
  const agree = () => {
    command({ type, player: id });
    showBots();
  };
  const text = t(type === "delete_bot" ? "bots.delete.why" : "bots.token.ends", { name });
  openConfirmation({ title: t(`bots.${type}`), text, agree, cancel: showBots });
}

/** @param {Messages["my_bots"]["bots"][number]} bot */
function botRow({ player, has_token: hasToken }) {
  const renew = () =>
    hasToken
      ? confirm(player, "new_bot_token")
      : command({ type: "new_bot_token", player: player.id });
  return html`<li>
    ${pageLink(playerUrl(player.name), [avatar(player.avatar), html`<bdi>${player.name}</bdi>`])}
    <div class="buttons" role="group" aria-label=${player.name}>
      ${button(t("bots.new_bot_token"), renew)}
      ${button(t("bots.revoke_bot_token"), () => confirm(player, "revoke_bot_token"), {
        disabled: !hasToken,
      })}
      ${button(t("bots.delete_bot"), () => confirm(player, "delete_bot"))}
    </div>
  </li>`;
}

export function showBots() {
  own.failure = null;
  if (!command({ type: "my_bots" })) return closeDialog();
  const create = onSubmit((form) => {
    update(own, { failure: null });
    command({ type: "create_bot", name: String(new FormData(form).get("bot")) });
  });
  return openDialog({
    title: () => t("bots.title"),
    body: () =>
      html`<div class="stack">
        <p class="muted">${t("bots.about")}</p>
        ${own.bots?.length
          ? html`<ul class="own-bots stack">
              ${repeat(own.bots, ({ player }) => player.id, botRow)}
            </ul>`
          : nothing}
        <form class="stack" @submit=${create}>
          ${textField(t("bots.name"), { name: "bot", maxLength: 16, isRequired: true })}
          ${formFooter(t("bots.create"), own.failure, false)}
        </form>
      </div>`,
  });
}
