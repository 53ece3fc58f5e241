//! The pitch, upright where it fits and else on its side.

use gridhall_games::soccer::{Board, Rules, Segment};
use gridhall_games::{Cell, PerSeat, Position, Seat};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier, Style};

use crate::board::{
    ADVICE_COLOUR, BACKGROUND, BLACK, CURSOR, Mark, Picture, SIDE_COLOUR, Scene, fits,
};
use crate::games::ui::colour_name;

const WALL: Style = Style::new().fg(Color::Indexed(238));
const OLD_LINE_COLOUR: PerSeat<Color> = PerSeat([Color::Indexed(68), Color::Indexed(167)]);
const GOAL: PerSeat<Color> = PerSeat([Color::Indexed(189), Color::Indexed(224)]);

/// Measured in Braille dots, two across a character and four down.
#[derive(Clone, Copy)]
struct Pitch {
    rules: Rules,
    bottom: Seat,
    /// With the bottom side's goal on the left.
    sideways: bool,
    /// A square's width and height.
    square: (u16, u16),
    /// Whether there is Braille to draw with.
    dotted: bool,
}

impl Pitch {
    fn fitted(scene: &Scene, rules: Rules, space: Size) -> Pitch {
        let (bottom, dotted) = (scene.bottom, scene.theme.unicode);
        let pitch = |(square, sideways)| Pitch { rules, bottom, sideways, square, dotted };
        let sized =
            |sides: &'static [u16], sideways| sides.iter().map(move |&s| ((s, s), sideways));
        let lined = sized(&[16, 12, 8], false).chain(sized(&[16, 12, 8], true));
        // Lines need a character between two points. Braille needs none, and ASCII must squeeze.
        let last_resorts: &[_] = match scene.theme.unicode {
            true => &[((6, 6), false), ((6, 6), true), ((4, 4), false), ((4, 4), true)],
            false => &[((4, 8), true)],
        };
        let mut pitches = lined.chain(last_resorts.iter().copied()).map(pitch);
        let smallest = pitch(last_resorts[last_resorts.len() - 1]);
        pitches.find(|pitch| fits(pitch.size(), space)).unwrap_or(smallest)
    }

    fn size(self) -> Size {
        let (across, along) = (u16::from(self.rules.width()), u16::from(self.rules.length()) + 2);
        let (x, y) = if self.sideways { (along, across) } else { (across, along) };
        Size::new(x * self.square.0 / 2 + 3, (y * self.square.1 + 1) / 4 + 1)
    }

    fn dot(self, point: Cell) -> (u16, u16) {
        let (across, along) = (self.rules.width(), self.rules.length() + 2);
        let (right, up) = match self.bottom {
            Seat::First => (point.column, point.row),
            Seat::Second => (across - point.column, along - point.row),
        };
        let (x, y) = if self.sideways { (up, right) } else { (right, along - up) };
        (u16::from(x) * self.square.0 + 2, u16::from(y) * self.square.1 + 1)
    }

    fn at(self, point: Cell) -> (u16, u16) {
        let (x, y) = self.dot(point);
        (x / 2, y / 4)
    }

    /// Too small for a character between two points.
    fn is_small(self) -> bool {
        self.square.1 < 8
    }

    /// `strokes` are the characters for a level and an upright line.
    fn line(self, picture: &mut Picture, ends: [Cell; 2], strokes: [char; 2], style: Style) {
        let [from, to] = ends.map(|end| self.at(end));
        let slanted = from.0 != to.0 && from.1 != to.1;
        // No box-drawing character has a square's slope.
        if self.is_small() || (slanted && self.dotted) {
            return self.dotted_line(picture, ends, style);
        }
        let steps = if from.1 == to.1 { from.0.abs_diff(to.0) } else { from.1.abs_diff(to.1) };
        for step in 1..steps {
            let (x, y) = between(from, to, step, steps);
            let symbol = match picture.symbol(x, y) {
                _ if !slanted => strokes[usize::from(from.0 == to.0)],
                '/' | '\\' => 'X',
                _ if (from.0 < to.0) == (from.1 < to.1) => '\\',
                _ => '/',
            };
            picture.put(x, y, symbol, style);
        }
    }

    fn dotted_line(self, picture: &mut Picture, ends: [Cell; 2], style: Style) {
        const DOTS: [[u32; 4]; 2] = [[1, 2, 4, 64], [8, 16, 32, 128]];
        let ([from, to], steps) = (ends.map(|end| self.dot(end)), self.square.0);
        // Few fonts have bold Braille.
        let thickness =
            if !self.is_small() && style.add_modifier.contains(Modifier::BOLD) { 2 } else { 1 };
        let rises = (from.0 < to.0) != (from.1 < to.1);
        for (step, side) in
            (0..=steps).flat_map(|step| (0..thickness).map(move |side| (step, side)))
        {
            let (x, y) = between(from, to, step, steps);
            let (x, y) = (x + side, y + u16::from(!rises && !self.is_small()));
            let old = match u32::from(picture.symbol(x / 2, y / 4)) {
                old @ 0x2800..=0x28ff => old,
                old if self.is_small() || old == u32::from(' ') => 0x2800,
                _ => continue,
            };
            let new = char::from_u32(old | DOTS[usize::from(x % 2)][usize::from(y % 4)]);
            picture.put(x / 2, y / 4, new.unwrap_or(' '), style);
        }
    }
}

fn between(from: (u16, u16), to: (u16, u16), step: u16, steps: u16) -> (u16, u16) {
    let mix = |from, to| (from * (steps - step) + to * step + steps / 2) / steps;
    (mix(from.0, to.0), mix(from.1, to.1))
}

