//! Searches and the opening explorer.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use gridhall_games::Game;
use gridhall_protocol::{
    ErrorCode, Explored, ExploredMove, GameSummary, Message, PlayerId, Refusal, Search,
};

use super::index::Index;
use super::terms::{Filter, hash, number_at, place, position_term};
use crate::archive::queries::Archive;
use crate::archive::store::{GAME_COLUMNS, game_row, read_game, summary};
use crate::store::{Db, Result, Row, Value, parse_cursor};

const PAGE: usize = 20;
const EXAMPLES: usize = 5;
/// The rarest term is the one whose latest so many games reach furthest back.
const SAMPLE: i64 = 100;

impl Index {
    pub(crate) async fn search(
        &self,
        asker: PlayerId,
        search: &Search,
    ) -> Result<Message, Refusal> {
        let account =
            match Archive(&self.store).account(search.player.as_deref().unwrap_or("")).await {
                Err(missing) if missing.error == ErrorCode::PlayerNotFound => None,
                found => Some(found?.id),
            };
        let filter = Filter::new(search, account)?;
        let before = parse_cursor(search.next.as_deref())?;
        self.catch_up().await;
        let (games, next) =
            self.store.read(move |db| page(db, asker, &filter, before, PAGE)).await?;
        Ok(Message::FoundGames { games, next: next.map(|next| next.to_string()) })
    }

    pub(crate) async fn explore(&self, asker: PlayerId, game: &Game) -> Result<Explored, Refusal> {
        let (term, position) = (position_term(game), game.position_text());
        self.catch_up().await;
        let query = "SELECT move, games, first, second, draws FROM openings WHERE term IN ($1, $2)";
        let read = |row: &Row| {
            let (text, games, wins) = (row.get(0)?, row.get(1)?, [row.get(2)?, row.get(3)?]);
            Ok(ExploredMove { text, games, wins, draws: row.get(4)? })
        };
        let explore = move |db: &Db| {
            let mut sums = BTreeMap::<String, ExploredMove>::new();
            for found in db.all(query, [None, Some(asker)].map(|it| hash(it, &term)), read)? {
                let sum = sums.entry(found.text.clone()).or_default();
                let wins = [0, 1].map(|seat| sum.wins[seat] + found.wins[seat]);
                let (games, draws) = (sum.games + found.games, sum.draws + found.draws);
                *sum = ExploredMove { games, wins, draws, ..found };
            }
            let mut moves: Vec<_> = sums.into_values().collect();
            moves.sort_by_key(|found| Reverse(found.games));
            let filter = Filter { choices: vec![vec![term]], days: 0..=99_999_999 };
            Ok(Explored { position, moves, games: page(db, asker, &filter, None, EXAMPLES)?.0 })
        };
        self.store.read(explore).await
    }
}

/// The latest games before a place, and the place to go on from.
fn page(
    db: &Db,
    asker: PlayerId,
    filter: &Filter,
    before: Option<i64>,
    size: usize,
) -> Result<(Vec<GameSummary>, Option<i64>)> {
    let start_of = |day| place(day, number_at(0));
    let end = start_of(filter.days.end() + 1).min(before.unwrap_or(i64::MAX));
    let mut found = BTreeSet::new();
    for terms in &filter.choices {
        for audience in [None, Some(asker)] {
            let terms = terms.iter().map(|term| hash(audience, term)).collect();
            found.extend(places(db, terms, [start_of(*filter.days.start()), end], size + 1)?);
        }
    }
    let places: Vec<i64> = found.into_iter().rev().take(size + 1).collect();
    let (query, mut games) =
        (format!("SELECT {GAME_COLUMNS} FROM games WHERE number = $1"), Vec::new());
    for &place in places.iter().take(size) {
        let found = db.first(&query, [number_at(place)], |row| Ok(read_game(row, game_row)))?;
        if let Some(Ok(row)) = found
            && (row.facts.is_listed() || row.facts.players().any(|player| player == asker))
        {
            games.push(summary(db, row)?);
        }
    }
    Ok((games, places.get(size).map(|_| places[size - 1])))
}

/// It goes through the games of the rarest term until the page is full, and looks the other terms
/// up for each.
fn places(db: &Db, mut terms: Vec<i64>, [start, end]: [i64; 2], most: usize) -> Result<Vec<i64>> {
    let range = "FROM game_terms AS own WHERE term = $4 AND place >= $1 AND place < $2";
    if terms.len() > 1 {
        let reach = format!("SELECT place {range} ORDER BY place DESC LIMIT 1 OFFSET $3");
        let reach_of = |&term: &i64| {
            Ok((db.first(&reach, [start, end, SAMPLE, term], Row::one::<i64>)?, term))
        };
        let mut reaches = terms.iter().map(reach_of).collect::<Result<Vec<_>>>()?;
        reaches.sort();
        terms = reaches.into_iter().map(|reach| reach.1).collect();
    }
    // A subquery with a value leaves PostgreSQL's planner no other way to join them.
    let others = (5..4 + terms.len()).map(|number| {
        format!(" AND (SELECT 1 FROM game_terms WHERE term = ${number} AND place = own.place) = 1")
    });
    let query =
        format!("SELECT place {range}{} ORDER BY place DESC LIMIT $3", others.collect::<String>());
    let values = [start, end, most as i64].into_iter().chain(terms);
    db.all(&query, values.map(Value::from).collect::<Vec<_>>(), Row::one)
}
