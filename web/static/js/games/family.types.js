// What a game gives the rest of the client: its options, how to read its texts, and its drawing.
// It knows no rules: the server says what is legal.

/** @import { Markup } from "../core/html.js" */
/** @import { ForbiddenPoint, Seat } from "../protocol.types.js" */
/** @import { Layout } from "./layout.js" */

/** @typedef {Record<string, string>} Values A spec's options, by key. */
/** @typedef {{seat: Seat, king?: boolean}} Piece Its `seat` is its side, whoever plays that. */

/**
 * @typedef {object} Option
 * @property {string} key
 * @property {string[]} choices
 * @property {string} defaultValue What a spec without the key means.
 * @property {string} [preselected] What a set-up begins with, if not the default.
 * @property {string} [assumed] What a player takes for granted, if not the default. Summaries name
 *   any other value.
 * @property {(choice: string) => string} label
 */

/**
 * One position as the board shows it.
 * @typedef {object} Frame
 * @property {number} ply
 * @property {string} position
 * @property {string[]} path The cells that the last move stopped on.
 * @property {string[]} taken
 * @property {string[]} line The winning line.
 * @property {ForbiddenPoint[]} [forbidden] Where the side to move may not play, and why.
 * @property {string} [before] The position before, if the last move is to be played out.
 * @property {boolean} [dropped] The piece was dragged there, so it needn't travel.
 */

/**
 * How to read and draw a game with given options.
 * @typedef {object} Renderer
 * @property {(flipped: boolean) => Layout} layout
 * @property {[string, string]} sides The keys of the sides' names.
 * @property {(seat: Seat, position: string) => Seat | undefined} [sideOf] Where the sides are chosen
 *   in play: a seat's, once it has one. An empty position stands for the start.
 * @property {(position: string) => Seat} [sideToPlace] Whose piece is put down next.
 * @property {(position: string) => string | undefined} [openingStep] Until the opening is over.
 * @property {() => string[]} rules The paragraphs of its rules.
 * @property {(position: string) => Map<string, Piece>} pieces
 * @property {(move: string, position: string) => string[]} waypoints The cells of a move or a turn.
 * @property {(waypoints: string[]) => string[][]} [otherRoutes] More ways to enter the same move.
 * @property {(cell: string, position: string) => string[]} [jumpsFrom] Where a move names only its
 *   ends: the cells one jump away, so that it can be entered hop by hop.
 * @property {(moves: string, flipped: boolean) => string} [writeTurn] For reading, if not as notated.
 * @property {(text: string, flipped: boolean) => string[]} [readTurn] The moves of a typed turn.
 * @property {(layout: Layout) => Markup} background The empty board.
 * @property {(layout: Layout, frame: Frame) => Markup} marks What lies under the pieces.
 * @property {(piece: Piece, cell: string) => Markup} piece Drawn around the origin.
 * @property {(piece: Piece) => Markup} [badge] What stands for a side, if not its piece.
 * @property {(piece: Piece) => string | undefined} [kindOf] Its kind, such as a king.
 * @property {(legal: string[], isAgain: boolean) => string | undefined} [turnReminder] What the side to move
 *   might overlook.
 * @property {(cell: string) => string} [cellName] Where notation doesn't use `a1`.
 * @property {(cell: string, position: string) => string[]} [describe] More for screen readers.
 * @property {boolean} [placesPieces] A move puts a new piece down.
 * @property {boolean} [onePiece] There is one piece, so it is always selected.
 * @property {(key: KeyboardEvent, flipped: boolean) => string | undefined} [moveForKey]
 */

/**
 * @typedef {object} Family
 * @property {string} name As in its spec.
 * @property {(given: Values, isCompetitive?: boolean) => Option[]} options Later ones may depend on
 *   earlier ones. A competitive set-up is of a rated game or a tournament.
 * @property {(values: Values) => Renderer} renderer
 * @property {{spec: string} & Partial<Frame> & {position: string}} sample A picture of the game.
 * @property {Record<string, string>} strings Its English: `game.NAME`, `game.NAME.about`, and each
 *   `option.KEY`, `reason.ENDING` or other key that the English catalogue lacks.
 */

export {};
