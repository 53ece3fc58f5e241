use std::time::Duration;

use gridhall_games::record::{Record, Verdict};
use gridhall_games::{Game, PerSeat, Seat};

use crate::fault::Fault;

/// A finished game of a match. Its entrants are numbered: 0 is A and 1 is B.
#[derive(Clone, Debug)]
pub struct Played {
    /// Its place in the match, from 1.
    pub number: usize,
    /// The entrant in each seat.
    pub entrants: PerSeat<usize>,
    /// The moves, the opening's included.
    pub game: Game,
    /// What the side to move did to lose, if the game did not end on the board.
    pub forfeit: Option<Fault>,
    /// How each seat kept its time.
    pub timing: PerSeat<Timing>,
}

impl Played {
    /// Who won, on the board or by forfeit.
    pub fn winner(&self) -> Option<Seat> {
        match self.forfeit {
            Some(_) => Some(!self.game.turn()),
            None => self.game.outcome()?.winner,
        }
    }

    /// Its record, given A's name and B's.
    pub fn record(&self, names: &[String; 2]) -> Record {
        let on_board = Record::new(self.game.clone());
        Record {
            players: PerSeat::from_fn(|seat| names[self.entrants[seat]].clone()),
            event: format!("Gridhall arena, game {}", self.number),
            result: Verdict::finished(self.winner()),
            reason: self.forfeit.as_ref().map(|fault| fault.kind().into()).or(on_board.reason),
            ..on_board
        }
    }

    /// A's result in half points: 0, 1 or 2.
    pub(crate) fn half_points(&self) -> usize {
        self.winner().map_or(1, |seat| if self.entrants[seat] == 0 { 2 } else { 0 })
    }
}

/// How someone kept their time over some turns.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timing {
    /// The turns timed.
    pub turns: u32,
    /// Their sum.
    pub total: Duration,
    /// The longest of them.
    pub longest: Duration,
    /// Those that ran over by more than 10% + 10 ms.
    pub overruns: u32,
}

impl Timing {
    pub(crate) fn of_turn(took: Duration, allowed: Duration) -> Timing {
        let overran = took > allowed + allowed / 10 + Duration::from_millis(10);
        Timing { turns: 1, total: took, longest: took, overruns: overran.into() }
    }

    pub(crate) fn add(&mut self, more: Timing) {
        self.turns += more.turns;
        self.total += more.total;
        self.longest = self.longest.max(more.longest);
        self.overruns += more.overruns;
    }

    pub(crate) fn mean(self) -> Duration {
        self.total / self.turns.max(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_overrun_is_more_than_a_tenth_and_ten_milliseconds() {
        let mut timing = Timing::default();
        for took in [29, 121, 120] {
            timing.add(Timing::of_turn(Duration::from_millis(took), Duration::from_millis(100)));
        }
        assert_eq!(timing.overruns, 1);
        assert_eq!((timing.longest.as_millis(), timing.mean().as_millis()), (121, 90));
    }
}
