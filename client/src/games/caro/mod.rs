//! Caro.

mod opening;
mod set_up;

use gridhall_games::caro::{Board, Colour, LineRule, Opening, Rules};
use gridhall_games::{Cell, PerSeat, Play, Position, Seat, Spec};
use ratatui::layout::Size;
use ratatui::style::{Color, Style};

use super::placement::{Piece, Placement, SetUp, placement_of, rows_text};
use super::ui::{GameUi, MoveInput, OpeningStep, Page, Role, Setting, numbered_player};
use crate::board::{Picture, SIDE_COLOUR, Scene, Thumbnail, ruled_board};
use crate::language::{t, translated};
use crate::text::capitalised;
use crate::theme::{self, MUTED, Theme};

/// By a colour's usual seat.
const MARKS: PerSeat<char> = PerSeat(['X', 'O']);

fn swap2_role(seat: Seat) -> Role {
    match seat {
        Seat::First => Role { name: t!("Opener"), task: t!("place the first three stones") },
        Seat::Second => {
            Role { name: t!("Chooser"), task: t!("pick a colour after the first three stones") }
        }
    }
}

fn rules_page() -> Page {
    vec![
        (
            t!("The aim"),
            t!("X and O take turns to mark a free cell. The first with an unbroken line, across, \
                 down or diagonal, wins. Unless you choose otherwise, the line is five long from \
                 10×10 up, four long from 4×4 to 9×9, and three in tic-tac-toe. A full board is a \
                 draw."),
        ),
        (t!("Freestyle"), t!("A longer line wins too.")),
        (t!("Exact"), t!("A longer line does not win.")),
        (
            t!("Blocked"),
            t!("A line of just the winning length does not win with an enemy mark right at both \
                 ends. A longer line always wins. The edge of the board never blocks."),
        ),
        (t!("Blocked-exact"), t!("Neither a blocked line nor a longer one wins.")),
        (
            "Renju",
            t!("On 15×15. X is Black and O is White. White wins with five or more, and Black \
                 with just five. Unless it makes five, Black may not make six or more in a row, \
                 two fours at once, or two open threes at once. The board marks those points with \
                 #."),
        ),
        (
            t!("The Swap2 opening"),
            t!("The opener places three stones: Black (X), White (O), Black. The chooser then \
                 takes either colour, or places two more stones and leaves the choice to the \
                 opener. White moves next. So it pays to place stones that favour neither colour."),
        ),
        (
            t!("The Pro opening"),
            t!("Black (X) starts in the centre, and plays its second stone at least three lines \
                 from it."),
        ),
        (
            t!("Writing a move"),
            t!("The column and the row: h8. Swap2's choices are black, white and two."),
        ),
    ]
}

fn colour_and_mark(colour: Colour) -> &'static str {
    PerSeat([t!("Black (X)"), t!("White (O)")])[colour.usual_seat()]
}

/// Whether the rules speak of Black and White. Otherwise the sides are just X and O.
fn names_colours(rules: Rules) -> bool {
    rules.opening() != Opening::Free || rules.line_rule() == LineRule::Renju
}

