//! Matches between board-game engines, their protocols and statistics.
