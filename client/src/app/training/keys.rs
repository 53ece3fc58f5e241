//! The keys of the training screens. At a board they are capitals, as in a room.

use crossterm::event::KeyCode::{self, Char};

use crate::app::binding::{Binding, arrows, paging, select};
use crate::app::board_keys::{browse_bindings, kicks, play_on, step_binding};
use crate::app::{App, Command};
use crate::games::MoveInput;
use crate::language::t;
use crate::screen::{
    AnalysisBoard, AnalysisCommand, Editor, EditorCommand, GameView, PuzzleState, Stage,
};

/// The arrows, where the moves have variations.
pub(in crate::app) fn variation_keys() -> Vec<Binding> {
    let steps = [(KeyCode::Left, Command::Step(-1)), (KeyCode::Right, Command::Step(1))];
    let others = [(KeyCode::Up, -1), (KeyCode::Down, 1)]
        .map(|(key, by)| (key, Command::Analysis(AnalysisCommand::Variation(by))));
    vec![
        Binding::group("←→", steps, t!("step"), t!("Step through the moves")),
        Binding::group("↑↓", others, t!("variation"), t!("Go to another move at the nearest fork")),
    ]
}

/// Entering a move. `cursor` names the keys that are left to move the cursor.
fn move_keys(view: &GameView, cursor: &'static str, label: &'static str) -> Vec<Binding> {
    let has_ball = matches!(view.ui().move_input(), MoveInput::Ball(_));
    let choices = view.ui().choices().into_iter();
    let choices =
        choices.map(|it| Binding::new(it.key, Command::Choose(it.text), it.label, it.about));
    let mut kicks = kicks();
    kicks.label = if label.is_empty() { "" } else { kicks.label };
    let moves = [
        arrows(cursor, "", t!("Move the cursor")),
        select(if has_ball { "" } else { label }, t!("Play at the cursor; so does a click")),
        Binding::new(":", Command::Type, "", t!("Type a move")).or('/'),
    ];
    choices.chain(has_ball.then_some(kicks)).chain(moves).collect()
}

impl App {
    pub(in crate::app) fn analysis_bindings(&self, board: &AnalysisBoard) -> Vec<Binding> {
        if board.arrow.is_some() {
            let pick = select(t!("pick"), t!("Pick the cell at the cursor; so does a click"));
            return vec![arrows("←↓↑→", t!("cursor"), t!("Move the cursor")), pick];
        }
        let mut all = Vec::new();
        if board.engine.preview.is_some() {
            all.push(select(t!("play it"), t!("Play the line as far as it is shown")));
        }
        let mut moves = move_keys(&board.tree.view, "hjkl", "");
        all.extend(moves.drain(..board.tree.view.ui().choices().len()));
        all.extend(variation_keys().into_iter().enumerate().map(|(index, mut binding)| {
            binding.label = if index == 0 { binding.label } else { "" };
            binding
        }));
        all.extend(self.analysis_tools(board));
        all.extend(moves);
        all.extend(browse_bindings("").into_iter().map(|it| Binding { label: "", ..it }));
        all
    }

