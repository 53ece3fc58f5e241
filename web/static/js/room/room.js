// The room's screen: the board, and everything round it.

import { board } from "../board/board.js";
import { effect, html, nothing, reveal } from "../core/html.js";
import { t } from "../core/i18n.js";
import { update } from "../core/redraw.js";
import { tournamentUrl } from "../core/route.js";
import { duration, isLong, span } from "../core/time.js";
import { gameName, sideOf } from "../games/index.js";
import { command } from "../net/server.js";
import { pageLink } from "../parts/confirm.js";
import { button, iconButton } from "../parts/controls.js";
import { settingsSummary, tournamentLabel } from "../parts/labels.js";
import { liveTime } from "../parts/live-time.js";
import { showRules } from "../parts/rules.js";
import { other } from "../protocol.js";
import { currentRoom } from "../state/current-room.js";
import { goToNextGame } from "../state/my-games.js";
import { actions, prompts, statusButton } from "./actions.js";
import { roomChat } from "./chat.js";
import { copy } from "./export.js";
import { listenForKeys, flipBoard } from "./keys.js";
import { moveList, typedMove } from "./moves.js";
import { seatStrip } from "./seats.js";
import { shownResult, statusLine } from "./status.js";
import { waitingPanel } from "./waiting.js";

/** @import { RoomModel } from "../state/room-model.js" */
/** @import { Viewer } from "./keys.js" */

/** An attempt to move on an earlier position brings the game back instead.
 * @param {RoomModel} model @returns {boolean} Whether it did. */
function returnToGame({ isSteppedBack, isMyTurn, playback }) {
  if (isSteppedBack && isMyTurn) playback.goTo(Infinity);
  return isSteppedBack;
}

listenForKeys(
  () => currentRoom.model,
  (model, event) => {
    const move = model.game.moveForKey?.(event, model.input.layout.flipped);
    if (move !== undefined) return () => returnToGame(model) || model.play(move);
    return {
      i: () => model.askForHint(),
      n: () => model.hasOpponentWaiting || goToNextGame(),
      escape: () => model.cancelInput(),
    }[event.key.toLowerCase()];
  },
);

/** @param {RoomModel} model */
function boardArea(model) {
  const { room, game, input, playback, pending } = model;
  const frame = playback.shown;
  const mover = (model.canPremove ? room.seat : room.turn) ?? 0;
  const side = sideOf(game, mover, frame.position) ?? game.sideToPlace?.(frame.position) ?? 0;
  input.layout = game.layouts[model.bottomSeat];
  if (model.canPremove) input.offerPremoves(frame.position, mover);
  else input.offerMoves(frame.position, model.canMove ? room.legal : undefined);
  // A typed move may be in any spelling, or no move at all.
  const sent =
    pending && room.legal?.includes(pending.move)
      ? { waypoints: game.waypoints(pending.move, room.position), dropped: pending.dropped }
      : null;
  const hinted = model.canMove ? model.hint?.suggestion : undefined;
  const arrows = hinted ? [{ path: hinted.path, style: /** @type {const} */ ("better") }] : [];
  const resume = () => model.ask("pause", { on: false });
  const cover = () =>
    html`<div class="card cover stack centred">
      <p class="verdict">${t("status.paused")}</p>
      ${room.seat === null
        ? nothing
        : button(t("action.resume"), resume, { style: "primary large", iconName: "play" })}
    </div>`;
  return html`<div
    class="board-area ${room.paused ? "paused" : ""} ${model.isSteppedBack ? "earlier" : ""}"
    @click=${() => returnToGame(model)}
    @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Enter" && returnToGame(model)}
  >
    ${board(input, { frame, turn: side, sent, arrows })} ${room.paused ? cover() : nothing}
  </div>`;
}

/** @param {Viewer} viewer */
const canFlip = ({ game: { layouts } }) => layouts[0].flipped !== layouts[1].flipped;

/** @param {Viewer} viewer @param {() => void} saveRecord */
export const gameTools = (viewer, saveRecord) =>
  html`<div class="tools">
    ${iconButton("rules", t("action.rules"), () => showRules(viewer.game.spec))}
    ${canFlip(viewer) ? iconButton("flip", t("action.flip"), () => flipBoard(viewer)) : nothing}
    ${iconButton("copy", t("action.copy_position"), () => copy(viewer.playback.shown.position))}
    ${iconButton("save", t("action.save_record"), saveRecord)}
  </div>`;

/** @param {RoomModel} model @param {import("../tournament.types.js").TournamentGame} tournament */
const tournamentInfo = ({ game, room }, tournament) =>
  html`<p class="event">
      ${pageLink(tournamentUrl(tournament.tournament_id), tournamentLabel(tournament))}
    </p>
    ${tournament.armageddon
      ? html`<p>${t("tournament.armageddon", { side: game.sideName(1, room.position) })}</p>`
      : nothing}`;

/** @param {RoomModel} model */
function gameInfo(model) {
  const { room } = model;
  const played = ({ elapsedMs: ms } = model) =>
    t("room.played", { time: isLong(ms) ? span(ms) : duration(ms) });
  return html`<section class="card game-info">
    <h1>${gameName(room.game)}</h1>
    ${room.tournament ? tournamentInfo(model, room.tournament) : nothing}
    <p>${settingsSummary(room)}</p>
    ${room.status === "waiting"
      ? nothing
      : html`<p class="muted">${t("room.code", { code: room.code })} · ${liveTime(played)}</p>`}
    ${gameTools(model, () => command({ type: "record", code: room.code }))}
  </section>`;
}

/** Few games have an opening, so its guide loads on demand.
 * @type {{draw?: (model: RoomModel) => unknown}} */
const guide = {};

/** @param {RoomModel} model */
function openingGuide(model) {
  if (!model.game.openingStep?.(model.room.position)) return nothing;
  if (!guide.draw) {
    guide.draw = () => nothing;
    import("./opening.js").then(
      ({ draw }) => update(guide, { draw }),
      () => update(guide, { draw: () => t("error.not_loaded") }),
    );
  }
  return guide.draw(model);
}

/** @param {RoomModel} model */
const gamePanel = (model) =>
  html`<div class="panel">
    ${seatStrip(model, other(model.bottomSeat), "far")}
    ${moveList(model.room, model, {
      below:
        model.room.status === "playing" && model.room.seat !== null ? typedMove(model) : nothing,
    })}
    <div
      class="status-area"
      ${effect(shownResult(model) !== null, (element) => shownResult(model) && reveal(element))}
    >
      ${prompts(model)} ${openingGuide(model)}
      <div class="status-row">${statusLine(model)}${statusButton(model)}</div>
      ${actions(model)}
    </div>
    ${seatStrip(model, model.bottomSeat, "near")}
  </div>`;

/** @param {RoomModel} model */
export function roomScreen(model) {
  const { status } = model.room;
  return html`<div class="room ${status}">
    ${boardArea(model)} ${status === "waiting" ? waitingPanel(model) : gamePanel(model)}
    <div class="aside">${gameInfo(model)} ${roomChat(model.room)}</div>
  </div>`;
}
