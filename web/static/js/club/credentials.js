// The forms that take a password. It goes from its field to the server once, and is kept nowhere.

import { closeDialog, dialog, openDialog } from "../core/dialog.js";
import { effect, html, nothing } from "../core/html.js";
import { errorNotice, notify } from "../core/notices.js";
import { update } from "../core/redraw.js";
import { identity } from "../net/identity.js";
import { command, connect, connection, isShutOut, on, onRefused } from "../net/server.js";
import { checkBox, collapsible, formFooter, onSubmit, textLink } from "../parts/controls.js";
import { MAX_NAME_CHARS, MIN_PASSWORD_CHARS, MIN_USERNAME_CHARS } from "../protocol.js";
import { unfinishedCount } from "../state/my-games.js";
import { t } from "./i18n.js";
import { keepSeatsPrompt } from "./keep-seats.js";

/** @import { LoginOptions } from "../core/club.js" */
/** @import { Dialog } from "../core/dialog.js" */
/** @import { Markup } from "../core/html.js" */
/** @import { Notice } from "../core/notices.js" */
/** @import { Refusal } from "../protocol.types.js" */
/** @typedef {"login" | "register" | "change_password" | "delete_account"} Kind */

/** Refusals that a form can put better than their usual texts.
 * @type {Record<Kind, Record<string, Parameters<typeof t>[0]>>} */
const REFUSALS = {
  login: { bad_message: "error.bad_login", too_large: "error.bad_login", banned: "login.banned" },
  register: {
    bad_message: "register.invalid",
    too_large: "register.invalid",
    not_allowed: "register.closed",
    account_required: "members.how",
  },
  change_password: {
    bad_login: "password.wrong",
    bad_message: "password.rule",
    too_large: "password.rule",
  },
  delete_account: { bad_login: "password.wrong" },
};

const form = {
  failure: /** @type {Notice | null} */ (null),
  showsPassword: false,
  /** Whether the guest has agreed that their unfinished games go to the account. */
  keepsSeats: false,
  /** The request that awaits its answer, and the dialog that made it. */
  sent: /** @type {{kind: Kind, from: Dialog | null, loginOptions: LoginOptions} | null} */ (null),
};

/** @param {string} text */
function succeed(text) {
  const { sent } = form;
  if (!sent) return;
  form.sent = null;
  notify({ text });
  if (dialog.open === sent.from) closeDialog();
  if (!dialog.open) sent.loginOptions.onSuccess?.();
}

/** @param {Notice} failure */
function fail(failure) {
  if (dialog.open === form.sent?.from) form.failure = failure;
  else notify(failure);
  form.sent = null;
}

/** @param {Kind} kind @param {Refusal} refusal */
function reasonFor(kind, refusal) {
  // A link that was cut short.
  if (refusal.message.startsWith("`invitation`")) return { text: t("error.bad_invitation") };
  const key = REFUSALS[kind][refusal.error];
  return key ? { text: t(key) } : errorNotice(refusal);
}

for (const kind of /** @type {Kind[]} */ (Object.keys(REFUSALS))) {
  onRefused(kind, (refusal) => fail(reasonFor(kind, refusal)));
}
on("registered", ({ player: { name } }) => succeed(t("register.done", { name })));
on("deleted", () => (form.sent = null));
on("password_changed", () => succeed(t("password.done")));
// Any `welcome` but a login's means that the connection was lost before the answer.
on("welcome", ({ player: { name, registered } }) => {
  if (!form.sent) return;
  if (registered && ["login", "register"].includes(form.sent.kind))
    succeed(t("login.done", { name }));
  else fail({ text: t("account.unanswered") });
});

/** @param {string} id @param {string} text */
const rule = (id, text) => html`<p class="small muted rule" id=${id}>${text}</p>`;

/** @param {{value?: string, isNew?: boolean, isFixed?: boolean}} [how] */
const usernameField = ({ value = "", isNew = false, isFixed = false } = {}) =>
  html`<label class="field">
      <span>${t("account.username")}</span>
      <input
        name="username"
        value=${value}
        required
        ?readonly=${isFixed}
        minlength=${MIN_USERNAME_CHARS}
        maxlength=${MAX_NAME_CHARS}
        autocomplete="username"
        autocapitalize="none"
        spellcheck="false"
        aria-describedby=${isNew ? "username-rule" : nothing}
      />
    </label>
    ${isNew ? rule("username-rule", t("register.username")) : nothing}`;

