// The dialog that sets a game up.

import { badge } from "../board/picture.js";
import { openDialog } from "../core/dialog.js";
import { html, nothing } from "../core/html.js";
import { lookUp, t } from "../core/i18n.js";
import { update } from "../core/redraw.js";
import { Stored } from "../core/storage.js";
import { controlName } from "../core/time.js";
import { gameName, gameOf, specOf } from "../games/index.js";
import { identity } from "../net/identity.js";
import { on, send } from "../net/server.js";
import { chips, menu, submitting, valueOf } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { nameField, saveProfile } from "../parts/profile.js";
import { rulesText } from "../parts/rules.js";
import { noticeText } from "../parts/words.js";
import { requestGame, start, withdraw } from "../state/start.js";
import { seekMatch } from "./seeking.js";

/** @import { Family, Values } from "../games/family.js" */

const MODES = /** @type {const} */ (["friend", "quick", "bot", "hotseat"]);
const LEVELS = ["easy", "medium", "hard", "max"];
const CLOCKS = ["", "1+0", "3+2", "5+3", "10+5", "15+10", "30+0"];

const USUAL = {
  mode: /** @type {(typeof MODES)[number]} */ ("friend"),
  clock: "",
  seat: "random",
  bot: "medium",
  isPublic: false,
  /** The options last chosen, by family. */
  options: /** @type {Record<string, Values>} */ ({}),
};

/** @type {Stored<Partial<typeof USUAL>>} */
const lastUsed = new Stored("localStorage", "setup", {});
const form = { ...USUAL, ...lastUsed.get(), position: "" };

/** The server's bots, by family. @type {Record<string, string[]>} */
const bots = {};
/** @type {Family | undefined} */
let latest;

const askForBots = () => latest && send({ type: "bots", game: latest.name });
on("welcome", askForBots);
on("bots", ({ game, bots: listed }) => (bots[game] = listed.map(({ name }) => name)));

/** @param {string} preset */
function controlOf(preset) {
  const [minutes, seconds] = preset.split("+").map(Number);
  return preset ? { base_ms: minutes * 60_000, increment_ms: seconds * 1000 } : undefined;
}

/** @param {Family} family */
const chosenGame = (family) => gameOf(specOf(family, form.options[family.name] ?? {}));

/** @param {Family} family */
const chosenBot = (family) =>
  (bots[family.name] ?? LEVELS).includes(form.bot) ? form.bot : USUAL.bot;

/** @param {Family} family */
function submit(family) {
  const { position, ...choices } = form;
  lastUsed.set(choices);
  const terms = { game: chosenGame(family).spec, clock: controlOf(form.clock) };
  if (form.mode === "quick") {
    seekMatch(terms);
    return;
  }
  requestGame("create", {
    ...terms,
    seat: form.seat === "random" || form.mode === "hotseat" ? undefined : Number(form.seat),
    bot: form.mode === "bot" ? chosenBot(family) : undefined,
    hotseat: form.mode === "hotseat",
    public: form.mode === "friend" && form.isPublic,
    position: position.trim() || undefined,
  });
}

/** @param {Family} family */
function optionMenus(family) {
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
function botChips(family) {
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

/** @param {Family} family */
function sideChips(family) {
  const game = chosenGame(family);
  /** @param {0 | 1} seat */
  const side = (seat) => html`${badge(game, seat)}${t(game.sides[seat])}`;
  return chips({
    label: t("setup.side", { first: t(game.sides[0]) }),
    choices: ["random", "0", "1"],
    value: form.seat,
    show: (seat) => (seat === "random" ? t("setup.random") : side(seat === "0" ? 0 : 1)),
    pick: (seat) => update(form, { seat }),
  });
}

const publicBox = () =>
  html`<label class="check">
    <input
      type="checkbox"
      .checked=${form.isPublic}
      @change=${() => update(form, { isPublic: !form.isPublic })}
    />
    ${t("setup.public")}
  </label>`;

const positionField = () =>
  html`<details>
    <summary>${t("setup.from_position")}</summary>
    <label class="field">
      <span>${t("setup.position")}</span>
      <input
        class="notation"
        autocomplete="off"
        autocapitalize="none"
        spellcheck="false"
        maxlength="4000"
        .value=${form.position}
        @input=${(/** @type {Event} */ event) => (form.position = valueOf(event))}
      />
    </label>
  </details>`;

/** @param {Family} family */
function body(family) {
  const { mode } = form;
  const isWithOthers = mode === "friend" || mode === "quick";
  const go = submitting((element) => {
    saveProfile(element);
    submit(family);
  });
  return html`<form class="stack" @submit=${go}>
    ${chips(
      {
        label: t("setup.opponent"),
        choices: MODES,
        value: mode,
        show: (each) => html`${icon(each)}${t(`mode.${each}`)}`,
        pick: (each) => update(form, { mode: each }),
      },
      "tiles",
    )}
    ${mode === "bot" ? botChips(family) : nothing}
    <div class="fields">${optionMenus(family)}</div>
    ${chips({
      label: t("setup.clock"),
      choices: CLOCKS,
      value: form.clock,
      show: (preset) => controlName(controlOf(preset) ?? null),
      pick: (clock) => update(form, { clock }),
    })}
    ${mode === "friend" || mode === "bot" ? sideChips(family) : nothing}
    ${isWithOthers && !identity().named ? nameField() : nothing}
    <div class="extras">
      ${mode === "friend" ? publicBox() : nothing} ${mode === "quick" ? nothing : positionField()}
      <details>
        <summary>${t("action.rules")}</summary>
        ${rulesText(chosenGame(family).spec)}
      </details>
    </div>
    <div class="closing">
      ${start.problem
        ? html`<p class="problem" role="alert">${noticeText(start.problem)}</p>`
        : nothing}
      <button class="button primary large" ?disabled=${start.request?.type === "create"}>
        ${t(`mode.${mode}.go`)}
      </button>
    </div>
  </form>`;
}

/** @param {Family} family */
export function setUp(family) {
  latest = family;
  form.position = "";
  askForBots();
  openDialog({ title: () => gameName(family.name), body: () => body(family), onDismiss: withdraw });
}
