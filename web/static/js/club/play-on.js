// Playing on against a bot, from a position of a finished game.

import { openDialog } from "../core/dialog.js";
import { html } from "../core/html.js";
import { closing, submitting } from "../parts/controls.js";
import { botChips, sideChips } from "../parts/terms.js";
import { requestGame, start, withdraw } from "../state/start.js";
import { askForBots, chosenBot, seatOf } from "../state/terms.js";
import { t } from "./words.js";

/** @param {import("./replay.js").Replay} replay */
export function playOn({ game, playback, turn }) {
  const { position } = playback.shown;
  const choice = { seat: String(turn) };
  const submit = submitting(() =>
    requestGame("create", {
      game: game.spec,
      position,
      bot: chosenBot(game.family),
      seat: seatOf(choice.seat),
    }),
  );
  askForBots(game.family);
  openDialog({
    title: () => t("game.play_on"),
    body: () =>
      html`<form class="stack" @submit=${submit}>
        ${botChips(game.family)} ${sideChips(game, choice, turn ?? 0)}
        ${closing(t("mode.bot.go"), start.problem, start.request !== null)}
      </form>`,
    onDismiss: withdraw,
  });
}
