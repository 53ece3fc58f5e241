//! What a page of a history or of a leaderboard costs as the games pile up.

use std::path::Path;
use std::time::Instant;

use anyhow::ensure;
use rusqlite::Connection;

use crate::median::median;
use crate::process::{Server, folder_on_disk};

const SIZES: [u32; 2] = [10_000, 100_000];
const ROUNDS: usize = 500;

pub(crate) fn measure() -> anyhow::Result<()> {
    let (folder, mut servers) = (folder_on_disk()?, Vec::new());
    for games in SIZES {
        let database = folder.path().join(format!("{games}.db"));
        drop(Server::with_database(&database)?);
        fill(&database, games)?;
        servers.push(Server::with_database(&database)?);
    }
    println!("Pages at {SIZES:?} stored games; the median of {ROUNDS} requests");
    for (page, path, rows) in [
        ("newest games", "/api/players/player0/games", 20),
        ("oldest games", "/api/players/player0/games?next=1000", 20),
        ("leaderboard", "/api/leaderboard?game=caro", 100),
    ] {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..ROUNDS {
            for (server, times) in servers.iter().zip(&mut times) {
                let began = Instant::now();
                let body = server.http("GET", path, "")?;
                times.push(began.elapsed().as_secs_f64() * 1e3);
                ensure!(body.matches(r#""game":"caro""#).count() >= rows, "a short page: {body}");
            }
        }
        let [few, many] = times.map(median);
        println!("  {page}: {few:.2} ms and {many:.2} ms, {:.2}× as long", many / few);
    }
    Ok(())
}

/// Makes one account for every ten games. The first of them is in a tenth of all games, half of
/// which are private.
fn fill(database: &Path, games: u32) -> anyhow::Result<()> {
    let accounts = games / 10;
    Ok(Connection::open(database)?.execute_batch(&format!(
        "CREATE TEMP TABLE numbers AS
             WITH RECURSIVE up(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up LIMIT {games})
             SELECT n, printf('%032x', n) AS hex FROM up;
         INSERT INTO players (id, name, avatar, bot)
             SELECT unhex(hex), 'player' || n, 'fox', 0 FROM numbers WHERE n < {accounts};
         INSERT INTO accounts SELECT id, name, name, '' FROM players;
         INSERT INTO ratings
             SELECT id, 'caro', 1500 + random() % 500, 80, 0.06, 20, unixepoch(), 0 FROM players;
         INSERT INTO leaderboards VALUES ('caro', {games});
         CREATE TEMP TABLE pairs AS
             SELECT n, n / 10 % 2 AS public,
                    printf('%032x', iif(n % 10, n * 7919 % {accounts}, 0)) AS first,
                    printf('%032x', 1 + n * 104729 % ({accounts} - 1)) AS second
             FROM numbers;
         INSERT INTO games (number, id, facts, moves)
             SELECT n, randomblob(16),
                    json_object('spec', 'caro', 'public', json(iif(public, 'true', 'false')),
                        'rated', json('false'), 'winner', 0, 'reason', 'resign',
                        'unix_seconds', unixepoch(), 'plies', 60, 'sides', json_array(
                            json_object('player', json_object('id', first, 'bot', json('false'))),
                            json_object('player', json_object('id', second, 'bot', json('false'))))),
                    hex(zeroblob(100))
             FROM pairs;
         INSERT INTO played
             SELECT unhex(first), public, n FROM pairs UNION SELECT unhex(second), public, n FROM pairs;"
    ))?)
}
