//! What the client asks of a game.

use gridhall_games::{Cell, PerSeat, Play, Position, Seat, Spec};
use ratatui::layout::Size;
use ratatui::style::Style;

use super::placement::SetUp;
use crate::board::{Picture, Scene};
use crate::language::t;
use crate::text::capitalised;
use crate::theme::{self, Theme};

/// The colours that the client gives the two sides.
pub(super) fn colour_name(seat: Seat) -> &'static str {
    PerSeat([t!("Blue"), t!("Red")])[seat]
}

/// The seats' names where no side or person can name them.
pub(crate) fn numbered_player(seat: Seat) -> &'static str {
    PerSeat([t!("Player 1"), t!("Player 2")])[seat]
}

/// Headings, each with its paragraph.
pub(super) type Page = Vec<(&'static str, &'static str)>;

/// Some cells in order, and the move that goes by them.
pub(crate) type Route = (Vec<Cell>, String);

/// What a player points at to make a move.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MoveInput {
    /// The cell to play on.
    Cell,
    /// A piece, and then where it goes.
    Piece,
    /// A neighbour of the ball, which lies here. Each step is a move of one character, and the steps
    /// of a turn are shown one by one.
    Ball(Cell),
}

/// What a seat does in an opening in which the players choose their sides.
#[derive(Clone, Copy)]
pub(crate) struct Role {
    pub(crate) name: &'static str,
    /// Follows "you".
    pub(crate) task: &'static str,
}

/// What an opening rule asks of the player to move.
pub(crate) struct OpeningStep {
    /// As that player is told.
    pub(crate) task: String,
    /// As the others are told, after that player's name.
    pub(crate) doing: String,
    /// What the opponent is then to do.
    pub(crate) next: Option<&'static str>,
    /// The legal moves, if they are words and not cells.
    pub(crate) choices: Vec<Choice>,
}

/// A move that is a word.
pub(crate) struct Choice {
    pub(crate) key: &'static str,
    pub(crate) text: &'static str,
    /// On its button.
    pub(crate) name: &'static str,
    /// For the key bar.
    pub(crate) label: &'static str,
    /// For the help.
    pub(crate) about: &'static str,
}

/// How a game is named, set up, played and painted. A game implements it for its [`Play`].
pub(crate) trait GameUi: Traced {
    /// The family's name.
    fn name(&self) -> &'static str;

    /// The aim of the game, in one line.
    fn aim(&self) -> &'static str;

    fn rules_page(&self) -> Page;

    /// The board's columns and rows.
    fn size(&self) -> (u8, u8);

    fn move_input(&self) -> MoveInput;

    /// The largest picture that fits in `space`, or the smallest there is.
    fn paint(&self, scene: &Scene, space: Size) -> Picture;

    /// The whole board in a few rows, for a list of games.
    fn thumbnail(&self, scene: &Scene, space: Size) -> Picture;

    /// `None` in a game whose positions are not made by putting pieces down.
    fn set_up(&self) -> Option<&dyn SetUp> {
        None
    }

    /// Whose piece or mark is on a cell of the board.
    fn owner(&self, _cell: Cell) -> Option<Seat> {
        None
    }

