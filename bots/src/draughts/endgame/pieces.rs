//! Positions as the tables hold them: turned so that the side to move is White.

use std::array;

use gridhall_games::draughts::{Board, Colour, Move, Rules};
use gridhall_games::{PerSeat, Position};

use super::MAX_PIECES;
use crate::draughts::features::turned;

/// The bitboards of the mover's men and kings, then of the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pieces(pub(super) [u64; 4]);

impl Pieces {
    #[inline]
    pub(super) fn of(board: &Board) -> Pieces {
        let (rules, turn) = (board.rules(), board.turn());
        let sets = [board.men(turn), board.kings(turn), board.men(!turn), board.kings(!turn)];
        match rules.colour(turn) {
            Colour::White => Pieces(sets),
            Colour::Black => Pieces(sets.map(|set| turned(rules, set))),
        }
    }

    #[inline]
    pub(super) fn board(self, rules: Rules) -> Board {
        let ([men, kings, other_men, other_kings], white) = (self.0, rules.seat(Colour::White));
        let side = |seat| if seat == white { men | kings } else { other_men | other_kings };
        Board::new(rules, PerSeat::from_fn(side), kings | other_kings, white)
    }

    /// The same pieces with the other side to move.
    #[inline]
    pub(super) fn swapped(self, rules: Rules) -> Pieces {
        let [men, kings, other_men, other_kings] = self.0;
        Pieces([other_men, other_kings, men, kings].map(|set| turned(rules, set)))
    }

    /// The position after a move of [`Pieces::board`].
    #[inline]
    pub(super) fn after(self, rules: Rules, mv: Move) -> Pieces {
        let mut sets = self.0.map(|set| set & !(mv.from().bit() | mv.taken()));
        let is_king = mv.crowns() || self.0[1] & mv.from().bit() != 0;
        sets[usize::from(is_king)] |= mv.to().bit();
        Pieces(sets).swapped(rules)
    }

    #[inline]
    pub(super) fn occupied(self) -> u64 {
        self.0.into_iter().fold(0, |all, set| all | set)
    }

    #[inline]
    pub(super) fn material(self) -> Material {
        Material(self.0.map(|set| set.count_ones() as u8))
    }
}

/// How many of each of [`Pieces`] there are. Each has a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Material(pub(super) [u8; 4]);

impl Material {
    /// A side of a table has at most three pieces, so each count takes two bits.
    pub(super) const CODES: usize = 256;

    /// Those that have a table, each after all that it can turn into.
    pub(super) fn all() -> Vec<Material> {
        let decode = |code| Material(array::from_fn(|set| (code >> (2 * set)) as u8 % 4));
        let mut all: Vec<_> = (0..Material::CODES).map(decode).collect();
        all.retain(|it| it.own() > 0 && it.swapped().own() > 0 && it.total() <= MAX_PIECES);
        all.sort_by_key(|it| (it.total(), it.0[0] + it.0[2]));
        all
    }

    #[inline]
    pub(super) fn code(self) -> usize {
        self.0.into_iter().rfold(0, |code, count| 4 * code + usize::from(count))
    }

    #[inline]
    pub(super) fn own(self) -> u8 {
        self.0[0] + self.0[1]
    }

    pub(super) fn total(self) -> u32 {
        (self.own() + self.swapped().own()).into()
    }

    pub(super) fn swapped(self) -> Material {
        let [men, kings, other_men, other_kings] = self.0;
        Material([other_men, other_kings, men, kings])
    }

    /// Whether captures and crownings can lead to `later`, with either side to move.
    pub(super) fn can_become(self, later: Material) -> bool {
        let fits =
            |now: Material, later: Material| later.own() <= now.own() && later.0[0] <= now.0[0];
        [later, later.swapped()]
            .into_iter()
            .any(|later| fits(self, later) && fits(self.swapped(), later.swapped()))
    }
}
