//! Draughts.

use gridhall_games::draughts::{Board, Colour, Rules, Square};
use gridhall_games::{Cell, PerSeat, Play, Position, Seat};
use ratatui::layout::Size;
use ratatui::style::{Color, Style};

use super::placement::{Piece, Placement, SetUp, placement_of};
use super::ui::{GameUi, MoveInput, Page, Route, Setting, Traced, cells_as_move, is_column};
use crate::board::{Grid, Mark, Picture, PieceStyle, Pieces, SCALES, Scene, Thumbnail};
use crate::language::t;
use crate::theme::Theme;

fn rules_page() -> Page {
    vec![
        (
            t!("The aim"),
            t!("Leave your opponent with no move. A man steps diagonally forward, and becomes a \
                 king on the far row. A king also moves backwards."),
        ),
        (
            t!("Capturing"),
            t!("Jump an enemy piece to the free square behind it. You must capture if you can, \
                 and go on while you can. Taken pieces stay until the move ends, and none is \
                 jumped twice."),
        ),
        (
            t!("Brazilian (8×8) and International (10×10)"),
            t!("White starts. Men also capture backwards, and kings move and capture at any \
                 distance. You must take as many pieces as you can. A man is crowned only if its \
                 move ends on the far row."),
        ),
        (
            t!("Russian (8×8)"),
            t!("As Brazilian, but you may choose any capture, and a man that touches the far row \
                 in a capture goes on as a king."),
        ),
        (
            t!("English (8×8)"),
            t!("Black starts. Men capture only forwards and kings move one square. You may \
                 choose any capture. Crowning ends the move."),
        ),
        (
            t!("Draws"),
            t!("The same position for the third time, or too many moves with no capture or man's \
                 move: 15 each in Brazilian and Russian, 25 in International, 40 in English. Some \
                 endings with few pieces have a limit of their own."),
        ),
        (
            t!("Writing a move"),
            t!("c3-d4 or 32-28; a capture as c3xe5xg7, or by its first and last square."),
        ),
    ]
}

impl GameUi for Play<Board> {
    fn name(&self) -> &'static str {
        t!("Draughts")
    }

    fn aim(&self) -> &'static str {
        t!("Capture or block every enemy piece.")
    }

    fn rules_page(&self) -> Page {
        rules_page()
    }

    fn size(&self) -> (u8, u8) {
        let size = self.position().rules().size();
        (size, size)
    }

    fn move_input(&self) -> MoveInput {
        MoveInput::Piece
    }

    fn paint(&self, scene: &Scene, space: Size) -> Picture {
        self.paint_placement(&self.placement().0, scene, space)
    }

    fn thumbnail(&self, scene: &Scene, space: Size) -> Picture {
        let (board, rules) = (self.position(), self.position().rules());
        let piece = |cell| {
            let (piece, set) = board.piece(cell).map(|piece| (piece, set(rules, piece.seat)))?;
            Some((set.small[usize::from(piece.king)], set.colour))
        };
        let turned = rules.colour(scene.bottom) == Colour::Black;
        let squares = [137, 180].map(Color::Indexed);
        Thumbnail { size: self.size(), turned, piece: &piece, squares }.paint(scene, space)
    }

    fn set_up(&self) -> Option<&dyn SetUp> {
        Some(self)
    }

    fn owner(&self, cell: Cell) -> Option<Seat> {
        self.position().piece(cell).map(|piece| piece.seat)
    }

    fn title(&self) -> String {
        t!("{rules} draughts", rules = rules_name(self.position().rules()))
    }

    fn settings(&self) -> Vec<Setting> {
        let rules = self.position().rules();
        let about = match rules {
            Rules::Brazilian => t!("Polish warcaby: flying kings, and take the most."),
            Rules::International => t!("10×10: flying kings, and take the most."),
            Rules::Russian => t!("Flying kings, and a free choice of captures."),
            Rules::English => t!("Checkers: kings step, and men capture forwards."),
        };
        vec![Setting::new(
            t!("Rules"),
            (Rules::ALL, &rules),
            (rules_name(rules), about),
            Rules::to_string,
        )]
    }

    fn side(&self, seat: Seat) -> &'static str {
        if self.position().rules().colour(seat) == Colour::White {
            t!("White")
        } else {
            t!("Black")
        }
    }

    fn piece_symbol(&self, seat: Seat, theme: Theme) -> Option<(char, Style)> {
        let set = set(self.position().rules(), seat);
        Some(match theme.colour && theme.unicode {
            true => ('●', Style::new().fg(set.colour).bg(Color::Indexed(137))),
            false => (if set.hollow { '○' } else { '●' }, Style::new()),
        })
    }

    fn second_to_move(&self, start: &str) -> String {
        format!("{}{}", if start.starts_with('W') { 'B' } else { 'W' }, &start[1..])
    }

    fn cell_name(&self, cell: Cell) -> Option<String> {
        let rules = self.position().rules();
        rules.square(cell).map(|square| rules.square_text(square))
    }

    fn begins_move(&self, symbol: char) -> bool {
        let rules = self.position().rules();
        if rules.is_numbered() { symbol.is_ascii_digit() } else { is_column(symbol, rules.size()) }
    }

    /// Hop by hop, and by any path that takes the same pieces.
    fn routes(&self) -> Vec<Route> {
        let board = self.position();
        let routes = |mv| {
            let cells = |path: Vec<_>| path.into_iter().map(Square::cell).collect();
            board.paths(mv).into_iter().map(move |path| (cells(path), board.move_text(mv)))
        };
        self.legal_moves().into_iter().flat_map(routes).collect()
    }

    fn attempt(&self, stops: &[Cell]) -> Result<String, String> {
        if stops.iter().any(|&cell| self.cell_name(cell).is_none()) {
            return Err(t!("only the dark squares are played on").into());
        }
        if let ([_], Some(rule)) = (stops, self.reminder()) {
            let captures: Vec<_> = self.traced().into_iter().map(|(_, text)| text).collect();
            return Err(format!("{rule}: {}", captures.join(t!(" or "))));
        }
        cells_as_move(self, stops)
    }

    fn reminder(&self) -> Option<&'static str> {
        self.position().must_capture().then_some(t!("a capture is compulsory"))
    }
}

