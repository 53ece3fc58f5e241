//! A board whose moves have variations: the analysis board, a study's, or a file's.

use gridhall_games::record::Tree;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{arrows, engine, tree};
use crate::app::{ClickTarget, Command};
use crate::board::Highlights;
use crate::draw::board_layout::tall_board;
use crate::draw::canvas::{Canvas, take};
use crate::draw::{panel, review};
use crate::labels;
use crate::language::{plural, t, translated};
use crate::screen::{AnalysisBoard, AnalysisCommand, Overlay, PromptKind, StudyState, TreeView};
use crate::text::clip;
use crate::theme::{BOLD, MUTED};

/// The graph of a review is left out unless the moves keep enough rows.
const GRAPH_FROM: u16 = 18;

pub(in crate::draw) fn analysis(canvas: &mut Canvas, area: Rect, board: &AnalysisBoard) {
    let mut side = match board.preview() {
        Some((view, highlights)) => tall_board(canvas, area, &view, highlights),
        None => with_arrows(canvas, area, &board.tree, board.highlights()),
    };
    if side.is_empty() {
        return;
    }
    match &board.study {
        Some(state) => chapter(canvas, &mut side, state),
        None => players(canvas, &mut side, &board.tree),
    }
    if let Some(state) = &board.study {
        let is_typing =
            matches!(canvas.app.overlay, Some(Overlay::Prompt { kind: PromptKind::Chat, .. }));
        let rows = match (is_typing, state.chat.is_empty()) {
            (true, _) => side.height / 2,
            (false, false) => side.height / 4,
            (false, true) => u16::from(state.study.shared),
        };
        let height = side.height - rows;
        let above = take(&mut side, height);
        panel::chat(canvas, side, &state.chat);
        side = above;
    }
    if board.engine.is_on {
        engine::engine(canvas, &mut side, board);
    }
    if board.explorer.is_on {
        engine::explorer(canvas, &mut side, board);
    }
    moves(canvas, side, &board.tree);
}

pub(in crate::draw) fn annotated(canvas: &mut Canvas, area: Rect, view: &TreeView) {
    let mut side = with_arrows(canvas, area, view, Highlights::default());
    if side.is_empty() {
        return;
    }
    players(canvas, &mut side, view);
    if view.node == Tree::ROOT {
        let others = view.record.tags.iter().map(|(name, value)| format!("{name}: {value}"));
        for line in view
            .record
            .warnings
            .iter()
            .map(translated)
            .chain(others)
            .take(usize::from(side.height / 4))
        {
            canvas.put(take(&mut side, 1), Line::styled(clip(&line, side.width), MUTED));
        }
    }
    moves(canvas, side, view);
}

fn with_arrows(canvas: &mut Canvas, area: Rect, view: &TreeView, highlights: Highlights) -> Rect {
    let side = tall_board(canvas, area, &view.view, highlights);
    arrows::draw(canvas, &view.here().note.arrows);
    side
}

fn players(canvas: &mut Canvas, side: &mut Rect, view: &TreeView) {
    let (record, width) = (&view.record, side.width);
    let named = record.players.0.iter().any(|name| !name.is_empty());
    let occasion = labels::parts([record.event.as_str(), &record.date]);
    for (text, style) in
        [(if named { labels::pairing(record) } else { String::new() }, BOLD), (occasion, MUTED)]
    {
        let row = take(side, u16::from(!text.is_empty()));
        canvas.put(row, Line::styled(clip(&text, width), style));
        canvas.targets.push((row, ClickTarget::Command(Command::Details)));
    }
}

fn chapter(canvas: &mut Canvas, side: &mut Rect, state: &StudyState) {
    let (study, width) = (&state.study, side.width);
    let name =
        state.chapter().map(|(number, name)| format!("{number}/{} {name}", study.chapters.len()));
    let others = study.followers.iter().filter(|it| it.id != study.owner.id).count();
    let who = if study.shared {
        plural!("{count} follower|{count} followers", others)
    } else {
        t!("private").into()
    };
    let rows = [
        (name.unwrap_or(t!("A deleted chapter").into()), BOLD, AnalysisCommand::Chapters),
        (
            t!("{who} · by {name}", who, name = labels::player(&study.owner)),
            MUTED,
            AnalysisCommand::Study,
        ),
    ];
    for (text, style, command) in rows {
        let row = take(side, 1);
        canvas.put(row, Line::styled(clip(&text, width), style));
        canvas.targets.push((row, ClickTarget::Command(Command::Analysis(command))));
    }
}

fn moves(canvas: &mut Canvas, mut side: Rect, view: &TreeView) {
    if side.height >= GRAPH_FROM || view.main.awaits_review() {
        review::panel(canvas, &mut side, &view.main);
    }
    let heading = take(&mut side, 1);
    canvas.heading(heading, t!("Moves"), &labels::verdict(&view.record).unwrap_or_default());
    let start = Command::Analysis(AnalysisCommand::GoTo(Tree::ROOT));
    canvas.targets.push((heading, ClickTarget::Command(start)));
    tree::draw(canvas, side, view);
}
