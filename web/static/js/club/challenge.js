// Challenging another player: the settings, and then the wait for their answer.

import { sample } from "../board/render.js";
import { dismissDialog, openDialog } from "../core/dialog.js";
import { html, nothing } from "../core/html.js";
import { tOptional } from "../core/i18n.js";
import { errorNotice, notify } from "../core/notices.js";
import { update } from "../core/redraw.js";
import { period } from "../core/time.js";
import { FAMILIES, gameName, gameOf } from "../games/index.js";
import { isMe } from "../net/identity.js";
import { command, on, onLogout, onRefused } from "../net/server.js";
import { button, chips, formFooter, onSubmit, valueOf } from "../parts/controls.js";
import { clockChips, optionMenus, publicBox, ratedBox, sideChips } from "../parts/game-settings.js";
import { gameSummary, playerName } from "../parts/labels.js";
import { countdown } from "../parts/live-time.js";
import { answerChallenge, onChallengeEnded } from "../state/challenges.js";
import { chosenGame, form, isRated, seatOf, submitSettings } from "../state/game-settings.js";
import { awaitedChallenges } from "../state/start.js";
import { t } from "./i18n.js";
import { ownerOf } from "./labels.js";

/** @import { Notice } from "../core/notices.js" */
/** @import { Family } from "../games/family.types.js" */
/** @import { Challenge, Player } from "../protocol.types.js" */

const challenge = {
  family: FAMILIES[0],
  /** Whom to challenge, where no player was chosen. */
  username: "",
  /** Whether the server keeps the latest one, so that nobody need wait for the answer. */
  isStored: false,
  /** Requests that await their `challenged`. */
  due: 0,
  /** False once the player has backed out, so that a late `challenged` is not awaited. */
  isWanted: false,
  pending: /** @type {(Challenge & {endsAt: number, lengthMs: number}) | null} */ (null),
  failure: /** @type {Notice | null} */ (null),
};

/** A challenge that needs its maker to stay is withdrawn. */
function stopWaiting() {
  const { pending, isStored } = challenge;
  if (pending && isStored) awaitedChallenges.delete(pending.challenge_id);
  else if (pending) answerChallenge(pending, false);
  update(challenge, { isWanted: false, pending: null, failure: null });
}

on("challenged", (made) => {
  if (!isMe(made.from)) return;
  // After a `welcome` the server repeats a stored one.
  const isRepeated = made.challenge_id === challenge.pending?.challenge_id;
  if (!isRepeated && challenge.due === 0) return;
  if (!isRepeated) challenge.due--;
  awaitedChallenges.set(made.challenge_id, made.to.id);
  challenge.pending = { ...made, endsAt: Date.now() + made.timeout_ms, lengthMs: made.timeout_ms };
  if (!challenge.isWanted) stopWaiting();
});

onChallengeEnded(({ challenge_id: id }, reason) => {
  if (id !== challenge.pending?.challenge_id) return;
  const text = tOptional(`challenge.${reason}`);
  update(challenge, { pending: null, failure: text ? { text } : null });
});

onRefused("challenge", (refusal) => {
  const isAway = refusal.error === "player_not_found" && !challenge.isStored;
  challenge.due--;
  challenge.failure = isAway ? { text: t("challenge.offline") } : errorNotice(refusal);
  if (!challenge.isWanted && challenge.isStored) notify(challenge.failure);
});

onLogout(() =>
  update(challenge, { username: "", due: 0, isWanted: false, pending: null, failure: null }),
);

on("welcome", () => {
  if (challenge.due === 0 && (!challenge.pending || challenge.isStored)) return;
  // One that is not stored may still be open, but its room would be sent to the lost connection.
  stopWaiting();
  const text = t(challenge.isStored ? "account.unanswered" : "challenge.withdrawn");
  update(challenge, { due: 0, failure: { text } });
});

