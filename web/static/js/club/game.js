// A finished game's page, laid out like a room.

import { board } from "../board/board.js";
import { html, keyed, nothing } from "../core/html.js";
import { trainingUrl } from "../core/route.js";
import { gameName, hasBoard, variantOf } from "../games/index.js";
import { isMe } from "../net/identity.js";
import { command } from "../net/server.js";
import { pageLink } from "../parts/confirm.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { playerName, reasonText, resultText, settingsSummary } from "../parts/labels.js";
import { other } from "../protocol.js";
import { listenForKeys } from "../room/keys.js";
import { moveList, turnText } from "../room/moves.js";
import { gameTools } from "../room/room.js";
import { playerInfo } from "../room/seats.js";
import { outdated } from "../screens/placeholders.js";
import { isImported, playedOn, seatName } from "./game-list.js";
import { pageTitle } from "./heading.js";
import { t } from "./i18n.js";
import { playOn } from "./play-on.js";
import { loadingOrError } from "./query.js";
import { shown } from "./replay.js";
import { arrows, annotate, reviewPanel } from "./review.js";

/** @import { Seat } from "../protocol.types.js" */
/** @import { Replay } from "./replay.js" */

listenForKeys(
  () => shown.replay,
  (replay, event) =>
    ({
      r: () => replay.askForReview(),
      n: () => replay.jumpToMistake(1),
      p: () => replay.jumpToMistake(-1),
    })[event.key.toLowerCase()],
);

/** @param {Replay} replay */
function boardArea(replay) {
  const { input, game, playback, bottomSeat } = replay;
  const frame = playback.shown;
  input.layout = game.layouts[bottomSeat];
  return html`<div class="board-area">
    ${board(input, { frame, turn: 0, sent: null, arrows: arrows(replay) })}
  </div>`;
}

/** @param {Replay} replay @param {Seat} seat @param {"near" | "far"} place */
const seatStrip = ({ game, past, turn, lastPosition }, seat, place) =>
  html`<div class="seat ${place} ${turn === seat ? "to-move" : ""}">
    ${playerInfo(game, lastPosition, seat, past.players[seat], past.ratings?.[seat])}
  </div>`;

/** The move that led to the board as it shows, for those who can't see it. @param {Replay} replay */
function lastMove(replay) {
  const { past, game, playback } = replay;
  const before = playback.shown.ply - 1;
  if (before < 0) return "";
  return `${game.sideName(past.movers[before], playback.shown.position)}: ${turnText(replay, past.moves[before])}.`;
}

/** @param {Replay} replay */
function trainingLinks({ past: { id, plies, players }, playback }) {
  const analysis = trainingUrl("analysis", { game: id, ply: String(playback.shown.ply) });
  const learn = t(players.some(isMe) ? "review.learn" : "review.learn.others");
  return [
    pageLink(analysis, [icon("analysis"), t("page.analysis")], "button"),
    plies > 0 ? pageLink(trainingUrl("puzzles", { mistakes: id }), learn, "button") : nothing,
  ];
}

/** @param {Replay} replay */
function gameInfo(replay) {
  const { past } = replay;
  return html`<section class="card game-info">
      ${pageTitle(gameName(past.game))}
      ${past.event ? html`<p class="event"><bdi>${past.event}</bdi></p>` : nothing}
      <p>${isImported(past) ? variantOf(past.game).join(" · ") : settingsSummary(past)}</p>
      <p class="muted">${playedOn(past)}</p>
      ${gameTools(replay, () => command({ type: "game_record", game_id: past.id }))}
    </section>
    <section class="card ending stack tight">
      <div>
        <h2 class="verdict">
          ${resultText(past.result, (seat) => seatName(past, seat, replay.lastPosition))}
        </h2>
        <p class="muted">${reasonText(past.game, past.result) ?? nothing}</p>
        ${past.rated && !past.ratings && new Set(past.movers).size < 2
          ? html`<p class="small muted">${t("result.unrated")}</p>`
          : nothing}
      </div>
      ${trainingLinks(replay)}
      ${button(t("game.play_on"), () => playOn(replay), {
        iconName: "bot",
        disabled: replay.turn === null,
      })}
      <p class="small muted">${t(replay.turn === null ? "game.step_back" : "game.play_on.how")}</p>
    </section>`;
}

/** @param {Replay} replay */
const layout = (replay) =>
  html`<div class="room replay">
    ${boardArea(replay)}
    <div class="panel">
      ${seatStrip(replay, other(replay.bottomSeat), "far")}
      ${moveList(replay.past, replay, { annotate: (turn) => annotate(replay, turn) })}
      <div class="status-area">
        <span class="visually-hidden" role="status">${lastMove(replay)}</span>${reviewPanel(replay)}
      </div>
      ${seatStrip(replay, replay.bottomSeat, "near")}
    </div>
    <div class="aside">${gameInfo(replay)}</div>
  </div>`;

export function gamePage() {
  const { replay, query } = shown;
  if (!replay) return loadingOrError(query.failure, "game_not_found");
  if (!hasBoard(replay.past.game)) return outdated();
  const [name, second] = replay.past.players.map(playerName);
  return { title: t("invite.versus", { name, second }), view: keyed(replay, layout(replay)) };
}
