use std::time::Duration;

/// How long things wait. None may be zero.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Timing {
    /// For a new connection's `hello`, or an HTTP request's headers.
    pub hello: Duration,
    /// For any sign of life from a peer, or for it to take what is sent.
    pub silence: Duration,
    /// For a quick match.
    pub seek: Duration,
    /// For the answer to a challenge.
    pub challenge: Duration,
    /// For both first moves of a matched game.
    pub first_moves: Duration,
    /// For a player who is away, before the opponent may claim the game.
    pub grace: Duration,
    /// For the owner of a waiting room to come back.
    pub waiting_room: Duration,
}

impl Default for Timing {
    fn default() -> Timing {
        Timing {
            hello: Duration::from_secs(10),
            silence: Duration::from_secs(40),
            seek: Duration::from_secs(20),
            challenge: Duration::from_secs(60),
            first_moves: Duration::from_secs(30),
            grace: Duration::from_secs(60),
            waiting_room: Duration::from_secs(3600),
        }
    }
}
