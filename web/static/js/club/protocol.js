// The messages that only the club's screens read.

/** @import { Advice, Player, Reached, Result, Seat, SeatRating, Terms } from "../protocol.js" */

/** @typedef {SeatRating & {game: string, games: number}} Rating */
/** @typedef {"inaccuracy" | "mistake" | "blunder"} Grade */
/** @typedef {{ply: number, seat: Seat, grade: Grade, lost: number, better: Advice}} Mistake */
/** @typedef {{chances: number[], mistakes: Mistake[]}} Review */

/**
 * @typedef {object} SummaryFields
 * @property {string} id
 * @property {Player[]} players
 * @property {Result} result
 * @property {SeatRating[] | null} ratings
 * @property {number} began
 * @property {number} plies
 */
/** @typedef {Terms & SummaryFields} Summary */
/** @typedef {Summary & {moves: string[], movers: Seat[], reviewed: boolean}} PastGame */

/**
 * @typedef {object} ClubMessages
 * @property {object} password_changed
 * @property {{devices: number}} others_logged_out
 * @property {{player: Player, ratings: Rating[]}} profile
 * @property {{game: string | null, leaders: (Rating & {player: Player})[], games: string[]}} leaderboard
 * @property {{player: Player, games: Summary[], next: string | null}} history
 * @property {PastGame} game
 * @property {Reached & {game_id: string}} game_view
 * @property {{file_name: string, text: string}} game_record
 * @property {{game_id: string, done: number, total: number}} reviewing
 * @property {Review & {game_id: string}} review
 */

export const MIN_USERNAME_CHARS = 2;
export const MIN_PASSWORD_CHARS = 8;