impl SetUp for Play<Board> {
    fn kinds(&self) -> Vec<(Piece, String)> {
        let kinds = |seat| {
            let side = self.side(seat);
            [((seat, false), t!("{side} man", side)), ((seat, true), t!("{side} king", side))]
        };
        Seat::BOTH.into_iter().flat_map(kinds).collect()
    }

    fn placement(&self) -> (Placement, Seat) {
        let piece = |cell| self.position().piece(cell).map(|piece| (piece.seat, piece.king));
        (placement_of(self.size(), piece), self.position().turn())
    }

    fn position_text(&self, pieces: &Placement, turn: Seat) -> String {
        let squares = |colour| {
            let own =
                pieces.iter().filter(|(_, piece)| piece.0 == self.position().rules().seat(colour));
            let square = |(&cell, &(_, king)): (&Cell, &Piece)| {
                Some(format!("{}{}", if king { "K" } else { "" }, self.cell_name(cell)?))
            };
            own.filter_map(square).collect::<Vec<_>>().join(",")
        };
        let letter = if self.position().rules().colour(turn) == Colour::White { 'W' } else { 'B' };
        format!("{letter}:W{}:B{}", squares(Colour::White), squares(Colour::Black))
    }

    fn paint_placement(&self, pieces: &Placement, scene: &Scene, space: Size) -> Picture {
        paint(scene, self.position().rules(), pieces, space).padded(space)
    }
}

fn rules_name(rules: Rules) -> &'static str {
    match rules {
        Rules::Brazilian => t!("Brazilian"),
        Rules::International => t!("International"),
        Rules::Russian => t!("Russian"),
        Rules::English => t!("English"),
    }
}

fn set(rules: Rules, seat: Seat) -> PieceStyle {
    let hollow = rules.colour(seat) == Colour::White;
    let (colour, small) = if hollow { (231, ['w', 'W']) } else { (233, ['b', 'B']) };
    PieceStyle { colour: Color::Indexed(colour), small, hollow }
}

fn paint(scene: &Scene, rules: Rules, placement: &Placement, space: Size) -> Picture {
    let turned = rules.colour(scene.bottom) == Colour::Black;
    let grid = Grid { turned, ..Grid::new(rules.size(), rules.size()) }.fitted(&SCALES, space);
    let dark = |cell| rules.square(cell).is_some();
    let pieces = Pieces {
        grid,
        sets: PerSeat::from_fn(|seat| set(rules, seat)),
        piece: &|cell| placement.get(&cell).copied(),
        background: &|cell| Color::Indexed(if dark(cell) { 137 } else { 223 }),
        tint: |mark| match mark {
            Mark::Chosen | Mark::Way => Color::Indexed(71),
            Mark::Premove => Color::Indexed(174),
            Mark::Advice => Color::Indexed(140),
            Mark::Target | Mark::Movable | Mark::Won => Color::Indexed(107),
            Mark::Last | Mark::LastPath | Mark::Taken => Color::Indexed(178),
        },
        blank: &|cell| match (scene.theme, dark(cell)) {
            (Theme { colour: false, unicode: true }, false) => '░',
            (Theme { colour: false, unicode: false }, true) => '.',
            _ => ' ',
        },
    };
    let mut picture = pieces.paint(scene, Color::Indexed(180));
    if !rules.is_numbered() {
        grid.coordinates(&mut picture, scene);
        return picture;
    }
    // A number has no room on an occupied square, so the edges give each row's first and each
    // column's last.
    let number = |cell| rules.square(cell).map(|square| rules.square_text(square));
    grid.label(&mut picture, |cell, below| {
        let beside = Cell::new(cell.column ^ 1, cell.row);
        let text = number(cell).or_else(|| number(beside).filter(|_| !below));
        (text.unwrap_or_default(), Style::new().fg(Color::Indexed(94)))
    });
    for cell in grid.cells().filter(|&cell| grid.scale > 1 && !placement.contains_key(&cell)) {
        if let Some(text) = number(cell).filter(|_| scene.mark(cell).is_none()) {
            let area = grid.area(cell);
            picture.write(area.x, area.y, &text, Style::new().fg(Color::Indexed(223)));
        }
    }
    picture
}