    /// The commands that the board's menu lists too.
    pub(super) fn analysis_tools(&self, board: &AnalysisBoard) -> Vec<Binding> {
        use AnalysisCommand as Do;
        let tool = |on: bool, key, command, label, about| {
            on.then(|| Binding::new(key, Command::Analysis(command), label, about))
        };
        let (study, thinks) = (board.study.as_ref(), board.engine.is_on);
        let is_away = study.is_some_and(|state| state.browsed.is_some());
        let has_move = board.tree.here().ply.is_some();
        let first = [
            tool(is_away, "R", Do::Follow, t!("return"), t!("Return to the owner's board")),
            tool(true, "T", Do::Menu, t!("tools"), t!("List these commands, to choose one")),
            tool(
                study.is_some(),
                "Y",
                Do::Study,
                t!("study"),
                t!("The study: followers, sharing, export"),
            ),
            tool(true, "E", Do::Engine, t!("engine"), t!("Turn the engine on or off")),
            tool(thinks, "L", Do::NextLine, t!("show line"), t!("Show its next line on the board")),
        ];
        let second = [
            tool(true, "C", Do::Comment, t!("comment"), t!("Comment on this move")),
            tool(has_move, "N", Do::Mark, "", t!("Mark this move, as with !?")),
            tool(true, "A", Do::Arrow, "", t!("Draw or rub out an arrow; so does a right drag")),
            tool(
                !board.tree.is_on_main_line(),
                "U",
                Do::Promote,
                "",
                t!("Make this line the main one"),
            ),
            tool(has_move, "D", Do::Delete, "", t!("Delete this move and what follows it")),
            tool(thinks, "+", Do::Lines(1), "", t!("Have the engine give one line more")),
            tool(thinks, "-", Do::Lines(-1), "", t!("Have it give one line fewer")),
            tool(true, "W", Do::Explorer, "", t!("Opening explorer: what was played here")),
            tool(true, "Z", Do::FindGames, "", t!("Search the archive for this position")),
            Some(Binding::new("S", Command::Save, t!("save"), t!("Save it as a file"))),
            tool(study.is_none(), "Y", Do::SaveInStudy, "", t!("Save it in a study")),
            tool(study.is_some(), "K", Do::Chapters, "", t!("Go to another chapter")),
            Some(Binding::new(
                "G",
                Command::Details,
                "",
                t!("Read the tags, and the whole comment"),
            )),
            tool(true, "@", Do::OpenFile, "", t!("Open a file")),
            tool(true, "&", Do::Paste, "", t!("Paste a record")),
            tool(true, "#", Do::SetUp, "", t!("Set up a position, starting from this one")),
            Some(Binding { label: "", ..play_on() }),
            study.map(|_| Binding::new("Tab", Command::Chat, "", t!("Write in the chat"))),
            study
                .filter(|_| !self.blockable().is_empty())
                .map(|_| Binding::new("B", Command::Block, "", t!("Block or report someone here"))),
        ];
        let first = first.into_iter().flatten().chain(self.review_bindings());
        first.chain(second.into_iter().flatten()).collect()
    }

    pub(in crate::app) fn editor_bindings(&self, editor: &Editor) -> Vec<Binding> {
        use EditorCommand as Do;
        let key =
            |key, command, label, about| Binding::new(key, Command::Editor(command), label, about);
        let mut all = vec![key("A", Do::Done, t!("analyse"), t!("Open it on the analysis board"))];
        if editor.set_up().is_some() {
            let kinds = ('1'..).zip(0..editor.kinds().len());
            let kinds = kinds.map(|(key, kind)| (Char(key), Command::Editor(Do::Piece(kind))));
            all.extend([
                select(
                    t!("put"),
                    t!("Put the piece at the cursor, or take it off; so does a click"),
                ),
                key("Tab", Do::NextPiece, t!("piece"), t!("Choose the next kind of piece")),
                Binding::group("1 2 …", kinds, "", t!("Choose a kind of piece")),
                key("T", Do::Turn, t!([side] "turn"), t!("Change the side to move")),
                key("C", Do::Clear, t!("clear"), t!("Take every piece off")),
            ]);
        } else {
            all.extend([
                kicks(),
                select("", t!("Kick the ball to the cursor; so does a click")),
                key("U", Do::Undo, t!("undo"), t!("Take the last step back")),
            ]);
        }
        all.extend([
            arrows("←↓↑→ hjkl", "", t!("Move the cursor")),
            key("N", Do::Standard, "", t!("Go back to the standard start")),
            Binding::new(":", Command::Type, "", t!("Type or paste the position's text")),
            Binding::new("F", Command::Flip, "", t!("Turn the board round")),
        ]);
        all
    }

    pub(in crate::app) fn puzzle_bindings(&self, state: &PuzzleState) -> Vec<Binding> {
        let next = |label| Binding::new("N", Command::NextPuzzle, label, t!("Go to the next one"));
        let mut all = match state.stage {
            Stage::Missing(_) => return vec![next(t!("try again"))],
            _ if state.is_over() => {
                let about = t!("Open it on the analysis board");
                let analyse = Binding::new("A", Command::Analyse, t!("analyse"), about);
                [next(t!("next")), step_binding(), analyse].into_iter().chain(paging(10)).collect()
            }
            _ if state.is_open() => {
                let give_up =
                    Binding::new("G", Command::GiveUp, t!("give up"), t!("See the solution"));
                [move_keys(&state.view, "←↓↑→ hjkl", t!("play")), vec![give_up, next(t!("skip"))]]
                    .concat()
            }
            _ => return Vec::new(),
        };
        all.push(Binding::new("F", Command::Flip, "", t!("Turn the board round")));
        all.push(Binding::new("I", Command::Rules, t!("rules"), t!("Read the rules")));
        all
    }
}
