//! The ladder: bot accounts that have joined it are paired with each other and with the server's
//! levels, again and again, while the server has time to spare.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use gridhall_protocol::{ListedRoom, Message, Player, PlayerId, Refusal, TimeControl};
use rand::seq::IndexedRandom;
use tokio::time::{Instant, sleep};

use super::matchmaker::setup;
use super::{Lobby, State};
use crate::archive::Level;
use crate::bots::BotPool;
use crate::players::{Connection, Seeking};
use crate::rooms::{GameSettings, Kind};

/// A minute, and a second for each turn.
const CLOCK_MS: (u64, u64) = (60_000, 1_000);
/// More would crowd people's games out of the lobby.
const MAX_GAMES: usize = 8;
/// For this many games after it joins a bot rests only briefly, so that it soon has a rating.
const PLACEMENT_GAMES: u32 = 20;
/// One game in this many is against a level, even with other bots to play.
const LEVEL_EVERY: u32 = 3;
/// The opponent is one of this many nearest in rating, or one of the levels within `LEVEL_REACH`.
const NEAREST: usize = 3;
const LEVEL_REACH: i32 = 200;

#[derive(Default)]
pub(super) struct Ladder(Vec<Member>);

struct Member {
    connection: Arc<Connection>,
    game: String,
    /// When it was last seen in a game, or else joined.
    idle_since: Instant,
    games: u32,
    last_opponent: Option<PlayerId>,
    /// So that it gets `cancelled` if the lobby moves to another node.
    _seeking: Seeking,
}

/// A bot whose turn it is, and whom it could play.
struct Due {
    bot: Arc<Connection>,
    game: String,
    wants_level: bool,
    rivals: Vec<Arc<Connection>>,
}

impl Ladder {
    pub(super) fn remove(&mut self, connection: &Arc<Connection>) {
        self.0.retain(|member| !Arc::ptr_eq(&member.connection, connection));
    }

    pub(super) fn connections(&self) -> impl Iterator<Item = &Arc<Connection>> {
        self.0.iter().map(|member| &member.connection)
    }
}

fn seated(room: &ListedRoom) -> impl Iterator<Item = &Player> {
    room.players.iter().flatten()
}

impl State {
    /// The bots that have rested, the longest idle first.
    fn due_on_ladder(&mut self, rest: Duration) -> Vec<Due> {
        let State { ladder: Ladder(members), rooms, online, .. } = self;
        members.retain(|member| !member.connection.outbox.is_closed());
        // Only the ladder's own games count, or a challenger who walks away would keep a bot off it.
        let rated = rooms.playing().filter(|room| room.rated);
        let playing: HashSet<_> = rated.flat_map(seated).map(|it| it.id).collect();
        let (busy, mut idle): (Vec<_>, Vec<_>) =
            members.iter_mut().partition(|member| playing.contains(&member.connection.id));
        busy.into_iter().for_each(|member| member.idle_since = Instant::now());
        idle.sort_by_key(|member| member.idle_since);
        let has_rested = |member: &Member| {
            let rest = if member.games < PLACEMENT_GAMES { rest / 20 } else { rest };
            member.games == 0 || member.idle_since.elapsed() >= rest
        };
        let due = |member: &Member| {
            let rivals = idle.iter().filter(|other| {
                other.game == member.game
                    && Some(other.connection.id) != member.last_opponent
                    && online.may_meet(member.connection.id, other.connection.id)
            });
            Due {
                bot: Arc::clone(&member.connection),
                game: member.game.clone(),
                wants_level: member.games.is_multiple_of(LEVEL_EVERY),
                rivals: rivals.map(|other| Arc::clone(&other.connection)).collect(),
            }
        };
        idle.iter().filter(|member| has_rested(member)).map(|member| due(member)).collect()
    }

    /// How many of the ladder's games are being played, and how many of those by a level.
    fn ladder_games(&self) -> (usize, usize) {
        let is_ladder =
            |room: &&ListedRoom| room.rated && seated(room).any(|it| it.owner().is_some());
        let games = || self.rooms.playing().filter(is_ladder);
        (games().count(), games().filter(|room| seated(room).any(|it| !it.registered)).count())
    }
}

impl Lobby {
    /// A connection is on one game's ladder at most, and a bot once on each.
    pub(super) fn set_on_ladder(&self, connection: &Arc<Connection>, game: String, on: bool) {
        let ladder = &mut self.state.lock().ladder;
        ladder.remove(connection);
        ladder.0.retain(|other| other.connection.id != connection.id || other.game != game);
        if on {
            ladder.0.push(Member {
                connection: Arc::clone(connection),
                game: game.clone(),
                idle_since: Instant::now(),
                games: 0,
                last_opponent: None,
                _seeking: Seeking::new(connection),
            });
        }
        connection.send(&Message::Ladder { game, on });
    }

    /// It starts one game at a time, so that the lobby has heard of each before the next.
    pub(crate) async fn keep_pairing_ladder(&self) {
        loop {
            sleep(self.timing.ladder.min(Duration::from_millis(500))).await;
            if let Err(cause) = self.pair_ladder().await {
                tracing::debug!(%cause, "the ladder has paired nobody");
            }
        }
    }

    async fn pair_ladder(&self) -> Result<(), Refusal> {
        let (due, (games, level_games)) = {
            let mut state = self.state.lock();
            if state.ladder.0.is_empty() {
                return Ok(());
            }
            (state.due_on_ladder(self.timing.ladder), state.ladder_games())
        };
        if games >= MAX_GAMES || !self.store.is_healthy() {
            return Ok(());
        }
        let level_is_free = level_games < BotPool::threads() && self.rooms.bots.pool.has_room();
        let Some(due) = due.into_iter().find(|it| level_is_free || !it.rivals.is_empty()) else {
            return Ok(());
        };
        let rating_of = async |bot: &Connection| {
            self.store.rating(bot.id, due.game.clone()).await.map(|it| it.rating)
        };
        let (own, mut rivals) = (rating_of(&due.bot).await?, Vec::new());
        for rival in due.rivals.iter().filter(|_| !(due.wants_level && level_is_free)) {
            rivals.push((rating_of(rival).await?.abs_diff(own), rival));
        }
        rivals.sort_by_key(|&(gap, _)| gap);
        rivals.truncate(NEAREST);
        let rival = rivals.choose(&mut rand::rng()).map(|&(_, rival)| rival);
        let level = || Level::nearest(own + rand::random_range(-LEVEL_REACH..=LEVEL_REACH));
        let opponent = rival.map_or_else(|| level().player(), |rival| rival.player());
        self.open_ladder_game(&due, rival, &opponent).await
    }

    async fn open_ladder_game(
        &self,
        Due { bot, game, .. }: &Due,
        rival: Option<&Arc<Connection>>,
        opponent: &Player,
    ) -> Result<(), Refusal> {
        let clock = Some(TimeControl::new(CLOCK_MS.0, CLOCK_MS.1));
        let settings = GameSettings { game: game.clone(), clock, rated: true };
        let mut setup = setup(settings, &bot.player(), None, opponent);
        for level in setup.seats.iter_mut().flatten().filter(|person| !person.registered) {
            level.kind = Kind::HouseBot;
        }
        let players: Vec<_> = std::iter::once(bot).chain(rival).cloned().collect();
        for member in &mut self.state.lock().ladder.0 {
            if let Some(side) = players.iter().position(|it| it.id == member.connection.id) {
                member.last_opponent = Some([opponent.id, bot.id][side]);
                (member.games, member.idle_since) = (member.games + 1, Instant::now());
            }
        }
        self.rooms.open(setup.into(), players).await.map(drop)
    }
}
