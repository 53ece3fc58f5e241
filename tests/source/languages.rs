//! The catalogues that are keyed by English keep step with the code that has that English.

use std::collections::{BTreeMap, BTreeSet};

use gridhall_languages::Language;

use crate::{root, rust_files};

/// Each with the number of its plural forms.
const TRANSLATED: [(Language, usize); 3] =
    [(Language::Vietnamese, 1), (Language::Polish, 3), (Language::Finnish, 2)];

fn catalogue(folder: &str, language: Language) -> BTreeMap<String, String> {
    let path = root().join(format!("languages/catalogues/{folder}/{}.json", language.tag()));
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

/// The crates' code without their tests, and with each string on one line.
fn code(crates: &[&str]) -> String {
    let files = crates.iter().flat_map(|it| rust_files(&root().join(it).join("src")));
    let files =
        files.filter(|file| !file.strip_prefix(root()).unwrap().iter().any(|it| it == "tests"));
    let code: String = files.map(|file| std::fs::read_to_string(file).unwrap()).collect();
    let lines = code.lines().map(str::trim_start).filter(|line| !line.starts_with("//"));
    lines.map(|line| line.strip_suffix('\\').unwrap_or(line)).collect()
}

/// What the terminal client asks for with `t!` and `plural!`.
fn terminal_texts() -> BTreeSet<String> {
    let code = code(&["client"]);
    let calls = code.match_indices("!(").filter_map(|(at, _)| {
        let name = code[..at].rsplit(|symbol: char| !symbol.is_alphanumeric()).next()?;
        ["t", "plural"].contains(&name).then(|| &code[at + 2..]).filter(|it| !it.starts_with('$'))
    });
    let text = |call: &str| {
        let (context, literal) = call.split_at(call.find('"').unwrap());
        let mut strings = serde_json::Deserializer::from_str(literal).into_iter::<String>();
        format!("{context}{}", strings.next().unwrap().unwrap())
    };
    calls.map(text).collect()
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split(['{', '}']).skip(1).step_by(2).collect()
}

#[test]
fn the_terminal_has_each_text_in_each_language_and_no_other() {
    let texts = terminal_texts();
    assert!(texts.len() > 1000);
    for (language, plural_forms) in TRANSLATED {
        for english in &texts {
            let text =
                language.text(english).unwrap_or_else(|| panic!("{language:?} lacks {english:?}"));
            let forms = Vec::from_iter(text.split('|'));
            assert_eq!(forms.len(), if english.contains('|') { plural_forms } else { 1 }, "{text}");
            assert!(forms.iter().all(|form| placeholders(form) == placeholders(english)), "{text}");
        }
        for english in catalogue("terminal", language).keys() {
            assert!(texts.contains(english), "nothing uses {english:?}");
        }
    }
}

/// `Client::refused` checks the other way: that each refusal of the tests has a template.
#[test]
fn each_template_is_of_something_that_is_said() {
    let code = code(&["bots", "client", "games", "pairing", "protocol", "server"]);
    let templates = Vec::from_iter(catalogue("messages", Language::Finnish).into_keys());
    for template in &templates {
        let mut words = template.split(['{', '}']).step_by(2).map(str::trim);
        assert!(words.all(|part| code.contains(part)), "nothing says {template:?}");
    }
    for (language, _) in TRANSLATED {
        let catalogue = catalogue("messages", language);
        assert!(catalogue.keys().eq(&templates), "{language:?} has other templates");
        for (english, text) in &catalogue {
            assert_eq!(placeholders(text), placeholders(english), "{text}");
        }
    }
}
