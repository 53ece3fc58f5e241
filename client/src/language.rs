//! The language that the screen is in. Texts are written in English, and looked up by it in
//! `gridhall-languages`.

use std::cell::Cell;

use gridhall_languages::Language;

thread_local! {
    /// The app runs on one thread, and sets it whenever it wakes.
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

pub(crate) fn current() -> Language {
    CURRENT.get()
}

pub(crate) fn set(language: Language) {
    CURRENT.set(language);
}

/// The first of the user's languages that we have.
pub(crate) fn of_system() -> Language {
    sys_locale::get_locales().find_map(|locale| Language::of_locale(&locale)).unwrap_or_default()
}

/// What the server, the rules or the connection has said in English.
pub(crate) fn translated(message: impl ToString) -> String {
    let english = message.to_string();
    current().message(&english).unwrap_or(english)
}

/// A text in the user's language: `t!("Quit")`, or with values `t!("{name} wins", name = winner)`.
/// `t!([verb] "Start")` is for an English word that is translated in more than one way.
macro_rules! t {
    ([$context:ident] $text:literal) => {
        $crate::language::current()
            .text(concat!("[", stringify!($context), "] ", $text))
            .unwrap_or($text)
    };
    ($text:literal $(,)?) => {
        $crate::language::current().text($text).unwrap_or($text)
    };
    ($text:literal, $($values:tt)+) => {
        $crate::language::filled!($text, $crate::language::t!($text), $($values)+)
    };
}

/// The same with a `{count}`: `plural!("{count} game|{count} games", games.len())`.
macro_rules! plural {
    ($forms:literal, $count:expr $(, $($values:tt)*)?) => {{
        let count: usize = $count;
        let form = $crate::language::current().plural($forms, count);
        $crate::language::filled!($forms, form, count = count $(, $($values)*)?)
    }};
}

macro_rules! filled {
    ($english:literal, $template:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        // The compiler checks that the values are those that the English names.
        let _ = format_args!(concat!($english), $($name = ""),+);
        gridhall_languages::fill(
            $template,
            &[$((stringify!($name), $crate::language::filled!($name $(= $value)?).to_string())),+],
        )
    }};
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}

pub(crate) use {filled, plural, t};
