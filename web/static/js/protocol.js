// The wire protocol's messages, as far as this client reads them. docs/protocol.md describes them.

/** @typedef {0 | 1} Seat */
/** @typedef {"draw" | "takeback" | "rematch"} OfferKind */
/** @typedef {"waiting" | "playing" | "over"} Status */
/** @typedef {{id: string, name: string, avatar: string, bot: boolean}} Player */
/** @typedef {Player & {online: boolean, claim_in_ms?: number}} Seated */
/** @typedef {{from: Player, text: string}} ChatLine */
/** @typedef {{base_ms: number, increment_ms: number}} TimeControl */
/** @typedef {TimeControl & {left_ms: number[], running: boolean}} Clock */
/** @typedef {{winner: Seat | null, reason: string}} Result */
/** @typedef {{seat: Seat, what: OfferKind}} Offer */
/** @typedef {{legal?: string[], path?: string[], taken?: string[], line?: string[]}} Detail */
/** @typedef {{error: string, message: string, id?: string, code?: string}} Refusal */
/** @typedef {{player: Player, game: string, clock: TimeControl | null}} Seek */
/** @typedef {{name: string, about: string}} Bot */
/** @typedef {{type: string} & Record<string, unknown>} Request */

/**
 * @typedef {object} RoomFields
 * @property {string} code
 * @property {string} invite
 * @property {number} seq
 * @property {number} epoch
 * @property {string} game
 * @property {Status} status
 * @property {Seat | null} seat
 * @property {boolean} public
 * @property {boolean} hotseat
 * @property {boolean} solo
 * @property {boolean} paused
 * @property {(Seated | null)[]} players
 * @property {string[]} moves
 * @property {Seat[]} movers
 * @property {string} position
 * @property {Seat | null} turn
 * @property {Clock | null} clock
 * @property {number} elapsed_ms
 * @property {number} [abort_in_ms]
 * @property {Offer | null} offer
 * @property {Result | null} result
 * @property {number[]} score
 * @property {ChatLine[]} chat
 */
/** @typedef {RoomFields & Detail} Room */

/**
 * @typedef {object} ListedRoom
 * @property {string} code
 * @property {string} game
 * @property {Status} status
 * @property {(Player | null)[]} players
 * @property {TimeControl | null} clock
 * @property {string | null} start
 */

/** @typedef {{code: string, seq: number}} Numbered */
/** @typedef {Detail & {ply: number, position: string, turn: Seat | null}} Reached */

/**
 * What the server sends, by `type`.
 * @typedef {object} Messages
 * @property {{player: Player, token: string, rooms: string[]}} welcome
 * @property {Room} room
 * @property {Numbered & Reached & {seat: Seat, move: string, clock?: Clock}} moved
 * @property {Numbered & Result & {score: number[], clock?: Clock}} over
 * @property {Numbered & Offer} offered
 * @property {Numbered & {what: OfferKind}} declined
 * @property {{code: string, seat: Seat, online: boolean, claim_in_ms?: number}} presence
 * @property {ChatLine & {code?: string}} chatted
 * @property {{code: string}} left
 * @property {{timeout_ms: number}} queued
 * @property {object} quick_timeout
 * @property {object} cancelled
 * @property {{online: number, players: Player[], seeks: Seek[], rooms: ListedRoom[], chat?: ChatLine[]}} lobby
 * @property {Reached & {code: string, epoch: number}} view
 * @property {{code: string, file_name: string, text: string}} record
 * @property {{game: string, bots: Bot[]}} bots
 * @property {Refusal} error
 */

export const VERSION = 1;
export const MAX_NAME_CHARS = 24;
export const MAX_CHAT_CHARS = 500;

/** @type {Seat[]} */
export const SEATS = [0, 1];

/** @param {Seat} seat @returns {Seat} */
export const other = (seat) => (seat === 0 ? 1 : 0);
