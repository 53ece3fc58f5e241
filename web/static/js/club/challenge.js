// Challenging another player: the settings, and then the wait for their answer.

import { sample } from "../board/picture.js";
import { dismissDialog, openDialog } from "../core/dialog.js";
import { html, nothing } from "../core/html.js";
import { explain } from "../core/notices.js";
import { update } from "../core/redraw.js";
import { FAMILIES, gameName, gameOf } from "../games/index.js";
import { isMe } from "../net/identity.js";
import { command, on, onLogout, onRefused, send } from "../net/server.js";
import { button, chips, closing, submitting } from "../parts/controls.js";
import { clockChips, optionMenus, publicBox, ratedBox, sideChips } from "../parts/terms.js";
import { countdown } from "../parts/ticker.js";
import { gameAndTerms, playerName } from "../parts/words.js";
import { awaitedChallenges } from "../state/start.js";
import { chosenGame, form, seatOf, takeTerms } from "../state/terms.js";
import { t } from "./words.js";

/** @import { Notice } from "../core/notices.js" */
/** @import { Challenge, Player } from "../protocol.types.js" */

const challenge = {
  family: FAMILIES[0],
  /** Requests that await their `challenged`. */
  due: 0,
  /** False once the player has backed out, so that a late `challenged` is withdrawn. */
  isWanted: false,
  standing: /** @type {(Challenge & {endsAt: number, lengthMs: number}) | null} */ (null),
  problem: /** @type {Notice | null} */ (null),
};

function withdraw() {
  const id = challenge.standing?.challenge_id;
  if (id) send({ type: "answer_challenge", challenge_id: id, accept: false });
  update(challenge, { isWanted: false, standing: null, problem: null });
}

on("challenged", (made) => {
  if (!isMe(made.from) || challenge.due === 0) return;
  challenge.due--;
  awaitedChallenges.add(made.challenge_id);
  challenge.standing = { ...made, endsAt: Date.now() + made.timeout_ms, lengthMs: made.timeout_ms };
  if (!challenge.isWanted) withdraw();
});

on("challenge_ended", ({ challenge_id: id, reason }) => {
  if (id !== challenge.standing?.challenge_id) return;
  const problem = reason === "accepted" ? null : { text: t(`challenge.${reason}`) };
  update(challenge, { standing: null, problem });
});

onRefused("challenge", (refusal) => {
  const isAway = refusal.error === "player_not_found";
  challenge.due--;
  challenge.problem = isAway ? { text: t("challenge.offline") } : explain(refusal);
});

onLogout(() => update(challenge, { due: 0, isWanted: false, standing: null, problem: null }));

on("welcome", () => {
  if (!challenge.standing && challenge.due === 0) return;
  // It may have outlived the connection that its room would have come to.
  withdraw();
  update(challenge, { due: 0, problem: { text: t("challenge.withdrawn") } });
});

/** @param {Player} rival */
function settings(rival) {
  const { family, problem, due } = challenge;
  const submit = submitting(() => {
    const { game, clock, rated } = takeTerms(family);
    const terms = { game, clock, rated: rated && rival.registered, public: form.isPublic };
    const seat = seatOf(form.seat);
    if (!command({ type: "challenge", player: rival.id, seat, ...terms })) return;
    update(challenge, { due: due + 1, isWanted: true, problem: null });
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
      ${rival.registered ? ratedBox(() => setUpChallenge(rival)) : nothing}
      ${publicBox(t("challenge.public"))}
    </div>
    ${closing(t("challenge.send"), problem, due > 0)}
  </form>`;
}

/** @param {NonNullable<typeof challenge.standing>} standing */
const waiting = (standing) =>
  html`<div class="stack centred">
    <p class="muted">${gameAndTerms(standing)}</p>
    ${countdown(standing)}
    <p role="status">${t("challenge.waiting")}</p>
    <div class="buttons">${button(t("challenge.withdraw"), dismissDialog)}</div>
  </div>`;

/** @param {Player} rival */
export function setUpChallenge(rival) {
  challenge.problem = null;
  openDialog({
    title: () => t("challenge.title", { name: playerName(rival) }),
    body: () => (challenge.standing ? waiting(challenge.standing) : settings(rival)),
    onDismiss: withdraw,
  });
}
