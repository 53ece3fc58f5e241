// The client's state of one room: the server's snapshot, the unconfirmed move, and board input.

import { BoardInput } from "../board/input.js";
import { resolvePremove } from "../board/premove.js";
import { errorNotice, notify } from "../core/notices.js";
import { redraw } from "../core/redraw.js";
import { playSound } from "../core/sound.js";
import { fromNow, since } from "../core/time.js";
import { gameOf } from "../games/index.js";
import { command, send } from "../net/server.js";
import { SEATS, isTemporary, other } from "../protocol.js";
import { Playback, frameOf } from "./playback.js";

/** @import { Suggestion, Clock, Messages, OfferKind, Refusal, Room, Seat } from "../protocol.types.js" */

const RETRY_MS = 1000;

export class RoomModel {
  /** The move that the server has yet to confirm.
   * @type {{ply: number, epoch: number, move: string, dropped: boolean} | null} */
  pending = null;
  /** Whether the player has turned the board round. */
  isFlipped = false;
  /** When each seat's absence can be claimed. @type {(number | null)[]} */
  claimAt = [];
  /** When a matched game is aborted for want of first moves. @type {number | null} */
  abortAt = null;
  /** When the side to move forfeits a tournament's game for want of a first move.
   * @type {number | null} */
  noShowAt = null;
  /** The player's offer that was last declined, until they move. @type {OfferKind | null} */
  declinedOffer = null;
  /** Typed moves that wait: a premove, or the rest of a turn. @type {string[]} */
  typedAhead = [];

  /** The latest hint asked for, and the bot's answer once it has come.
   * @type {{epoch: number, ply: number, suggestion?: Suggestion} | null} */
  #hint = null;

