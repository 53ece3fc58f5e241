//! Game records: bytes in, text out.
//!
//! Draughts is written as PDN 3.0, Caro as SGF, and soccer and Halma as PDN's tags and moves.
//! [`read`] also takes Piskvork's `.psq` and lists of Caro cells, and tells the formats apart by
//! their content.
//!
//! ```
//! use gridhall_games::record::{self, Record, Verdict};
//! use gridhall_games::{Game, Seat};
//!
//! let mut game = Game::new("draughts".parse()?);
//! game.play("c3-d4")?;
//! let file = Record::new(game).ended(Verdict::Win(Seat::First), "resign").to_string();
//!
//! for record in record::read(file.as_bytes(), None) {
//!     assert_eq!(record?.result, Verdict::Win(Seat::First));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod caro;
mod cursor;
mod encoding;
mod error;
mod pdn;
mod reader;
mod sheet;

use std::fmt;

pub use encoding::decode;
pub use error::RecordError;
pub use reader::{Records, read};

use crate::{Game, PerSeat, Seat, Spec};

/// How deep variations may lie within each other. A game with deeper ones is refused.
pub const MAX_NESTING: usize = 500;

/// Who won a recorded game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    /// Still going, aborted, or not known.
    #[default]
    Unfinished,
    /// Drawn.
    Draw,
    /// Won by this seat.
    Win(Seat),
}

impl Verdict {
    /// The verdict on a finished game, where no winner means a draw.
    pub fn finished(winner: Option<Seat>) -> Verdict {
        winner.map_or(Verdict::Draw, Verdict::Win)
    }

    /// The seat that won, if one did.
    pub fn winner(self) -> Option<Seat> {
        if let Verdict::Win(seat) = self { Some(seat) } else { None }
    }
}

/// A game with its players and result. It displays as a file in its family's format.
///
/// Text that is not known is empty. Control characters are neither written nor read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// The start and the main line.
    pub game: Game,
    /// The players' names.
    pub players: PerSeat<String>,
    /// The match or tournament.
    pub event: String,
    /// `YYYY-MM-DD`. A date that a file gives in another order stays as it was written.
    pub date: String,
    /// Who won.
    pub result: Verdict,
    /// Why, by its name on the wire where it has one: `line`, `resign`, `timeout` and so on.
    pub reason: Option<String>,
    /// What the reader set aside, such as moves after the win. It is not written.
    pub warnings: Vec<String>,
}

impl Record {
    /// The record of a game between unnamed players, with the result that the board gives.
    pub fn new(game: Game) -> Record {
        let outcome = game.outcome();
        Record {
            game,
            players: PerSeat::default(),
            event: String::new(),
            date: String::new(),
            result: outcome.map_or(Verdict::Unfinished, |end| Verdict::finished(end.winner)),
            reason: outcome.map(|end| end.reason.name().into()),
            warnings: Vec::new(),
        }
    }

    /// The same, with a result that did not come on the board.
    #[must_use]
    pub fn ended(self, result: Verdict, reason: &str) -> Record {
        Record { result, reason: Some(reason.into()), ..self }
    }

    /// The extension for its file, without the dot.
    pub fn extension(&self) -> &'static str {
        if matches!(self.game.spec(), Spec::Caro(_)) { "sgf" } else { "pdn" }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.game {
            Game::Caro(play) => caro::write(f, self, play),
            _ => pdn::write(f, self),
        }
    }
}
