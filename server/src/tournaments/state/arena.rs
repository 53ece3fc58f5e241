//! Pairing an arena.

use std::time::Duration;

use gridhall_pairing::Entrant;
use gridhall_pairing::arena::Arena;
use gridhall_protocol::PlayerId;

use super::apply::Tournament;
use super::event::Event;
use crate::store::Time;

/// Each result costs time in step with the boards so far.
const MAX_ARENA_BOARDS: usize = 50_000;

impl Tournament {
    /// What an arena does now: it ends, or pairs those who are online and have had their break.
    pub(crate) fn arena_event(
        &self,
        now: Time,
        is_online: impl Fn(PlayerId) -> bool,
    ) -> Option<Event> {
        if self.arena_ends_at()? <= now || self.boards() >= MAX_ARENA_BOARDS {
            return Some(Event::TimeUp);
        }
        let mut is_playing = vec![false; self.participants.len() + 1];
        for entrant in self.unfinished_boards().flat_map(|board| self.next_sides(board)) {
            is_playing[entrant.0 as usize] = true;
        }
        let rest = Duration::from_millis(self.settings.break_ms);
        let free = self.seeded().filter(|&(entrant, it)| {
            !is_playing[entrant.0 as usize]
                && !it.is_out()
                && it.last_played.is_none_or(|at| at + rest <= now)
                && it.entry.player().is_none_or(&is_online)
        });
        let mut free: Vec<Entrant> = free.map(|(entrant, _)| entrant).collect();
        // The last may be left to wait, so that should be a bot.
        let is_bot = |entrant: Entrant| self.entry(entrant).is_house_bot();
        free.sort_by_key(|&it| (is_bot(it), self.participant(it).last_played));
        let bots = &free[free.partition_point(|&it| !is_bot(it))..];
        if free.len() < 2 || bots.len() == free.len() {
            return None;
        }
        let apart: Vec<_> = bots.iter().flat_map(|&a| bots.iter().map(move |&b| [a, b])).collect();
        let pairings = self.arena().pair(&free, &apart).ok()?;
        (!pairings.is_empty()).then_some(Event::Paired(pairings))
    }

    pub(super) fn arena(&self) -> Arena {
        let pairings = self.played.rounds.first().map(|round| round.pairings.clone());
        Arena {
            entrants: self.played.entrants.clone(),
            games_per_pairing: self.settings.games,
            pairings: pairings.unwrap_or_default(),
        }
    }
}
