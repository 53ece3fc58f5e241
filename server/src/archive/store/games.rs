//! Finished games: each player's history, and the reviews.

use gridhall_protocol::{
    Avatar, GameResult, GameSummary, Player, PlayerId, Refusal, Review, TimeControl,
};
use uuid::Uuid;

use super::damaged::read_game;
use super::ratings;
use super::stored_game::{STORED_COLUMNS, stored_row};
use crate::archive::finished::{FinishedGame, GameFacts, Side};
use crate::archive::glicko::Change;
use crate::archive::search::{Entries, unindex};
use crate::players::{names, read_player};
use crate::store::{Db, Params, Result, Row, Store, to_json};

/// The columns of `games` that [`game_row`] reads.
pub(crate) const GAME_COLUMNS: &str = "number, id, facts, ratings";

pub(crate) struct GameRow {
    pub(crate) number: i64,
    pub(crate) id: Uuid,
    pub(crate) facts: GameFacts,
    ratings: Option<[Change; 2]>,
}

impl Store {
    /// A page of `size` of a player's games from before `next`, and the `next` of the page after it.
    /// Damaged games are left out.
    pub(crate) async fn history(
        &self,
        player: PlayerId,
        with_private: bool,
        next: Option<i64>,
        size: usize,
    ) -> Result<(Vec<GameSummary>, Option<i64>), Refusal> {
        // A page from each of the two ranges, so that one costs the same at any depth.
        let query = "SELECT number, id, facts, ratings FROM games WHERE number IN (
                         SELECT game FROM (
                             SELECT game FROM played WHERE player = $1 AND listed = TRUE AND game < $2
                             ORDER BY game DESC LIMIT $4) AS for_all
                         UNION ALL
                         SELECT game FROM (
                             SELECT game FROM played
                             WHERE player = $1 AND listed = FALSE AND game < $2 AND $3
                             ORDER BY game DESC LIMIT $4) AS for_them)
                     ORDER BY number DESC LIMIT $4";
        let values = (player, next.unwrap_or(i64::MAX), with_private, size as i64 + 1);
        self.read(move |db| {
            let page = db.rows(query, &values.values())?;
            let next = page.get(size).map(|_| page[size - 1].one()).transpose()?;
            let games = page.iter().take(size).flat_map(|row| read_game(row, game_row));
            Ok((games.map(|game| summary(db, game)).collect::<Result<_>>()?, next))
        })
        .await
    }

    /// Of a player's latest games, newest first.
    pub(crate) async fn latest_facts(&self, player: PlayerId) -> Result<Vec<GameFacts>, Refusal> {
        let latest = |listed| {
            format!(
                "SELECT game FROM played WHERE player = $1 AND listed = {listed} ORDER BY game DESC LIMIT 100"
            )
        };
        let query = format!(
            "SELECT {GAME_COLUMNS} FROM games WHERE number IN (
                 SELECT game FROM ({}) AS for_all UNION ALL SELECT game FROM ({}) AS for_them)
             ORDER BY number DESC",
            latest(true),
            latest(false)
        );
        let rows = self.read(move |db| db.rows(&query, &[player.into()])).await?;
        Ok(rows.iter().flat_map(|row| read_game(row, game_row)).map(|game| game.facts).collect())
    }

    /// It is dropped if the game has other `moves` by now.
    pub(crate) async fn save_review(
        &self,
        id: Uuid,
        moves: String,
        review: &Review,
    ) -> Result<(), Refusal> {
        let update = "UPDATE games SET review = $3 WHERE id = $1 AND moves = $2";
        let review = to_json(review);
        self.write(move |db| db.run(update, (id, &moves, &review)).map(drop)).await
    }
}

/// Stores a game, and with it what its result does to the ratings.
pub(crate) fn add_game(
    db: &Db,
    FinishedGame { id, facts, moves, rated_players }: &FinishedGame,
) -> Result<()> {
    let rate = |players| ratings::rate(db, &facts.spec, players, facts.winner.map(Into::into));
    let changes = rated_players.map(rate).transpose()?;
    let insert =
        "INSERT INTO games (id, facts, ratings, moves) VALUES ($1, $2, $3, $4) RETURNING number";
    let values = (*id, to_json(facts), changes.as_ref().map(to_json), moves);
    let number = db.first(insert, values, Row::one)?;
    list_game(db, number.unwrap_or_default(), facts)
}

