//! Exact results under the draw rules, from the tables and a search of what they leave open.

use gridhall_games::Position;
use gridhall_games::draughts::Board;

use super::pieces::Pieces;
use super::proofs::{Proof, Proofs, UNLIMITED, allowance};
use super::table::{Entry, mover_wins};
use super::tables::Tables;
use super::{MAX_PIECES, piece_count};
use crate::hash::key;
use crate::search::Score;
use crate::search::score::{DRAW, loss_in, win_in};

/// Why a position has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::draughts) enum Unsolved {
    /// Asking again goes on from there.
    OutOfTime,
    TooLarge,
}

/// What the tables tell without a search. The plies say who wins, as an [`Entry`]'s do.
#[derive(Clone, Copy)]
enum Known {
    Draw(Proof),
    EndsIn(u8),
    /// A win in so many plies or more, or a draw.
    NoSoonerThan(u8),
}

impl Known {
    /// It takes a win that is in doubt for a win.
    fn score(self) -> Score {
        match self {
            Known::Draw(_) => DRAW,
            Known::EndsIn(plies) | Known::NoSoonerThan(plies) => score(plies),
        }
    }
}

/// The tables as they apply to one game, from its present position on.
#[derive(Clone)]
pub(in crate::draughts) struct Endgame {
    tables: &'static Tables,
    /// The hashes of the positions that would draw by coming a third time.
    repeated: Vec<u64>,
    /// Once this has changed, none of those can come.
    progress: (u64, u32),
    proofs: Proofs,
}

/// What only a capture or a man's move changes: the squares of the men, and the count of pieces.
fn progress(board: &Board) -> (u64, u32) {
    (board.men(board.turn()) | board.men(!board.turn()), piece_count(board))
}

fn score(plies: u8) -> Score {
    if mover_wins(plies) { win_in(plies.into()) } else { loss_in(plies.into()) }
}

impl Endgame {
    /// `earlier` holds the hash of each position before `board`.
    pub(in crate::draughts) fn new(board: &Board, earlier: &[u64]) -> Endgame {
        let reversible = earlier.iter().rev().take(board.quiet_plies().into());
        let mut recent: Vec<_> = reversible.copied().chain([board.hash()]).collect();
        recent.sort_unstable();
        Endgame {
            tables: Tables::shared(board.rules()),
            repeated: recent.windows(2).filter(|two| two[0] == two[1]).map(|two| two[0]).collect(),
            progress: progress(board),
            proofs: Proofs::default(),
        }
    }

    /// A position's hash, which within the tables also tells its draw counts apart.
    #[inline]
    pub(in crate::draughts) fn hash(board: &Board) -> u64 {
        if piece_count(board) > MAX_PIECES {
            return board.hash();
        }
        let [quiet, in_ending, on_diagonal] = board.plies_by_count();
        board.hash() ^ key(u32::from_le_bytes([quiet, in_ending, on_diagonal, 0]) as usize)
    }

    /// The exact score of a later position, if a table that is ready gives it without a search.
    #[inline]
    pub(in crate::draughts) fn probe(&self, board: &Board) -> Option<Score> {
        if piece_count(board) > MAX_PIECES {
            return None;
        }
        match self.look_up(board)? {
            Known::NoSoonerThan(_) => None,
            certain => Some(certain.score()),
        }
    }

    /// The least that a later position's score can be, with no search.
    pub(super) fn lowest_score(&self, board: &Board) -> Score {
        match self.known(board) {
            Known::NoSoonerThan(plies) => score(plies).min(DRAW),
            certain => certain.score(),
        }
    }

    pub(super) fn likeliest_score(&self, board: &Board) -> Score {
        self.known(board).score()
    }

    /// The exact score of a later position. It asks whether it `goes_on` at each one searched.
    pub(super) fn solve(
        &mut self,
        board: &Board,
        goes_on: &mut impl FnMut() -> bool,
    ) -> Result<Score, Unsolved> {
        let known = self.known(board);
        let mut plies = match known {
            Known::Draw(_) => return Ok(DRAW),
            Known::EndsIn(plies) | Known::NoSoonerThan(plies) => plies,
        };
        while !self.prove(board, known, plies, goes_on)?.wins {
            if !self.prove(board, known, UNLIMITED, goes_on)?.wins {
                return Ok(DRAW);
            }
            plies = plies.checked_add(2).ok_or(Unsolved::TooLarge)?;
        }
        Ok(score(plies))
    }

