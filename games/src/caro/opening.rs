//! The opening rules, which take away Black's lead.

use std::fmt;

use super::{Board, Colour};
use crate::Seat;

/// The stones that Swap2 has before its first choice, and before its last.
pub(super) const FIRST_STONES: u16 = 3;
pub(super) const MAX_STONES: u16 = 5;

/// How a game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opening {
    /// Anywhere, and seat 0 is Black.
    Free,
    /// Black starts in the centre, and plays its second stone at least three lines from it.
    Pro,
    /// Seat 0 places three stones, and seat 1 chooses a colour or places two more.
    Swap2,
}

impl Opening {
    /// Every opening, the default first.
    pub const ALL: &[Opening] = &[Opening::Free, Opening::Pro, Opening::Swap2];
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Opening::Free => "free",
            Opening::Pro => "pro",
            Opening::Swap2 => "swap2",
        })
    }
}

/// What an opening asks of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Pro: Black's first stone goes in the centre.
    Centre,
    /// Pro: Black's second stone goes at least three lines from the centre.
    Away,
    /// Swap2: seat 0 places a black, a white and a black stone.
    FirstThree,
    /// Swap2: seat 1 plays `black`, `white` or `two`.
    FirstChoice,
    /// Swap2: seat 1 places a white and a black stone.
    TwoMore,
    /// Swap2: seat 0 plays `black` or `white`.
    LastChoice,
}

impl Step {
    /// The name on the wire, such as `first_choice`.
    pub const fn name(self) -> &'static str {
        match self {
            Step::Centre => "centre",
            Step::Away => "away",
            Step::FirstThree => "first_three",
            Step::FirstChoice => "first_choice",
            Step::TwoMore => "two_more",
            Step::LastChoice => "last_choice",
        }
    }

    /// Whether its moves are words and not cells.
    pub fn is_choice(self) -> bool {
        matches!(self, Step::FirstChoice | Step::LastChoice)
    }
}

/// How far the choice of colours has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sides {
    Open,
    /// Seat 1 has played `two`.
    Two,
    Chosen {
        black: Seat,
    },
}

impl Sides {
    pub(super) const USUAL: Sides = Sides::Chosen { black: Seat::First };
    pub(super) const SWAPPED: Sides = Sides::Chosen { black: Seat::Second };
}

impl Board {
    /// What the opening asks of the side to move, if anything.
    ///
    /// ```
    /// use gridhall_games::caro::{Colour, Step};
    /// use gridhall_games::{Game, Seat};
    ///
    /// let spec = "caro:opening=swap2".parse()?;
    /// let Game::Caro(play) = Game::replay(spec, None, ["h8", "h9", "k5"])? else { panic!() };
    /// assert_eq!(play.position().step(), Some(Step::FirstChoice));
    /// let Game::Caro(play) = Game::replay(spec, None, ["h8", "h9", "k5", "black"])? else { panic!() };
    /// assert_eq!(play.position().colour_of(Seat::Second), Some(Colour::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn step(&self) -> Option<Step> {
        match (self.sides, self.placed) {
            (Sides::Open, ..FIRST_STONES) => Some(Step::FirstThree),
            (Sides::Open, _) => Some(Step::FirstChoice),
            (Sides::Two, ..MAX_STONES) => Some(Step::TwoMore),
            (Sides::Two, _) => Some(Step::LastChoice),
            (_, 0) if self.rules.opening() == Opening::Pro => Some(Step::Centre),
            (_, 2) if self.rules.opening() == Opening::Pro => Some(Step::Away),
            _ => None,
        }
    }

    /// The colour that `seat` plays, unless that is yet to be chosen.
    pub fn colour_of(&self, seat: Seat) -> Option<Colour> {
        let Sides::Chosen { black } = self.sides else { return None };
        Some(if seat == black { Colour::Black } else { Colour::White })
    }

    /// The seat that plays `colour`. Until the colours are chosen, that is its usual one.
    pub fn seat_of(&self, colour: Colour) -> Seat {
        if self.sides == Sides::SWAPPED { !colour.usual_seat() } else { colour.usual_seat() }
    }
}