    /// The spec that the set-up begins with, where that is not the family's own.
    fn preset(&self) -> Option<&'static str> {
        None
    }

    /// The name with the options that matter.
    fn title(&self) -> String {
        self.name().into()
    }

    /// The options that the set-up offers.
    fn settings(&self) -> Vec<Setting> {
        Vec::new()
    }

    /// The set-up's choice of opening rules, in a game that has some.
    fn opening_setting(&self) -> Option<Setting> {
        None
    }

    /// This game with the opening that rated games and tournaments preselect, if it lacks one.
    fn competitive(&self) -> Option<Spec> {
        None
    }

    /// The side that a seat has in this position, or its [`numbered_player`] while it has none.
    fn side(&self, seat: Seat) -> &'static str {
        colour_name(seat)
    }

    /// That side's colour outside the board.
    fn side_style(&self, seat: Seat) -> Style {
        theme::side(seat)
    }

    /// A seat's part in the opening, until the sides are chosen.
    fn role(&self, _seat: Seat) -> Option<Role> {
        None
    }

    /// A seat's side and piece, if the players have chosen them.
    fn chosen_side(&self, _seat: Seat) -> Option<&'static str> {
        None
    }

    /// `None` once no opening rule bears on the game.
    fn opening_step(&self) -> Option<OpeningStep> {
        None
    }

    fn choices(&self) -> Vec<Choice> {
        self.opening_step().map(|step| step.choices).unwrap_or_default()
    }

    /// The text of a turn of these moves.
    fn turn_text(&self, moves: &[String]) -> String {
        moves.join(if matches!(self.move_input(), MoveInput::Ball(_)) { "" } else { " " })
    }

    /// A side's piece as one character, to stand by its player's name.
    fn piece_symbol(&self, _seat: Seat, _theme: Theme) -> Option<(char, Style)> {
        None
    }

    /// The text of the standard `start` with the second side to move.
    fn second_to_move(&self, start: &str) -> String {
        start.replace(" x", " o")
    }

    /// The cell's name in move notation, if it has one.
    fn cell_name(&self, cell: Cell) -> Option<String> {
        Some(cell.to_string())
    }

    /// Whether typing `symbol` starts a move, and so is not taken for a command.
    fn begins_move(&self, symbol: char) -> bool {
        let is_initial = |choice: &Choice| choice.text.starts_with(symbol.to_ascii_lowercase());
        is_column(symbol, self.size().0) || self.choices().iter().any(is_initial)
    }

    /// Every way to point out a legal move.
    fn routes(&self) -> Vec<Route> {
        let from_piece = self.move_input() == MoveInput::Piece;
        let ends = |(path, text): Route| {
            let start = path.first().filter(|_| from_piece);
            (start.into_iter().chain(path.last()).copied().collect(), text)
        };
        self.traced().into_iter().filter(|(path, _)| !path.is_empty()).map(ends).collect()
    }

    /// The cells that a piece would touch on its way, where pointing leaves them out.
    fn way(&self, _from: Cell, _to: Cell) -> Vec<Cell> {
        Vec::new()
    }

    /// Where a piece can jump next after `stops`, in a game that lets it stop after any jump.
    fn optional_hops(&self, _stops: &[Cell]) -> Option<Vec<Cell>> {
        None
    }

    /// The move that pointing at `stops` would be, legal or not; or else why it is none.
    fn attempt(&self, stops: &[Cell]) -> Result<String, String> {
        cells_as_move(self, stops)
    }

    /// What the player to move should be told of this turn.
    fn reminder(&self) -> Option<&'static str> {
        None
    }

    /// What a player should be told while the cursor is on `cell`.
    fn warning(&self, _cell: Cell) -> Option<String> {
        None
    }

    /// What is said of a side that loses by `no_moves`.
    fn no_moves(&self, loser: &str) -> String {
        t!("{loser} had no move", loser)
    }
}

/// The legal moves, each with every cell that it stops on. Any [`Play`] has this already.
pub(crate) trait Traced {
    fn traced(&self) -> Vec<Route>;
}

impl<P: Position> Traced for Play<P> {
    fn traced(&self) -> Vec<Route> {
        let traced = |mv| (self.position().trace(mv).path, self.position().move_text(mv));
        self.legal_moves().into_iter().map(traced).collect()
    }
}

pub(super) fn is_column(symbol: char, columns: u8) -> bool {
    ('a'..).take(columns.into()).any(|letter| letter == symbol.to_ascii_lowercase())
}

/// The usual [`GameUi::attempt`]: the cells' names, with dashes between.
pub(super) fn cells_as_move(ui: &(impl GameUi + ?Sized), stops: &[Cell]) -> Result<String, String> {
    if ui.move_input() == MoveInput::Piece && stops.len() == 1 {
        return Err(t!("pick a piece of yours that can move").into());
    }
    Ok(stops.iter().filter_map(|&cell| ui.cell_name(cell)).collect::<Vec<_>>().join("-"))
}

/// A row of the set-up.
pub(crate) struct Setting {
    pub(crate) label: &'static str,
    pub(crate) value: String,
    pub(crate) about: &'static str,
    /// The spec that each choice makes.
    pub(crate) specs: Vec<String>,
    pub(crate) chosen: usize,
}

impl Setting {
    /// `value` and `about` are what is shown of the `chosen` one.
    pub(crate) fn new<T: PartialEq>(
        label: &'static str,
        (choices, chosen): (impl IntoIterator<Item = T>, T),
        (value, about): (impl ToString, &'static str),
        spec: impl Fn(T) -> String,
    ) -> Setting {
        let choices = Vec::from_iter(choices);
        let chosen = choices.iter().position(|choice| *choice == chosen).unwrap_or(0);
        let specs = choices.into_iter().map(spec).collect();
        Setting { label, value: capitalised(&value.to_string()), about, specs, chosen }
    }
}
