//! The countdowns that run against players who are away from a live game on their turn.

use std::collections::HashMap;

use gridhall_protocol::{Absent, Message, PlayerId};
use tokio::time::Instant;

use super::online::Online;
use crate::players::Connection;

#[derive(Default)]
pub(super) struct Absences(HashMap<PlayerId, Vec<Countdown>>);

struct Countdown {
    absent: Absent,
    since: Instant,
}

impl Absences {
    /// Tells the player, and keeps it for their next connection while it counts.
    pub(super) fn set(&mut self, player: PlayerId, absent: Absent, online: &Online) {
        online.tell(player, &Message::Absent(absent.clone()));
        let theirs = self.0.entry(player).or_default();
        theirs.retain(|countdown| countdown.absent.code != absent.code);
        if absent.claim_in_ms.is_some() {
            theirs.push(Countdown { absent, since: Instant::now() });
        } else if theirs.is_empty() {
            self.0.remove(&player);
        }
    }

    pub(super) fn repeat_to(&self, connection: &Connection) {
        for Countdown { absent, since } in self.0.get(&connection.id).into_iter().flatten() {
            let (mut absent, waited_ms) = (absent.clone(), since.elapsed().as_millis() as u64);
            absent.claim_in_ms = absent.claim_in_ms.map(|ms| ms.saturating_sub(waited_ms));
            connection.send(&Message::Absent(absent));
        }
    }
}
