//! Ratings and leaderboards.

use gridhall_games::{PerSeat, Seat};
use gridhall_protocol::{Leader, Leaderboard, Player, PlayerId, Rating, Refusal, SeatRating};
use uuid::Uuid;

use crate::archive::glicko::{Change, Glicko};
use crate::archive::levels::Level;
use crate::store::{Db, Result, Row, Store, unix_seconds};

const LISTED: u32 = 100;

/// The columns that [`read_glicko`] reads.
const SKILL: &str = "player, spec, rating, deviation, volatility, games, played_at";

impl Store {
    /// The most played first.
    pub(crate) async fn ratings(&self, player: PlayerId) -> Result<Vec<Rating>, Refusal> {
        let query = format!("SELECT {SKILL} FROM ratings WHERE player = $1 ORDER BY games DESC");
        self.read(move |db| db.all(&query, [player], rating)).await
    }

    pub(crate) async fn rating(
        &self,
        player: PlayerId,
        spec: String,
    ) -> Result<SeatRating, Refusal> {
        self.read(move |db| Ok(current(db, player, &spec)?.to_seat_rating())).await
    }

    /// `None` unless they have played that game rated.
    pub(crate) async fn seeding_rating(
        &self,
        player: PlayerId,
        spec: String,
    ) -> Result<Option<u16>, Refusal> {
        let query = "SELECT rating FROM ratings WHERE player = $1 AND spec = $2";
        let rating = self.read(move |db| db.first(query, (player, spec), Row::one::<f64>)).await?;
        Ok(rating.map(|rating| rating.round() as u16))
    }

    /// The ratings that a game changed, or if it has changed none, those of its players now.
    pub(crate) async fn ratings_in_game(
        &self,
        game_id: Uuid,
        spec: String,
        players: [Option<PlayerId>; 2],
    ) -> Result<[Option<SeatRating>; 2], Refusal> {
        self.read(move |db| {
            let query = "SELECT ratings FROM games WHERE id = $1 AND ratings IS NOT NULL";
            let changes: Option<[Change; 2]> = db.first(query, [game_id], |row| row.json(0))?;
            if let Some(changes) = changes {
                return Ok(changes.map(|change| Some(change.into())));
            }
            let now = |player| current(db, player, &spec).map(|skill| skill.to_seat_rating());
            let [first, second] = players.map(|player| player.map(now).transpose());
            Ok([first?, second?])
        })
        .await
    }

    /// Without a `spec`, that of the most played game. It leaves banned players out.
    pub(crate) async fn leaderboard(
        &self,
        spec: Option<String>,
        bots: bool,
    ) -> Result<Leaderboard, Refusal> {
        self.read(move |db| {
            let most_played =
                format!("SELECT spec FROM {} ORDER BY games DESC LIMIT $1", boards(bots));
            let games: Vec<String> = db.all(&most_played, [LISTED], Row::one)?;
            let game = spec.or_else(|| games.first().cloned());
            let best = format!(
                "SELECT {SKILL}, name, avatar, bot FROM ratings CROSS JOIN players
                 WHERE id = player AND spec = $1 AND NOT banned
                     AND EXISTS (SELECT 1 FROM bot_accounts WHERE bot_accounts.player = id) = $3
                 ORDER BY provisional, rating DESC LIMIT $2"
            );
            let mut leaders = db.all(&best, (game.clone(), LISTED, bots), leader)?;
            if let Some(game) = game.as_ref().filter(|_| bots && !leaders.is_empty()) {
                let rating = |level: Level| level.skill().to_rating(game.clone());
                leaders.extend(
                    Level::all().map(|it| Leader { player: it.player(), rating: rating(it) }),
                );
                leaders.sort_by_key(|leader| -leader.rating.rating);
            }
            Ok(Leaderboard { game, leaders, games, bots })
        })
        .await
    }
}

/// The table of the games that have a leaderboard.
fn boards(of_bots: bool) -> &'static str {
    if of_bots { "ladders" } else { "leaderboards" }
}

/// Moves both ratings by a game's result. A level's stays as it is.
pub(super) fn rate(
    db: &Db,
    spec: &str,
    players: PerSeat<PlayerId>,
    winner: Option<Seat>,
) -> Result<[Change; 2]> {
    db.take_write_lock()?;
    let [first, second] = players.0.map(|player| current(db, player, spec));
    let before = PerSeat([first?, second?]);
    let mut after = Glicko::after_game(before, winner, unix_seconds());
    for seat in Seat::BOTH {
        if Level::with_id(players[seat]).is_some() {
            after[seat] = before[seat];
            continue;
        }
        let Glicko { rating, deviation, volatility, games, played_at } = after[seat];
        let (id, provisional) = (players[seat], after[seat].is_provisional());
        db.run("DELETE FROM ratings WHERE player = $1 AND spec = $2", (id, spec))?;
        db.run(
            "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
            (id, spec, rating, deviation, volatility, games, played_at, provisional),
        )?;
    }
    let boards = boards(db.has("SELECT 1 FROM bot_accounts WHERE player IN ($1, $2)", players.0)?);
    let count = format!(
        "INSERT INTO {boards} VALUES ($1, 1) ON CONFLICT (spec) DO UPDATE SET games = {boards}.games + 1"
    );
    db.run(&count, [spec])?;
    Ok(Seat::BOTH.map(|seat| before[seat].change_to(&after[seat])))
}

fn current(db: &Db, player: PlayerId, spec: &str) -> Result<Glicko> {
    if let Some(level) = Level::with_id(player) {
        return Ok(level.skill());
    }
    let query = format!("SELECT {SKILL} FROM ratings WHERE player = $1 AND spec = $2");
    Ok(db.first(&query, (player, spec), read_glicko)?.unwrap_or_default())
}

/// From the third column on.
pub(crate) fn read_glicko(row: &Row) -> Result<Glicko> {
    Ok(Glicko {
        rating: row.get(2)?,
        deviation: row.get(3)?,
        volatility: row.get(4)?,
        games: row.get(5)?,
        played_at: row.get(6)?,
    })
}

fn rating(row: &Row) -> Result<Rating> {
    Ok(read_glicko(row)?.to_rating(row.get(1)?))
}

/// Only an account has a rating.
fn leader(row: &Row) -> Result<Leader> {
    let (id, name, avatar, bot) = (row.get(0)?, row.get(7)?, row.get(8)?, row.get(9)?);
    Ok(Leader {
        player: Player { id, name, avatar, bot, registered: true, deleted: false },
        rating: rating(row)?,
    })
}
