//! Builds a ladder to the far end, hops pieces along it, and takes it up from the rear.

use gridhall_games::Cell;
use gridhall_games::halma::{Move, Rules};

use super::race::Race;

pub(super) fn choose(race: &Race) -> Option<Move> {
    let to_go = |cell| race.to_go(race.seat, cell);
    let ladder = ladder(race);
    let landings = || ladder.iter().step_by(2);
    // A rung stays as long as a piece is behind it.
    let rear = race.board.pieces(race.seat).iter().map(|&piece| to_go(piece)).max()?;
    let rungs = || ladder.iter().skip(1).step_by(2).filter(|&&rung| to_go(rung) < rear);
    let free = || race.moves.iter().copied().filter(|mv| rungs().all(|&rung| rung != mv.from()));

    let gap = rungs().find(|&&rung| race.board.piece(rung).is_none());
    let building = gap.and_then(|&gap| {
        let away = |cell| race.steps(cell, gap);
        let closer = free().filter(|mv| away(mv.to()) < away(mv.from()));
        let forward = closer.filter(|&mv| race.advance(race.seat, mv) > 0);
        forward.min_by_key(|mv| (away(mv.to()), -to_go(mv.from())))
    });

    let off_ladder = |cell| match race.is_goal(cell) {
        true => 0,
        false => landings().map(|&landing| race.steps(cell, landing)).min().unwrap_or(0),
    };
    let gain =
        |mv: Move| 2 * race.advance(race.seat, mv) + off_ladder(mv.from()) - off_ladder(mv.to());
    let hop = || free().filter(|&mv| gain(mv) > 0).max_by_key(|&mv| (gain(mv), to_go(mv.from())));
    building.or_else(hop)
}

/// Its cells from the rear, landings and rungs by turns: diagonal, then straight. The diamond has
/// no such diagonal, so there it zigzags.
fn ladder(race: &Race) -> Vec<Cell> {
    const DIAGONAL: (u8, u8) = (1, 1);
    const NORTH: (u8, u8) = (0, 1);
    const EAST: (u8, u8) = (1, 0);
    let (start, hops) = match race.rules {
        Rules::Pomppis => (Cell::new(1, 1), vec![DIAGONAL, NORTH, NORTH, NORTH, NORTH]),
        Rules::Diamond => (Cell::new(1, 1), [EAST, NORTH].repeat(3)),
        square => {
            let diagonal = vec![DIAGONAL; usize::from(square.width() / 2 - 2)];
            (Cell::new(2, 0), [diagonal, vec![NORTH]].concat())
        }
    };
    let cells = hops.into_iter().flat_map(|way| [way; 2]).scan(start, |cell, (right, up)| {
        *cell = Cell::new(cell.column + right, cell.row + up);
        Some(*cell)
    });
    std::iter::once(start).chain(cells).map(|cell| race.facing(race.seat, cell)).collect()
}
