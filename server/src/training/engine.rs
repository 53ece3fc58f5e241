//! The engine of the analysis board. It thinks in slices on the bots' threads, behind every live game.
//!
//! A player has one slice waiting at a time, and an address a few, so all who ask take turns.

use std::sync::Arc;
use std::time::Duration;

use gridhall_bots::{Analyser, Findings};
use gridhall_games::Game;
use gridhall_protocol::training::{Line, Lines, MAX_LINES};
use gridhall_protocol::{Advice, ErrorCode, Message, PlayerId, Refusal};
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio_util::task::AbortOnDropHandle;

use crate::bots::Priority;
use crate::limits::{Address, Caller, Counts, Turns};
use crate::players::Connection;
use crate::rooms::Rooms;

/// Each slice is twice the one before, up to the longest.
const FIRST_SLICE: Duration = Duration::from_millis(20);
const LONGEST_SLICE: Duration = Duration::from_millis(160);
/// For one position.
const MAX_THINKING: Duration = Duration::from_secs(20);

/// Each holds a table of 2 MB.
const MAX_UNDER_WAY: usize = 200;
const MAX_PER_ADDRESS: usize = 120;
const MAX_PER_PLAYER: usize = 4;
const SLICES_PER_ADDRESS: usize = 8;

pub(crate) struct Analyses {
    rooms: Arc<Rooms>,
    under_way: Arc<Semaphore>,
    per_player: Counts<PlayerId>,
    per_address: Counts<Address>,
    player_turns: Turns<PlayerId>,
    address_turns: Turns<Address>,
}

/// The engine thinks for a connection for as long as this is kept.
pub(crate) struct Thinking(AbortOnDropHandle<()>);

impl Thinking {
    /// Returns once nothing more of it is sent, and its share is free.
    pub(crate) async fn stop(self) {
        self.0.abort();
        self.0.await.ok();
    }
}

/// What the engine has found in `game`, as the protocol has it.
#[doc(hidden)]
pub fn lines_of(game: &Game, findings: &Findings) -> Lines {
    let line = |line: &gridhall_bots::Line| {
        let percent = (line.chances * 100.0).round() as u8;
        Line {
            moves: line.turns.concat(),
            turns: Advice::line(game.clone(), line.turns.clone()),
            chances: if line.win_in.is_some() { percent } else { percent.clamp(1, 99) },
            win_in: line.win_in,
            draw: line.is_draw,
        }
    };
    let Findings { ref lines, depth, nodes, is_final: done } = *findings;
    Lines {
        position: game.position_text(),
        lines: lines.iter().map(line).collect(),
        depth,
        nodes,
        done,
    }
}

impl Analyses {
    pub(crate) fn new(rooms: Arc<Rooms>) -> Arc<Analyses> {
        Arc::new(Analyses {
            rooms,
            under_way: Arc::new(Semaphore::new(MAX_UNDER_WAY)),
            per_player: Counts::new(),
            per_address: Counts::new(),
            player_turns: Turns::new(1),
            address_turns: Turns::new(SLICES_PER_ADDRESS),
        })
    }

    pub(crate) async fn start(
        self: &Arc<Self>,
        (to, caller): (Arc<Connection>, Caller),
        game: Game,
        lines: usize,
    ) -> Result<Thinking, Refusal> {
        if !(1..=MAX_LINES).contains(&lines) {
            return Err(Refusal::new(
                ErrorCode::BadMessage,
                format!("`lines` is 1 to {MAX_LINES}"),
            ));
        }
        self.rooms.allow_engine(caller.player, &game).await?;
        let has_room = self.per_player.count(caller.player) < MAX_PER_PLAYER
            && self.per_address.count(caller.address) < MAX_PER_ADDRESS;
        let Some(permit) =
            Arc::clone(&self.under_way).try_acquire_owned().ok().filter(|_| has_room)
        else {
            let message = "the engine is thinking about too many positions; try again in a while";
            return Err(Refusal::new(ErrorCode::RateLimited, message));
        };
        let share =
            (permit, self.per_player.hold(caller.player), self.per_address.hold(caller.address));
        let analyses = Arc::clone(self);
        Ok(Thinking(AbortOnDropHandle::new(tokio::spawn(async move {
            if analyses.think(&to, caller, game, lines).await.is_none() {
                to.send(&Message::Error(Refusal::new(
                    ErrorCode::Unavailable,
                    "the engine has failed",
                )));
            }
            drop(share);
        }))))
    }

    async fn think(&self, to: &Connection, caller: Caller, game: Game, lines: usize) -> Option<()> {
        let analyser = Arc::new(Mutex::new(Analyser::new(game.clone(), lines)));
        let (mut slice, mut thought, mut depth) = (FIRST_SLICE, Duration::ZERO, 0);
        loop {
            let _own_turn = self.player_turns.wait(caller.player).await;
            // A first look does not wait behind the address's long slices.
            let (priority, _turn) = match thought.is_zero() {
                true => (Priority::Prompt, None),
                false => (Priority::Usual, Some(self.address_turns.wait(caller.address).await)),
            };
            let analyser = Arc::clone(&analyser);
            let pool = &self.rooms.bots.pool;
            let mut findings = pool
                .run(priority, move |engine, stop| {
                    let mut analyser = analyser.lock();
                    analyser.set_helpers(engine.helpers().clone());
                    analyser.think(slice, u64::MAX, stop).clone()
                })
                .await?;
            (thought, slice) = (thought + slice, (slice * 2).min(LONGEST_SLICE));
            findings.is_final |= thought >= MAX_THINKING;
            if findings.is_final || (findings.depth > depth && !to.outbox.is_busy()) {
                depth = findings.depth;
                to.send(&Message::Lines(lines_of(&game, &findings)));
            }
            if findings.is_final {
                return Some(());
            }
        }
    }
}
