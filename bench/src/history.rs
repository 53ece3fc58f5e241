//! What stored games cost a server that is not asked for them.

use std::path::Path;
use std::time::Instant;

use anyhow::ensure;
use rusqlite::Connection;

use crate::median::median;
use crate::pair::{MOVES, Pair};
use crate::process::{Server, folder_on_disk};

pub(crate) async fn measure() -> anyhow::Result<()> {
    let folder = folder_on_disk()?;
    let database = folder.path().join("games.db");
    let server = Server::with_database(&database)?;
    Pair::open_many(&server, 1).await?[0].play().await?;
    drop(server);
    println!("Stored games of {MOVES} moves; the median of 3 starts");
    for games in [1, 100_000, 1_000_000] {
        let id = copy_first_game(&database, games)?;
        let (mut starts, mut loads, mut sizes) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..3 {
            let began = Instant::now();
            let server = Server::with_database(&database)?;
            starts.push(began.elapsed().as_secs_f64() * 1e3);
            let began = Instant::now();
            let game = server.http("GET", &format!("/api/games/{id}"), "")?;
            loads.push(began.elapsed().as_secs_f64() * 1e3);
            ensure!(game.contains(r#""position""#), "{id} is not a finished game: {game}");
            sizes.push(server.resident_kib()? / 1024.0);
        }
        let (start, load, size) = (median(starts), median(loads), median(sizes));
        let file = database.metadata()?.len() as f64 / 1024.0 / 1024.0;
        println!(
            "  {games}: ready in {start:.1} ms with {size:.1} MiB; a game loads in {load:.1} ms; the file has {file:.0} MiB"
        );
    }
    Ok(())
}

/// Fills the database up to `games` rooms and twice as many players, and gives the last game's id.
fn copy_first_game(database: &Path, games: i64) -> anyhow::Result<String> {
    let db = Connection::open(database)?;
    // The first game's events have the ids 1 to `last_event`, and each copy follows the last. A
    // code spells its number in base 16, in letters.
    let code =
        (0..6).map(|place| format!("substr('ABCDEFGHJKMNPQRS', (n >> {}) % 16 + 1, 1)", place * 4));
    let code = code.collect::<Vec<_>>().join(" || ");
    db.execute_batch(&format!(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000;
         CREATE TEMP TABLE first AS
             SELECT events.*, last_event AS length FROM rooms, events
             WHERE rooms.id = 1 AND events.id <= last_event;
         CREATE TEMP TABLE copies AS
             WITH RECURSIVE numbers(n) AS (
                 SELECT count(*) FROM rooms UNION ALL SELECT n + 1 FROM numbers WHERE n < {games})
             SELECT n FROM numbers WHERE n < {games};
         INSERT INTO events SELECT id + n * length, previous + n * length, at, json
             FROM copies CROSS JOIN first;
         INSERT INTO rooms SELECT n + 1, {code}, (n + 1) * length FROM copies, first WHERE id = 1;
         INSERT INTO summaries SELECT n + 1, json FROM copies, summaries WHERE room = 1;
         INSERT INTO games SELECT n + 1, randomblob(16), facts, ratings, moves, review
             FROM copies, games WHERE number = 1;
         INSERT INTO played SELECT randomblob(16), 0, n + 1 FROM copies, first WHERE id <= 2;
         INSERT INTO players (id, name, avatar, bot)
             SELECT randomblob(16), 'bench', 'fox', 0 FROM copies, first WHERE id <= 2;
         INSERT INTO tokens SELECT randomblob(32), randomblob(16) FROM copies, first WHERE id <= 2;
         PRAGMA journal_mode = WAL;"
    ))?;
    Ok(db.query_row("SELECT hex(id) FROM games ORDER BY number DESC LIMIT 1", [], |row| {
        row.get(0)
    })?)
}
