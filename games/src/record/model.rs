//! What a record holds, in any format.

use super::tree::Tree;
use crate::{Game, PerSeat, Seat};

/// Who won a recorded game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    /// Still going, aborted, or not known.
    #[default]
    Unfinished,
    /// Drawn.
    Draw,
    /// Won by this seat.
    Win(Seat),
    /// Lost by both, as when neither came to play.
    BothLost,
}

impl Verdict {
    /// The verdict on a finished game, where no winner means a draw.
    pub fn finished(winner: Option<Seat>) -> Verdict {
        winner.map_or(Verdict::Draw, Verdict::Win)
    }

    /// The seat that won, if one did.
    pub fn winner(self) -> Option<Seat> {
        if let Verdict::Win(seat) = self { Some(seat) } else { None }
    }
}

/// A game with its players and result. It displays as a file in its family's format.
///
/// Text that is not known is empty. Control characters are neither written nor read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// The start and the main line.
    pub game: Game,
    /// The players' names.
    pub players: PerSeat<String>,
    /// The match or tournament.
    pub event: String,
    /// Where it was played.
    pub site: String,
    /// The round of the event, such as `3` or `3.1`.
    pub round: String,
    /// `YYYY-MM-DD`. A date that a file gives in another order stays as it was written.
    pub date: String,
    /// Who won.
    pub result: Verdict,
    /// Why, by its name on the wire where it has one: `line`, `resign`, `timeout` and so on.
    pub reason: Option<String>,
    /// The file's other tags, or the other properties of an SGF root, in their order.
    pub tags: Vec<(String, String)>,
    /// The notes and the variations. It need not have the moves of `game`; [`Record::tree`] does.
    pub annotations: Tree,
    /// What the reader set aside or guessed, such as moves after the win. It is not written.
    pub warnings: Vec<String>,
}

impl Record {
    /// The record of a game between unnamed players, with the result that the board gives.
    pub fn new(game: Game) -> Record {
        let outcome = game.outcome();
        Record {
            game,
            players: PerSeat::default(),
            event: String::new(),
            site: String::new(),
            round: String::new(),
            date: String::new(),
            result: outcome.map_or(Verdict::Unfinished, |end| Verdict::finished(end.winner)),
            reason: outcome.map(|end| end.reason.name().into()),
            tags: Vec::new(),
            annotations: Tree::default(),
            warnings: Vec::new(),
        }
    }

    /// The annotations, with the game as their main line.
    pub fn tree(&self) -> Tree {
        let mut tree = self.annotations.clone();
        let last = tree.add_line(Tree::ROOT, self.game.plies());
        tree.promote(last);
        let has_ended = self.result != Verdict::Unfinished || !tree[last].children.is_empty();
        tree.end = has_ended.then_some(self.game.plies().len());
        tree
    }

    /// The same, with a result that did not come on the board.
    #[must_use]
    pub fn ended(self, result: Verdict, reason: &str) -> Record {
        Record { result, reason: Some(reason.into()), ..self }
    }
}
