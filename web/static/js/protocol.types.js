// The wire protocol's messages, as far as this client reads them. docs/protocol.md describes them.

/** @import { Moderation, PlayerStatus, Role } from "./moderation.types.js" */
/** @import { ListedTournament, Season, Tournament, TournamentGame } from "./tournament.types.js" */
/** @import { Analysis, Attempt, Explored, Lines, ListedStudy, Position, Puzzle, ReadRecord, Study } from "./training.types.js" */

/** @typedef {0 | 1} Seat */
/** @typedef {"draw" | "takeback" | "rematch"} OfferKind */
/** @typedef {"waiting" | "playing" | "over"} Status */
/** @typedef {{id: string, name: string, avatar: string, bot: boolean, registered: boolean, deleted?: boolean}} Player */
/** @typedef {{name?: string, notice?: string, members_only?: boolean}} Site */
/** @typedef {{rating: number, provisional: boolean, change?: number}} SeatRating */
/** @typedef {Player & {online: boolean, banned?: boolean, claim_in_ms?: number, rating?: SeatRating}} Seated */
/** @typedef {{from: Player, text: string}} ChatLine */
/** @typedef {{base_ms: number, increment_ms: number, per_move_ms?: number}} TimeControl */
/** @typedef {TimeControl & {left_ms: number[], running: boolean}} Clock */
/** @typedef {{winner: Seat | null, reason: string}} Result */
/** @typedef {{seat: Seat, what: OfferKind}} Offer */
/** @typedef {{cell: string, why: string}} ForbiddenPoint */
/** @typedef {{legal?: string[], path?: string[], taken?: string[], line?: string[], forbidden?: ForbiddenPoint[]}} Detail */
/** @typedef {{error: string, message: string, id?: string, code?: string, left_ms?: number}} Refusal */
/** @typedef {{game: string, clock: TimeControl | null, rated: boolean}} GameSettings */
/** @typedef {GameSettings & {player: Player, rating?: SeatRating}} Seek */
/** @typedef {{moves: string[], path: string[]}} Suggestion */
/** @typedef {GameSettings & {challenge_id: string, from: Player, to: Player, seat: Seat | null, timeout_ms: number}} Challenge */
/** @typedef {{name: string, about: string}} Bot */
/** @typedef {{type: string} & Record<string, unknown>} Request */

/**
 * @typedef {object} RoomFields
 * @property {string} code
 * @property {string} invite
 * @property {number} seq
 * @property {number} epoch
 * @property {string} game_id
 * @property {string} game
 * @property {Status} status
 * @property {Seat | null} seat
 * @property {boolean} public
 * @property {boolean} rated
 * @property {boolean} hotseat
 * @property {boolean} solo
 * @property {boolean} [live]
 * @property {boolean} paused
 * @property {(Seated | null)[]} players
 * @property {string[]} moves
 * @property {Seat[]} movers
 * @property {string} position
 * @property {Seat | null} turn
 * @property {Clock | null} clock
 * @property {number} elapsed_ms
 * @property {number} [held_ms]
 * @property {number} [abort_in_ms]
 * @property {number} [expires_in_ms]
 * @property {TournamentGame} [tournament]
 * @property {number} [no_show_in_ms]
 * @property {Offer | null} offer
 * @property {Result | null} result
 * @property {number[]} score
 * @property {number} watchers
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
 * @property {boolean} rated
 * @property {(SeatRating | null)[]} ratings
 */

/**
 * @typedef {object} MyRoomFields
 * @property {string} code
 * @property {Status} status
 * @property {(Player | null)[]} players
 * @property {Seat} seat
 * @property {boolean} your_turn
 * @property {string} position
 * @property {boolean} public
 * @property {boolean} hotseat
 * @property {boolean} solo
 * @property {boolean} live
 * @property {number} [left_ms]
 * @property {number} [expires_in_ms]
 * @property {TournamentGame} [tournament]
 * @property {Offer} [offer]
 * @property {Result} [result]
 */
/** @typedef {GameSettings & MyRoomFields} MyRoom */

/**
 * @typedef {object} GameNotification
 * @property {string} topic
 * @property {string} kind
 * @property {string} game
 * @property {string} opponent
 * @property {string} [code]
 * @property {Seat} [seat]
 * @property {Result} [result]
 */

/** @typedef {{code: string, seq: number}} Numbered */
/** @typedef {Detail & {ply: number, position: string, turn: Seat | null}} Reached */

/** @typedef {SeatRating & {game: string, games: number}} Rating */
/** @typedef {"inaccuracy" | "mistake" | "blunder"} Grade */
/** @typedef {{ply: number, seat: Seat, grade: Grade, lost: number, better: Suggestion, replies?: Suggestion[]}} Mistake */
/** @typedef {{chances: number[], mistakes: Mistake[]}} Review */