const typedUsername = () => challenge.username.trim().replace(/^@/, "");

/** @param {Player} [opponent] */
const canBeRated = (opponent) => !opponent || (opponent.registered && !ownerOf(opponent));

/** @param {Player} [opponent] */
const isRatedAgainst = (opponent) => isRated() && canBeRated(opponent);

/** A short clock needs both players there, so such a challenge goes to someone who is online.
 * @param {Player} [opponent] */
function send(opponent) {
  const { game, clock, rated } = submitSettings(challenge.family, isRatedAgainst(opponent));
  const isPerMove = clock?.per_move_ms !== undefined;
  const isByName = !opponent || (opponent.registered && (!clock || isPerMove));
  const went = command({
    type: "challenge",
    ...(isByName ? { username: opponent?.name ?? typedUsername() } : { player: opponent.id }),
    game,
    clock,
    seat: seatOf(form.seat),
    rated,
    public: form.isPublic,
  });
  if (!went) return;
  const isStored = isByName || isPerMove;
  update(challenge, { due: challenge.due + 1, isStored, isWanted: true, failure: null });
}

const usernameField = () =>
  html`<label class="field">
    <span>${t("account.username")}</span>
    <input
      required
      autocomplete="off"
      autocapitalize="none"
      spellcheck="false"
      .value=${challenge.username}
      @input=${(/** @type {Event} */ event) => (challenge.username = valueOf(event))}
    />
  </label>`;

/** @param {{family: Family}} choice */
export const familyChips = (choice) =>
  chips(
    {
      label: t("page.game"),
      choices: FAMILIES.map(({ name }) => name),
      value: choice.family.name,
      show: (name) => html`${sample(gameOf(name).family)}${gameName(name)}`,
      pick: (name) => update(choice, { family: gameOf(name).family }),
    },
    "tiles",
  );

/** @param {Player} [opponent] */
function settings(opponent) {
  const { family, failure, due } = challenge;
  const game = chosenGame(family, isRatedAgainst(opponent));
  return html`<form class="stack" @submit=${onSubmit(() => send(opponent))}>
    ${opponent ? nothing : usernameField()} ${familyChips(challenge)}
    <div class="fields">${optionMenus(game)}</div>
    ${clockChips()} ${sideChips(game, form)}
    <div class="extras">
      ${canBeRated(opponent) ? ratedBox(() => setUpChallenge(opponent)) : nothing}
      ${publicBox(t("challenge.public"))}
    </div>
    ${formFooter(t("challenge.send"), failure, due > 0)}
  </form>`;
}

/** @param {NonNullable<typeof challenge.pending>} pending */
function waiting(pending) {
  const summary = html`<p class="muted">${gameSummary(pending)}</p>`;
  if (!challenge.isStored) {
    return html`${summary} ${countdown(pending)}
      <p role="status">${t("challenge.waiting")}</p>
      <div class="buttons">${button(t("action.withdraw"), dismissDialog)}</div>`;
  }
  const withdraw = () => {
    answerChallenge(pending, false);
    dismissDialog();
  };
  const values = { name: playerName(pending.to), time: period(pending.lengthMs) };
  return html`${summary}
    <p role="status">${t("challenge.stored", values)}</p>
    <div class="buttons">
      ${button(t("action.withdraw"), withdraw)}
      ${button(t("action.done"), dismissDialog, { style: "primary" })}
    </div>`;
}

/** @param {Player} [opponent] Named in a field, if absent. @param {Family} [family] */
export function setUpChallenge(opponent, family = challenge.family) {
  stopWaiting();
  challenge.family = family;
  openDialog({
    title: () =>
      opponent ? t("challenge.title", { name: playerName(opponent) }) : t("challenge.by_name"),
    body: () =>
      challenge.pending
        ? html`<div class="stack centred">${waiting(challenge.pending)}</div>`
        : settings(opponent),
    onDismiss: stopWaiting,
  });
}