/** @param {string} name @param {string} label */
const passwordField = (name, label, isNew = false) =>
  html`<label class="field">
      <span>${label}</span>
      <input
        name=${name}
        type=${form.showsPassword ? "text" : "password"}
        required
        minlength=${isNew ? MIN_PASSWORD_CHARS : nothing}
        autocomplete=${isNew ? "new-password" : "current-password"}
        autocapitalize="none"
        spellcheck="false"
        aria-describedby=${isNew ? "password-rule" : nothing}
      />
    </label>
    ${isNew ? rule("password-rule", t("password.rule")) : nothing}`;

/** After the dialog has opened, which puts the focus on its title. @param {HTMLFormElement} element */
const focusFirstField = (element) =>
  queueMicrotask(() =>
    element.querySelector(/** @type {"input"} */ ("input:not([readonly], [type=hidden])"))?.focus(),
  );

/** No password is asked for where the server would refuse it, or has yet to say if it would. */
function insteadOfForm() {
  if (connection.unencrypted)
    return html`<p class="caution" role="alert">${t("account.no_passwords")}</p>`;
  const isUnknown = !isSecureContext && connection.unencrypted === undefined;
  return isUnknown ? html`<p class="muted">${t("notice.loading")}</p>` : undefined;
}

/**
 * @param {Kind} kind
 * @param {"account.log_in" | "account.register" | "password.change" | "delete.title"} title
 * @param {() => Markup} fields
 * @param {LoginOptions} [loginOptions]
 */
function openForm(kind, title, fields, loginOptions = {}) {
  const submit = onSubmit((element) => {
    const seats = kind === "login" && { keep_seats: true };
    const went = command({ ...Object.fromEntries(new FormData(element)), ...seats, type: kind });
    // A password manager looks for a password field when the form is sent.
    if (went)
      update(form, {
        sent: { kind, from: dialog.open, loginOptions },
        failure: null,
        showsPassword: false,
      });
  });
  connect();
  update(form, { failure: null, showsPassword: false, keepsSeats: false });
  // Decided at each drawing, since the list of games may come after the dialog has opened.
  const mustAsk = () => kind === "login" && !form.keepsSeats && unfinishedCount() > 0;
  openDialog({
    title: () => t(title),
    body: () =>
      insteadOfForm() ??
      (mustAsk()
        ? keepSeatsPrompt(unfinishedCount(), () => update(form, { keepsSeats: true }))
        : html`<form
            class="stack credentials"
            method="post"
            @submit=${submit}
            ${effect(kind, focusFirstField)}
          >
            ${loginOptions.reason ? html`<p>${loginOptions.reason}</p>` : nothing}
            ${isSecureContext ? nothing : html`<p class="caution">${t("account.unencrypted")}</p>`}
            ${fields()}
            ${formFooter(t(title), form.failure, form.sent !== null || !connection.ready)}
          </form>`),
  });
}

const showBox = () =>
  checkBox(t("password.show"), form.showsPassword, (showsPassword) =>
    update(form, { showsPassword }),
  );

/** @param {string} note @param {string} label @param {() => void} action */
const otherWay = (note, label, action) =>
  html`<p class="small muted">${note} ${textLink(label, action)}</p>`;

/** @param {LoginOptions} [loginOptions] */
export function showLogin(loginOptions) {
  const fields = () => [
    usernameField(),
    passwordField("password", t("account.password")),
    showBox(),
    collapsible(t("login.forgot"), html`<p class="small muted">${t("login.forgot.how")}</p>`),
    isShutOut()
      ? nothing
      : otherWay(t("login.note"), t("login.register"), () => showRegister(loginOptions)),
  ];
  openForm("login", "account.log_in", fields, loginOptions);
}

/** @param {LoginOptions} [loginOptions] @param {string} [invitation] */
export function showRegister(loginOptions, invitation) {
  const { name, named } = identity();
  const fields = () => [
    invitation ? html`<input type="hidden" name="invitation" value=${invitation} />` : nothing,
    usernameField({ value: named ? name.replace(/\s+/g, "_") : "", isNew: true }),
    passwordField("password", t("account.password"), true),
    showBox(),
    otherWay(t("register.note"), t("register.log_in"), () => showLogin(loginOptions)),
  ];
  openForm("register", "account.register", fields, loginOptions);
}

export const showPasswordChange = () =>
  openForm("change_password", "password.change", () => [
    // It tells a password manager which entry to update.
    usernameField({ value: identity().name, isFixed: true }),
    passwordField("password", t("password.current")),
    passwordField("new_password", t("password.new"), true),
    showBox(),
    html`<p class="small muted">${t("password.note")}</p>`,
  ]);

export const showDeletion = () =>
  openForm("delete_account", "delete.title", () => [
    html`<p class="caution">${t("delete.what")}</p>`,
    passwordField("password", t("password.current")),
    showBox(),
  ]);