/// Puts a new game in its players' histories, and in the queue for the index.
pub(crate) fn list_game(db: &Db, number: i64, facts: &GameFacts) -> Result<()> {
    db.run("INSERT INTO unindexed VALUES ($1) ON CONFLICT DO NOTHING", [number])?;
    for player in facts.players().filter(|_| !facts.is_unplayed()) {
        let values = (player, facts.is_listed(), number);
        db.run("INSERT INTO played VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", values)?;
    }
    Ok(())
}

pub(crate) fn remove_game(db: &Db, id: Uuid) -> Result<()> {
    db.take_write_lock()?;
    let delete = format!("DELETE FROM games WHERE id = $1 RETURNING {STORED_COLUMNS}");
    for stored in db.all(&delete, [id], stored_row)? {
        let GameRow { number, facts, .. } = &stored.row;
        let number = *number;
        db.run("DELETE FROM unindexed WHERE game = $1", [number])?;
        unindex(db, Entries::of([&stored]))?;
        for player in facts.players() {
            let values = (player, facts.is_listed(), number);
            db.run("DELETE FROM played WHERE player = $1 AND listed = $2 AND game = $3", values)?;
        }
    }
    Ok(())
}

/// The games that name a player, aborted ones too. It reads them all, so the writer must not.
pub(crate) fn games_naming(db: &Db, player: PlayerId) -> Result<Vec<Uuid>> {
    db.all("SELECT id FROM games WHERE facts LIKE $1", [format!("%{}%", player.0)], Row::one)
}

/// Takes the id of a player who is being deleted out of a game, which stays only if it is in
/// another's history, was imported or is damaged.
pub(crate) fn erase_from_game(db: &Db, id: Uuid, player: PlayerId) -> Result<()> {
    let query = format!("SELECT {STORED_COLUMNS} FROM games WHERE id = $1");
    let update = "UPDATE games SET facts = replace(facts, $2, $3) WHERE id = $1";
    let anonymise = || db.run(update, (id, player.0.to_string(), Uuid::nil().to_string()));
    let Some(Ok(before)) = db.first(&query, [id], |row| Ok(read_game(row, stored_row)))? else {
        return anonymise().map(drop);
    };
    let facts = &before.row.facts;
    let exists = |other| db.has("SELECT 1 FROM players WHERE id = $1", [other]);
    let others = facts.players().filter(|&other| other != player).map(exists);
    let is_wanted = others.collect::<Result<Vec<_>>>()?.contains(&true) || facts.imported.is_some();
    if facts.is_unplayed() || !is_wanted {
        return remove_game(db, id);
    }
    anonymise()?;
    let after = db.first(&query, [id], stored_row)?;
    unindex(db, Entries::of([&before]).without(&Entries::of(&after)))
}

pub(crate) fn game_row(row: &Row) -> Result<GameRow> {
    let (number, id) = (row.get(0)?, row.get(1)?);
    Ok(GameRow { number, id, facts: row.json(2)?, ratings: row.json(3)? })
}

pub(crate) fn summary(db: &Db, GameRow { id, facts, ratings, .. }: GameRow) -> Result<GameSummary> {
    let event = facts.event().map(String::from);
    let [first, second] = facts.sides.map(|side| player_on(db, side));
    Ok(GameSummary {
        id,
        game: facts.spec,
        players: [first?, second?],
        result: GameResult { winner: facts.winner, reason: facts.reason },
        rated: facts.rated,
        ratings: ratings.map(|changes| changes.map(Into::into)),
        public: facts.public,
        clock: facts.clock_ms.map(TimeControl::from),
        began: facts.unix_seconds,
        plies: facts.plies,
        event,
        date: facts.imported.map(|origin| origin.date),
    })
}

fn player_on(db: &Db, side: Side) -> Result<Player> {
    let nobody = PlayerId(Uuid::nil());
    Ok(match side {
        Side::HouseBot(name) => {
            let avatar = Avatar::ROBOT.name.into();
            Player { id: nobody, name, avatar, bot: true, registered: false, deleted: false }
        }
        Side::Named(name) => {
            let avatar = Avatar::ALL[0].name.into();
            Player { id: nobody, name, avatar, bot: false, registered: false, deleted: false }
        }
        Side::Player { id, bot } => match read_player(db, PlayerId(id))? {
            Some(player) => Player { bot, ..player },
            None => names::deleted(nobody, bot),
        },
    })
}
