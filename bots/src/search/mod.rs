//! One search for every game: iterative deepening over a principal-variation search.

mod budget;
mod order;
mod pvs;
mod root;
pub(crate) mod score;
mod searchable;
mod selective;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use budget::Budget;
pub(crate) use pvs::{Search, Sight};
pub(crate) use root::{Found, RootMove};
pub(crate) use score::Score;
pub(crate) use searchable::{Candidate, Depth, PLY, Pruning, Searchable};
pub(crate) use table::Table;
