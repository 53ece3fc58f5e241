//! The move that leaves the least sum, over its pieces, of the moves that each needs to reach the
//! goal if all others stood still. When that stops falling, the boldest move forward.

use std::cmp::Reverse;

use gridhall_games::Cell;
use gridhall_games::halma::{Board, Move};

use super::race::Race;
use crate::classic::timer::Timer;

pub(super) fn choose(race: &Race, timer: &Timer<'_>) -> Option<Move> {
    let total = |board: &Board| -> u32 {
        board.pieces(race.seat).iter().map(|&piece| moves_needed(race, board, piece)).sum()
    };
    let mut moves = race.moves.clone();
    moves.sort_by_key(|&mv| Reverse(race.advance(race.seat, mv)));
    let (mut best, mut least) = (*moves.first()?, total(&race.board));
    // A step back could undo the bold move, and so on for ever.
    let onward = |&mv: &Move| race.advance(race.seat, mv) >= 0 && !timer.is_up();
    for mv in moves.into_iter().take_while(onward) {
        let needed = total(&race.after(mv));
        if needed < least {
            (best, least) = (mv, needed);
        }
    }
    Some(best)
}

/// Searches outwards a move at a time. A piece that is walled off counts as a board away.
fn moves_needed(race: &Race, board: &Board, piece: Cell) -> u32 {
    let (width, height) = (race.rules.width(), race.rules.height());
    let is_free = |cell: Cell| cell == piece || board.piece(cell).is_none();
    let (mut reached, mut jumped_from) = (Cells::default(), Cells::default());
    let (mut frontier, mut moves) = (vec![piece], 0);
    reached.insert(piece);
    while !frontier.is_empty() && !frontier.iter().any(|&cell| race.is_goal(cell)) {
        let mut next = Vec::new();
        let (starts, mut index) = (frontier.len(), 0);
        // The frontier grows by the landings from which a chain of jumps goes on.
        while let Some(&at) = frontier.get(index) {
            jumped_from.insert(at);
            for &way in race.rules.directions() {
                let Some(neighbour) = at.offset(way, width, height) else { continue };
                if is_free(neighbour) {
                    next.extend((index < starts && reached.insert(neighbour)).then_some(neighbour));
                } else if let Some(landing) = neighbour.offset(way, width, height)
                    && is_free(landing)
                    && jumped_from.insert(landing)
                {
                    frontier.push(landing);
                    next.extend(reached.insert(landing).then_some(landing));
                }
            }
            index += 1;
        }
        (frontier, moves) = (next, moves + 1);
    }
    if frontier.is_empty() { moves + u32::from(height) } else { moves }
}

#[derive(Default)]
struct Cells([u16; 16]);

impl Cells {
    /// Whether the cell is new to the set.
    fn insert(&mut self, cell: Cell) -> bool {
        let (row, bit) = (&mut self.0[usize::from(cell.row)], 1 << cell.column);
        std::mem::replace(row, *row | bit) & bit == 0
    }
}
