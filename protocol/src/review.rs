use std::fmt;

use gridhall_games::record::{Record, Walker};
use gridhall_games::{Game, Seat, Spec};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::SeatIndex;

/// What the bot makes of a whole game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Review {
    /// Seat 0's expected score in percent: at the start, and after each move.
    pub chances: Vec<u8>,
    /// In the order that they were played.
    pub mistakes: Vec<Mistake>,
}

/// A turn that gave away some of its player's chances.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Mistake {
    /// The number of moves played before the turn. `better` is for the position then.
    pub ply: usize,
    /// Who played it.
    pub seat: SeatIndex,
    /// How bad it was.
    pub grade: Grade,
    /// The percentage points that it cost.
    pub lost: u8,
    /// What the bot would have played.
    pub better: Advice,
    /// The turns that it expects after that, the opponent's first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replies: Vec<Advice>,
}

impl Review {
    /// Adds each mistake to the record of its game, as a mark, a remark and the better line.
    pub fn annotate(&self, record: &mut Record) {
        let (mut tree, mut walker) = (record.tree(), Walker::new(&record.game));
        let main = tree.main_line();
        let gap = if matches!(record.game.spec(), Spec::Soccer(_)) { "" } else { " " };
        for Mistake { ply, seat, grade, lost, better, replies } in &self.mistakes {
            let (seat, plies) = (Seat::from(*seat), record.game.plies().iter());
            let turn = plies.zip(&main).skip(*ply).take_while(|(ply, _)| ply.seat == seat);
            let Some((_, &played)) = turn.last() else { continue };
            let line = [better].into_iter().chain(replies).flat_map(|turn| &turn.moves);
            let from = tree[main[*ply]].parent;
            line.into_iter().try_fold(from, |id, text| walker.add(&mut tree, id, text)).ok();
            let who = match record.players[seat].as_str() {
                "" => format!("seat {}", seat.index()),
                name => name.into(),
            };
            let remark =
                format!("{who} made {grade} (-{lost}%); better was {}.", better.moves.join(gap));
            let note = tree.note_mut(played);
            if note.marks.is_empty() {
                note.mark(grade.mark());
            }
            if !note.comment.contains(&remark) {
                note.say(&remark);
            }
        }
        record.annotations = tree;
    }
}

/// How bad a mistake was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// It cost 10 points or more, or fewer and lost at once a game that was not proven lost.
    Inaccuracy,
    /// It cost 20 or more.
    Mistake,
    /// It cost 30 or more.
    Blunder,
}

impl Grade {
    /// Its number in PDN: that of `?!`, `?` or `??`.
    pub fn mark(self) -> u8 {
        match self {
            Grade::Inaccuracy => 6,
            Grade::Mistake => 2,
            Grade::Blunder => 4,
        }
    }
}

/// As a sentence has it: "an inaccuracy".
impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Grade::Inaccuracy => "an inaccuracy",
            Grade::Mistake => "a mistake",
            Grade::Blunder => "a blunder",
        })
    }
}

/// A turn that the bot suggests.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Advice {
    /// Its moves: more than one where the side moves again.
    pub moves: Vec<String>,
    /// The cells that it stops on, from start to end.
    pub path: Vec<String>,
}

impl Advice {
    /// Turns that could be played next, one after another.
    pub fn line(mut game: Game, turns: impl IntoIterator<Item = Vec<String>>) -> Vec<Advice> {
        turns.into_iter().map(|moves| Advice::play(&mut game, moves)).collect()
    }

    /// Plays a turn, and describes it.
    pub fn play(game: &mut Game, moves: Vec<String>) -> Advice {
        let mut path = Vec::new();
        for text in &moves {
            if game.play(text).is_ok() {
                path.extend(game.last_trace().unwrap_or_default().path);
            }
        }
        path.dedup();
        Advice { moves, path: path.iter().map(ToString::to_string).collect() }
    }
}
