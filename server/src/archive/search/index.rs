//! Keeping the index in step with the games. A game's end only queues it, so no move pays for this.

use std::collections::BTreeMap;
use std::sync::Arc;

use gridhall_games::Game;
use gridhall_protocol::{OPENING_PLIES, Refusal, SeatIndex};
use tokio::sync::Notify;

use super::terms::{audiences, day_of, hash, place, position_term, terms_of};
use crate::archive::finished::GameFacts;
use crate::archive::game_view::UNKNOWN;
use crate::archive::store::{STORED_COLUMNS, StoredRow, read_game, stored_row};
use crate::store::{Db, Params, Result, Row, Store};

/// The games of one commit. Moves wait for it, so they are few.
const AT_ONCE: u32 = 8;
/// The commits that a search waits for. The rest follow by themselves.
const BEFORE_A_SEARCH: usize = 8;

/// A game's row under one term.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    term: i64,
    place: i64,
    /// Under a position's term: the move that was played there.
    next: Option<Box<str>>,
    /// One each, or none: a game, a win for either seat, and a draw.
    counts: [u8; 4],
}

/// In the order of the index, so that a part of them touches few pages.
#[derive(Default)]
pub(in crate::archive) struct Entries(Vec<Entry>);

/// The term of each position of the opening, with the move that was played there.
fn positions(facts: &GameFacts, moves: &str) -> Option<Vec<(String, Option<Box<str>>)>> {
    let mut game = Game::starting_at(facts.spec.parse().ok()?, facts.start.as_deref()).ok()?;
    let mut positions = Vec::new();
    for text in moves.split_whitespace().take(OPENING_PLIES) {
        positions.push((position_term(&game), Some(text.into())));
        game.play_on(text).ok()?;
    }
    positions.push((position_term(&game), None));
    Some(positions)
}

impl Entries {
    pub(in crate::archive) fn of<'a>(games: impl IntoIterator<Item = &'a StoredRow>) -> Entries {
        let mut entries = Entries::default();
        games.into_iter().for_each(|game| entries.add(game));
        entries.sort();
        entries
    }

    /// They must be sorted afterwards.
    pub(in crate::archive) fn add(&mut self, StoredRow { row, moves, .. }: &StoredRow) {
        let (facts, place) = (&row.facts, place(day_of(&row.facts), row.number));
        let has_won = |seat| facts.winner == Some(seat);
        let is_drawn = facts.winner.is_none() && facts.reason != UNKNOWN;
        let counts =
            [true, has_won(SeatIndex::Zero), has_won(SeatIndex::One), is_drawn].map(u8::from);
        let others = terms_of(facts).into_iter().map(|term| (term, None));
        let audiences = audiences(facts);
        for (term, next) in positions(facts, moves).into_iter().flatten().chain(others) {
            let entry = |&it| Entry { term: hash(it, &term), place, next: next.clone(), counts };
            self.0.extend(audiences.iter().map(entry));
        }
    }

    /// A game that comes back to a position counts there once, with its first move from it.
    pub(in crate::archive) fn sort(&mut self) {
        self.0.sort_by_key(|entry| (entry.term, entry.place));
        self.0.dedup_by_key(|entry| (entry.term, entry.place));
    }

    pub(in crate::archive) fn without(mut self, kept: &Entries) -> Entries {
        self.0.retain(|entry| kept.0.binary_search(entry).is_err());
        self
    }

    /// Each call adds some of them. Adding one twice does no harm.
    pub(in crate::archive) fn parts(
        &self,
        size: usize,
    ) -> impl Iterator<Item = impl Fn(&Db) -> Result<()>> {
        self.0.chunks(size).map(|entries| |db: &Db| insert(db, entries))
    }
}

