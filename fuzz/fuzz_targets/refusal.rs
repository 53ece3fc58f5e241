//! A refusal's English, which a client matches against its templates.

#![no_main]

use gridhall_languages::Language;

libfuzzer_sys::fuzz_target!(|english: &str| {
    let known = [Language::Vietnamese, Language::Polish, Language::Finnish]
        .map(|language| language.message(english).is_some());
    assert!(known == [true; 3] || known == [false; 3]);
});
