// Playing on against a bot, from a position of a finished game.

import { openDialog } from "../core/dialog.js";
import { html } from "../core/html.js";
import { formFooter, onSubmit } from "../parts/controls.js";
import { botChips, sideChips } from "../parts/game-settings.js";
import { askForBots, chosenBot, seatOf } from "../state/game-settings.js";
import { requestGame, start, cancelRequest } from "../state/start.js";
import { t } from "./i18n.js";

/** @param {import("./replay.js").Replay} replay */
export function playOn({ game, playback, turn }) {
  const { position } = playback.shown;
  const choice = { seat: String(turn) };
  const submit = onSubmit(() =>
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
        ${botChips(game.family)} ${sideChips(game, choice, position, turn ?? 0)}
        ${formFooter(t("mode.bot.go"), start.failure, start.request !== null)}
      </form>`,
    onDismiss: cancelRequest,
  });
}
