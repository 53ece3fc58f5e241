// Challenging another player: the settings, and then the wait for their answer.

import { sample } from "../board/render.js";
import { dismissDialog, openDialog } from "../core/dialog.js";
import { html, nothing } from "../core/html.js";
import { errorNotice } from "../core/notices.js";
import { update } from "../core/redraw.js";
import { FAMILIES, gameName, gameOf } from "../games/index.js";
import { isMe } from "../net/identity.js";
import { command, on, onLogout, onRefused, send } from "../net/server.js";
import { button, chips, formFooter, onSubmit } from "../parts/controls.js";
import { clockChips, optionMenus, publicBox, ratedBox, sideChips } from "../parts/game-settings.js";
import { countdown } from "../parts/live-time.js";
import { gameSummary, playerName } from "../parts/labels.js";
import { awaitedChallenges } from "../state/start.js";
import { chosenGame, form, seatOf, submitSettings } from "../state/game-settings.js";
import { t } from "./i18n.js";

/** @import { Notice } from "../core/notices.js" */
/** @import { Challenge, Player } from "../protocol.types.js" */

const challenge = {
  family: FAMILIES[0],
  /** Requests that await their `challenged`. */
  due: 0,
  /** False once the player has backed out, so that a late `challenged` is withdrawn. */
  isWanted: false,
  pending: /** @type {(Challenge & {endsAt: number, lengthMs: number}) | null} */ (null),
  failure: /** @type {Notice | null} */ (null),
};

function cancelRequest() {
  const id = challenge.pending?.challenge_id;
  if (id) send({ type: "answer_challenge", challenge_id: id, accept: false });
  update(challenge, { isWanted: false, pending: null, failure: null });
}

on("challenged", (made) => {
  if (!isMe(made.from) || challenge.due === 0) return;
  challenge.due--;
  awaitedChallenges.add(made.challenge_id);
  challenge.pending = { ...made, endsAt: Date.now() + made.timeout_ms, lengthMs: made.timeout_ms };
  if (!challenge.isWanted) cancelRequest();
});

on("challenge_ended", ({ challenge_id: id, reason }) => {
  if (id !== challenge.pending?.challenge_id) return;
  const failure = reason === "accepted" ? null : { text: t(`challenge.${reason}`) };
  update(challenge, { pending: null, failure });
});

onRefused("challenge", (refusal) => {
  const isAway = refusal.error === "player_not_found";
  challenge.due--;
  challenge.failure = isAway ? { text: t("challenge.offline") } : errorNotice(refusal);
});

onLogout(() => update(challenge, { due: 0, isWanted: false, pending: null, failure: null }));

on("welcome", () => {
  if (!challenge.pending && challenge.due === 0) return;
  // The challenge may still be open, but its room would be sent to the lost connection.
  cancelRequest();
  update(challenge, { due: 0, failure: { text: t("challenge.withdrawn") } });
});

/** @param {Player} opponent */
function settings(opponent) {
  const { family, failure, due } = challenge;
  const submit = onSubmit(() => {
    const { game, clock, rated } = submitSettings(family);
    const gameSettings = {
      game,
      clock,
      rated: rated && opponent.registered,
      public: form.isPublic,
    };
    const seat = seatOf(form.seat);
    if (!command({ type: "challenge", player: opponent.id, seat, ...gameSettings })) return;
    update(challenge, { due: due + 1, isWanted: true, failure: null });
  });
  return html`<form class="stack" @submit=${submit}>
    ${chips(
      {
        label: t("page.game"),
        choices: FAMILIES.map(({ name }) => name),
        value: family.name,
        show: (name) => html`${sample(gameOf(name).family)}${gameName(name)}`,
        pick: (name) => update(challenge, { family: gameOf(name).family }),
      },
      "tiles",
    )}
    <div class="fields">${optionMenus(family)}</div>
    ${clockChips()} ${sideChips(chosenGame(family), form)}
    <div class="extras">
      ${opponent.registered ? ratedBox(() => setUpChallenge(opponent)) : nothing}
      ${publicBox(t("challenge.public"))}
    </div>
    ${formFooter(t("challenge.send"), failure, due > 0)}
  </form>`;
}

/** @param {NonNullable<typeof challenge.pending>} pending */
const waiting = (pending) =>
  html`<div class="stack centred">
    <p class="muted">${gameSummary(pending)}</p>
    ${countdown(pending)}
    <p role="status">${t("challenge.waiting")}</p>
    <div class="buttons">${button(t("challenge.withdraw"), dismissDialog)}</div>
  </div>`;

/** @param {Player} opponent */
export function setUpChallenge(opponent) {
  challenge.failure = null;
  openDialog({
    title: () => t("challenge.title", { name: playerName(opponent) }),
    body: () => (challenge.pending ? waiting(challenge.pending) : settings(opponent)),
    onDismiss: cancelRequest,
  });
}
