use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::SeatIndex;

/// What the bot makes of a whole game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Review {
    /// Seat 0's expected score in percent: at the start, and after each move.
    pub chances: Vec<u8>,
    /// In the order that they were played.
    pub mistakes: Vec<Mistake>,
}

/// A turn that gave away some of its player's chances.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Mistake {
    /// The number of moves played before the turn. `better` is for the position then.
    pub ply: usize,
    /// Who played it.
    pub seat: SeatIndex,
    /// How bad it was.
    pub grade: Grade,
    /// The percentage points that it cost.
    pub lost: u8,
    /// What the bot would have played.
    pub better: Advice,
}

/// How bad a mistake was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// It cost 10 points or more.
    Inaccuracy,
    /// It cost 20 or more.
    Mistake,
    /// It cost 30 or more.
    Blunder,
}

/// As a sentence has it: "an inaccuracy".
impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Grade::Inaccuracy => "an inaccuracy",
            Grade::Mistake => "a mistake",
            Grade::Blunder => "a blunder",
        })
    }
}

/// A turn that the bot suggests.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Advice {
    /// Its moves: more than one where the side moves again.
    pub moves: Vec<String>,
    /// The cells that it stops on, from start to end.
    pub path: Vec<String>,
}