/**
 * @typedef {object} SummaryFields
 * @property {string} id
 * @property {Player[]} players
 * @property {Result} result
 * @property {SeatRating[] | null} ratings
 * @property {number} began
 * @property {number} plies
 * @property {string} [event]
 * @property {string} [date] Only an imported game has one, which may be empty.
 */
/** @typedef {GameSettings & SummaryFields} Summary */
/** @typedef {Summary & {moves: string[], movers: Seat[], reviewed: boolean}} PastGame */

/**
 * What the server sends, by `type`.
 * @typedef {object} Messages
 * @property {{player: Player, token: string, rooms: string[], blocked: Player[], unencrypted?: boolean, site?: Site}} welcome
 * @property {Site} site
 * @property {{role: Role, reports: number}} role
 * @property {{left_ms: number}} muted
 * @property {{}} deleted
 * @property {{parts: {file_name: string, text: string}[], next: string | null}} my_records
 * @property {{}} reported
 * @property {{}} moderated
 * @property {Moderation} moderation
 * @property {PlayerStatus & {lines: string[]}} inspected
 * @property {{player: Player, password: string}} password_reset
 * @property {Room} room
 * @property {Numbered & Reached & {seat: Seat, move: string, clock?: Clock}} moved
 * @property {Numbered & Result & {score: number[], clock?: Clock}} over
 * @property {Numbered & Offer} offered
 * @property {Numbered & {what: OfferKind, withdrawn?: boolean}} declined
 * @property {{code: string, seat: Seat, online: boolean, claim_in_ms?: number}} presence
 * @property {{code: string, seat: Seat, claim_in_ms?: number, result?: Result}} absent
 * @property {ChatLine & {code?: string}} chatted
 * @property {{code: string, count: number}} watchers
 * @property {{code: string, player_deleted?: boolean}} left
 * @property {{timeout_ms: number, code?: string}} queued
 * @property {{rooms: MyRoom[]}} my_rooms
 * @property {GameNotification} notification
 * @property {{key: string}} push_key
 * @property {{on: boolean}} push
 * @property {object} quick_timeout
 * @property {object} cancelled
 * @property {{online: number, players: Player[], seeks: Seek[], rooms: ListedRoom[], chat?: ChatLine[]}} lobby
 * @property {Reached & {code: string, epoch: number}} view
 * @property {{code: string, file_name: string, text: string}} record
 * @property {{game: string, bots: Bot[], ladder: string[], matched: string}} bots
 * @property {{code: string, ratings: SeatRating[]}} rated
 * @property {Suggestion & {code: string, epoch: number, ply: number}} hint
 * @property {{player: Player}} registered
 * @property {object} logged_out
 * @property {Challenge} challenged
 * @property {{challenge_id: string, reason: "accepted" | "declined" | "withdrawn" | "expired"}} challenge_ended
 * @property {{players: Player[]}} blocked
 * @property {object} password_changed
 * @property {{devices: number}} others_logged_out
 * @property {{player: Player, ratings: Rating[], bots?: Player[]}} profile
 * @property {{bots: {player: Player, has_token: boolean}[]}} my_bots
 * @property {{player: Player, token: string}} bot_token
 * @property {{game: string | null, leaders: (Rating & {player: Player})[], games: string[], bots?: boolean}} leaderboard
 * @property {{player: Player, games: Summary[], next: string | null}} history
 * @property {PastGame} game
 * @property {Reached & {game_id: string}} game_view
 * @property {{file_name: string, text: string}} game_record
 * @property {{game_id: string, done: number, total: number}} reviewing
 * @property {Review & {game_id: string}} review
 * @property {{games: Summary[], next: string | null}} found_games
 * @property {Explored} explored
 * @property {Position} position
 * @property {Lines} lines
 * @property {ReadRecord} analysis
 * @property {{file_name: string, text: string}} written_record
 * @property {{studies: ListedStudy[]}} studies
 * @property {Study} study
 * @property {{study_id: string, lines: ChatLine[]}} study_chat
 * @property {{study_id: string}} study_closed
 * @property {{study_id: string, version: number}} study_saved
 * @property {{chapter_id: string, analysis: Analysis}} chapter
 * @property {Puzzle} puzzle
 * @property {Attempt} attempt
 * @property {{puzzle_ids: string[], unreviewed: string[]}} mistakes
 * @property {Tournament} tournament
 * @property {{tournaments: ListedTournament[], next: string | null}} tournaments
 * @property {Season} season
 * @property {{tournament_id: string, lines: ChatLine[], whole?: boolean}} tournament_chat
 * @property {Refusal} error
 */

export {};
