//! Matches between bots and outside engines: their protocols, openings and statistics.
//!
//! An [`Entrant`] names who plays, a [`Player`] gets checked turns out of one, and a [`Match`]
//! plays two of them against each other.
//!
//! ```
//! use gridhall_arena::{Entrant, Match, Openings, Terms};
//!
//! let spec = "caro:size=3".parse()?;
//! let random = Entrant::parse("random", spec)?;
//! let terms = Terms { games: 10, ..Terms::default() };
//! let openings = Openings::fair(spec, terms.pairs(), terms.seed);
//! let contest = Match { entrants: [&random, &random], openings: &openings, terms };
//! assert_eq!(contest.play(|_, _| ())?.tally().games(), 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clock;
mod contest;
mod entrant;
mod fault;
mod lines;
mod openings;
mod parse_error;
mod played;
mod player;
mod process;
mod protocols;
mod report;
mod stats;
mod terms;
mod timing;

pub use contest::{CannotStart, Match};
pub use entrant::{Entrant, EntrantError};
pub use fault::Fault;
pub use openings::{Openings, OpeningsError};
pub use parse_error::ParseError;
pub use played::Played;
pub use player::{Margins, Player, Turn};
pub use protocols::Protocol;
pub use report::{MatchReport, RoundRobinReport};
pub use stats::{Sprt, Tally};
pub use terms::Terms;
