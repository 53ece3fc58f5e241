use std::time::Duration;

use gridhall_games::record::{Record, Verdict};
use gridhall_games::{Game, PerSeat, Seat};

use crate::fault::Fault;

/// A finished game of a match. Its entrants are numbered: 0 is A and 1 is B.
#[derive(Clone, Debug)]
#[non_exhaustive]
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
    pub(crate) timing: PerSeat<Timing>,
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

/// How someone kept their time over some turns.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Timing {
    /// The turns timed.
    pub(crate) turns: u32,
    /// Their sum.
    pub(crate) total: Duration,
    /// The longest of them.
    pub(crate) longest: Duration,
    /// Those that ran over by more than 10% + 10 ms.
    pub(crate) overruns: u32,
    /// The positions searched in them, where those are counted.
    pub(crate) nodes: u64,
}

impl Timing {
    pub(crate) fn of_turn(took: Duration, allowed: Duration, nodes: u64) -> Timing {
        let overran = took > allowed + allowed / 10 + Duration::from_millis(10);
        Timing { turns: 1, total: took, longest: took, overruns: overran.into(), nodes }
    }

    pub(crate) fn add(&mut self, more: Timing) {
        self.turns += more.turns;
        self.total += more.total;
        self.longest = self.longest.max(more.longest);
        self.overruns += more.overruns;
        self.nodes += more.nodes;
    }

    pub(crate) fn mean(self) -> Duration {
        self.total / self.turns.max(1)
    }

    pub(crate) fn nodes_per_second(self) -> Option<u64> {
        (self.nodes > 0).then(|| (self.nodes as f64 / self.total.as_secs_f64()) as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_overrun_is_more_than_a_tenth_and_ten_milliseconds() {
        let mut timing = Timing::default();
        for took in [29, 121, 120] {
            let [took, allowed] = [took, 100].map(Duration::from_millis);
            timing.add(Timing::of_turn(took, allowed, 9));
        }
        assert_eq!(timing.overruns, 1);
        assert_eq!((timing.longest.as_millis(), timing.mean().as_millis()), (121, 90));
        assert_eq!(timing.nodes_per_second(), Some(100));
    }
}
