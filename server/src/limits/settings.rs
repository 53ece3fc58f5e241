//! The limits themselves.

use std::num::NonZeroU32;
use std::time::Duration;

use super::quota::Rate;

fn rate(burst: u32, interval_ms: u64) -> Option<Rate> {
    Some(Rate { burst: NonZeroU32::new(burst)?, interval: Duration::from_millis(interval_ms) })
}

/// What one client may ask. The defaults are above what a class behind one address does.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// Open connections in all.
    pub connections: usize,
    pub(crate) connections_per_address: usize,
    pub(crate) identities_per_address: Option<Rate>,
    pub(crate) wrong_codes_per_address: Option<Rate>,
    pub(crate) passwords_per_address: Option<Rate>,
    pub(crate) reviews_per_address: Option<Rate>,
    pub(crate) lookups_per_address: Option<Rate>,
    pub(crate) logins_per_account: Option<Rate>,
    pub(crate) reviews_per_player: Option<Rate>,
    pub(crate) hints: Option<Rate>,
    pub(crate) wrong_codes: Option<Rate>,
    pub(crate) messages: Option<Rate>,
    pub(crate) chat: Option<Rate>,
    pub(crate) offers: Option<Rate>,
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
            connections_per_address: usize::MAX,
            identities_per_address: None,
            wrong_codes_per_address: None,
            passwords_per_address: None,
            reviews_per_address: None,
            lookups_per_address: None,
            logins_per_account: None,
            reviews_per_player: None,
            hints: None,
            wrong_codes: None,
            messages: None,
            chat: None,
            offers: None,
            unfinished_rooms_per_player: usize::MAX,
            open_bot_games_per_player: usize::MAX,
            followed_rooms: usize::MAX,
            events_per_room: usize::MAX,
            ..Limits::default()
        }
    }
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            connections: 50_000,
            connections_per_address: 512,
            identities_per_address: rate(300, 2_000),
            wrong_codes_per_address: rate(200, 1_000),
            passwords_per_address: rate(300, 2_000),
            reviews_per_address: rate(200, 10_000),
            lookups_per_address: rate(400, 10),
            logins_per_account: rate(10, 30_000),
            reviews_per_player: rate(10, 60_000),
            hints: rate(20, 2_000),
            wrong_codes: rate(20, 5_000),
            messages: rate(400, 5),
            chat: rate(20, 1_000),
            offers: rate(15, 5_000),
            unfinished_rooms_per_player: 100,
            open_bot_games_per_player: 10,
            followed_rooms: 200,
            events_per_room: 10_000,
        }
    }
}
