//! Gridhall's texts in every language, for both clients.
//!
//! The browser finds a text by its key. The terminal has its English in its code, and finds the
//! translation by that. What the server and the rules say arrives in English, and is matched with
//! the templates in `catalogues/messages`.
//!
//! ```
//! use gridhall_languages::Language;
//!
//! let polish = Language::of_locale("pl-PL").unwrap();
//! assert_eq!(polish.keyed("side.white"), Some("Białe"));
//! assert_eq!(polish.text("White"), Some("Białe"));
//! assert_eq!(polish.message("h8 is already taken").unwrap(), "pole h8 jest już zajęte");
//! ```

mod catalogue;
mod messages;
mod template;

use std::sync::OnceLock;

use catalogue::Catalogue;
pub use catalogue::browser_files;
pub use template::fill;

/// A language that has catalogues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub enum Language {
    #[default]
    English,
    Vietnamese,
    Polish,
    Finnish,
}

impl Language {
    /// In the order in which they are offered.
    pub const ALL: [Language; 4] =
        [Language::English, Language::Vietnamese, Language::Polish, Language::Finnish];

    /// The language of a tag or a locale, such as `fi`, `fi-FI` or `fi_FI.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Language> {
        let tag = locale.split(['-', '_', '.']).next()?;
        Language::ALL.into_iter().find(|language| language.tag() == tag)
    }

    /// Its two letters, which also name its files.
    pub fn tag(self) -> &'static str {
        ["en", "vi", "pl", "fi"][self as usize]
    }

    /// What its speakers call it.
    pub fn name(self) -> &'static str {
        ["English", "Tiếng Việt", "Polski", "Suomi"][self as usize]
    }

    /// One of the browser's texts.
    pub fn keyed(self, key: &str) -> Option<&'static str> {
        self.catalogue().by_key.get(key).map(String::as_str)
    }

    /// The translation of one of the terminal's texts, or of the browser's English.
    pub fn text(self, english: &str) -> Option<&'static str> {
        self.catalogue().by_english.get(english).map(String::as_str)
    }

    /// The form that goes with `count`, of a text whose English is `one|other`.
    pub fn plural(self, english: &'static str, count: usize) -> &'static str {
        let (language, forms) =
            self.text(english).map_or((Language::English, english), |it| (self, it));
        forms.split('|').nth(language.plural_form(count)).unwrap_or(forms)
    }

    /// The translation of something that the server or the rules have said, if it is known.
    pub fn message(self, english: &str) -> Option<String> {
        messages::translate(&self.catalogue().messages, english)
    }

    fn plural_form(self, count: usize) -> usize {
        match (self, count % 10, count % 100) {
            (Language::Vietnamese, ..) => 0,
            _ if count == 1 => 0,
            (Language::Polish, 2..=4, ..12 | 15..) => 1,
            (Language::Polish, ..) => 2,
            _ => 1,
        }
    }

    fn catalogue(self) -> &'static Catalogue {
        static LOADED: [OnceLock<Catalogue>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        LOADED[self as usize].get_or_init(|| Catalogue::load(self.tag()))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    /// The browser's tests read the same file.
    #[test]
    fn a_message_is_translated_with_its_parts_and_peoples_text_is_copied() {
        let samples: BTreeMap<String, Option<String>> =
            serde_json::from_str(include_str!("../tests/finnish-messages.json")).unwrap();
        for (english, finnish) in samples {
            assert_eq!(Language::Finnish.message(&english), finnish);
            assert_eq!(Language::English.message(&english), None);
        }
    }

    #[test]
    fn endless_nesting_is_left_in_english() {
        let translated = Language::Finnish.message(&"line 1, move 2 a: ".repeat(500)).unwrap();
        assert_eq!(translated.matches("rivi").count(), 5);
    }

    #[test]
    fn each_language_counts_in_its_own_way() {
        let games = |language: Language, count| {
            fill(language.plural("{count} game|{count} games", count), &[("count", count)])
        };
        let polish = [0, 1, 2, 5, 12, 22, 101].map(|count| games(Language::Polish, count));
        assert_eq!(polish, ["0 gier", "1 gra", "2 gry", "5 gier", "12 gier", "22 gry", "101 gier"]);
        assert_eq!(Language::ALL.map(|it| games(it, 1)), ["1 game", "1 ván", "1 gra", "1 peli"]);
        assert_eq!(Language::ALL.map(|it| games(it, 3)), ["3 games", "3 ván", "3 gry", "3 peliä"]);
    }

    #[test]
    fn a_locale_is_known_by_its_language_alone() {
        let found = ["fi", "pl_PL.UTF-8", "vi-VN", "fil-PH", "C"].map(Language::of_locale);
        let tags = found.map(|it| it.map(Language::tag));
        assert_eq!(tags, [Some("fi"), Some("pl"), Some("vi"), None, None]);
    }
}