    /// `None` if the table has not been made.
    fn look_up(&self, board: &Board) -> Option<Known> {
        let pieces = Pieces::of(board);
        let material = pieces.material();
        if material.own() == 0 {
            return Some(Known::EndsIn(0));
        }
        let table = self.tables.get(material)?;
        let entry = Entry(table.entries[table.index.of(pieces)]);
        let plies = match entry.plies() {
            None => return Some(Known::Draw(Proof::NO_WIN)),
            Some(0) => return Some(Known::EndsIn(0)),
            Some(plies) => plies,
        };
        let may_repeat = !self.repeated.is_empty() && progress(board) == self.progress;
        if may_repeat && self.repeated.contains(&board.hash()) {
            return Some(Known::Draw(Proof::NO_WIN));
        }
        // A count that only a change of material restarts must last until there can be one.
        let to_change = plies.saturating_sub(table.longest_after_change).max(1);
        let has_men = progress(board).0 != 0;
        let least = [if has_men { 1 } else { to_change }, to_change, 1];
        let (run, left) = (board.plies_by_count(), board.plies_left_by_count());
        if let Some(count) = (0..3).find(|&count| left[count] < least[count]) {
            return Some(Known::Draw(Proof::no_win_with(1 + count, least[count] - 1)));
        }
        let counts_allow = (0..3).all(|count| run[count] == 0 || plies <= left[count]);
        let is_certain = counts_allow && !entry.is_doubtful() && !may_repeat;
        Some(if is_certain { Known::EndsIn(plies) } else { Known::NoSoonerThan(plies) })
    }

    fn known(&self, board: &Board) -> Known {
        self.look_up(board).expect("a position is solved once its tables are made")
    }

    /// Whether the table's winner can win in `most` plies or fewer. The counts make every line end.
    fn prove(
        &mut self,
        board: &Board,
        known: Known,
        most: u8,
        goes_on: &mut impl FnMut() -> bool,
    ) -> Result<Proof, Unsolved> {
        let is_winner = match known {
            Known::Draw(proof) => return Ok(proof),
            Known::EndsIn(plies) | Known::NoSoonerThan(plies) if plies > most => {
                return Ok(Proof::no_win_with(0, plies - 1));
            }
            Known::EndsIn(plies) => {
                let allowance = allowance(board, plies).map(|left| left.min(plies));
                return Ok(Proof { wins: true, allowance });
            }
            Known::NoSoonerThan(plies) => mover_wins(plies),
        };
        if let Some(proof) = self.proofs.find(board.hash(), allowance(board, most)) {
            return Ok(proof);
        }
        if self.proofs.is_full() {
            return Err(Unsolved::TooLarge);
        }
        if !goes_on() {
            return Err(Unsolved::OutOfTime);
        }
        let later = if most == UNLIMITED { most } else { most - 1 };
        // The winner needs one move that wins, and the loser one that does not lose.
        let mut proof = if is_winner { Proof::NO_WIN } else { Proof::WON };
        for (next, known) in self.successors(board, is_winner) {
            let by_move = self.prove(&next, known, later, goes_on)?.one_ply_earlier(&next);
            if by_move.wins == is_winner {
                proof = by_move;
                break;
            }
            proof = proof.and(by_move);
        }
        self.proofs.add(board.hash(), proof);
        Ok(proof)
    }

    /// The positions after each move, the mover's best first, without those that turn a win to a loss.
    fn successors(&self, board: &Board, is_winner: bool) -> Vec<(Board, Known)> {
        let mut moves = Vec::new();
        board.generate(&mut moves);
        let mut successors = Vec::with_capacity(moves.len());
        for mv in moves {
            let mut next = board.clone();
            next.play(mv);
            let known = self.known(&next);
            if !is_winner || known.score() <= DRAW {
                successors.push((next, known));
            }
        }
        successors.sort_by_key(|(_, known)| known.score());
        successors
    }
}
