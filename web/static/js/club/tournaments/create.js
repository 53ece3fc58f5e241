// The dialog that makes a tournament.

import { dismissDialog, openDialog } from "../../core/dialog.js";
import { html, nothing } from "../../core/html.js";
import { update } from "../../core/redraw.js";
import { go, tournamentUrl } from "../../core/route.js";
import { span } from "../../core/time.js";
import { FAMILIES } from "../../games/index.js";
import { identity } from "../../net/identity.js";
import { onLogout } from "../../net/server.js";
import {
  checkBox,
  chips,
  collapsible,
  formFooter,
  menu,
  onSubmit,
  valueOf,
} from "../../parts/controls.js";
import { clockChips, optionMenus } from "../../parts/game-settings.js";
import { MAX_ROUNDS, MAX_TITLE_CHARS } from "../../protocol.js";
import { chosenClock, chosenGame, timeControlOf } from "../../state/game-settings.js";
import { familyChips } from "../challenge.js";
import { showLogin } from "../credentials.js";
import { numberField, numberIn, textField } from "../fields.js";
import { dialogRequest, sendRequest } from "./followed.js";
import { t } from "./i18n.js";

/** @import { System, TournamentSummary } from "../../tournament.types.js" */

/** @type {System[]} */
const SYSTEMS = ["swiss", "round_robin", "knockout", "arena"];
const BREAK_SECONDS = ["3", "10", "30", "60", "120", "300", "600"];
const ARENA_MINUTES = 45;

const DEFAULTS = {
  place: /** @type {"online" | "board"} */ ("online"),
  system: SYSTEMS[0],
  family: FAMILIES[0],
  clock: "5+3",
  games: "1",
  isDouble: false,
  isRated: false,
  isPublic: false,
  isAutomatic: true,
  /** Empty for the system's usual one. */
  breakSeconds: "",
};

const draft = { ...DEFAULTS };

onLogout(() => Object.assign(draft, DEFAULTS));

const isOnline = () => draft.place === "online";
const systems = () => SYSTEMS.filter((system) => isOnline() || system !== "arena");
const system = () => (systems().includes(draft.system) ? draft.system : SYSTEMS[0]);
const gameCounts = () => (system() === "knockout" ? ["1", "2", "4", "6"] : ["1", "2"]);
const games = () =>
  system() !== "arena" && gameCounts().includes(draft.games) ? draft.games : "1";
/** An arena's leaves time to see the standings, and to pause. */
const breakSeconds = () => draft.breakSeconds || (system() === "arena" ? "10" : "30");
const usualName = () => t("create.usual_name", { name: identity().name });

/** @param {HTMLFormElement} form */
function submit(form) {
  const startsAt = form.starts?.value && new Date(form.starts.value).getTime() / 1000;
  const online = {
    clock: timeControlOf(chosenClock(system() === "arena", draft)),
    rated: draft.isRated,
    automatic: draft.isAutomatic,
    break_ms: Number(breakSeconds()) * 1000,
    starts_at: startsAt || undefined,
  };
  const request = {
    type: "create_tournament",
    name: form.heading.value.trim() || usualName(),
    game: chosenGame(draft.family, true).spec,
    system: system(),
    rounds: numberIn(form, "rounds"),
    minutes: numberIn(form, "minutes"),
    cycles: draft.isDouble ? 2 : 1,
    games: Number(games()),
    public: draft.isPublic,
    season: form.season.value.trim() || undefined,
    ...(isOnline() ? online : { over_the_board: true }),
  };
  sendRequest(request, ({ tournament_id: id }) => {
    dismissDialog();
    go(tournamentUrl(id));
  });
}