/// Only the rows that are new count towards the openings, in the same commit.
fn insert(db: &Db, entries: &[Entry]) -> Result<()> {
    let rows: Vec<_> = entries.iter().map(|entry| [entry.term, entry.place].values()).collect();
    let mut sums = BTreeMap::<(i64, &str), [i64; 4]>::new();
    for row in db.insert_all("game_terms", "ON CONFLICT DO NOTHING RETURNING term, place", &rows)? {
        let found = entries.binary_search_by_key(&row.pair()?, |entry| (entry.term, entry.place));
        if let Ok(Entry { term, next: Some(next), counts, .. }) = found.map(|index| &entries[index])
        {
            let sum = sums.entry((*term, next)).or_default();
            sum.iter_mut().zip(counts).for_each(|(sum, &count)| *sum += i64::from(count));
        }
    }
    let row = |((term, text), [games, first, second, draws]): ((i64, &str), [i64; 4])| {
        (term, text, games, first, second, draws).values()
    };
    let add = "ON CONFLICT (term, move) DO UPDATE SET
                   games = openings.games + excluded.games, first = openings.first + excluded.first,
                   second = openings.second + excluded.second, draws = openings.draws + excluded.draws";
    db.insert_all("openings", add, &sums.into_iter().map(row).collect::<Vec<_>>()).map(drop)
}

pub(in crate::archive) fn unindex(db: &Db, entries: Entries) -> Result<()> {
    let subtract =
        "UPDATE openings SET games = games - $3, first = first - $4, second = second - $5,
                    draws = draws - $6 WHERE term = $1 AND move = $2";
    for Entry { term, place, next, counts } in entries.0 {
        let deleted =
            db.run("DELETE FROM game_terms WHERE term = $1 AND place = $2", [term, place])?;
        if let Some(next) = next.as_deref().filter(|_| deleted > 0) {
            let [games, first, second, draws] = counts.map(u32::from);
            db.run(subtract, (term, next, games, first, second, draws))?;
            db.run(
                "DELETE FROM openings WHERE term = $1 AND move = $2 AND games = 0",
                (term, next),
            )?;
        }
    }
    Ok(())
}

pub(crate) struct Index {
    pub(super) store: Arc<Store>,
    is_wanted: Notify,
}

impl Index {
    pub(crate) fn new(store: Arc<Store>) -> Arc<Index> {
        Arc::new(Index { store, is_wanted: Notify::new() })
    }

    /// Indexes a few of the games that were played here. An import is quicker at its own.
    pub(crate) async fn add_some_played(&self) -> Result<bool, Refusal> {
        self.add_some(0).await
    }

    /// Indexes a few of the latest games that wait. False if none does from this number up.
    async fn add_some(&self, lowest: i64) -> Result<bool, Refusal> {
        let waiting = "SELECT 1 FROM unindexed WHERE game >= $1 LIMIT 1";
        if !self.store.read(move |db| db.has(waiting, [lowest])).await? {
            return Ok(false);
        }
        let take = "DELETE FROM unindexed
                    WHERE game IN (SELECT game FROM unindexed ORDER BY game DESC LIMIT $1) RETURNING game";
        let query = format!("SELECT {STORED_COLUMNS} FROM games WHERE number = $1");
        let add = move |db: &Db| {
            let mut games = Vec::new();
            for number in db.all(take, [AT_ONCE], Row::one::<i64>)? {
                // A game that cannot be read must not hold up the rest.
                let found = db.first(&query, [number], |row| Ok(read_game(row, stored_row)))?;
                games.extend(found.and_then(Result::ok));
            }
            insert(db, &Entries::of(&games).0)
        };
        self.store.write_serialised(add).await.map(|()| true)
    }

    /// Makes sure that a search finds the latest games. If the disk is failing, it finds the others.
    pub(super) async fn catch_up(&self) {
        for _ in 0..BEFORE_A_SEARCH {
            if self.add_some(i64::MIN).await != Ok(true) {
                return;
            }
        }
        self.is_wanted.notify_one();
    }

    /// Works a backlog off once someone has searched, on a server that is never idle.
    pub(crate) async fn keep_up(&self) {
        loop {
            self.is_wanted.notified().await;
            while self.add_some(i64::MIN).await == Ok(true) {
                tokio::time::sleep(std::time::Duration::from_millis(10)).await;
            }
        }
    }
}
