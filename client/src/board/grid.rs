//! Where the cells of a square or diamond board lie, and the smallest way to draw one.

use gridhall_games::Cell;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::picture::{Picture, fits};
use super::scene::{BLACK, CURSOR, GREY, Mark, Scene};

/// The columns that the row numbers take.
pub(super) const MARGIN: u16 = 3;

#[derive(Clone, Copy, Default)]
pub(crate) struct Grid {
    pub(crate) columns: u16,
    pub(crate) rows: u16,
    /// The rows of text that a cell takes.
    pub(crate) scale: u16,
    /// Rotated by 180°.
    pub(crate) turned: bool,
    /// Rotated by 90°, so that the bottom edge is on the left.
    pub(crate) sideways: bool,
    /// Stood on its corner.
    pub(crate) diamond: bool,
    /// With a line between the cells, unless the scale is 1.
    pub(crate) ruled: bool,
}

impl Grid {
    pub(crate) fn new(columns: u8, rows: u8) -> Grid {
        Grid { columns: columns.into(), rows: rows.into(), scale: 1, ..Grid::default() }
    }

    /// At the first of `scales` that fits, or else at 1.
    pub(crate) fn fitted(self, scales: &[u16], space: Size) -> Grid {
        let mut sized = scales.iter().map(|&scale| Grid { scale, ..self });
        sized.find(|grid| fits(grid.size(), space)).unwrap_or(self)
    }

    /// As `fitted`, but turns a tall board sideways if only then it fits at a scale above 1.
    pub(crate) fn fitted_either_way(self, scales: &[u16], space: Size) -> Grid {
        let lying = Grid { sideways: self.rows > self.columns, ..self };
        let mut ways = [self, lying].into_iter().map(|grid| grid.fitted(scales, space));
        ways.find(|grid| grid.scale > 1).unwrap_or(self)
    }

    /// The left margin, which is narrower when it holds letters in place of numbers.
    fn margin(self) -> u16 {
        MARGIN - u16::from(self.sideways)
    }

    pub(super) fn size(self) -> Size {
        let (across, down) =
            if self.sideways { (self.rows, self.columns) } else { (self.columns, self.rows) };
        let span = |cells| if self.diamond { 2 * cells - 1 } else { cells } * self.scale;
        let rule = u16::from(self.ruled && self.scale > 1);
        Size::new(self.margin() + 2 * span(across) + 1 + rule, span(down) + 1 + rule)
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows as u8)
            .flat_map(move |row| (0..self.columns as u8).map(move |c| Cell::new(c, row)))
    }

    pub(crate) fn area(self, cell: Cell) -> Rect {
        let (mut right, mut up) = (u16::from(cell.column), u16::from(cell.row));
        if self.turned {
            (right, up) = (self.columns - 1 - right, self.rows - 1 - up);
        }
        let (x, y) = match self.diamond {
            true => (right + self.rows - 1 - up, self.columns + self.rows - 2 - right - up),
            false if self.sideways => (up, right),
            false => (right, self.rows - 1 - up),
        };
        Rect::new(self.margin() + 2 * self.scale * x, self.scale * y, 2 * self.scale, self.scale)
    }

    /// Calls `label` with each cell of the bottom edge (`true`) and of the left one, to write
    /// beside it.
    pub(crate) fn label(
        self,
        picture: &mut Picture,
        label: impl Fn(Cell, bool) -> (String, Style),
    ) {
        let (column, row) = if self.turned { (self.columns - 1, self.rows - 1) } else { (0, 0) };
        let rule = u16::from(self.ruled && self.scale > 1);
        for cell in self.cells() {
            let area = self.area(cell);
            let (x, y) = (area.x + self.scale - 1 + rule, area.y + (self.scale - 1 + rule) / 2);
            let (across, in_row) = (u16::from(cell.column), u16::from(cell.row) == row);
            let (at_bottom, at_left) = match self.sideways {
                true => (across == self.columns - 1 - column, in_row),
                false => (in_row, across == column),
            };
            if at_bottom {
                let (text, style) = label(cell, true);
                let x = if self.diamond { area.right() } else { x };
                picture.write(x, area.bottom() + rule, &text, style);
            }
            if at_left {
                let (text, style) = label(cell, false);
                let (x, y) = if self.diamond { (area.x - 3, area.bottom()) } else { (0, y) };
                let width = usize::from(self.margin() - 1);
                picture.write(x, y, &format!("{text:>width$}"), style);
            }
        }
    }

    /// Letters and numbers, with the cursor's standing out.
    pub(crate) fn coordinates(self, picture: &mut Picture, scene: &Scene) {
        self.label(picture, |cell, below| {
            let lettered = below != self.sideways;
            let in_line =
                |at: Cell| if lettered { at.column == cell.column } else { at.row == cell.row };
            let style = match scene.highlights.cursor.is_some_and(in_line) {
                true => Style::new().fg(BLACK).bold(),
                false => Style::new().fg(GREY),
            };
            (if lettered { cell.letter().into() } else { (cell.row + 1).to_string() }, style)
        });
    }

    /// Draws each cell as the one symbol that `piece` gives, or a dot, with room for brackets.
    pub(super) fn points(
        self,
        picture: &mut Picture,
        scene: &Scene,
        piece: impl Fn(Cell) -> Option<(char, Color)>,
        empty: impl Fn(Cell) -> (char, Color),
    ) {
        for cell in self.cells() {
            let area = self.area(cell);
            let sign = scene.mark(cell).map(|mark| (mark.sign(), BLACK));
            let (weight, (symbol, colour)) = match piece(cell).or(sign) {
                Some(shown) => (Style::new().bold(), shown),
                None => (Style::new(), empty(cell)),
            };
            picture.put(area.x, area.y, symbol, weight.fg(colour));
            picture.place(cell, area);
        }
        // The cursor comes last, because neighbours share the gap between them.
        for cell in self.cells().chain(scene.highlights.cursor) {
            let Rect { x, y, .. } = self.area(cell);
            let (mark, cursor) = (scene.mark(cell), scene.has_cursor(cell));
            let brackets = mark.filter(|_| !scene.theme.colour).and_then(Mark::brackets);
            if let Some([left, right]) = if cursor { Some(['[', ']']) } else { brackets } {
                if left != ' ' {
                    picture.put(x - 1, y, left, Style::new().fg(BLACK).bold());
                }
                picture.put(x + 1, y, right, Style::new().fg(BLACK).bold());
            }
            if let Some(tint) = mark.map(Mark::tint).or(cursor.then_some(CURSOR)) {
                picture.tint(Rect::new(x - 1, y, 3, 1), Style::new().bg(tint));
            }
        }
    }
}
