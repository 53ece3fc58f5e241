use gridhall_games::record::{Record, Verdict};
use gridhall_games::{Game, PerSeat, Seat};

use crate::fault::Fault;
use crate::timing::Timing;

/// A finished game of a match. Its entrants are numbered: 0 is A and 1 is B.
#[derive(Clone, Debug)]
pub struct FinishedGame {
    /// Its place in the match, from 1.
    pub number: usize,
    /// The entrant in each seat.
    pub entrants: PerSeat<usize>,
    /// The moves, the opening's included.
    pub game: Game,
    /// What the side to move did to lose, if the game did not end on the board.
    pub(crate) forfeit: Option<Fault>,
    /// How each seat kept its time.
    pub(crate) timing: PerSeat<Timing>,
}

impl FinishedGame {
    /// Who won, on the board or by forfeit.
    pub fn winner(&self) -> Option<Seat> {
        match self.forfeit {
            Some(_) => Some(!self.game.turn()),
            None => self.game.outcome()?.winner,
        }
    }

    /// The entrant that forfeited, and how.
    pub fn forfeited(&self) -> Option<(usize, &Fault)> {
        Some((self.entrants[self.game.turn()], self.forfeit.as_ref()?))
    }

    /// Its record, given A's name and B's.
    pub fn record(&self, names: &[String; 2]) -> Record {
        let mut record = Record::new(self.game.clone());
        record.players = PerSeat::from_fn(|seat| names[self.entrants[seat]].clone());
        record.event = format!("Gridhall arena, game {}", self.number);
        match &self.forfeit {
            Some(fault) => record.ended(Verdict::finished(self.winner()), fault.kind()),
            None => record,
        }
    }

    /// A's result in half points: 0, 1 or 2.
    pub(crate) fn half_points(&self) -> usize {
        self.winner().map_or(1, |seat| if self.entrants[seat] == 0 { 2 } else { 0 })
    }
}
