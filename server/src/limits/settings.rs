//! The limits on how many of something there may be. The rates are beside their counters.

use std::time::Duration;

use super::rate::Rate;

/// What one client may ask. The defaults are above what a school behind one address does.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// Open connections in all.
    pub connections: usize,
    pub(super) http_connections_per_address: usize,
    pub(super) sessions_per_address: usize,
    has_rates: bool,
    pub(crate) unfinished_rooms_per_player: usize,
    pub(crate) open_bot_games_per_player: usize,
    pub(crate) followed_rooms: usize,
    /// It bounds the time that a room takes to load.
    pub(crate) events_per_room: usize,
}

impl Limits {
    /// No limit on rates, addresses or rooms, for benchmarks. Sizes stay limited.
    pub fn lifted() -> Limits {
        Limits {
            http_connections_per_address: usize::MAX,
            sessions_per_address: usize::MAX,
            has_rates: false,
            unfinished_rooms_per_player: usize::MAX,
            open_bot_games_per_player: usize::MAX,
            followed_rooms: usize::MAX,
            events_per_room: usize::MAX,
            ..Limits::default()
        }
    }

    /// `None` if rates are lifted.
    pub(super) fn rate(&self, burst: u32, interval_ms: u64) -> Option<Rate> {
        self.has_rates.then_some(Rate { burst, interval: Duration::from_millis(interval_ms) })
    }
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            connections: 50_000,
            http_connections_per_address: 8_000,
            sessions_per_address: 3_000,
            has_rates: true,
            unfinished_rooms_per_player: 100,
            open_bot_games_per_player: 10,
            followed_rooms: 200,
            events_per_room: 10_000,
        }
    }
}