impl GameUi for Play<Board> {
    fn name(&self) -> &'static str {
        t!("Caro")
    }

    fn aim(&self) -> &'static str {
        t!("Gomoku: be the first to make a line.")
    }

    fn rules_page(&self) -> Page {
        rules_page()
    }

    fn size(&self) -> (u8, u8) {
        let size = self.position().rules().size();
        (size, size)
    }

    fn move_input(&self) -> MoveInput {
        MoveInput::Cell
    }

    fn paint(&self, scene: &Scene, space: Size) -> Picture {
        let board = self.position();
        let mark = |cell| board.stone(cell).map(Colour::usual_seat);
        ruled_board(scene, self.size(), mark, |cell| opening::sign(board, cell), space)
    }

    fn thumbnail(&self, scene: &Scene, space: Size) -> Picture {
        let mark = |cell| self.position().stone(cell).map(Colour::usual_seat);
        let board = Thumbnail {
            size: self.size(),
            turned: false,
            piece: &|cell| mark(cell).map(|it| (MARKS[it], SIDE_COLOUR[it])),
            squares: [255, 254].map(Color::Indexed),
        };
        board.paint(scene, space)
    }

    fn set_up(&self) -> Option<&dyn SetUp> {
        Some(self)
    }

    fn owner(&self, cell: Cell) -> Option<Seat> {
        self.position().stone(cell).map(|colour| self.position().seat_of(colour))
    }

    fn title(&self) -> String {
        let rules = self.position().rules();
        let (size, win) = (rules.size(), rules.win());
        let name = if size == 3 {
            t!("Tic-tac-toe").into()
        } else {
            format!("{} {size}×{size}", self.name())
        };
        let length = if win == 5 || size == 3 { "".into() } else { t!(", {win} in a row", win) };
        let game = match rules.line_rule() {
            LineRule::Freestyle => format!("{name}{length}"),
            LineRule::Renju => "Renju".into(),
            rule => format!("{name}{length}, {}", set_up::rule_name(rule)),
        };
        match rules.opening() {
            Opening::Free => game,
            opening => format!("{game}, {}", capitalised(&opening.to_string())),
        }
    }

    fn settings(&self) -> Vec<Setting> {
        set_up::settings(self.position().rules())
    }

    fn opening_setting(&self) -> Option<Setting> {
        Some(set_up::opening(self.position().rules()))
    }

    fn competitive(&self) -> Option<Spec> {
        set_up::competitive(self.position().rules())
    }

    fn side(&self, seat: Seat) -> &'static str {
        let board = self.position();
        let names =
            if names_colours(board.rules()) { [t!("Black"), t!("White")] } else { ["X", "O"] };
        board
            .colour_of(seat)
            .map_or(numbered_player(seat), |colour| PerSeat(names)[colour.usual_seat()])
    }

    fn side_style(&self, seat: Seat) -> Style {
        self.position().colour_of(seat).map_or(MUTED, |colour| theme::side(colour.usual_seat()))
    }

    fn piece_symbol(&self, seat: Seat, _theme: Theme) -> Option<(char, Style)> {
        let board = self.position();
        let colour = board.colour_of(seat).filter(|_| names_colours(board.rules()))?;
        Some((MARKS[colour.usual_seat()], self.side_style(seat).bold()))
    }

    fn role(&self, seat: Seat) -> Option<Role> {
        self.position().colour_of(seat).is_none().then(|| swap2_role(seat))
    }

    fn chosen_side(&self, seat: Seat) -> Option<&'static str> {
        let board = self.position();
        let was_chosen = board.rules().opening() == Opening::Swap2;
        board.colour_of(seat).filter(|_| was_chosen).map(colour_and_mark)
    }

    fn opening_step(&self) -> Option<OpeningStep> {
        opening::step(self.position())
    }

    fn warning(&self, cell: Cell) -> Option<String> {
        let why = self.position().forbidden(cell)?;
        Some(translated(format!("{cell} is forbidden to Black: it makes {why}")))
    }

    fn no_moves(&self, loser: &str) -> String {
        t!("{loser} had only forbidden points left", loser)
    }
}

/// A stone belongs to its colour's usual seat, whoever has chosen that colour.
impl SetUp for Play<Board> {
    fn kinds(&self) -> Vec<(Piece, String)> {
        Seat::BOTH.map(|seat| ((seat, false), MARKS[seat].into())).into()
    }

    fn placement(&self) -> (Placement, Seat) {
        let board = self.position();
        let stone = |cell| board.stone(cell).map(|colour| (colour.usual_seat(), false));
        (placement_of(self.size(), stone), board.colour_to_move().usual_seat())
    }

    fn position_text(&self, pieces: &Placement, turn: Seat) -> String {
        rows_text(self.size(), pieces, turn)
    }

    fn paint_placement(&self, pieces: &Placement, scene: &Scene, space: Size) -> Picture {
        ruled_board(scene, self.size(), |cell| Some(pieces.get(&cell)?.0), |_| None, space)
    }
}
