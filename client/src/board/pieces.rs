//! Pieces on squares.

use gridhall_games::{Cell, PerSeat, Seat};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::grid::Grid;
use super::picture::Picture;
use super::scene::{ADVICE_COLOUR, BACKGROUND, BLACK, GREY, Mark, Scene};
use super::sprite::{DISC, Sprite};

/// The scales to try, largest first.
pub(crate) const SCALES: [u16; 5] = [6, 5, 4, 3, 2];

/// How a side's pieces look.
#[derive(Clone, Copy)]
pub(crate) struct PieceStyle {
    /// The two sides differ in lightness as well as in hue.
    pub(crate) colour: Color,
    /// In one character: a man and a king.
    pub(crate) small: [char; 2],
    /// Drawn as an outline where there are no blocks or colours.
    pub(crate) hollow: bool,
}

/// A board of pieces, ready to paint.
pub(crate) struct Pieces<'a> {
    pub(crate) grid: Grid,
    pub(crate) sets: PerSeat<PieceStyle>,
    /// The owner, and whether it is a king.
    pub(crate) piece: &'a dyn Fn(Cell) -> Option<(Seat, bool)>,
    pub(crate) background: &'a dyn Fn(Cell) -> Color,
    pub(crate) tint: fn(Mark) -> Color,
    /// What an empty cell shows.
    pub(crate) blank: &'a dyn Fn(Cell) -> char,
}

impl Pieces<'_> {
    /// `frame` is the colour around the cells. Their labels are left to the caller.
    pub(crate) fn paint(&self, scene: &Scene, frame: Color) -> Picture {
        let mut picture = Picture::new(scene, self.grid.size(), frame);
        for cell in self.grid.cells() {
            let mut area = self.grid.area(cell);
            if self.grid.scale == 1 && (self.background)(cell) != frame && frame == BACKGROUND {
                area = Rect::new(area.x - 1, area.y, 3, 1);
            }
            picture.tint(area, Style::new().bg((self.background)(cell)));
        }
        if self.grid.scale == 1 {
            let small = |(seat, king): (Seat, bool)| {
                (self.sets[seat].small[usize::from(king)], self.sets[seat].colour)
            };
            let piece = |cell| (self.piece)(cell).map(small);
            self.grid.points(&mut picture, scene, piece, |cell| ((self.blank)(cell), GREY));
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
        let (area, mark, theme) = (self.grid.area(cell), scene.mark(cell), scene.theme);
        let (x, y) = (area.x + self.grid.scale - 1, area.y + (self.grid.scale - 1) / 2);
        let dark = Style::new().fg(BLACK).bold();
        picture.place(cell, area);
        if let Some(mark) = mark {
            picture.tint(area, Style::new().bg((self.tint)(mark)));
        }
        if scene.has_cursor(cell) {
            let style = Style::new().bg(Color::Indexed(75));
            picture.tint(area, if theme.colour { style } else { style.reversed() });
        }
        match ((self.piece)(cell), mark, (self.blank)(cell)) {
            (Some((seat, king)), ..) if theme.colour && theme.unicode => {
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
                if let Some([left, right]) = mark.and_then(Mark::brackets).filter(|_| !theme.colour)
                {
                    let [left, right] = if left == ' ' { ['+'; 2] } else { [left, right] };
                    picture.put(x - 1, y + 1, left, dark);
                    picture.put(x + 2, y + 1, right, dark);
                }
            }
            (None, Some(mark), _) if theme.colour && theme.unicode && mark != Mark::Taken => {
                let dot = Style::new().fg(match mark {
                    Mark::Advice => ADVICE_COLOUR,
                    Mark::LastPath => Color::Indexed(136),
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
            (None, None, blank) => picture.put(x, y, blank, Style::new().fg(GREY)),
        }
    }
}