  // Dates rather than `performance.now`, which stands still while a phone sleeps.
  #clockAt = 0;
  #elapsedAt = 0;

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    this.game = gameOf(room.game);
    this.input = new BoardInput(this.game, (move, dropped) => this.play(move, dropped));
    this.playback = this.#newPlayback();
    this.#setTimes();
  }

  /** Whether the player may move now. */
  get isMyTurn() {
    const { status, paused, seat, turn, hotseat } = this.room;
    return status === "playing" && !paused && seat !== null && (hotseat || seat === turn);
  }

  /** Whether a move can be entered on the board as it shows. */
  get canMove() {
    return this.isMyTurn && this.playback.isLive && !this.pending;
  }

  /** Whether this is the player's live game, which they may not walk away from. */
  get hasOpponentWaiting() {
    const { status, seat, solo, live = false } = this.room;
    return status === "playing" && seat !== null && live && !solo;
  }

  /** In a live game, until the opponent's turn has been played out on the board, but not in an opening. */
  get canPremove() {
    const { movers, seat } = this.room;
    if (this.game.openingStep?.(this.playback.shown.position)) return false;
    const showsOpponent = !this.isMyTurn || (!this.playback.isCaughtUp && movers.at(-1) !== seat);
    return this.hasOpponentWaiting && showsOpponent && !this.isSteppedBack;
  }

  get hasPremove() {
    return !this.isMyTurn && (this.input.premove !== null || this.typedAhead.length > 0);
  }

  /** Whether the board shows an earlier position of a game that is still on. */
  get isSteppedBack() {
    return this.room.status === "playing" && this.playback.requestedPly !== null;
  }

  /** Whether both sides have moved. */
  get haveBothMoved() {
    return SEATS.every((seat) => this.room.movers.includes(seat));
  }

  /** Whether the game is over, and has moves to review. */
  get isWorthReview() {
    const { result, moves } = this.room;
    return result !== null && result.reason !== "aborted" && moves.length > 0;
  }

  /** The hint for the game as it stands, if one was asked for. */
  get hint() {
    const { epoch, moves } = this.room;
    const isCurrent = this.#hint?.epoch === epoch && this.#hint.ply === moves.length;
    return isCurrent && this.isMyTurn ? this.#hint : null;
  }

  /** The seat at the bottom of the board. @returns {Seat} */
  get bottomSeat() {
    const own = this.room.seat ?? 0;
    return this.isFlipped ? other(own) : own;
  }

  get elapsedMs() {
    const { status, paused, elapsed_ms: elapsed } = this.room;
    return elapsed + (status === "playing" && !paused ? since(this.#elapsedAt) : 0);
  }

  /** @param {Seat} seat */
  timeLeft(seat) {
    const { clock, turn } = this.room;
    const spent = clock?.running && turn === seat ? since(this.#clockAt) : 0;
    return Math.max(0, (clock?.left_ms[seat] ?? 0) - spent);
  }

  /** Sends a command about this game. @param {string} type @param {object} [fields] */
  ask(type, fields) {
    return command({ type, code: this.room.code, epoch: this.room.epoch, ...fields });
  }

  askForHint() {
    const { solo, epoch, moves } = this.room;
    if (!solo || !this.isMyTurn || this.pending) return;
    this.playback.goTo(Infinity);
    if (!this.hint && this.ask("hint")) this.#hint = { epoch, ply: moves.length };
  }

  /** @param {Messages["hint"]} hint */
  hinted({ epoch, ply, moves, path }) {
    if (this.hint?.epoch === epoch && this.hint.ply === ply) this.hint.suggestion = { moves, path };
  }

  /** @param {Refusal} refusal */
  hintRefused(refusal) {
    if (this.hint) notify(errorNotice(refusal));
    this.#hint = null;
  }

  /** @param {string} move */
  play(move, dropped = false) {
    if (this.canMove) this.#submit(move, dropped);
  }

  /** Plays a typed turn move by move, or keeps it as a premove. @param {string} text */
  playTyped(text) {
    this.input.cancel();
    this.typedAhead = this.game.readTurn?.(text, this.input.layout.flipped) ?? [text];
    this.#playAhead();
  }

  /** Forgets a half-entered move, and any premove. */
  cancelInput() {
    this.typedAhead = [];
    this.input.cancel();
  }

  /** @param {Refusal} refusal */
  moveRefused(refusal) {
    notify(errorNotice(refusal));
    const { pending } = this;
    if (isTemporary(refusal)) {
      setTimeout(() => pending === this.pending && this.#sendPending(), RETRY_MS);
    } else {
      this.pending = null;
      this.typedAhead = [];
    }
  }

  /** Replaces the snapshot, and resends the pending move if the snapshot lacks it.
   * @param {Room} room */
  replace(room) {
    const { epoch, moves, status, legal } = this.room;
    if (room.seat !== this.room.seat) this.isFlipped = false;
    this.room = room;
    this.#setTimes();
    // A premove answers one position, and not whatever a takeback or a lost link has led to.
    if (room.epoch !== epoch || room.moves.length !== moves.length || room.status !== status) {
      this.declinedOffer = null;
      this.cancelInput();
    } else {
      // A half-entered move lasts as long as its list of moves.
      room.legal = legal;
    }
    if (room.epoch !== epoch || room.moves.length !== moves.length) {
      this.pending = null;
      this.playback.stop();
      this.playback = this.#newPlayback();
    } else if (this.playback.requestedPly !== null) {
      this.playback.goTo(this.playback.requestedPly);
    }
    if (!this.isMyTurn) this.pending = null;
    if (room.status === "playing" && status !== "playing") playSound("start");
    this.#sendPending();
    // Its answer may have been lost with a connection.
    if (!this.hint?.suggestion) this.#hint = null;
  }

  /** @param {Messages["moved"]} moved */
  moved(moved) {
    const { room } = this;
    room.moves.push(moved.move);
    room.movers.push(moved.seat);
    Object.assign(room, { position: moved.position, turn: moved.turn, legal: moved.legal });
    this.#setClock(moved.clock);
    this.noShowAt = fromNow(
      this.haveBothMoved || moved.turn === moved.seat ? undefined : room.tournament?.no_show_ms,
    );
    const dropped = this.pending?.move === moved.move && this.pending.dropped;
    const endsOwnTurn = this.pending !== null && moved.turn !== moved.seat;
    if (endsOwnTurn) this.typedAhead = [];
    if (moved.seat === room.seat) this.declinedOffer = null;
    this.pending = null;
    // The player's clock runs now, so they must see the board as it stands.
    if (this.isMyTurn && this.isSteppedBack) this.playback.goTo(Infinity);
    this.playback.push(frameOf(moved.ply + 1, moved), dropped);
    this.#playAhead();
  }

  /** @param {Messages["over"]} over */
  over({ winner, reason, score, clock }) {
    const ended = { status: "over", turn: null, offer: null, elapsed_ms: this.elapsedMs };
    Object.assign(this.room, ended, { result: { winner, reason }, score });
    this.#setClock(clock);
    this.pending = this.declinedOffer = null;
    this.cancelInput();
    if (this.playback.isCaughtUp) this.#soundResult();
  }

  /** @param {Messages["rated"]} rated */
  rated({ ratings }) {
    for (const [seat, player] of this.room.players.entries()) {
      if (player) player.rating = ratings[seat];
    }
  }

  /** @param {Messages["offered"]} offered */
  offered({ seat, what }) {
    this.room.offer = { seat, what };
    this.declinedOffer = null;
    if (this.room.seat === other(seat)) playSound("notice");
  }

  /** @param {Messages["declined"]} declined */
  declined({ what, withdrawn }) {
    if (this.room.offer?.seat === this.room.seat && !withdrawn) this.declinedOffer = what;
    this.room.offer = null;
  }

  /** @param {Messages["presence"]} presence */
  presence({ seat, online, claim_in_ms: claimIn }) {
    const player = this.room.players[seat];
    if (player) player.online = online;
    this.claimAt[seat] = fromNow(claimIn);
    if (online && seat === this.room.turn && this.#clockAt > Date.now()) {
      this.#clockAt = this.#elapsedAt = Date.now();
    }
  }

  /** @param {Messages["watchers"]} watchers */
  watchers({ count }) {
    this.room.watchers = count;
  }

  /** Plays what was entered ahead, if the turn has come. A premove that is not legal is dropped. */
  #playAhead() {
    if (!this.isMyTurn || this.pending) return;
    const [{ premove }, { position, legal = [] }] = [this.input, this.room];
    if (premove) this.cancelInput();
    const move = premove
      ? resolvePremove(this.game, position, legal, premove)
      : this.typedAhead.shift();
    if (move) this.#submit(move, false);
  }

  /** @param {string} move @param {boolean} dropped */
  #submit(move, dropped) {
    this.pending = { ply: this.room.moves.length, epoch: this.room.epoch, move, dropped };
    this.#sendPending();
    redraw();
  }

  #sendPending() {
    if (!this.pending) return;
    const { ply, epoch, move } = this.pending;
    send({ type: "move", code: this.room.code, epoch, ply, move });
  }

  /** @param {Clock | undefined} clock */
  #setClock(clock) {
    this.room.clock = clock ?? null;
    this.#clockAt = Date.now();
  }

  #setTimes() {
    this.#clockAt = this.#elapsedAt = Date.now() + (this.room.held_ms ?? 0);
    this.claimAt = this.room.players.map((player) => fromNow(player?.claim_in_ms));
    this.abortAt = fromNow(this.room.abort_in_ms);
    this.noShowAt = fromNow(this.room.no_show_in_ms);
  }

  #soundResult() {
    const { result, seat } = this.room;
    if (result) playSound(seat !== null && result.winner === seat ? "win" : "end");
  }

  /** @returns {Playback} */
  #newPlayback() {
    return new Playback(frameOf(this.room.moves.length, this.room), {
      fetch: (ply) => command({ type: "view", code: this.room.code, ply }),
      played: ({ taken }) => {
        playSound(taken.length > 0 ? "capture" : "move");
        if (this.playback.isCaughtUp) this.#soundResult();
        this.#playAhead();
      },
    });
  }
}
