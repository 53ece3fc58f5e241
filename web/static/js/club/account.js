// The player's own menu: their name and picture, their account, and whom they block.

import { avatar } from "../core/avatars.js";
import { closeDialog, openDialog } from "../core/dialog.js";
import { html, nothing, repeat } from "../core/html.js";
import { tOptional } from "../core/i18n.js";
import { notify } from "../core/notices.js";
import { update } from "../core/redraw.js";
import { playerUrl, trainingUrl } from "../core/route.js";
import { blocks } from "../net/blocks.js";
import { ANIMALS, identity, me } from "../net/identity.js";
import { command, on } from "../net/server.js";
import { pageLink } from "../parts/confirm.js";
import { button, chips, onSubmit } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { nameTag } from "../parts/labels.js";
import { nameField, saveProfile } from "../parts/profile.js";
import { showBots } from "./bot-accounts.js";
import { showDeletion, showLogin, showPasswordChange, showRegister } from "./credentials.js";
import { downloadGames } from "./download.js";
import { t } from "./i18n.js";
import { clubIcon } from "./icons.js";
import { blockButton, playerHeader } from "./person.js";

/** @import { Markup } from "../core/html.js" */

on("others_logged_out", ({ devices }) =>
  notify({ text: devices ? t("account.others_out", { devices }) : t("account.no_others") }),
);

const profileTitle = () => t(me().registered ? "profile.picture" : "profile.title");

function editProfile() {
  const draft = { image: identity().avatar };
  const save = onSubmit((form) => {
    saveProfile(form, draft.image);
    closeDialog();
  });
  const pictures = () =>
    chips(
      {
        label: t("profile.picture"),
        choices: ANIMALS,
        value: draft.image,
        show: (name) =>
          html`${avatar(name)}<span class="visually-hidden">${tOptional(`avatar.${name}`)}</span>`,
        pick: (image) => update(draft, { image }),
      },
      "pictures",
    );
  openDialog({
    title: profileTitle,
    body: () =>
      html`<form class="stack" @submit=${save}>
        ${nameField()} ${pictures()}
        <p class="small muted">${t("profile.later")}</p>
        <button class="button primary">${t("action.save")}</button>
      </form>`,
  });
}

const showBlocked = () =>
  openDialog({
    title: () => t("block.list"),
    body: () =>
      html`<div class="stack">
        <p class="muted">${t(blocks.players.length > 0 ? "block.about" : "block.none")}</p>
        <ul class="blocked-players">
          ${repeat(
            blocks.players,
            ({ id }) => id,
            (player) =>
              html`<li>${avatar(player.avatar)}${nameTag(player)}${blockButton(player)}</li>`,
          )}
        </ul>
      </div>`,
  });

/** @param {Markup} image @param {string} label @param {() => unknown} action */
const item = (image, label, action) =>
  html`<li><button class="row" @click=${action}>${image}${label}</button></li>`;

const accountItems = () => [
  item(icon("bot"), t("bots.title"), showBots),
  item(clubIcon("key"), t("password.change"), showPasswordChange),
  item(clubIcon("devices"), t("account.log_out_others"), () => command({ type: "logout_others" })),
  item(clubIcon("bin"), t("delete.title"), showDeletion),
];

const signUpPrompt = () =>
  html`<p class="muted">${t("account.why")}</p>
    <div class="buttons">
      ${button(t("account.log_in"), () => showLogin())}
      ${button(t("account.register"), () => showRegister(), { style: "primary" })}
    </div>`;

export const accountMenu = () =>
  html`${playerHeader(me())} ${me().registered ? nothing : signUpPrompt()}
    <ul class="choices">
      ${item(clubIcon("face"), profileTitle(), editProfile)}
      <li>${pageLink(playerUrl(), [icon("past"), t("page.games")], "row")}</li>
      <li>${pageLink(trainingUrl("studies"), [icon("studies"), t("page.studies")], "row")}</li>
      ${item(clubIcon("download"), t("account.download"), downloadGames)}
      ${item(clubIcon("block"), t("block.list"), showBlocked)}
      ${me().registered ? accountItems() : nothing}
    </ul>`;
