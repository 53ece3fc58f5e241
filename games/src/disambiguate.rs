//! Resolves a record's moves. A short capture may fit several legal moves, so each reading is kept
//! until later moves rule out all but one.

use crate::{MoveError, Position};

/// How many readings are kept open at once. It keeps the cost linear in the number of moves.
const MAX_READINGS: usize = 32;

/// The first recorded move that is illegal in every reading, or that stays ambiguous to the end.
#[derive(Clone, Debug)]
pub(crate) struct Unresolved {
    pub(crate) at: usize,
    pub(crate) cause: MoveError,
}

/// One way to read the moves so far.
struct Reading<P> {
    position: P,
    /// Its last move in the tree of every reading's moves.
    last: Option<usize>,
}

/// The moves that `texts` name, one after another, paying no heed to automatic draws.
pub(crate) fn resolve_moves<P: Position>(
    start: &P,
    texts: &[&str],
) -> Result<Vec<P::Move>, Unresolved> {
    let mut tree: Vec<(P::Move, Option<usize>)> = Vec::with_capacity(texts.len());
    let mut readings = vec![Reading { position: start.clone(), last: None }];
    let mut next: Vec<Reading<P>> = Vec::new();
    let mut fork = None;
    for (at, text) in texts.iter().enumerate() {
        let (mut refusal, alone) = (None, readings.len() == 1);
        for reading in readings.drain(..) {
            let mut branch = |mv| {
                let mut position = reading.position.clone();
                position.play(mv);
                if next.iter().all(|other| other.position.hash() != position.hash()) {
                    next.push(Reading { position, last: Some(tree.len()) });
                    tree.push((mv, reading.last));
                }
            };
            match reading.position.parse_move(text) {
                Ok(mv) => branch(mv),
                Err(MoveError::Ambiguous(choices)) => {
                    choices.iter().flat_map(|c| reading.position.parse_move(c)).for_each(branch);
                    if alone {
                        fork = Some(Unresolved { at, cause: MoveError::Ambiguous(choices) });
                    }
                }
                Err(cause) => refusal = refusal.or(Some(cause)),
            }
        }
        std::mem::swap(&mut readings, &mut next);
        match refusal {
            Some(cause) if readings.is_empty() => return Err(Unresolved { at, cause }),
            _ if readings.len() > MAX_READINGS => break,
            _ => {}
        }
    }
    if let Some(fork) = fork.filter(|_| readings.len() > 1) {
        return Err(fork);
    }
    let last = readings.first().and_then(|reading| reading.last);
    let path = std::iter::successors(last, |&index| tree[index].1);
    let mut moves: Vec<P::Move> = path.map(|index| tree[index].0).collect();
    moves.reverse();
    Ok(moves)
}
