//! The status line of the training screens, and of a file with variations.

use ratatui::style::Style;

use super::{engine, puzzle};
use crate::app::App;
use crate::draw::board_layout::PANEL_FROM;
use crate::labels;
use crate::language::{plural, t};
use crate::screen::{
    AnalysisBoard, Editor, GameView, Notation, Preview, Screen, StudyState, TreeView,
};
use crate::text::{clip, sentence};
use crate::theme::{ADVICE, BOLD, GOOD, PLAIN, WARM};

pub(in crate::draw) fn status(app: &App, notation: Notation, width: u16) -> (String, Style) {
    let (text, style) = match (&app.screen, app.tree_view()) {
        (Screen::Analysis(board), _) => of_board(app, board, notation),
        (Screen::Editor(editor), _) => of_editor(editor),
        (Screen::Puzzle(state), _) => puzzle::status(state, notation),
        (_, Some(tree)) => (of_tree(tree), PLAIN),
        _ => (String::new(), PLAIN),
    };
    if width >= PANEL_FROM {
        return (text, style);
    }
    // There is no panel to read these in.
    let best = app.analysis().and_then(|board| {
        let (view, line) = (&board.tree.view, board.engine.lines(&board.tree.view.game).first()?);
        let turn = notation.show(&view.ui().turn_text(&line.turns.first()?.moves));
        Some(format!("{turn}: {}.", engine::score(line)))
    });
    let comment =
        app.tree_view().map(|tree| clip(&tree.here().note.comment.replace('\n', " "), width));
    ([Some(text), best, comment].into_iter().flatten().collect::<Vec<_>>().join(" "), style)
}

fn position(view: &GameView) -> String {
    let (ui, game) = (view.ui(), &view.game);
    let Some(outcome) = game.outcome() else {
        let task = ui.opening_step().map(|step| step.task).or(ui.reminder().map(Into::into));
        let task = task.map(|task| format!(": {task}")).unwrap_or_default();
        return format!("{}{task}.", t!("{name} to move", name = ui.side(game.turn())));
    };
    let why = |loser| labels::reason(ui, outcome.reason.name(), loser);
    match outcome.winner {
        Some(winner) => {
            t!("{name} wins: {why}.", name = ui.side(winner), why = why(ui.side(!winner)))
        }
        None => t!("A draw: {why}.", why = why("")),
    }
}

fn of_tree(tree: &TreeView) -> String {
    let place = if tree.is_on_main_line() { "" } else { t!("In a variation. ") };
    format!("{place}{}", position(&tree.view))
}

fn of_preview(preview: &Preview) -> String {
    let Preview { index, shown, turns, is_pointed_at } = preview;
    let how = if *is_pointed_at {
        t!("A click plays it.")
    } else {
        t!("Enter plays it, and Esc goes back.")
    };
    plural!(
        "The engine's line {number}, after {shown} of {count} turn. {how}|The engine's line \
         {number}, after {shown} of {count} turns. {how}",
        turns.len(),
        number = index + 1,
        shown,
        how
    )
}

fn of_study(app: &App, state: &StudyState) -> Option<(String, Style)> {
    let owner = &state.study.owner.name;
    Some(match &state.study.handed_to {
        Some(player) if app.is_me(player.id) && state.browsed.is_some() => {
            (t!("You have the move: R returns to the board.").into(), GOOD.bold())
        }
        _ if state.browsed.is_some() => (t!("Looking around: R returns to {owner}.", owner), WARM),
        Some(player) if app.is_me(player.id) => (t!("You have the move.").into(), GOOD.bold()),
        Some(player) => (t!("{name} has the move.", name = player.name), PLAIN),
        None if app.owns_study() => return None,
        None => (t!("Following {owner}.", owner), PLAIN),
    })
}

fn of_board(app: &App, board: &AnalysisBoard, notation: Notation) -> (String, Style) {
    match (board.arrow, &board.engine.preview) {
        (Some(None), _) => {
            return (t!("Pick where the arrow starts. Esc cancels.").into(), GOOD.bold());
        }
        (Some(_), _) => {
            return (t!("Pick where it ends, or the same cell for a circle.").into(), GOOD.bold());
        }
        (_, Some(preview)) => return (of_preview(preview), ADVICE.bold()),
        _ if board.picker.may_stop(&board.tree.view.game) => {
            return (t!("Jump on, or pick the same cell again to stop there.").into(), GOOD.bold());
        }
        _ => {}
    }
    let (text, main) = (of_tree(&board.tree), &board.tree.main);
    match board.study.as_ref().and_then(|state| of_study(app, state)) {
        Some((role, style)) => (format!("{role} {text}"), style),
        None => {
            let progress =
                main.awaits_review().then(|| crate::draw::review::status(main, notation));
            progress.flatten().unwrap_or((text, PLAIN))
        }
    }
}

fn of_editor(editor: &Editor) -> (String, Style) {
    match editor.game() {
        Ok(game) => (position(&GameView::new(game, editor.view.bottom)), BOLD),
        Err(why) => (sentence(&why), WARM),
    }
}
