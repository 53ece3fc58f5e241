//! Telling when one name could pass for another.

use std::sync::LazyLock;

use gridhall_bots::Bot;
use gridhall_protocol::text::MAX_NAME_CHARS;
use unicode_security::skeleton;

const GUEST_MARK: &str = " (guest)";

/// What a username is looked up by.
pub(crate) fn login(name: &str) -> String {
    name.to_lowercase()
}

/// What a name shares with those that could be mistaken for it, by Unicode's list of confusable
/// characters. Case and blanks make no difference.
pub(crate) fn look(name: &str) -> String {
    // Twice, since some letters are confusable in one case only.
    let lower = skeleton(name).collect::<String>().to_lowercase();
    let shown = skeleton(&lower).filter(|&symbol| !is_unseen(symbol));
    // `I` has become `l` by now, and `i` must go with it.
    shown.map(|symbol| if symbol == 'i' { 'l' } else { symbol }).collect()
}

/// Blanks, and Unicode's default-ignorable code points.
fn is_unseen(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(symbol,
            '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}'
            | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
            | '\u{fff0}'..='\u{fff8}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}')
}

/// Whether it could be mistaken for the name of one of the server's bots.
pub(crate) fn is_a_bots(name: &str) -> bool {
    static LOOKS: LazyLock<Vec<String>> = LazyLock::new(|| Bot::names().map(look).collect());
    LOOKS.contains(&look(name))
}

/// No username can be this, since none has a space.
pub(crate) fn marked_as_guest(name: &str) -> String {
    name.chars().take(MAX_NAME_CHARS - GUEST_MARK.len()).chain(GUEST_MARK.chars()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_alike_have_one_look() {
        let fakes =
            ["OLIVIA", "0livia", "OIivia", "\u{41e}livi\u{430}", "Oli via", "Olivia\u{fe0f}"];
        for fake in fakes {
            assert_eq!(look(fake), look("Olivia"), "{fake}");
        }
        assert_ne!(look("Lan"), look("Lân"));
    }

    #[test]
    fn the_bots_of_every_game_are_known() {
        assert!(["Hard", "kuovi", "classic-l", "random"].into_iter().all(is_a_bots));
        assert!(!is_a_bots("Hardy"));
    }

    #[test]
    fn a_marked_name_is_no_longer_than_any_other() {
        assert_eq!(marked_as_guest(&"棋".repeat(24)).chars().count(), MAX_NAME_CHARS);
    }
}
