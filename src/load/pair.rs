//! Two players who play scripted games against each other.

use std::ops::Range;
use std::time::Duration;

use gridhall_client::{Address, Link};
use gridhall_games::{Game, Ply, Spec};
use gridhall_protocol::{Create, GameRef, Message, OfferKind, Request, RoomCode, SeatIndex};
use rand::rngs::SmallRng;
use rand::{SeedableRng, seq::IndexedRandom};
use tokio::time::{Instant, sleep_until};

use super::link::{connect, expect, room};
use super::report::Metrics;

/// A whole legal game.
pub(super) struct Script(Vec<Ply>);

impl Script {
    pub(super) fn random(spec: Spec, seed: u64) -> Script {
        let (mut game, mut rng) = (Game::new(spec), SmallRng::seed_from_u64(seed));
        while game.legal_moves().choose(&mut rng).is_some_and(|text| game.play(text).is_ok()) {}
        Script(game.plies().to_vec())
    }
}

fn moved(message: Message) -> Option<()> {
    matches!(message, Message::Moved(_)).then_some(())
}

pub(super) struct PlayerPair {
    /// By seat.
    players: [Link; 2],
    game: GameRef,
}

impl PlayerPair {
    pub(super) async fn open(server: &Address, spec: Spec) -> anyhow::Result<PlayerPair> {
        let mut players = [connect(server, false).await?, connect(server, false).await?];
        let create = Create::builder().game(spec.to_string()).seat(SeatIndex::Zero).build();
        players[0].send(Request::Create(create)).await?;
        let code = expect(&mut players[0], room).await?;
        players[1].send(Request::new_join(code)).await?;
        for player in &mut players {
            expect(player, room).await?;
        }
        Ok(PlayerPair { players, game: GameRef::new(code, None) })
    }

    pub(super) fn code(&self) -> RoomCode {
        self.game.code
    }

    /// Plays one script after another for the given time, or until an error.
    pub(super) async fn play(
        mut self,
        scripts: impl Iterator<Item = &Script>,
        time: Range<Instant>,
        pace: Duration,
        metrics: &Metrics,
    ) -> PlayerPair {
        let playing = async {
            let mut due = time.start;
            for script in scripts {
                for (ply, step) in script.0.iter().enumerate() {
                    if due.max(Instant::now()) >= time.end {
                        return anyhow::Ok(());
                    }
                    if !pace.is_zero() {
                        self.idle_until(due).await?;
                        due += pace;
                    }
                    metrics.moved(self.timed_move(ply, step).await?);
                }
                self.rematch().await?;
            }
            Ok(())
        };
        if let Err(cause) = playing.await {
            metrics.failed(&cause);
        }
        self
    }

    /// Reads meanwhile, since only a connection that is read answers the server's pings.
    async fn idle_until(&mut self, due: Instant) -> anyhow::Result<()> {
        let [first, second] = &mut self.players;
        loop {
            tokio::select! {
                () = sleep_until(due) => return Ok(()),
                message = first.receive() => message?,
                message = second.receive() => message?,
            };
        }
    }

    /// The time until the opponent sees the move.
    async fn timed_move(&mut self, ply: usize, step: &Ply) -> anyhow::Result<Duration> {
        let (mover, opponent) = (step.seat.index(), (!step.seat).index());
        let request = Request::new_move(self.game, ply, step.text.clone());
        let sent = Instant::now();
        let [mover, opponent] = self.players.get_disjoint_mut([mover, opponent])?;
        mover.send(request).await?;
        let seen = async { expect(opponent, moved).await.map(|()| sent.elapsed()) };
        Ok(tokio::try_join!(seen, expect(mover, moved))?.0)
    }

    async fn rematch(&mut self) -> anyhow::Result<()> {
        for player in &mut self.players {
            player.send(Request::new_offer(self.game, OfferKind::Rematch)).await?;
        }
        for player in &mut self.players {
            expect(player, room).await?;
        }
        self.players.reverse();
        Ok(())
    }
}
