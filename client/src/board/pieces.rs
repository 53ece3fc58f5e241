//! Draughts and Halma: pieces on squares.

use gridhall_games::draughts::{self, Colour};
use gridhall_games::{Cell, PerSeat, Position, Seat, Spec, halma};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::grid::Grid;
use super::picture::Picture;
use super::scene::{ADVICE_INK, BLACK, Mark, PAPER, PENCIL, Scene};
use super::sprite::{DISC, Sprite};
use crate::look::Look;

const SCALES: [u16; 5] = [6, 5, 4, 3, 2];

/// How a side's pieces look.
#[derive(Clone, Copy)]
struct Set {
    /// The two sides differ in lightness as well as in hue.
    colour: Color,
    /// In one character: a man and a king.
    small: [char; 2],
    /// Drawn as an outline where there are no blocks or colours.
    hollow: bool,
}

/// What differs between the boards.
struct Table<'a> {
    grid: Grid,
    sets: PerSeat<Set>,
    /// The owner, and whether it is a king.
    piece: &'a dyn Fn(Cell) -> Option<(Seat, bool)>,
    ground: &'a dyn Fn(Cell) -> Color,
    tint: fn(Mark) -> Color,
    /// What an empty cell shows.
    blank: &'a dyn Fn(Cell) -> char,
}

fn draughts_set(rules: draughts::Rules, seat: Seat) -> Set {
    let hollow = rules.colour(seat) == Colour::White;
    let (colour, small) = if hollow { (231, ['w', 'W']) } else { (233, ['b', 'B']) };
    Set { colour: Color::Indexed(colour), small, hollow }
}

fn halma_set(seat: Seat, look: Look) -> Set {
    let hollow = seat == Seat::Second;
    let small = match (hollow, look.colour) {
        (false, _) => '●',
        (true, true) => '◆',
        (true, false) => '○',
    };
    Set { colour: Color::Indexed(if hollow { 203 } else { 19 }), small: [small; 2], hollow }
}

/// A side's piece as one character, to stand by its player's name.
pub(crate) fn emblem(spec: Spec, seat: Seat, look: Look) -> Option<(char, Style)> {
    match spec {
        Spec::Draughts(rules) if look.colour && look.unicode => {
            Some(('●', Style::new().fg(draughts_set(rules, seat).colour).bg(Color::Indexed(137))))
        }
        Spec::Draughts(rules) => {
            Some((if draughts_set(rules, seat).hollow { '○' } else { '●' }, Style::new()))
        }
        Spec::Halma(_) => Some((halma_set(seat, look).small[0], crate::look::side(seat))),
        _ => None,
    }
}

pub(super) fn paint_draughts(scene: &Scene, board: &draughts::Board, room: Size) -> Picture {
    let rules = board.rules();
    let turned = rules.colour(scene.bottom) == Colour::Black;
    let grid = Grid { turned, ..Grid::new(rules.size(), rules.size()) }.fitted(&SCALES, room);
    let dark = |cell| rules.square(cell).is_some();
    let table = Table {
        grid,
        sets: PerSeat::from_fn(|seat| draughts_set(rules, seat)),
        piece: &|cell| board.piece(cell).map(|piece| (piece.seat, piece.king)),
        ground: &|cell| Color::Indexed(if dark(cell) { 137 } else { 223 }),
        tint: |mark| match mark {
            Mark::Chosen | Mark::Way => Color::Indexed(71),
            Mark::Advice => Color::Indexed(140),
            Mark::Target | Mark::Movable | Mark::Won => Color::Indexed(107),
            Mark::Last | Mark::Trail | Mark::Taken => Color::Indexed(178),
        },
        blank: &|cell| match (scene.look, dark(cell)) {
            (Look { colour: false, unicode: true }, false) => '░',
            (Look { colour: false, unicode: false }, true) => '.',
            _ => ' ',
        },
    };
    let mut picture = table.paint(scene, Color::Indexed(180));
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
    for cell in grid.cells().filter(|&cell| grid.scale > 1 && board.piece(cell).is_none()) {
        if let Some(text) = number(cell).filter(|_| scene.mark(cell).is_none()) {
            let area = grid.area(cell);
            picture.write(area.x, area.y, &text, Style::new().fg(Color::Indexed(223)));
        }
    }
    picture
}

