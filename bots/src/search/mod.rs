//! One search for every game: iterative deepening over a principal-variation search.

mod budget;
mod busy;
mod moves;
mod ordering;
mod parallel;
mod pvs;
mod root;
pub(crate) mod score;
mod searchable;
mod selective;
#[cfg(test)]
mod tests;
mod transposition;
mod variation;

pub(crate) use budget::Budget;
pub(crate) use ordering::MoveOrdering;
pub use parallel::Helpers;
pub(crate) use parallel::Root;
pub(crate) use pvs::{Search, SearchOptions};
pub(crate) use root::{EXTRA_ITERATIONS, Finished, MAX_DEPTH, RootMove, SearchResult};
pub(crate) use score::Score;
pub(crate) use searchable::{Candidate, Depth, PLY, Pruning, Searchable};
pub(crate) use transposition::TranspositionTable;
pub(crate) use variation::LONGEST_LINE;
