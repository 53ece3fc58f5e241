//! A spec on the first line, and then a file of openings.

#![no_main]

use gridhall_arena::Openings;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((spec, file)) = text.split_once('\n') else { return };
    let Ok(spec) = spec.parse() else { return };
    match Openings::parse(spec, file.as_bytes()) {
        Ok(all) => assert!((0..all.count()).all(|pair| all.for_pair(pair).outcome().is_none())),
        Err(cause) => assert!(!cause.to_string().contains(char::is_control)),
    }
});
