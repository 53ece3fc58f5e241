//! A game as labelled lines of text.

use std::io::{self, Write};

use gridhall_games::record::{Record, Tree, Verdict};
use gridhall_games::{Game, Seat, Spec};
use gridhall_protocol::{Mistake, Review};

pub(super) fn print(
    out: &mut impl Write,
    number: usize,
    record: &Record,
    review: Option<Review>,
) -> io::Result<()> {
    let name = |seat: Seat| match record.players[seat].as_str() {
        "" => format!("seat {}", seat.index()),
        name => name.into(),
    };
    let result = match record.result {
        Verdict::Win(seat) => format!("{} won", name(seat)),
        Verdict::Draw => "a draw".into(),
        Verdict::BothLost => "both lost".into(),
        Verdict::Unfinished => "unfinished".into(),
    };
    let reason = record.reason.as_ref().map(|reason| format!(" ({reason})")).unwrap_or_default();
    writeln!(out, "Game {number}: {}", record.game.spec())?;
    let moves: Vec<_> = record.game.plies().iter().map(|ply| ply.text.as_str()).collect();
    let mut lines = vec![
        ("Players", Seat::BOTH.map(name).join(" against ")),
        ("Event", record.event.clone()),
        ("Round", record.round.clone()),
        ("Date", record.date.clone()),
        ("Start", record.game.start_text().unwrap_or_default()),
        ("Moves", moves.join(" ")),
        ("Position", record.game.position_text()),
        ("Result", result + &reason),
        ("Warning", record.warnings.join("; ")),
    ];
    lines.extend(
        record.tags.iter().map(|(name, value)| ("Tag", one_line(&format!("{name}: {value}")))),
    );
    lines.extend(notes(&record.tree()));
    if let Some(Review { chances, mistakes, .. }) = review {
        let chances: Vec<_> = chances.iter().map(u8::to_string).collect();
        lines.push(("Chances", format!("{} (% for {})", chances.join(" "), name(Seat::First))));
        for mistake in &mistakes {
            let who = name(Seat::from(mistake.seat));
            lines.push(("Mistake", describe(&record.game, mistake, &who)));
        }
        lines.extend(mistakes.is_empty().then(|| ("Mistakes", "none".into())));
    }
    for (label, text) in lines.iter().filter(|(_, text)| !text.is_empty()) {
        writeln!(out, "  {label:<9}{text}")?;
    }
    writeln!(out)
}

fn one_line(text: &str) -> String {
    text.replace('\n', " ")
}

/// A line for each variation and each note, which say where they are by the moves before them.
fn notes(tree: &Tree) -> Vec<(&'static str, String)> {
    let mut lines = Vec::new();
    for id in tree.preorder() {
        let (node, parent) = (&tree[id], &tree[tree[id].parent]);
        let is_past_the_end =
            tree.end == Some(parent.depth) && tree.main_line().last().unwrap_or(&0) == &node.parent;
        if id != Tree::ROOT && (parent.children[0] != id || is_past_the_end) {
            let moves: Vec<_> = tree.line_from(id).map(|id| tree[id].text()).collect();
            let after = if node.parent == Tree::ROOT { "the start" } else { parent.text() };
            lines.push((
                "Line",
                format!("after {after}, at move {}: {}", node.depth, moves.join(" ")),
            ));
        }
        if !node.note.comment.is_empty() || !node.note.marks.is_empty() {
            let place = if id == Tree::ROOT {
                "the start".into()
            } else {
                format!("move {}, {}", node.depth, node.text())
            };
            let text =
                format!("{place}{} {}", node.note.marks_text(), one_line(&node.note.comment));
            lines.push(("Note", text.trim_end().into()));
        }
    }
    lines
}

/// Numbered as in a move list, where a number covers a turn of each side.
fn describe(game: &Game, mistake: &Mistake, who: &str) -> String {
    let (before, after) = game.plies().split_at(mistake.ply);
    let number = before.chunk_by(|a, b| a.seat == b.seat).count() / 2 + 1;
    let turn = after.iter().take_while(|ply| ply.seat == Seat::from(mistake.seat));
    let gap = if matches!(game.spec(), Spec::Soccer(_)) { "" } else { " " };
    let played = turn.map(|ply| ply.text.as_str()).collect::<Vec<_>>().join(gap);
    let (grade, lost, better) = (mistake.grade, mistake.lost, mistake.better.moves.join(gap));
    format!("{number}. {played} by {who}, {grade} (-{lost}%); better was {better}")
}
