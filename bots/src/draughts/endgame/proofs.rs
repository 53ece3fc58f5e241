//! What a search has proven, in a form that serves the same position at other draw counts.

use std::array;
use std::collections::HashMap;

use gridhall_games::draughts::Board;

/// They take up to 9 MB. The hardest positions known need about half as many.
const MAX_PROOFS: usize = 200_000;

/// The plies that a win may take: in all, and then by each of the board's draw counts.
pub(super) type Allowance = [u8; 4];

pub(super) const UNLIMITED: u8 = u8::MAX;

pub(super) fn allowance(board: &Board, plies: u8) -> Allowance {
    let [quiet, in_ending, on_diagonal] = board.plies_left_by_count();
    [plies, quiet, in_ending, on_diagonal]
}

/// Whether the side that the table makes the winner can win. If so, it can with any more than this
/// `allowance`. If not, it cannot with any less.
#[derive(Clone, Copy, Debug)]
pub(super) struct Proof {
    pub(super) wins: bool,
    pub(super) allowance: Allowance,
}

impl Proof {
    pub(super) const NO_WIN: Proof = Proof { wins: false, allowance: [UNLIMITED; 4] };
    pub(super) const WON: Proof = Proof { wins: true, allowance: [0; 4] };

    /// There is no win with so many plies of one part of the allowance.
    pub(super) fn no_win_with(part: usize, plies: u8) -> Proof {
        let mut proof = Proof::NO_WIN;
        proof.allowance[part] = plies;
        proof
    }

    /// This proof of `board`, as one of the move that led there.
    pub(super) fn one_ply_earlier(self, board: &Board) -> Proof {
        let run = board.plies_by_count();
        let allowance = array::from_fn(|part| match part == 0 || run[part - 1] > 0 {
            true => self.allowance[part].saturating_add(1),
            // The count starts anew, so all that matters is that it has not run out before.
            false if self.wins => 1,
            false => UNLIMITED,
        });
        Proof { allowance, ..self }
    }

    /// What holds wherever this does and `other`, which has the same result.
    pub(super) fn and(self, other: Proof) -> Proof {
        let tighter = if self.wins { u8::max } else { u8::min };
        let allowance = array::from_fn(|part| tighter(self.allowance[part], other.allowance[part]));
        Proof { allowance, ..self }
    }

    fn holds_with(self, allowance: Allowance) -> bool {
        let (less, more) =
            if self.wins { (self.allowance, allowance) } else { (allowance, self.allowance) };
        less.into_iter().zip(more).all(|(less, more)| less <= more)
    }
}

#[derive(Clone, Default)]
pub(super) struct Proofs {
    /// The place of each position's latest, by its hash.
    latest: HashMap<u64, u32>,
    /// Each with the place of its position's one before.
    all: Vec<(Proof, Option<u32>)>,
}

impl Proofs {
    pub(super) fn find(&self, hash: u64, allowance: Allowance) -> Option<Proof> {
        let at = |place: Option<u32>| place.map(|place| self.all[place as usize]);
        let proofs = std::iter::successors(at(self.latest.get(&hash).copied()), |it| at(it.1));
        proofs.map(|it| it.0).find(|proof| proof.holds_with(allowance))
    }

    pub(super) fn add(&mut self, hash: u64, proof: Proof) {
        let before = self.latest.insert(hash, self.all.len() as u32);
        self.all.push((proof, before));
    }

    pub(super) fn is_full(&self) -> bool {
        self.all.len() >= MAX_PROOFS
    }
}