pub(super) fn paint(scene: &Scene, board: &Board, space: Size) -> Picture {
    let pitch = Pitch::fitted(scene, board.rules(), space);
    let mut picture = Picture::new(scene, pitch.size(), BACKGROUND);
    outline(&mut picture, pitch);
    let segments: Vec<Segment> = board.segments().collect();
    let mover = segments.last().map(|last| last.seat);
    let turn_start = segments.iter().rposition(|s| Some(s.seat) != mover).map_or(0, |old| old + 1);
    for (index, segment) in segments.iter().enumerate() {
        let (strokes, style) = match index >= turn_start {
            true => (['━', '┃'], Style::new().fg(SIDE_COLOUR[segment.seat]).bold()),
            false => (['─', '│'], Style::new().fg(OLD_LINE_COLOUR[segment.seat])),
        };
        pitch.line(&mut picture, [segment.from, segment.to], strokes, style);
        if !pitch.is_small() {
            let (x, y) = pitch.at(segment.from);
            picture.put(x, y, if index >= turn_start && !pitch.dotted { 'O' } else { '•' }, style);
        }
    }
    let advice = Style::new().fg(ADVICE_COLOUR).bold();
    let on_pitch = |end: &Cell| board.rules().points().any(|point| point == *end);
    for ends in scene.highlights.advice.windows(2).filter(|ends| ends.iter().all(on_pitch)) {
        pitch.line(&mut picture, [ends[0], ends[1]], ['┅', '┇'], advice);
    }
    for point in board.rules().points() {
        let (x, y) = pitch.at(point);
        let (width, height) = (pitch.square.0 / 2, (pitch.square.1 / 4).max(1));
        let corner = (x.saturating_sub(width / 2), y.saturating_sub((height - 1) / 2));
        picture.place(point, Rect::new(corner.0, corner.1, width, height));
        let is_ball = point == board.ball();
        if is_ball {
            picture.put(x, y, '●', Style::new().fg(BLACK).bold());
        } else if scene.mark(point) == Some(Mark::Advice) {
            picture.put(x, y, Mark::Advice.sign(), advice.bg(Mark::Advice.tint()));
        } else if scene.mark(point) == Some(Mark::Target) {
            let symbol = if board.bounces(point) { '*' } else { '+' };
            picture.put(x, y, symbol, Style::new().fg(Color::Indexed(28)).bold());
        }
        if scene.has_cursor(point) && !is_ball {
            picture.put(x - 1, y, '[', Style::new().fg(BLACK).bold());
            picture.put(x + 1, y, ']', Style::new().fg(BLACK).bold());
            picture.tint(Rect::new(x - 1, y, 3, 1), Style::new().bg(CURSOR));
        }
    }
    picture
}

/// On its side, with the lines and the ball alone.
pub(super) fn thumbnail(scene: &Scene, board: &Board, space: Size) -> Picture {
    let (rules, dotted) = (board.rules(), scene.theme.unicode);
    let square = if dotted { (2, 2) } else { (4, 8) };
    let pitch = Pitch { rules, bottom: scene.bottom, sideways: true, square, dotted };
    let mut picture = Picture::new(scene, pitch.size(), BACKGROUND);
    outline(&mut picture, pitch);
    for Segment { from, to, seat, .. } in board.segments() {
        pitch.line(&mut picture, [from, to], ['─', '│'], Style::new().fg(SIDE_COLOUR[seat]));
    }
    let (x, y) = pitch.at(board.ball());
    picture.put(x, y, '●', Style::new().fg(BLACK).bold());
    picture.focus_on(board.ball(), Rect::new(x, y, 1, 1));
    picture.padded(space)
}

/// The points, the walls, and each goal in the colour and initial of the side that guards it.
fn outline(picture: &mut Picture, pitch: Pitch) {
    let rules = pitch.rules;
    for point in rules.points().filter(|&point| !rules.is_wall(point) && pitch.square.0 >= 4) {
        let (x, y) = pitch.at(point);
        picture.put(x, y, '·', Style::new().fg(Color::Indexed(246)));
    }
    let middle = rules.width() / 2;
    let on_wall =
        |from: Cell, to: Cell| rules.is_wall(from) && rules.is_wall(to) && !rules.is_open(from, to);
    for point in rules.points().filter(|&point| rules.is_wall(point)) {
        let (x, y) = pitch.at(point);
        let mut arms = 0;
        for direction in [0, 2, 4, 6] {
            let offset = gridhall_games::soccer::DIRECTIONS[direction];
            let next = point.offset(offset, u8::MAX, u8::MAX).filter(|&next| on_wall(point, next));
            let Some(next) = next else { continue };
            pitch.line(picture, [point, next], ['═', '║'], WALL);
            let (to_x, to_y) = pitch.at(next);
            arms |= [to_y < y, to_x > x, to_y > y, to_x < x]
                .iter()
                .rfold(0, |a, &b| a << 1 | usize::from(b));
        }
        if !pitch.is_small() {
            picture.put(x, y, "   ╚ ║╔  ╝═ ╗".chars().nth(arms).unwrap_or(' '), WALL);
        }
    }
    for guard in Seat::BOTH {
        let back = rules.goal_row(!guard);
        let mouth = if back == 0 { 1 } else { back - 1 };
        let [a, b] =
            [Cell::new(middle - 1, back), Cell::new(middle + 1, mouth)].map(|p| pitch.at(p));
        let net =
            Rect::new(a.0.min(b.0), a.1.min(b.1), a.0.abs_diff(b.0) + 1, a.1.abs_diff(b.1) + 1);
        picture.tint(net, Style::new().bg(GOAL[guard]));
        let initial = colour_name(guard).chars().next().unwrap_or(' ');
        let (x, y) = pitch.at(Cell::new(middle, back));
        picture.put(x, y, initial, Style::new().fg(SIDE_COLOUR[guard]).bold());
    }
}
