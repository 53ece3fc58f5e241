// One state of a tournament, with the look-ups that its views need.

import { fromNow } from "../../core/time.js";
import { gameOf } from "../../games/index.js";
import { isMe } from "../../net/identity.js";

/** @import { Board, BoardGame, Bye, Round, Standing, Tournament } from "../../tournament.types.js" */
/** @typedef {{round: number, board: Board, side: number, opponent: Standing}} Pairing An entrant's board. */

/** @param {Board} board */
const isInPlay = ({ games }) => games.some(({ outcome }) => outcome === null);

/** Whether a game ended on the board, and not by forfeit. @param {BoardGame} [game] */
export const wasPlayed = (game) => Boolean(game?.outcome && !game.outcome.endsWith("forfeit"));

/** Whether an entrant has left, or been left out. @param {Pick<Standing, "absence">} standing */
export const isOut = ({ absence }) => absence !== undefined && absence !== "bye";

/** The entrants of one of a board's games, by seat. @param {Board} board @param {number} index */
export const seatsIn = ({ entrants }, index) => (index % 2 ? entrants.toReversed() : entrants);

export class TournamentModel {
  #standings;
  /** @type {Map<number, Pairing[]> | undefined} */
  #pairings;

  /** @param {Tournament} data */
  constructor(data) {
    this.data = data;
    this.game = gameOf(data.game);
    this.rounds = data.pairings;
    this.nextRoundAt = fromNow(data.next_round_in_ms);
    this.endsAt = fromNow(data.ends_in_ms);
    this.#standings = new Map(data.standings.map((standing) => [standing.entrant, standing]));
    /** The line of the player here. */
    this.own = data.standings.find(({ player }) => isMe(player));
    this.isOrganiser = data.organisers.some(isMe);
  }

  /** @returns {Round | undefined} */
  get latestRound() {
    return this.rounds.at(-1);
  }

  get boardsInPlay() {
    return this.latestRound?.boards.filter(isInPlay) ?? [];
  }

  /** Whether more players can be paired from now on. */
  get isPairing() {
    return this.data.status !== "finished" && !this.data.ended_early;
  }

  get takesEntries() {
    const { status, system } = this.data;
    if (system === "arena") return this.isPairing;
    return this.hasRoundsToCome && (status === "open" || system === "swiss");
  }

  get hasRoundsToCome() {
    const { status, round, rounds } = this.data;
    return this.isPairing && (status === "open" || round < (rounds ?? 0));
  }

  /** Whether the message left the oldest boards out. */
  get lacksBoards() {
    const [first] = this.rounds;
    return first !== undefined && (first.number > 1 || (first.boards[0]?.number ?? 1) > 1);
  }

  /** Adds the boards that the message left out. @param {Round[]} whole From an earlier state. */
  addEarlier(whole) {
    const [first, ...later] = this.data.pairings;
    const from = first.boards[0]?.number ?? 1;
    const missing = whole[first.number - 1]?.boards.filter(({ number }) => number < from) ?? [];
    const completed = { ...first, boards: [...missing, ...first.boards] };
    this.rounds = [...whole.slice(0, first.number - 1), completed, ...later];
    this.#pairings = undefined;
  }

  /** @param {number} entrant */
  find(entrant) {
    return this.#standings.get(entrant);
  }

  /** The line of someone whom a round names. @param {number} entrant */
  standing(entrant) {
    return /** @type {Standing} */ (this.find(entrant));
  }

  /** @param {number} number */
  round(number) {
    return this.rounds.find((round) => round.number === number);
  }

  /** An entrant's boards, oldest first. @param {number} entrant */
  pairingsOf(entrant) {
    if (!this.#pairings) {
      this.#pairings = new Map(this.data.standings.map((each) => [each.entrant, []]));
      for (const { number: round, boards } of this.rounds) {
        for (const board of boards) {
          for (const [side, each] of board.entrants.entries()) {
            const opponent = this.standing(board.entrants[1 - side]);
            this.#pairings.get(each)?.push({ round, board, side, opponent });
          }
        }
      }
    }
    return this.#pairings.get(entrant) ?? [];
  }

  /** @param {Bye} bye */
  byePoints({ kind }) {
    return { full: 1, half: 0.5, zero: 0 }[kind] * this.data.games;
  }
}
