//! A weights file that version 1.0 wrote. Every later version must read it: never write it again.

use gridhall_bots::Tuning;

#[test]
fn a_file_in_format_1_is_read_whole() {
    let file = include_bytes!("data/english-1.0.net");
    let tuning = Tuning::new("draughts:rules=english".parse().unwrap(), Some(file), 1).unwrap();
    assert!(tuning.weights("") == file);
}
