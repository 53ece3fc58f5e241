//! Names, chat and passwords: what is removed on the way in, and how long they may be.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::{ErrorCode, Password, Refusal};

/// The most characters in a name.
pub const MAX_NAME_CHARS: usize = 24;

/// The most characters in a line of chat.
pub const MAX_CHAT_CHARS: usize = 500;

const USERNAME_CHARS: RangeInclusive<usize> = 2..=MAX_NAME_CHARS;
const PASSWORD_CHARS: RangeInclusive<usize> = 8..=256;

/// Whether a character could steer a terminal, break a line or reorder the text around it.
pub fn is_unsafe(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` without its unsafe characters.
pub fn clean(text: &str) -> String {
    text.replace(is_unsafe, "")
}

/// A name as the server keeps it.
pub fn name(text: &str) -> Result<String, Refusal> {
    bounded("a name", text, MAX_NAME_CHARS)
}

/// A line of chat as the server passes it on.
pub fn chat(text: &str) -> Result<String, Refusal> {
    bounded("a chat message", text, MAX_CHAT_CHARS)
}

/// A username as the server keeps it. It is the same however a keyboard composes its letters.
pub fn username(text: &str) -> Result<String, Refusal> {
    let name: String = text.trim().nfkc().collect();
    let is_letter = |symbol: char| symbol.is_alphanumeric() && !is_blank(symbol);
    let fits = |symbol| is_letter(symbol) || is_combining_mark(symbol) || "_-.".contains(symbol);
    if !name.chars().all(fits) || !name.starts_with(is_letter) {
        let message =
            "a username has only letters, digits, _ - and ., and begins with a letter or digit";
        return Err(Refusal::new(ErrorCode::BadMessage, message));
    }
    sized("a username", name, USERNAME_CHARS)
}

/// A password as the server hashes it. It is the same however a keyboard composes its letters.
pub fn password(password: &Password) -> Result<Password, Refusal> {
    sized("a password", password.0.nfkc().collect(), PASSWORD_CHARS).map(Password)
}

fn sized(what: &str, text: String, chars: RangeInclusive<usize>) -> Result<String, Refusal> {
    let (length, (least, most)) = (text.chars().count(), chars.into_inner());
    let error = match length {
        _ if length < least => ErrorCode::BadMessage,
        _ if length > most => ErrorCode::TooLarge,
        _ => return Ok(text),
    };
    Err(Refusal::new(error, format!("{what} has {least} to {most} characters")))
}

fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(
            symbol,
            '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{3164}' | '\u{feff}'
        )
}

fn bounded(what: &str, text: &str, most: usize) -> Result<String, Refusal> {
    let text = clean(text).trim().to_owned();
    let length = text.chars().count();
    if text.chars().all(is_blank) {
        Err(Refusal::new(ErrorCode::BadMessage, format!("{what} needs a visible character")))
    } else if length > most {
        let message = format!("{what} has at most {most} characters, and this has {length}");
        Err(Refusal::new(ErrorCode::TooLarge, message))
    } else {
        Ok(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_and_direction_characters_are_removed() {
        assert_eq!(name(" \u{1b}[2JO\u{202e}la\u{9b}\r\n").unwrap(), "[2JOla");
    }

    #[test]
    fn length_is_counted_in_characters_of_any_script() {
        assert!(name(&"棋".repeat(24)).is_ok());
        assert_eq!(name(&"棋".repeat(25)).unwrap_err().error, ErrorCode::TooLarge);
    }

    #[test]
    fn a_username_is_one_word_however_its_letters_were_composed() {
        assert_eq!(username(" Ngu\u{79}e\u{302}\u{303}n_7 ").unwrap(), "Nguyễn_7");
        for bad in ["a", "two words", "a/b", "..", "ola\u{200b}", "<b>", "Ola (guest)"] {
            assert_eq!(username(bad).unwrap_err().error, ErrorCode::BadMessage, "{bad}");
        }
    }

    #[test]
    fn an_invisible_name_is_refused() {
        assert_eq!(name("\u{200b} \u{7}").unwrap_err().error, ErrorCode::BadMessage);
    }
}
