// A new game's terms and their fields, which the set-up, a challenge and playing on share.

import { badge } from "../board/picture.js";
import { withClub } from "../core/club.js";
import { html } from "../core/html.js";
import { lookUp, t } from "../core/i18n.js";
import { update } from "../core/redraw.js";
import { Stored } from "../core/storage.js";
import { controlName } from "../core/time.js";
import { gameOf, specOf } from "../games/index.js";
import { identity } from "../net/identity.js";
import { on, send } from "../net/server.js";
import { checkBox, chips, menu, textLink } from "./controls.js";

/** @import { Family, Values } from "../games/family.js" */
/** @import { Game } from "../games/index.js" */

export const MODES = /** @type {const} */ (["friend", "quick", "bot", "hotseat"]);
const LEVELS = ["easy", "medium", "hard", "max"];
const CLOCKS = ["", "1+0", "3+2", "5+3", "10+5", "15+10", "30+0"];

const USUAL = {
  mode: /** @type {(typeof MODES)[number]} */ ("friend"),
  clock: "",
  seat: "random",
  bot: "medium",
  isPublic: false,
  isRated: false,
  /** The options last chosen, by family. */
  options: /** @type {Record<string, Values>} */ ({}),
};

/** @type {Stored<Partial<typeof USUAL> & {position?: undefined}>} */
const lastUsed = new Stored("localStorage", "setup", {});
export const form = { ...USUAL, ...lastUsed.get(), position: "" };

/** The server's bots, by family. @type {Record<string, string[]>} */
const bots = {};
/** @type {Family | undefined} */
let latest;

/** @param {Family} family */
export function askForBots(family) {
  latest = family;
  send({ type: "bots", game: family.name });
}

on("welcome", () => latest && askForBots(latest));
on("bots", ({ game, bots: listed }) => (bots[game] = listed.map(({ name }) => name)));

/** @param {string} preset */
function controlOf(preset) {
  const [minutes, seconds] = preset.split("+").map(Number);
  return preset ? { base_ms: minutes * 60_000, increment_ms: seconds * 1000 } : undefined;
}

/** @param {Family} family */
export const chosenGame = (family) => gameOf(specOf(family, form.options[family.name] ?? {}));

/** @param {Family} family */
export const chosenBot = (family) =>
  (bots[family.name] ?? LEVELS).includes(form.bot) ? form.bot : USUAL.bot;

export const isRated = () => form.isRated && identity().registered === true;

/** @param {string} seat */
export const seatOf = (seat) => (seat === "random" ? undefined : Number(seat));

/** The game, clock and `rated` that the form holds, which are remembered for next time.
 * @param {Family} family */
export function takeTerms(family) {
  lastUsed.set({ ...form, position: undefined });
  return { game: chosenGame(family).spec, clock: controlOf(form.clock), rated: isRated() };
}

/** @param {Family} family */
export function optionMenus(family) {
  const { values } = chosenGame(family);
  const given = form.options[family.name];
  return family.options(values).map(({ key, choices, label }) =>
    menu({
      label: lookUp(`option.${key}`) ?? key,
      choices,
      value: values[key],
      show: label,
      pick: (value) =>
        update(form, { options: { ...form.options, [family.name]: { ...given, [key]: value } } }),
    }),
  );
}

/** @param {Family} family */
export function botChips(family) {
  const classics = bots[family.name]?.filter((name) => !LEVELS.includes(name)) ?? [];
  /** @param {string} label @param {string[]} choices */
  const group = (label, choices) =>
    chips({
      label,
      choices,
      value: chosenBot(family),
      show: (name) => lookUp(`bot.${name}`) ?? name,
      pick: (bot) => update(form, { bot }),
    });
  return html`<div class="extras">
    ${group(t("setup.bot"), LEVELS)}
    <details ?open=${classics.includes(form.bot)}>
      <summary>${t("setup.classics")}</summary>
      ${group(t("setup.classics.about"), classics)}
    </details>
  </div>`;
}

/** @param {Game} game @param {{seat: string}} choice @param {0 | 1} [first] Who moves first. */
export function sideChips(game, choice, first = 0) {
  /** @param {0 | 1} seat */
  const side = (seat) => html`${badge(game, seat)}${t(game.sides[seat])}`;
  return chips({
    label: t("setup.side", { first: t(game.sides[first]) }),
    choices: ["random", "0", "1"],
    value: choice.seat,
    show: (seat) => (seat === "random" ? t("setup.random") : side(seat === "0" ? 0 : 1)),
    pick: (seat) => update(choice, { seat }),
  });
}

export const clockChips = () =>
  chips({
    label: t("setup.clock"),
    choices: CLOCKS,
    value: form.clock,
    show: (preset) => controlName(controlOf(preset) ?? null),
    pick: (clock) => update(form, { clock }),
  });

export const publicBox = (label = t("setup.public")) =>
  checkBox(label, form.isPublic, (isPublic) => update(form, { isPublic }));

/** A guest gets the way to an account instead. @param {() => void} comeBack */
export function ratedBox(comeBack) {
  if (identity().registered) {
    return checkBox(t("setup.rated"), form.isRated, (isOn) => update(form, { isRated: isOn }));
  }
  const logIn = () => withClub((club) => club.showLogin({ forRated: true, comeBack }));
  return textLink(t("setup.rated.log_in"), logIn);
}
