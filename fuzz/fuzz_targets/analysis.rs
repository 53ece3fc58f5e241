//! An analysis as a client sends it, and edits of it. Each state must be saved and read back the same.

#![no_main]

use gridhall_games::record::{self, Record};
use gridhall_protocol::training::{Analysis, Edit};

fn check(first: &Record) {
    let file = first.to_string();
    let again: Result<Vec<_>, _> = record::read(file.as_bytes(), None).collect();
    let [again] = &again.expect(&file)[..] else { panic!("not one game: {file}") };
    assert_eq!(again.game.plies(), first.game.plies(), "{file}");
    assert_eq!(again.tree().preorder().count(), first.tree().preorder().count(), "{file}");
}

libfuzzer_sys::fuzz_target!(|json: &str| {
    let Ok((analysis, edits)) = serde_json::from_str::<(Analysis, Vec<Edit>)>(json) else { return };
    let Ok(mut record) = analysis.record() else { return };
    check(&record);
    for edit in edits {
        if let Ok((edited, _)) = edit.apply(&record) {
            record = edited;
            check(&record);
        }
    }
});
