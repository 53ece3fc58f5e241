//! Files that version 1.0 wrote. Every later version must read them whole: never write them again.

use gridhall_games::record::{self, Record};

/// All that a record holds, on one line.
fn summary(record: &Record) -> String {
    let Record { game, players, event, date, result, reason, warnings, .. } = record;
    let moves: Vec<_> = game.plies().iter().map(|ply| ply.text.as_str()).collect();
    let ([first, second], reason) = (&players.0, reason.as_deref().unwrap_or_default());
    let (spec, start) = (game.spec().to_string(), game.start_text().unwrap_or_default());
    assert!(warnings.is_empty(), "{warnings:?}");
    let (winner, end) = (format!("{result:?}"), game.position_text());
    [&spec, first, second, event, date, &winner, reason, &start, &moves.join(" "), &end].join(" | ")
}

#[test]
fn the_records_of_version_1_0_are_read_whole() {
    let files: [&[u8]; _] = [
        include_bytes!("1.0/caro.sgf"),
        include_bytes!("1.0/draughts.pdn"),
        include_bytes!("1.0/soccer.pdn"),
        include_bytes!("1.0/halma.pdn"),
    ];
    let records = files.into_iter().flat_map(|file| record::read(file, None));
    let read: Vec<_> = records.map(|record| summary(&record.unwrap())).collect();
    assert_eq!(read, Vec::from_iter(include_str!("1.0/contents.txt").lines()));
}
