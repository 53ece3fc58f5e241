// Challenges to the player here. They show over any screen until they are answered.

import { avatar } from "../core/avatars.js";
import { html, nothing, repeat } from "../core/html.js";
import { tMarkup, t } from "../core/i18n.js";
import { errorNotice, notify } from "../core/notices.js";
import { playSound } from "../core/sound.js";
import { gameOf } from "../games/index.js";
import { isMe } from "../net/identity.js";
import { command, on, onNewPlayer, onRefused } from "../net/server.js";
import { button } from "../parts/controls.js";
import { gameSummary, nameTag, playerName } from "../parts/labels.js";
import { other } from "../protocol.js";
import { awaitedChallenges } from "../state/start.js";
import { confirmLeave } from "./leave.js";

/** @import { Challenge } from "../protocol.types.js" */

const MOST_SHOWN = 2;

/** By id, the oldest first. @type {Map<string, Challenge>} */
const incoming = new Map();

on("challenged", (challenge) => {
  if (isMe(challenge.from)) return;
  incoming.set(challenge.challenge_id, challenge);
  playSound("notice");
});
on("challenge_ended", ({ challenge_id: id }) => incoming.delete(id));
on("welcome", () => incoming.clear());
onNewPlayer(() => incoming.clear());
// If it had ended already, `challenge_ended` has said so.
onRefused(
  "answer_challenge",
  (refusal) => refusal.error === "no_offer" || notify(errorNotice(refusal)),
);

/** @param {string} id @param {boolean} accept */
function answer(id, accept) {
  const went = command({ type: "answer_challenge", challenge_id: id, accept });
  if (went && accept && incoming.has(id)) awaitedChallenges.add(id);
}

/** @param {Challenge} challenge */
function card(challenge) {
  const { challenge_id: id, from, game, seat } = challenge;
  const side = seat !== null && gameOf(game).sideName(other(seat));
  return html`<div class="card challenge">
    ${avatar(from.avatar)}
    <p class="about">
      <b>${tMarkup("challenge.from", { name: nameTag(from) })}</b>
      <span>${gameSummary(challenge)}</span>
      ${side ? html`<span>${t("challenge.side", { side })}</span>` : nothing}
    </p>
    <div class="buttons">
      ${button(t("action.decline"), () => answer(id, false))}
      ${button(t("action.accept"), () => confirmLeave(() => answer(id, true)), {
        style: "primary",
      })}
    </div>
  </div>`;
}

export const challengeCards = () =>
  repeat([...incoming.values()].slice(0, MOST_SHOWN), ({ challenge_id: id }) => id, card);

/** What the tab's title says while a challenge waits. */
export function challengeTitle() {
  const [first] = incoming.values();
  return first && `● ${t("challenge.from", { name: playerName(first.from) })}`;
}
