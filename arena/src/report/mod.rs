//! Results for people, through `Display`, and for programs, as JSON.

mod one_match;
mod round_robin;

pub use one_match::MatchReport;
pub use round_robin::RoundRobinReport;
