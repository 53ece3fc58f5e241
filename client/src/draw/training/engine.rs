//! The panels of the engine and of the opening explorer.

use gridhall_games::Seat;
use gridhall_protocol::training::Line as EngineLine;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::{ClickTarget, Command};
use crate::draw::canvas::{Canvas, take, take_left};
use crate::language::t;
use crate::screen::{AnalysisBoard, AnalysisCommand, Notation};
use crate::text::{clip, sentence, wrap};
use crate::theme::{BOLD, MUTED, PLAIN, WARM};

fn clickable(canvas: &mut Canvas, area: Rect, command: AnalysisCommand) {
    canvas.targets.push((area, ClickTarget::Command(Command::Analysis(command))));
}

/// For the side to move.
pub(super) fn score(line: &EngineLine) -> String {
    match line.win_in {
        Some(turns @ 1..) => t!("win in {turns}", turns),
        Some(turns) => t!("loss in {turns}", turns = turns.unsigned_abs()),
        None if line.draw => t!([result] "draw").into(),
        None => format!("{}%", line.chances),
    }
}

/// What stands in a panel that has no findings, in at least `rows` rows cut off `side`.
fn placeholder(
    canvas: &mut Canvas,
    side: &mut Rect,
    rows: u16,
    problem: Option<&String>,
    usual: &str,
) {
    let (text, style) = problem.map_or((usual.into(), MUTED), |why| (sentence(why), WARM));
    let rows = rows.max(wrap(&text, side.width, 0).len() as u16);
    canvas.paragraph(take(side, rows), &text, style);
}

/// It keeps its height while it thinks, so that the moves below it hold still.
pub(super) fn engine(canvas: &mut Canvas, side: &mut Rect, board: &AnalysisBoard) {
    let (engine, view) = (&board.engine, &board.tree.view);
    let found = engine.findings(&view.game);
    let depth =
        found.map(|it| t!("depth {depth}", depth = it.depth) + if it.done { "" } else { "…" });
    let title = t!("Engine, for {side}", side = view.ui().side(view.game.turn()));
    canvas.heading(take(side, 1), &title, &depth.unwrap_or_default());
    let lines = engine.lines(&view.game);
    if lines.is_empty() {
        let is_over = view.game.outcome().is_some();
        let problem = engine.answer.as_ref().and_then(|it| it.as_ref().err()).filter(|_| !is_over);
        let usual = if is_over { t!("The game is over.") } else { t!("Thinking…") };
        return placeholder(canvas, side, engine.count as u16, problem, usual);
    }
    let notation = Notation::of(view, &canvas.cells, canvas.app.theme);
    let mut area = take(side, engine.count as u16);
    let scores = lines.iter().map(|line| score(line).width()).max().unwrap_or(0);
    for (index, line) in lines.iter().enumerate() {
        let mut row = take(&mut area, 1);
        let preview = engine.preview.as_ref().filter(|preview| preview.index == index);
        clickable(canvas, row, AnalysisCommand::Line(index, 1));
        canvas.put(
            take_left(&mut row, scores as u16 + 1),
            Span::styled(format!("{:>scores$}", score(line)), BOLD),
        );
        for (number, turn) in (1..).zip(preview.map_or(&line.turns, |preview| &preview.turns)) {
            let text = notation.show(&view.ui().turn_text(&turn.moves));
            if number > 1 && text.width() > row.width.into() {
                break;
            }
            let is_shown = preview.is_some_and(|preview| preview.shown == number);
            let style = if is_shown { canvas.app.theme.chosen() } else { PLAIN };
            let text = clip(&text, row.width);
            let place = take_left(&mut row, text.width() as u16 + 1);
            canvas.put(place, Span::styled(text, style));
            clickable(canvas, place, AnalysisCommand::Line(index, number));
        }
    }
}

/// The moves that were played here, each with its games and how they went for the side to move.
pub(super) fn explorer(canvas: &mut Canvas, side: &mut Rect, board: &AnalysisBoard) {
    let (view, rows) = (&board.tree.view, (side.height / 3).clamp(2, 10));
    let heading = take(side, 1);
    canvas.heading(heading, t!([explorer] "Played"), t!("games won drawn lost"));
    clickable(canvas, heading, AnalysisCommand::FindGames);
    let found = board.explorer.findings(&view.game);
    let Some(found) = found.filter(|found| !found.moves.is_empty()) else {
        let is_known = found.is_some() || view.game.outcome().is_some();
        let problem = board.explorer.answer.as_ref().and_then(|it| it.as_ref().err());
        let usual =
            if is_known { t!("No game went on from here.") } else { t!("Asking the server…") };
        return placeholder(canvas, side, rows, problem, usual);
    };
    let (notation, mover) = (Notation::of(view, &canvas.cells, canvas.app.theme), view.game.turn());
    let mut area = take(side, rows);
    for (index, played) in found.moves.iter().enumerate().take(rows.into()) {
        let share =
            |count: u32| format!("{}%", 100 * u64::from(count) / u64::from(played.games.max(1)));
        let wins = |seat: Seat| share(played.wins[seat.index()]);
        let counts = format!(
            "{} {:>4} {:>4} {:>4}",
            played.games,
            wins(mover),
            share(played.draws),
            wins(!mover)
        );
        let row = take(&mut area, 1);
        let text =
            clip(&notation.show(&played.text), row.width.saturating_sub(counts.len() as u16 + 1));
        canvas.put(row, Line::raw(counts).right_aligned());
        canvas.put(row, Span::styled(text, BOLD));
        clickable(canvas, row, AnalysisCommand::Explored(index));
    }
}
