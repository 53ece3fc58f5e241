//! Plain text: its capitals, and fitting it to a width.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::language::translated;

pub(crate) fn capitalised(text: &str) -> String {
    let mut symbols = text.chars();
    symbols.next().into_iter().flat_map(char::to_uppercase).chain(symbols).collect()
}

/// A message in the user's language and with a capital, unless it begins with a cell or a move.
pub(crate) fn sentence(text: &str) -> String {
    let text = translated(text);
    let first = text.split(' ').next().unwrap_or_default();
    if first.chars().all(char::is_alphabetic) { capitalised(&text) } else { text }
}

/// `text` in at most `width` columns, ending in a mark if it is cut.
pub(crate) fn clip(text: &str, width: u16) -> String {
    if text.width() <= width.into() {
        return text.into();
    }
    let mut used = 0;
    let kept = text.graphemes(true).take_while(|symbol| {
        used += symbol.width();
        used < width.into()
    });
    kept.chain(["…"]).collect()
}

/// Lines of at most `width` columns, of which the first has `indent` fewer. Words stay whole
/// unless they are longer than a line.
pub(crate) fn wrap(text: &str, width: u16, indent: u16) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    let (width, mut used) = (usize::from(width), usize::from(indent));
    for word in text.split_inclusive(' ') {
        let length = word.trim_end().width();
        for (index, symbol) in word.graphemes(true).enumerate() {
            let needs =
                if index == 0 && length <= width { length } else { symbol.trim_end().width() };
            if needs > 0 && used + needs > width {
                lines.push(std::mem::take(&mut line));
                used = 0;
            }
            line.push_str(symbol);
            used += symbol.width();
        }
    }
    lines.push(line);
    lines
}