pub(super) fn paint_halma(scene: &Scene, board: &halma::Board, room: Size) -> Picture {
    let rules = board.rules();
    let (turned, diamond) = (scene.bottom == Seat::Second, rules == halma::Rules::Diamond);
    let grid = Grid { turned, diamond, ..Grid::new(rules.width(), rules.height()) };
    let grid = grid.fitted(&SCALES, room);
    let chequered = grid.scale > 1 && scene.look.colour;
    let table = Table {
        grid,
        sets: PerSeat::from_fn(|seat| halma_set(seat, scene.look)),
        piece: &|cell| board.piece(cell).map(|seat| (seat, false)),
        ground: &|cell| match rules.home_of(cell) {
            Some(seat) => Color::Indexed(PerSeat([189, 224])[seat]),
            None if chequered && (diamond || (cell.column + cell.row) % 2 == 0) => {
                Color::Indexed(253)
            }
            None => PAPER,
        },
        tint: Mark::tint,
        blank: &|cell| match rules.home_of(cell) {
            Some(_) if !scene.look.colour => ':',
            _ if chequered => ' ',
            _ => '·',
        },
    };
    let mut picture = table.paint(scene, PAPER);
    grid.coordinates(&mut picture, scene);
    picture
}

impl Table<'_> {
    fn paint(&self, scene: &Scene, frame: Color) -> Picture {
        let mut picture = Picture::new(scene, self.grid.size(), frame);
        for cell in self.grid.cells() {
            let mut area = self.grid.area(cell);
            if self.grid.scale == 1 && (self.ground)(cell) != frame && frame == PAPER {
                area = Rect::new(area.x - 1, area.y, 3, 1);
            }
            picture.tint(area, Style::new().bg((self.ground)(cell)));
        }
        if self.grid.scale == 1 {
            let small = |(seat, king): (Seat, bool)| {
                (self.sets[seat].small[usize::from(king)], self.sets[seat].colour)
            };
            let piece = |cell| (self.piece)(cell).map(small);
            self.grid.points(&mut picture, scene, piece, |cell| ((self.blank)(cell), PENCIL));
            return picture;
        }
        let size = Size::new(2 * self.grid.scale, self.grid.scale);
        let disc = Sprite::new(DISC, size);
        for cell in self.grid.cells() {
            self.square(&mut picture, scene, cell, &disc);
        }
        picture
    }

    fn square(&self, picture: &mut Picture, scene: &Scene, cell: Cell, disc: &Sprite) {
        let (area, mark, look) = (self.grid.area(cell), scene.mark(cell), scene.look);
        let (x, y) = (area.x + self.grid.scale - 1, area.y + (self.grid.scale - 1) / 2);
        let dark = Style::new().fg(BLACK).bold();
        picture.place(cell, area);
        if let Some(mark) = mark {
            picture.tint(area, Style::new().bg((self.tint)(mark)));
        }
        if scene.has_cursor(cell) {
            let style = Style::new().bg(Color::Indexed(75));
            picture.tint(area, if look.colour { style } else { style.reversed() });
        }
        match ((self.piece)(cell), mark, (self.blank)(cell)) {
            (Some((seat, king)), ..) if look.colour && look.unicode => {
                let colour = self.sets[seat].colour;
                disc.stamp(picture, area, colour);
                if king {
                    let gold = Style::new().fg(Color::Indexed(172)).bg(colour).not_reversed();
                    picture.write(x, y, "▲▲", gold);
                }
            }
            (Some((seat, king)), ..) => {
                let set = self.sets[seat];
                let rows = if set.hollow {
                    ["╭──╮", "╰──╯"]
                } else {
                    ["▗██▖", "▝██▘"]
                };
                let style = Style::new().fg(set.colour).bold();
                (y..).zip(rows).for_each(|(y, row)| picture.write(x - 1, y, row, style));
                if king {
                    picture.write(x, y, "KK", style);
                }
                if let Some([left, right]) = mark.and_then(Mark::brackets).filter(|_| !look.colour)
                {
                    let [left, right] = if left == ' ' { ['+'; 2] } else { [left, right] };
                    picture.put(x - 1, y + 1, left, dark);
                    picture.put(x + 2, y + 1, right, dark);
                }
            }
            (None, Some(mark), _) if look.colour && look.unicode && mark != Mark::Taken => {
                let dot = Style::new().fg(match mark {
                    Mark::Advice => ADVICE_INK,
                    Mark::Trail => Color::Indexed(136),
                    _ => Color::Indexed(65),
                });
                let rows: &[&str] = if self.grid.scale.is_multiple_of(2) {
                    &["▄▄", "▀▀"]
                } else {
                    &["██"]
                };
                (y..).zip(rows).for_each(|(y, row)| picture.write(x, y, row, dot));
            }
            (None, Some(mark), _) => picture.write(x, y, &mark.sign().to_string().repeat(2), dark),
            (None, None, '░') => {
                area.positions().for_each(|at| picture.put(at.x, at.y, '░', dark.not_bold()))
            }
            (None, None, blank) => picture.put(x, y, blank, Style::new().fg(PENCIL)),
        }
    }
}
