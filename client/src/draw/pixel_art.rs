//! Large letters and QR codes, from pixels half a character high.

use qrcode::{EcLevel, QrCode};

use crate::theme::Theme;

/// Seven rows of five pixels, for the letters of the name and of room codes.
fn glyph(symbol: char) -> &'static str {
    match symbol {
        '2' => ".###. #...# ....# ...#. ..#.. .#... #####",
        '3' => "####. ....# ....# .###. ....# ....# ####.",
        '4' => "#...# #...# #...# ##### ....# ....# ....#",
        '5' => "##### #.... ####. ....# ....# #...# .###.",
        '6' => ".###. #.... #.... ####. #...# #...# .###.",
        '7' => "##### ....# ...#. ..#.. ..#.. ..#.. ..#..",
        '8' => ".###. #...# #...# .###. #...# #...# .###.",
        '9' => ".###. #...# #...# .#### ....# ....# .###.",
        'A' => ".###. #...# #...# ##### #...# #...# #...#",
        'B' => "####. #...# #...# ####. #...# #...# ####.",
        'C' => ".###. #...# #.... #.... #.... #...# .###.",
        'D' => "####. #...# #...# #...# #...# #...# ####.",
        'E' => "##### #.... #.... ####. #.... #.... #####",
        'F' => "##### #.... #.... ####. #.... #.... #....",
        'G' => ".###. #...# #.... #.### #...# #...# .###.",
        'H' => "#...# #...# #...# ##### #...# #...# #...#",
        'I' => ".###. ..#.. ..#.. ..#.. ..#.. ..#.. .###.",
        'J' => "..### ....# ....# ....# ....# #...# .###.",
        'K' => "#...# #..#. #.#.. ##... #.#.. #..#. #...#",
        'L' => "#.... #.... #.... #.... #.... #.... #####",
        'M' => "#...# ##.## #.#.# #.#.# #...# #...# #...#",
        'N' => "#...# ##..# ##..# #.#.# #..## #..## #...#",
        'P' => "####. #...# #...# ####. #.... #.... #....",
        'Q' => ".###. #...# #...# #...# #.#.# #..#. .##.#",
        'R' => "####. #...# #...# ####. #.#.. #..#. #...#",
        'S' => ".#### #.... #.... .###. ....# ....# ####.",
        'T' => "##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#..",
        'U' => "#...# #...# #...# #...# #...# #...# .###.",
        'V' => "#...# #...# #...# #...# .#.#. .#.#. ..#..",
        'W' => "#...# #...# #...# #.#.# #.#.# ##.## #...#",
        'X' => "#...# #...# .#.#. ..#.. .#.#. #...# #...#",
        'Y' => "#...# #...# .#.#. ..#.. ..#.. ..#.. ..#..",
        'Z' => "##### ....# ...#. ..#.. .#... #.... #####",
        _ => "",
    }
}

fn halves(width: usize, height: usize, on: impl Fn(usize, usize) -> bool) -> Vec<String> {
    let block = |x, y| {
        [' ', '▀', '▄', '█']
            [usize::from(on(x, y)) + 2 * usize::from(y + 1 < height && on(x, y + 1))]
    };
    (0..height).step_by(2).map(|y| (0..width).map(|x| block(x, y)).collect()).collect()
}

pub(super) fn letters(text: &str, theme: Theme) -> Vec<String> {
    let glyphs: Vec<_> = text.chars().map(glyph).collect();
    let on = |x: usize, y: usize| glyphs[x / 6].as_bytes().get(6 * y + x % 6) == Some(&b'#');
    let width = (6 * glyphs.len()).saturating_sub(1);
    match theme.unicode {
        true => halves(width, 7, on),
        false => {
            (0..7).map(|y| (0..width).map(|x| if on(x, y) { '#' } else { ' ' }).collect()).collect()
        }
    }
}

/// The blocks are the light parts, so that with no colours it is right on a dark terminal.
pub(super) fn qr_code(text: &str) -> Option<Vec<String>> {
    const QUIET: usize = 3;
    let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
    let inside = QUIET..QUIET + code.width();
    let dark = |x, y| {
        inside.contains(&x)
            && inside.contains(&y)
            && code[(x - QUIET, y - QUIET)] == qrcode::Color::Dark
    };
    let side = code.width() + 2 * QUIET;
    Some(halves(side, side + 1, |x, y| !dark(x, y)))
}
