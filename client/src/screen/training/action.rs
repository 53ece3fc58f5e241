//! What can be chosen and typed on the training screens.

use gridhall_games::record::NodeId;
use gridhall_protocol::training::Edit;
use gridhall_protocol::{Request, Search, Uuid};

use crate::language::t;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TrainingAction {
    Menu,
    Command(AnalysisCommand),
    Edit(Edit),
    /// Gives the position editor an empty board, or the standard start.
    Reset {
        is_empty: bool,
    },
    /// Those of our latest games.
    Mistakes,
    GiveUp,
    Studies,
    Study(Uuid),
    ChangeStudy(Request),
    /// Shows the link, and shares the study first if it is private.
    Share,
    Followers,
    Chapter(Uuid),
    NewChapter,
    /// Gives up what a follower has tried on their own copy.
    Rejoin,
    Export,
    AskToDeleteStudy,
    DeleteStudy(Uuid),
    AskToDeleteChapter,
    /// Opens the search's form, or changes it.
    Filter(Box<Search>),
    ChooseResult,
    ChooseGame,
    Find,
}

/// On the analysis board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnalysisCommand {
    Menu,
    GoTo(NodeId),
    /// To the previous or the next one at the nearest fork.
    Variation(i8),
    Comment,
    Mark,
    Arrow,
    Promote,
    Delete,
    Engine,
    /// One fewer or one more of the engine's.
    Lines(i8),
    NextLine,
    /// One of the engine's lines, as far as so many turns.
    Line(usize, usize),
    Explorer,
    /// Plays that move of the explorer's.
    Explored(usize),
    FindGames,
    OpenFile,
    Paste,
    SetUp,
    SaveInStudy,
    Study,
    Chapters,
    /// Back to the board that a study's owner shows.
    Follow,
}

/// In the position editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditorCommand {
    Piece(usize),
    NextPiece,
    Turn,
    Clear,
    Standard,
    Undo,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrainingPrompt {
    Comment,
    Record,
    File,
    Position,
    StudyLink,
    NewStudy,
    StudyName,
    /// The name of a chapter for that study, made from the board or from its game's start.
    NewChapter {
        study_id: Uuid,
        is_empty: bool,
    },
    ChapterName(Uuid),
    Player,
    Event,
    From,
    To,
}

impl TrainingPrompt {
    /// Its dialog's title and text.
    pub(crate) fn heading(self) -> (&'static str, &'static str) {
        let name = t!("Its name, of up to 60 characters.");
        let date = t!("YYYY-MM-DD, YYYY-MM or YYYY, in UTC. Empty is any.");
        match self {
            Self::Comment => {
                (t!("Comment"), t!("On this move. ¶ is a line break, and empty is none."))
            }
            Self::Record => (t!("Paste a record"), t!("Paste PDN, SGF or a list of Caro cells.")),
            Self::File => {
                (t!("Open a file"), t!("The path of a PDN, SGF, RIF, .psq or .rec file."))
            }
            Self::Position => (t!("Position"), t!("Type or paste its text.")),
            Self::StudyLink => (t!("Open a study"), t!("Type or paste its link, or its id.")),
            Self::NewStudy => (t!("New study"), name),
            Self::StudyName => (t!("Rename the study"), name),
            Self::NewChapter { .. } => (t!("New chapter"), name),
            Self::ChapterName(_) => (t!("Rename the chapter"), name),
            Self::Player => (t!("Player"), t!("A username, or words of a name. Empty is anyone.")),
            Self::Event => {
                (t!("Event"), t!("Words of a tournament's or an event's name. Empty is any."))
            }
            Self::From => (t!("From"), date),
            Self::To => (t!("To"), date),
        }
    }
}
