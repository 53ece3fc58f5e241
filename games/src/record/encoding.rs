//! From a file's bytes, however they were saved, to text with plain line ends.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// How much of a file is looked at to guess its encoding.
const SAMPLE: usize = 1 << 16;

/// A file's text with `\n` line ends, from UTF-8, UTF-16 or an old code page.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (marked, skip) = Encoding::for_bom(bytes).unzip();
    let bytes = &bytes[skip.unwrap_or(0)..];
    let text = match marked.filter(|&encoding| encoding != UTF_8).or_else(|| bare_utf16(bytes)) {
        Some(encoding) => encoding.decode_without_bom_handling(bytes).0,
        None => str::from_utf8(bytes).map_or_else(|_| decode_legacy(bytes).into(), Cow::from),
    };
    // Joined files have byte-order marks within, and DOS ended its files with Ctrl-Z.
    let is_noise = |c| matches!(c, '\r' | '\0' | '\x1a' | '\u{200b}' | '\u{feff}');
    if !text.contains(is_noise) {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    for line in text.split('\n') {
        let chars = line.trim_end_matches('\r').chars().map(|c| if c == '\r' { '\n' } else { c });
        plain.extend(chars.filter(|&c| !is_noise(c)));
        plain.push('\n');
    }
    plain.pop();
    plain.into()
}

/// UTF-16 with no byte-order mark. Records are mostly ASCII, so every other byte is then zero.
fn bare_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes[..bytes.len().min(SAMPLE)].chunks_exact(2);
    let mostly_zero = |at: usize| 2 * pairs.clone().filter(|p| p[at] == 0).count() > pairs.len();
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(at, _)| mostly_zero(at)).map(|(_, e)| e)
}

/// Line by line, since a collection may join files in UTF-8 with files in an old code page.
fn decode_legacy(bytes: &[u8]) -> String {
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let encoding = declared(bytes).unwrap_or_else(|| {
        let legacy = lines().filter(|line| str::from_utf8(line).is_err());
        let sample: Vec<u8> = legacy.flatten().copied().take(SAMPLE).collect();
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, false);
        detector.guess(None, Utf8Detection::Deny)
    });
    let decode = |line| match str::from_utf8(line) {
        Ok(text) => Cow::from(text),
        Err(_) => encoding.decode_without_bom_handling(line).0,
    };
    lines().map(decode).collect()
}

/// The code page that an SGF file names in its `CA` property.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(SAMPLE)];
    let start = head.windows(3).position(|window| window.eq_ignore_ascii_case(b"CA["))? + 3;
    let label = head[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).filter(|&e| e != UTF_8 && e.is_ascii_compatible())
}

/// One line of text that cannot steer a terminal or turn the text around it.
pub(super) fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let spaced = text.chars().map(|c| if matches!(c, '\t' | '\n') { ' ' } else { c });
    spaced.filter(|&c| !steers(c)).collect::<String>().trim().into()
}