function lengthFields() {
  if (system() === "arena") {
    return numberField(t("create.minutes"), { name: "minutes", value: ARENA_MINUTES, max: 720 });
  }
  const rounds = { name: "rounds", hint: t("create.rounds.usual"), max: MAX_ROUNDS };
  return [
    system() === "swiss" ? numberField(t("create.rounds"), rounds) : nothing,
    menu({
      label: t("create.games"),
      choices: gameCounts(),
      value: games(),
      show: (count) => (count === "1" ? count : t("create.games.swapped", { count })),
      pick: (count) => update(draft, { games: count }),
    }),
  ];
}

/** @param {"isDouble" | "isRated" | "isPublic" | "isAutomatic"} key @param {string} label */
const box = (key, label) => checkBox(label, draft[key], (isOn) => update(draft, { [key]: isOn }));

function timingFields() {
  const isArena = system() === "arena";
  return html`<label class="field">
      <span>${t("create.starts")}</span>
      <input type="datetime-local" name="starts" />
    </label>
    ${isArena ? nothing : box("isAutomatic", t("create.automatic"))}
    ${isArena || draft.isAutomatic
      ? menu({
          label: t(isArena ? "create.break.arena" : "create.break"),
          choices: BREAK_SECONDS,
          value: breakSeconds(),
          show: (seconds) => span(Number(seconds) * 1000),
          pick: (seconds) => update(draft, { breakSeconds: seconds }),
        })
      : nothing}`;
}

/** A season is public or not as its tournaments are, so choosing one sets that too.
 * @param {TournamentSummary[]} earlier */
function seasonField(earlier) {
  const names = new Set(earlier.flatMap(({ season }) => season?.name ?? []));
  const match = (/** @type {Event} */ event) => {
    const found = earlier.find(({ season }) => season?.name === valueOf(event).trim());
    if (found) update(draft, { isPublic: found.public });
  };
  const field = { name: "season", list: "seasons", maxLength: MAX_TITLE_CHARS };
  return html`<div class="stack tight" @input=${match}>
    ${textField(t("create.season"), field)}
    <datalist id="seasons">
      ${[...names].map((name) => html`<option value=${name}></option>`)}
    </datalist>
    <p class="small muted">${t("create.season.how")}</p>
  </div>`;
}

/** @param {TournamentSummary[]} earlier */
const body = (earlier) =>
  html`<form class="stack" @submit=${onSubmit(submit)}>
    ${textField(t("create.name"), {
      name: "heading",
      hint: usualName(),
      maxLength: MAX_TITLE_CHARS,
    })}
    ${chips({
      label: t("create.place"),
      choices: ["online", "board"],
      value: draft.place,
      show: (place) => t(`place.${place}`),
      pick: (place) => update(draft, { place }),
    })}
    ${familyChips(draft)}
    <div class="fields">${optionMenus(chosenGame(draft.family, true))}</div>
    <div class="stack tight">
      ${chips(
        {
          label: t("create.system"),
          choices: systems(),
          value: system(),
          show: (each) => t(`system.${each}`),
          pick: (each) => update(draft, { system: each }),
        },
        "tiles systems",
      )}
      <p class="small muted">${t(`system.${system()}.about`)}</p>
    </div>
    <div class="fields halves">${lengthFields()}</div>
    ${isOnline() ? clockChips(system() === "arena", draft) : nothing}
    <div class="extras">
      ${system() === "round_robin" ? box("isDouble", t("create.double")) : nothing}
      ${isOnline() ? box("isRated", t("create.rated")) : nothing}
      ${box("isPublic", t("create.public"))}
      ${collapsible(
        t(isOnline() ? "create.more" : "create.season"),
        html`<div class="stack tight">
          ${isOnline() ? timingFields() : nothing} ${seasonField(earlier)}
        </div>`,
      )}
    </div>
    ${formFooter(t("create.go"), ...dialogRequest())}
  </form>`;

/** @param {() => TournamentSummary[]} earlier The player's own, whose seasons are offered. */
export function showCreate(earlier) {
  if (identity().registered) {
    openDialog({ title: () => t("create.title"), body: () => body(earlier()) });
  } else showLogin({ reason: t("create.needs_account"), onSuccess: () => showCreate(earlier) });
}
