// The form fields for a new game's settings.

import { badge } from "../board/render.js";
import { withClub } from "../core/club.js";
import { html, nothing } from "../core/html.js";
import { tOptional, t } from "../core/i18n.js";
import { serverMessage } from "../core/messages.js";
import { update } from "../core/redraw.js";
import { DAY_MS, period, timeControlName } from "../core/time.js";
import { sideOf } from "../games/index.js";
import { range } from "../games/layout.js";
import { identity } from "../net/identity.js";
import {
  LEVELS,
  bots,
  chosenBot,
  chosenClock,
  timeControlOf,
  form,
  ladders,
} from "../state/game-settings.js";
import { checkBox, chips, collapsible, menu, textLink } from "./controls.js";
import { botName } from "./labels.js";

/** @import { Family, Values } from "../games/family.types.js" */
/** @import { Game } from "../games/index.js" */

const CLOCKS = ["", "1+0", "3+2", "5+3", "10+5", "15+10", "30+0"];
const DAYS = ["1d", "2d", "3d", "5d", "7d", "14d"];
/** Shown until the server has named its own, so that the form does not move. */
const LADDER = range(1, 12).map((level) => `level-${level}`);

/** @param {Family} family @param {Values} change */
function setOptions({ name }, change) {
  update(form, { options: { ...form.options, [name]: { ...form.options[name], ...change } } });
}

/** @param {Game} game The one that the form holds, unless `set` keeps the choice elsewhere. */
export const optionMenus = ({ family, values }, set = setOptions) =>
  family.options(values).map(({ key, choices, label }) =>
    menu({
      label: tOptional(`option.${key}`) ?? key,
      choices,
      value: values[key],
      show: label,
      pick: (value) => set(family, { [key]: value }),
    }),
  );

/** Only its number is seen. @param {string} name */
const ladderStep = (name) =>
  (botName(name) ?? name)
    .split(/(\d+)/)
    .map((part) => (Number(part) ? part : html`<span class="visually-hidden">${part}</span>`));

/** @param {Family} family */
export function botChips(family) {
  const classics = [...(bots[family.name]?.keys() ?? [])].filter((name) => !LEVELS.includes(name));
  const about = classics.includes(form.bot) && bots[family.name].get(form.bot);
  const { levels = LADDER, matched = "" } = ladders[family.name] ?? {};
  /** @param {string} label @param {string[]} choices @param {(name: string) => unknown} [show] */
  const group = (label, choices, show = (name) => botName(name) ?? name, style = "") =>
    chips(
      { label, choices, value: chosenBot(family), show, pick: (bot) => update(form, { bot }) },
      style,
    );
  return html`<div class="extras">
    ${group(t("setup.bot"), ["match", ...LEVELS])}
    ${form.bot === "match"
      ? html`<p class="small muted">${t("setup.match", { level: botName(matched) ?? "…" })}</p>`
      : nothing}
    ${group(t("setup.ladder"), levels, ladderStep, "ladder")}
    ${collapsible(
      t("setup.classics"),
      html`${group(t("setup.classics.about"), classics)}${about
        ? html`<p class="small muted">${serverMessage(about)}</p>`
        : nothing}`,
      classics.includes(form.bot),
    )}
  </div>`;
}

/** @param {Game} game @param {{seat: string}} choice @param {0 | 1} [first] Who moves first from `position`. */
export function sideChips(game, choice, position = "", first = 0) {
  /** @param {0 | 1} seat */
  const side = (seat) => html`${badge(game, seat, position)}${game.sideName(seat, position)}`;
  return chips({
    label: t(sideOf(game, 0, position) === undefined ? "setup.seat" : "setup.side", {
      first: game.sideName(first, position),
    }),
    choices: ["random", "0", "1"],
    value: choice.seat,
    show: (seat) => (seat === "random" ? t("setup.random") : side(seat === "0" ? 0 : 1)),
    pick: (seat) => update(choice, { seat }),
  });
}

/** @param {{clock: string}} [choice] */
export function clockChips(hidesDays = false, choice = form) {
  /** @param {string} label @param {string[]} choices @param {(preset: string) => string} show */
  const group = (label, choices, show) =>
    chips({
      label,
      choices,
      value: chosenClock(hidesDays, choice),
      show,
      pick: (clock) => update(choice, { clock }),
    });
  return [
    group(t("setup.clock"), CLOCKS, (preset) => timeControlName(timeControlOf(preset) ?? null)),
    hidesDays
      ? nothing
      : group(t("setup.days"), DAYS, (preset) => period(parseInt(preset) * DAY_MS)),
  ];
}

export const publicBox = (label = t("setup.public")) =>
  html`${checkBox(label, form.isPublic, (isPublic) => update(form, { isPublic }))}
    <p class="small muted">${t("setup.public.note")}</p>`;

/** A guest gets the way to an account instead. @param {() => void} onSuccess */
export function ratedBox(onSuccess) {
  if (identity().registered) {
    return checkBox(t("setup.rated"), form.isRated, (isOn) => update(form, { isRated: isOn }));
  }
  const logIn = () =>
    withClub((club) => club.showLogin({ reason: t("rated.needs_account"), onSuccess }));
  return textLink(t("setup.rated.log_in"), logIn);
}
