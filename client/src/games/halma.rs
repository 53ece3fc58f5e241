//! Halma, and the other jump races.

use gridhall_games::halma::{Board, Rules};
use gridhall_games::{Cell, PerSeat, Play, Position, Seat};
use ratatui::layout::Size;
use ratatui::style::{Color, Style};

use super::placement::{Piece, Placement, SetUp, placement_of, rows_text};
use super::ui::{GameUi, MoveInput, Page, Setting};
use crate::board::{BACKGROUND, Grid, Mark, Picture, PieceStyle, Pieces, SCALES, Scene, Thumbnail};
use crate::language::t;
use crate::theme::{self, Theme};

fn rules_page() -> Page {
    vec![
        (
            t!("The aim"),
            t!("Race your pieces to the far camp. You win when none of yours is at home, the far \
                 camp is full, and at least one piece there is yours. So staying at home blocks \
                 nobody."),
        ),
        (
            t!("Moving"),
            t!("Step to a free neighbouring cell, or jump over one neighbouring piece of either \
                 side to the free cell behind it. You may jump on, and stop after any jump, but \
                 not where you began. Nothing is captured. A side with no move loses."),
        ),
        (
            t!("Boards"),
            t!("Pomppis is raced from end to end and the square boards from corner to corner, in \
                 all eight directions. The diamond is Chinese checkers for two, with six."),
        ),
        (
            t!("The move limit"),
            t!("After 200 moves each, or 300 on 16×16, a side with a piece still at home loses. \
                 If both or neither have one, it is a draw."),
        ),
        (t!("Writing a move"), t!("The first and the last cell: a2-a4.")),
    ]
}

impl GameUi for Play<Board> {
    fn name(&self) -> &'static str {
        t!("Halma")
    }

    fn aim(&self) -> &'static str {
        t!("Race your pieces across by chains of jumps.")
    }

    fn rules_page(&self) -> Page {
        rules_page()
    }

    fn size(&self) -> (u8, u8) {
        let rules = self.position().rules();
        (rules.width(), rules.height())
    }

    fn move_input(&self) -> MoveInput {
        MoveInput::Piece
    }

    fn paint(&self, scene: &Scene, space: Size) -> Picture {
        self.paint_placement(&self.placement().0, scene, space)
    }

    fn thumbnail(&self, scene: &Scene, space: Size) -> Picture {
        let look = |set: PieceStyle| (set.small[0], set.colour);
        let board = Thumbnail {
            size: self.size(),
            turned: scene.bottom == Seat::Second,
            piece: &|cell| self.owner(cell).map(|seat| look(set(seat, scene.theme))),
            squares: [BACKGROUND, Color::Indexed(254)],
        };
        board.paint(scene, space)
    }

    fn set_up(&self) -> Option<&dyn SetUp> {
        Some(self)
    }

    fn owner(&self, cell: Cell) -> Option<Seat> {
        self.position().piece(cell)
    }

    fn title(&self) -> String {
        format!("{} {}", self.name(), board_name(self.position().rules()))
    }

    fn settings(&self) -> Vec<Setting> {
        let rules = self.position().rules();
        let about = match rules {
            Rules::Pomppis => t!("A race from end to end."),
            Rules::Diamond => t!("Chinese checkers for two."),
            _ => t!("A race from corner to corner."),
        };
        let shown = (board_name(rules), about);
        vec![Setting::new(t!("Board"), (Rules::ALL, &rules), shown, Rules::to_string)]
    }

    fn piece_symbol(&self, seat: Seat, theme: Theme) -> Option<(char, Style)> {
        Some((set(seat, theme).small[0], theme::side(seat)))
    }

    fn optional_hops(&self, stops: &[Cell]) -> Option<Vec<Cell>> {
        let (&at, (columns, rows)) = (stops.last()?, self.size());
        let hop = |&direction: &(i8, i8)| {
            let over = at.offset(direction, columns, rows)?;
            let to = over.offset(direction, columns, rows)?;
            let is_free = self.owner(to).is_none() && !stops.contains(&to);
            (self.owner(over).is_some() && is_free).then_some(to)
        };
        Some(self.position().rules().directions().iter().filter_map(hop).collect())
    }

    fn way(&self, from: Cell, to: Cell) -> Vec<Cell> {
        let mv = self.check(&format!("{from}-{to}"));
        mv.map(|mv| self.position().trace(mv).path).unwrap_or_default()
    }
}

impl SetUp for Play<Board> {
    fn kinds(&self) -> Vec<(Piece, String)> {
        Seat::BOTH.map(|seat| ((seat, false), self.side(seat).into())).into()
    }

    fn placement(&self) -> (Placement, Seat) {
        let piece = |cell| self.owner(cell).map(|seat| (seat, false));
        (placement_of(self.size(), piece), self.position().turn())
    }

    fn position_text(&self, pieces: &Placement, turn: Seat) -> String {
        rows_text(self.size(), pieces, turn)
    }

    fn explain(&self, refusal: String) -> String {
        let word = |word| match word {
            "X" | "x" => self.side(Seat::First),
            "O" | "o" => self.side(Seat::Second),
            _ => word,
        };
        refusal.split(' ').map(word).collect::<Vec<_>>().join(" ")
    }

    fn paint_placement(&self, pieces: &Placement, scene: &Scene, space: Size) -> Picture {
        paint(scene, self.position().rules(), pieces, space).padded(space)
    }
}

fn board_name(rules: Rules) -> String {
    match rules {
        Rules::Pomppis => "Pomppis".into(),
        Rules::Diamond => t!("Diamond").into(),
        _ => format!("{0}×{0}", rules.width()),
    }
}

fn set(seat: Seat, theme: Theme) -> PieceStyle {
    let hollow = seat == Seat::Second;
    let small = match (hollow, theme.colour) {
        (false, _) => '●',
        (true, true) => '◆',
        (true, false) => '○',
    };
    PieceStyle { colour: Color::Indexed(if hollow { 203 } else { 19 }), small: [small; 2], hollow }
}

fn paint(scene: &Scene, rules: Rules, placement: &Placement, space: Size) -> Picture {
    let (turned, diamond) = (scene.bottom == Seat::Second, rules == Rules::Diamond);
    let grid = Grid { turned, diamond, ..Grid::new(rules.width(), rules.height()) };
    let grid = grid.fitted_either_way(&SCALES, space);
    let chequered = grid.scale > 1 && scene.theme.colour;
    let pieces = Pieces {
        grid,
        sets: PerSeat::from_fn(|seat| set(seat, scene.theme)),
        piece: &|cell| placement.get(&cell).copied(),
        background: &|cell| match rules.home_of(cell) {
            Some(seat) => Color::Indexed(PerSeat([189, 224])[seat]),
            None if chequered && (diamond || (cell.column + cell.row) % 2 == 0) => {
                Color::Indexed(253)
            }
            None => BACKGROUND,
        },
        tint: Mark::tint,
        blank: &|cell| match rules.home_of(cell) {
            Some(_) if !scene.theme.colour => ':',
            _ if chequered => ' ',
            _ => '·',
        },
    };
    let mut picture = pieces.paint(scene, BACKGROUND);
    grid.coordinates(&mut picture, scene);
    picture
}
