//! Round and slanted shapes, made of block characters.

use std::sync::LazyLock;

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::picture::Picture;

/// Whether a point is inside. Both axes run from -1 to 1 across the sprite.
pub(super) type Shape = fn(f32, f32) -> bool;

pub(super) const DISC: Shape = |x, y| x.hypot(y) < 0.8;

pub(super) const RING: Shape = |x, y| (0.52..0.86).contains(&x.hypot(y));
pub(super) const CROSS: Shape = |x, y| (x.abs() - y.abs()).abs() < 0.24 && x.abs() + y.abs() < 1.35;

/// For each place, the nearest block, and whether it is drawn in reverse video.
pub(super) struct Sprite(Vec<(char, bool)>);

/// Which of a character's eight by eight samples are inside.
fn samples(inside: impl Fn(u8, u8) -> bool) -> u64 {
    (0..64).fold(0, |mask, bit| mask | u64::from(inside(bit % 8, bit / 8)) << bit)
}

/// Each block, whether it is inverted, and its samples.
static BLOCKS: LazyLock<Vec<(char, bool, u64)>> = LazyLock::new(|| {
    let quarters = (0u8..).zip(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█".chars());
    let mut blocks: Vec<_> = quarters
        .map(|(set, block)| (block, false, samples(|x, y| set >> (x / 4 + y / 4 * 2) & 1 == 1)))
        .collect();
    for (eighths, block) in (1..).zip("▁▂▃▄▅▆▇".chars()) {
        let lower = samples(|_, y| y >= 8 - eighths);
        blocks.extend([(block, false, lower), (block, true, !lower)]);
    }
    blocks
});

impl Sprite {
    pub(super) fn new(shape: Shape, size: Size) -> Sprite {
        let axis = |place: u16, sample: u8, length: u16| {
            (f32::from(place) + (f32::from(sample) + 0.5) / 8.0) / f32::from(length) * 2.0 - 1.0
        };
        let nearest = Rect::new(0, 0, size.width, size.height).positions().filter_map(|at| {
            let wanted =
                samples(|x, y| shape(axis(at.x, x, size.width), axis(at.y, y, size.height)));
            let best = BLOCKS.iter().min_by_key(|(_, _, mask)| (mask ^ wanted).count_ones())?;
            Some((best.0, best.1))
        });
        Sprite(nearest.collect())
    }

    /// `area` has the sprite's size.
    pub(super) fn stamp(&self, picture: &mut Picture, area: Rect, colour: Color) {
        for (at, &(block, inverse)) in area.positions().zip(&self.0) {
            let style = Style::new().fg(colour);
            // A full block leaves seams in some fonts, and a reversed space does not.
            match block {
                '█' => picture.put(at.x, at.y, ' ', style.reversed()),
                _ => picture.put(at.x, at.y, block, if inverse { style.reversed() } else { style }),
            }
        }
    }
}
