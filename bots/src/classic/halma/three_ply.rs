//! Own move, reply and own move, for the best net advance; on a tie, the rearmost piece.

use std::cmp::Reverse;

use gridhall_games::Position;
use gridhall_games::halma::Move;

use super::race::Race;
use crate::classic::timer::Timer;

pub(super) fn choose(race: &Race, timer: &Timer<'_>) -> Option<Move> {
    let mut moves = race.moves.clone();
    moves.sort_by_key(|&mv| Reverse(race.advance(race.seat, mv)));
    let (mut best, mut highest) = (*moves.first()?, (i32::MIN, 0));
    for mv in moves.into_iter().take_while(|_| !timer.is_up()) {
        let worth = (net_advance(race, mv, highest.0), race.to_go(race.seat, mv.from()));
        if worth > highest {
            (best, highest) = (mv, worth);
        }
    }
    Some(best)
}

/// Against the best reply. Any value below `floor` may stand for a lower one.
fn net_advance(race: &Race, mv: Move, floor: i32) -> i32 {
    let (mut board, mut replies) = (race.after(mv), Vec::new());
    board.generate(&mut replies);
    replies.sort_by_key(|&reply| Reverse(race.advance(!race.seat, reply)));
    let mut lowest = i32::MAX;
    for reply in replies {
        board.play(reply);
        let own = race.advance(race.seat, mv) + race.best_advance(&board, race.seat);
        board.undo(reply, ());
        lowest = lowest.min(own - race.advance(!race.seat, reply));
        if lowest < floor {
            break;
        }
    }
    lowest
}
