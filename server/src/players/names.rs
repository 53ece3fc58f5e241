//! Telling when one name could pass for another.

use std::sync::LazyLock;

use gridhall_bots::Bot;
use gridhall_protocol::text::{MAX_NAME_CHARS, is_invisible};
use gridhall_protocol::{Avatar, Player, PlayerId};
use unicode_security::skeleton;

const GUEST_MARK: &str = " (guest)";

/// What stands for a deleted player.
pub(crate) fn deleted(id: PlayerId, bot: bool) -> Player {
    let (name, avatar) = ("(deleted)".into(), Avatar::ALL[0].name.into());
    Player { id, name, avatar, bot, registered: false, deleted: true }
}

/// What a username is looked up by.
pub(super) fn login(name: &str) -> String {
    name.to_lowercase()
}

/// What a name shares with those that could be mistaken for it, by Unicode's list of confusable
/// characters. Case and blanks make no difference.
pub(super) fn look(name: &str) -> String {
    // Twice, since some letters are confusable in one case only.
    let lower = skeleton(name).collect::<String>().to_lowercase();
    let shown = skeleton(&lower).filter(|&symbol| !is_invisible(symbol));
    // `I` has become `l` by now, and `i` must go with it.
    shown.map(|symbol| if symbol == 'i' { 'l' } else { symbol }).collect()
}

/// Whether it could be mistaken for the name of one of the server's bots.
pub(super) fn is_a_bots(name: &str) -> bool {
    static LOOKS: LazyLock<Vec<String>> = LazyLock::new(|| Bot::names().map(look).collect());
    LOOKS.contains(&look(name))
}

/// No username can be this, since none has a space.
pub(super) fn marked_as_guest(name: &str) -> String {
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

    /// An account's look is stored, so what it leaves out of a username must never change.
    #[test]
    fn a_username_loses_the_characters_that_it_lost_in_1_0() {
        let in_1_0 = [
            0x34f..=0x34f,
            0x115f..=0x1160,
            0x17b4..=0x17b5,
            0x180b..=0x180d,
            0x180f..=0x180f,
            0x3164..=0x3164,
            0xfe00..=0xfe0f,
            0xffa0..=0xffa0,
            0xe0100..=0xe01ef,
        ];
        let fits = |symbol: &char| gridhall_protocol::text::username(&format!("a{symbol}")).is_ok();
        let lost = ('\0'..=char::MAX).filter(|&symbol| is_invisible(symbol)).filter(fits);
        let lost: Vec<_> = lost.filter(|symbol| !symbol.is_whitespace()).map(u32::from).collect();
        assert_eq!(lost, in_1_0.into_iter().flatten().collect::<Vec<_>>());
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
