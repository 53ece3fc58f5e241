//! A puzzle: the board, the goal, the ratings and the turns so far.

use gridhall_protocol::training::Puzzle;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::ClickTarget;
use crate::board::Highlights;
use crate::draw::board_layout;
use crate::draw::canvas::{Canvas, bar, centred, take};
use crate::games::ui;
use crate::labels;
use crate::language::{plural, t};
use crate::screen::{Notation, PuzzleSource, PuzzleState, Stage};
use crate::text::{clip, sentence};
use crate::theme::{BAD, BOLD, GOOD, MUTED, PLAIN};

fn goal(state: &PuzzleState, puzzle: &Puzzle, notation: Notation) -> String {
    let game = state.view.game.at_ply(state.start());
    let side = ui(&game).side(state.solver());
    match (&puzzle.played, puzzle.win_in) {
        (Some(played), _) => {
            let grade =
                puzzle.grade.map(|grade| format!(", {}", labels::grade(grade))).unwrap_or_default();
            let played = notation.show(&ui(&game).turn_text(&played.moves));
            t!("{side} played {played} here{grade}. Find a better turn.", side, played, grade)
        }
        (None, Some(turns)) => t!("{side} to move, and win in {turns}.", side, turns),
        (None, None) => t!("{side} to move, and gain a decisive lead.", side),
    }
}

pub(super) fn status(state: &PuzzleState, notation: Notation) -> (String, Style) {
    let Some(puzzle) = &state.puzzle else { return (String::new(), PLAIN) };
    match &state.stage {
        _ if state.asked.is_some() => (t!("Asking the server…").into(), MUTED),
        Stage::Right => (t!("Right. Go on.").into(), GOOD.bold()),
        Stage::Wrong(moves) => {
            let turn = notation.show(&state.view.ui().turn_text(moves));
            (t!("{turn} is not it. Try again, or give up with G.", turn), BAD.bold())
        }
        Stage::Solved => (t!("Solved!").into(), GOOD.bold()),
        Stage::GivenUp => {
            (t!("This is the solution: step through it with the arrows.").into(), BOLD)
        }
        _ => (goal(state, puzzle, notation), BOLD),
    }
}

/// While there is no puzzle to show.
fn placeholder(canvas: &mut Canvas, area: Rect, state: &PuzzleState) {
    let mut area = centred(area, 48, 4);
    let seen = if let PuzzleSource::Mistakes(drill) = &state.source { drill.seen.len() } else { 0 };
    let (text, style) = match &state.stage {
        Stage::Reviewing { done, total } => {
            canvas.put(take(&mut area, 2), bar(*done as f32 / (*total).max(1) as f32, area.width));
            (
                t!("The bot is looking for your mistakes: {done} of {total} turns…", done, total),
                MUTED,
            )
        }
        Stage::Missing(why) => (sentence(why), BAD),
        Stage::Finished if seen == 0 => (t!("The bot has found no mistake of yours.").into(), BOLD),
        Stage::Finished => {
            (plural!("That is all: {count} mistake.|That is all: {count} mistakes.", seen), BOLD)
        }
        _ => (t!("Asking the server…").into(), MUTED),
    };
    canvas.paragraph(area, &text, style);
}

pub(in crate::draw) fn draw(canvas: &mut Canvas, area: Rect, state: &PuzzleState) {
    let (Some(puzzle), view) = (&state.puzzle, &state.view) else {
        return placeholder(canvas, area, state);
    };
    let highlights =
        if state.may_move() { state.picker.highlights(&view.game) } else { Highlights::default() };
    let mut side = board_layout::board(canvas, area, view, Some(highlights));
    if side.is_empty() {
        return;
    }
    let notation = Notation::of(view, &canvas.cells, canvas.app.theme);
    let (title, note) = match &state.source {
        PuzzleSource::Mistakes(drill) => (t!("Mistake"), labels::of(drill.seen.len(), drill.count)),
        PuzzleSource::Game(_) => (
            t!("Puzzle"),
            puzzle.rating.map(|it| t!("rated {rating}", rating = it)).unwrap_or_default(),
        ),
    };
    canvas.heading(take(&mut side, 1), title, &note);
    side = canvas.paragraph(side, &goal(state, puzzle, notation), BOLD);
    take(&mut side, 1);
    if let Some(rating) = state.rating {
        let style = rating.change.map_or(PLAIN, |change| if change < 0 { BAD } else { GOOD });
        let text = t!("Your rating {rating}", rating = labels::seat_rating(rating));
        canvas.put(take(&mut side, 2), Line::styled(text, style));
    }
    canvas.heading(take(&mut side, 1), t!("Turns"), "");
    let mut start = state.start();
    for (seat, text, end) in view.turns().into_iter().filter(|&(.., end)| end > state.start()) {
        let is_shown = state.is_over() && (start + 1..=end).contains(&view.ply());
        let style = if is_shown { canvas.app.theme.chosen() } else { PLAIN };
        let (row, text) =
            (take(&mut side, 1), format!("{:<6} {}", view.ui().side(seat), notation.show(&text)));
        canvas.put(row, Line::styled(clip(&text, row.width), style));
        canvas.targets.extend(state.is_over().then_some((row, ClickTarget::Ply(end))));
        start = end;
    }
}
