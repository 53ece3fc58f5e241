//! The position editor: the board, and the pieces to put on it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::app::{ClickTarget, Command};
use crate::board::{Highlights, Scene};
use crate::draw::canvas::{Canvas, take};
use crate::draw::{board_layout, list};
use crate::language::t;
use crate::screen::{Editor, EditorCommand};
use crate::theme::{ACCENT, MUTED};

fn button(canvas: &mut Canvas, side: &mut Rect, label: &str, command: EditorCommand) {
    let row = take(side, 1);
    canvas.put(row, Line::styled(format!("[ {label} ]"), ACCENT.bold()));
    canvas.targets.push((row, ClickTarget::Command(Command::Editor(command))));
}

pub(in crate::draw) fn draw(canvas: &mut Canvas, area: Rect, editor: &Editor) {
    let view = &editor.view;
    let mut side = match editor.set_up() {
        None => board_layout::board(canvas, area, view, Some(editor.picker.highlights(&view.game))),
        Some(set_up) => {
            let highlights = Highlights { cursor: editor.picker.cursor, ..Highlights::default() };
            let scene = Scene::new(&view.game, view.bottom, canvas.app.theme, highlights);
            board_layout::picture(canvas, area, |space| {
                set_up.paint_placement(&editor.pieces, &scene, space)
            })
        }
    };
    if side.is_empty() {
        return;
    }
    let kinds = editor.kinds();
    if kinds.is_empty() {
        let text = t!("A position is the ball's path from the centre, so kick the ball along it.");
        side = canvas.paragraph(side, text, MUTED);
        take(&mut side, 1);
        button(canvas, &mut side, t!("Undo a step"), EditorCommand::Undo);
    } else {
        canvas.heading(take(&mut side, 1), t!("Pieces"), "Tab");
        for (index, (piece, name)) in kinds.iter().enumerate() {
            let target = ClickTarget::Command(Command::Editor(EditorCommand::Piece(index)));
            let row = list::row(canvas, &mut side, target, index == editor.kind);
            let count = editor.pieces.values().filter(|other| *other == piece).count();
            canvas.put(row, Line::raw(name.as_str()));
            canvas.put(row, Line::raw(format!("{count} ")).right_aligned());
        }
        side = canvas.paragraph(side, t!("The same piece again takes it off."), MUTED);
        take(&mut side, 1);
        button(canvas, &mut side, t!("Other side to move"), EditorCommand::Turn);
        button(canvas, &mut side, t!("Empty the board"), EditorCommand::Clear);
    }
    button(canvas, &mut side, t!("Standard start"), EditorCommand::Standard);
    button(canvas, &mut side, t!("Analyse"), EditorCommand::Done);
}
