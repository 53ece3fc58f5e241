// The games in play, in small. Only those on the screen are watched.

import { badge, thumbnail } from "../../board/render.js";
import { html, nothing, repeat } from "../../core/html.js";
import { update } from "../../core/redraw.js";
import { duration, isLong, since, span } from "../../core/time.js";
import { on, send } from "../../net/server.js";
import { iconButton } from "../../parts/controls.js";
import { liveTime } from "../../parts/live-time.js";
import { currentRoom, isLeaving, unfollow } from "../../state/current-room.js";
import { myGame } from "../../state/my-games.js";
import { roomLink } from "./game-link.js";
import { t } from "./i18n.js";
import { entrantName } from "./labels.js";
import { seatsIn } from "./model.js";

/** @import { Clock, Seat } from "../../protocol.types.js" */
/** @import { TournamentModel } from "./model.js" */
/** @typedef {{code: string, seats: number[]}} LiveGame */
/** @typedef {{position: string, turn: Seat | null, clock?: Clock | null, runsFrom: number}} Snapshot */

const PAGE_SIZE = 24;

/** By code; null until the room has come. @type {Map<string, Snapshot | null>} */
const watched = new Map();
const pager = { page: 0 };

/** Watches these rooms, and no others. @param {string[]} codes */
export function watchBoards(codes) {
  for (const code of watched.keys()) {
    if (codes.includes(code)) continue;
    watched.delete(code);
    // A click on a board has made it the current room, which must stay followed.
    if (code !== currentRoom.code) unfollow(code);
  }
  for (const code of codes.filter((each) => !watched.has(each))) {
    watched.set(code, null);
    send({ type: "watch", code });
  }
}

/** @param {Omit<Snapshot, "runsFrom"> & {code: string, held_ms?: number}} news */
function takeSnapshot({ code, position, turn, clock, held_ms: heldMs = 0 }) {
  if (!watched.has(code) || isLeaving(code)) return;
  watched.set(code, { position, turn, clock, runsFrom: Date.now() + heldMs });
}

on("room", takeSnapshot);
on("moved", takeSnapshot);

on("presence", ({ code, seat, online }) => {
  const snapshot = watched.get(code);
  if (online && snapshot?.turn === seat)
    snapshot.runsFrom = Math.min(snapshot.runsFrom, Date.now());
});

on("welcome", () => {
  for (const code of watched.keys()) send({ type: "watch", code });
});

/** @param {TournamentModel} model @returns {LiveGame[]} */
export const liveGames = (model) =>
  model.boardsInPlay.flatMap((board) =>
    board.games.flatMap(({ code }, index) => (code ? { code, seats: seatsIn(board, index) } : [])),
  );

/** The rooms to watch for these games. To follow one's own would count as being at the board.
 * @param {TournamentModel} model @param {LiveGame[]} games */
export const codesToWatch = ({ own }, games) =>
  games.filter(({ seats }) => !own || !seats.includes(own.entrant)).map(({ code }) => code);

/** @param {Snapshot | null | undefined} snapshot @param {Seat} seat */
function clockOf(snapshot, seat) {
  if (!snapshot?.clock) return nothing;
  const { clock, turn } = snapshot;
  const face = () => {
    const left =
      clock.left_ms[seat] - (clock.running && turn === seat ? since(snapshot.runsFrom) : 0);
    return isLong(left) ? span(left) : duration(left);
  };
  return html`<span class="time ${turn === seat ? "running" : ""}">${liveTime(face, 500)}</span>`;
}

/** @param {TournamentModel} model @param {LiveGame} game */
function smallBoard(model, { code, seats }) {
  const snapshot = watched.get(code);
  const position = snapshot?.position ?? myGame(code)?.position;
  const strip = (/** @type {Seat} */ seat) =>
    html`<span class="strip">
      ${badge(model.game, seat, position)}${entrantName(model, seats[seat])}${clockOf(
        snapshot,
        seat,
      )}
    </span>`;
  const picture = position
    ? thumbnail(model.data.game, position, 0)
    : html`<span class="sample"></span>`;
  return html`<li>${roomLink(code, [strip(1), picture, strip(0)], "card")}</li>`;
}

/** @param {TournamentModel} model @param {LiveGame[]} games */
export const boardGrid = (model, games) =>
  html`<ul class="live-boards" aria-label=${t("view.boards")}>
    ${repeat(
      games,
      ({ code }) => code,
      (game) => smallBoard(model, game),
    )}
  </ul>`;

/** @param {LiveGame[]} games */
function paged(games) {
  const count = Math.max(1, Math.ceil(games.length / PAGE_SIZE));
  return { count, page: Math.min(pager.page, count - 1) };
}

/** @param {TournamentModel} model */
export function gamesOnPage(model) {
  const games = liveGames(model);
  const { page } = paged(games);
  return games.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
}

/** @param {TournamentModel} model */
export function allBoards(model) {
  const games = liveGames(model);
  if (games.length === 0) return html`<p class="pitch muted">${t("boards.none")}</p>`;
  const { page, count } = paged(games);
  /** @param {"back" | "next"} way @param {number} to */
  const step = (way, to) =>
    iconButton(way, t(`boards.${way}`), () => update(pager, { page: (to + count) % count }));
  return html`${count > 1
    ? html`<div class="stepper">
        ${step("back", page - 1)}
        <span aria-live="polite">${page + 1} / ${count}</span>
        ${step("next", page + 1)}
      </div>`
    : nothing}
  ${boardGrid(model, gamesOnPage(model))}`;
}
