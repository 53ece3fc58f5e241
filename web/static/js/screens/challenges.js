// Challenges: as cards over any screen while they are urgent, and otherwise in My games.

import { avatar } from "../core/avatars.js";
import { withClub } from "../core/club.js";
import { dismissDialog } from "../core/dialog.js";
import { html, nothing, repeat } from "../core/html.js";
import { tMarkup, t } from "../core/i18n.js";
import { timeUntil } from "../core/time.js";
import { gameOf } from "../games/index.js";
import { isMe } from "../net/identity.js";
import { confirmLeave } from "../parts/confirm.js";
import { button } from "../parts/controls.js";
import { gameSummary, nameTag, playerName } from "../parts/labels.js";
import { liveTime } from "../parts/live-time.js";
import { other } from "../protocol.js";
import {
  answerChallenge,
  incomingChallenges,
  isUrgent,
  outgoingChallenges,
} from "../state/challenges.js";
import { currentRoom } from "../state/current-room.js";

/** @import { OpenChallenge } from "../state/challenges.js" */

const MAX_CARDS = 2;

/** @param {import("../games/family.types.js").Family} [family] */
export function challengeByName(family) {
  dismissDialog();
  withClub((club) => club.setUpChallenge(undefined, family));
}

/** @param {OpenChallenge} challenge */
function content(challenge) {
  const { from, to, game, seat, endsAt } = challenge;
  const isOwn = isMe(from);
  const opponent = isOwn ? to : from;
  const side = seat !== null && gameOf(game).sideName(isOwn ? seat : other(seat));
  const refuse = () => answerChallenge(challenge, false);
  const accept = () => confirmLeave(() => answerChallenge(challenge, true));
  return html`${avatar(opponent.avatar)}
    <p class="about">
      <b>${tMarkup(isOwn ? "challenge.to" : "challenge.from", { name: nameTag(opponent) })}</b>
      <span>${gameSummary(challenge)}</span>
      <span>
        ${side ? `${t("challenge.side", { side })} · ` : ""}
        ${liveTime(() => t("time.left", { time: timeUntil(endsAt) }), 1000)}
      </span>
    </p>
    <div class="buttons">
      ${button(t(isOwn ? "action.withdraw" : "action.decline"), refuse)}
      ${isOwn ? nothing : button(t("action.accept"), accept, { style: "primary" })}
    </div>`;
}

/** A card would cover the board of a live game. */
const onCards = () =>
  currentRoom.model?.hasOpponentWaiting
    ? []
    : incomingChallenges().filter(isUrgent).slice(0, MAX_CARDS);

export const challengeCards = () =>
  repeat(
    onCards(),
    ({ challenge_id: id }) => id,
    (challenge) => html`<div class="card challenge">${content(challenge)}</div>`,
  );

/** Those that have no card, the player's own last. */
export function listedChallenges() {
  const shown = onCards();
  return [...incomingChallenges(), ...outgoingChallenges()].filter((each) => !shown.includes(each));
}

/** @param {OpenChallenge[]} challenges */
export const challengeList = (challenges) =>
  challenges.length === 0
    ? nothing
    : html`<ul class="challenges">
        ${repeat(
          challenges,
          ({ challenge_id: id }) => id,
          (challenge) => html`<li class="challenge">${content(challenge)}</li>`,
        )}
      </ul>`;

/** What the tab's title says while a card shows. */
export function challengeTitle() {
  const [first] = onCards();
  return first && `● ${t("challenge.from", { name: playerName(first.from) })}`;
}
