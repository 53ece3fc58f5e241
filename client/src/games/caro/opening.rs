//! The steps of Swap2 and Pro, in a player's words.

use gridhall_games::caro::{Board, Opening, Step};
use gridhall_games::{Cell, Position};

use super::colour_and_mark;
use crate::games::ui::{Choice, OpeningStep};
use crate::language::t;

/// The last is open only at the first choice.
fn choices() -> [Choice; 3] {
    [
        Choice {
            key: "X",
            text: "black",
            name: t!("Black"),
            label: t!("take Black"),
            about: t!("Take Black (X)"),
        },
        Choice {
            key: "O",
            text: "white",
            name: t!("White"),
            label: t!("take White"),
            about: t!("Take White (O), and move next"),
        },
        Choice {
            key: "2",
            text: "two",
            name: t!("Two"),
            label: t!("two more"),
            about: t!("Place two more stones, and let your opponent pick a colour"),
        },
    ]
}

pub(super) fn step(board: &Board) -> Option<OpeningStep> {
    let stones = board.cells().filter(|&cell| board.stone(cell).is_some()).count();
    let centre = board.rules().centre();
    let plain = |task: &str, doing: &str| OpeningStep {
        task: task.into(),
        doing: doing.into(),
        next: None,
        choices: Vec::new(),
    };
    let placing = |all: usize, doing| {
        let (number, colour) = (stones + 1, colour_and_mark(board.colour_to_move()));
        let task = t!(
            "place stone {number} of {all}, {colour}; your opponent then picks a colour",
            number,
            all,
            colour
        );
        OpeningStep { next: Some(t!("pick a colour")), ..plain(&task, doing) }
    };
    Some(match board.step() {
        Some(Step::FirstThree) => placing(3, t!("is placing the first three stones")),
        Some(Step::TwoMore) => placing(5, t!("is placing two more stones")),
        Some(Step::FirstChoice) => OpeningStep {
            choices: choices().into(),
            ..plain(
                t!("take Black (X), take White (O) and move, or place two more stones"),
                t!("is choosing: Black, White, or two more stones"),
            )
        },
        Some(Step::LastChoice) => OpeningStep {
            choices: choices().into_iter().take(2).collect(),
            ..plain(
                t!("take Black (X), or take White (O) and move"),
                t!("is choosing Black or White"),
            )
        },
        Some(Step::Centre) => plain(
            &t!("the first stone goes in the centre, on {centre}", centre),
            &t!("is to start in the centre, on {centre}", centre),
        ),
        Some(Step::Away) => plain(
            &t!("this stone goes at least three lines from {centre}, outside the # marks", centre),
            &t!("is to play at least three lines from {centre}", centre),
        ),
        None if board.rules().opening() == Opening::Pro && stones == 1 => {
            plain(t!("White's first stone may go anywhere"), t!("is to place White's first stone"))
        }
        None => return None,
    })
}

/// What a free cell shows: `+` where the stone must go, and `#` where Black's may not.
pub(super) fn sign(board: &Board, cell: Cell) -> Option<char> {
    match board.step() {
        Some(Step::Centre) => board.move_to(cell).map(|_| '+'),
        Some(Step::Away) => board.move_to(cell).is_none().then_some('#'),
        _ => board.forbidden(cell).map(|_| '#'),
    }
}
