//! From a file's bytes, however they were saved, to text with plain line ends.

use std::borrow::Cow;

use disarm::api::detect_encoding;
use encoding_rs::{Encoding, UTF_8};

use super::RecordError;

/// A file's text with `\n` line ends, from UTF-8, UTF-16 or a code page.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, RecordError> {
    decode_with_warning(bytes).map(|(text, _)| text)
}

/// The warning says that letters outside ASCII may be misread.
pub(super) fn decode_with_warning(
    bytes: &[u8],
) -> Result<(Cow<'_, str>, Option<String>), RecordError> {
    let guess = Encoding::for_label(detect_encoding(bytes).label.as_bytes()).unwrap_or(UTF_8);
    // An editor that saves a file as Unicode leaves its declaration as it was.
    let is_unicode = guess.output_encoding() == UTF_8;
    let known = if is_unicode { Some(guess) } else { declared_code_page(bytes) };
    let (text, encoding, has_errors) = known.unwrap_or(guess).decode(bytes);
    if let Some(zero) = text.trim_end_matches(is_noise).find('\0') {
        let cause =
            "there is a zero byte, as in UTF-16 without a byte-order mark: save the file as UTF-8";
        return Err(RecordError::new(plain_lines(text[..=zero].into()).split('\n').count(), cause));
    }
    let warning = (known.is_none() || has_errors).then(|| {
        let name = encoding.name();
        format!("the encoding is unclear and is taken as {name}: if a name looks wrong, save the file as UTF-8")
    });
    Ok((plain_lines(text), warning))
}

/// The code page that SGF names in `CA`, or XML in its declaration, if all the games name the same.
fn declared_code_page(bytes: &[u8]) -> Option<&'static Encoding> {
    const LONGEST_LABEL: usize = 32;
    let declared_at = |start: usize| {
        let rest = ["CA[", "encoding=\"", "encoding='"].into_iter().find_map(|mark| {
            let (text, rest) = bytes[start..].split_at_checked(mark.len())?;
            text.eq_ignore_ascii_case(mark.as_bytes()).then_some(rest)
        })?;
        let end = rest.iter().take(LONGEST_LABEL).position(|byte| b"]\"'".contains(byte))?;
        Encoding::for_label(&rest[..end])
    };
    let mut declared = (0..bytes.len()).filter_map(declared_at);
    let first = declared.next().filter(|named| *named != UTF_8 && named.is_ascii_compatible())?;
    declared.all(|other| other == first).then_some(first)
}

/// Joined files have byte-order marks within, and DOS ended its files with Ctrl-Z.
fn is_noise(c: char) -> bool {
    matches!(c, '\r' | '\0' | '\x1a' | '\u{200b}' | '\u{feff}')
}

fn plain_lines(text: Cow<'_, str>) -> Cow<'_, str> {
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

/// One line of text, without control characters or bidirectional overrides.
pub(super) fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let spaced = text.chars().map(|c| if matches!(c, '\t' | '\n') { ' ' } else { c });
    spaced.filter(|&c| !steers(c) && !is_noise(c)).collect::<String>().trim().into()
}
