//! `gridhall replay`

use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::{Context, ensure};
use gridhall_client::{ReplayOptions, Reviewer};
use gridhall_games::record::{self, Record, RecordError, Tree, Verdict};
use gridhall_games::{Game, Seat, Spec};
use gridhall_protocol::training::Analysis;
use gridhall_protocol::{Mistake, Review};
use gridhall_server::review_game;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use crate::output::Output;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A PDN, SGF, RIF, .psq or .rec file, a list of Caro cells or a link to gomocalc; - is
    /// standard input
    file: PathBuf,
    /// The game and its options, where the file does not name them
    #[arg(long, value_name = "SPEC")]
    game: Option<Spec>,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
    /// Print the games as PDN or SGF, with all their annotations
    #[arg(long, conflicts_with = "json")]
    export: bool,
    /// Have the bot go through each game, for the winning chances and the mistakes
    #[arg(long)]
    review: bool,
    /// Draw with ASCII alone
    #[arg(long)]
    ascii: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let bytes = match args.file.to_str() {
        // The link holds its moves, so nothing is fetched.
        Some(link) if link.contains("gomocalc") && link.contains("#/") => link.into(),
        _ => load(&args.file).with_context(|| format!("cannot read {}", args.file.display()))?,
    };
    if !args.json && !args.export && io::stdout().is_terminal() {
        return view(record::read(&bytes, args.game).collect(), &args);
    }
    let (mut all, mut bad) = (0, 0);
    let games = record::read(&bytes, args.game).inspect(|game| {
        all += 1;
        bad += usize::from(game.is_err());
    });
    print(games, &args).context("cannot write the games")?;
    ensure!(bad == 0, "{bad} of {all} games could not be read");
    Ok(())
}

struct OurBot;

impl Reviewer for OurBot {
    fn review(
        &self,
        game: &Game,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Option<Review> {
        review_game(game, stop, progress)
    }
}

fn view(games: Vec<Result<Record, RecordError>>, args: &Args) -> anyhow::Result<()> {
    if let [Err(cause)] = &games[..] {
        anyhow::bail!("{cause}");
    }
    let mut options = ReplayOptions::default();
    options.title = args.file.file_name().unwrap_or_default().to_string_lossy().into();
    options.theme.unicode &= !args.ascii;
    options.review_all = args.review;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    Ok(runtime.block_on(gridhall_client::replay(options, games, OurBot))?)
}

/// A file, or standard input for `-`.
pub(crate) fn load(file: &Path) -> io::Result<Vec<u8>> {
    if file != "-" {
        return std::fs::read(file);
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn print(games: impl Iterator<Item = Result<Record, RecordError>>, args: &Args) -> io::Result<()> {
    let mut out = BufWriter::new(Output);
    for (number, game) in (1..).zip(games) {
        let mut review = None;
        if let (Ok(record), true) = (&game, args.review) {
            // A review is slow, so the games before it are not kept waiting.
            out.flush()?;
            review = review_with_progress(number, &record.game);
        }
        match game {
            Ok(record) if args.json => writeln!(out, "{}", to_json(&record, review))?,
            Err(cause) if args.json => {
                writeln!(out, "{}", json!({"error": cause.to_string(), "line": cause.line()}))?;
            }
            Ok(mut record) if args.export => {
                review.iter().for_each(|review| review.annotate(&mut record));
                writeln!(out, "{record}")?;
            }
            Ok(record) => print_plainly(&mut out, number, &record, review)?,
            Err(cause) => eprintln!("game {number}: {cause}"),
        }
    }
    out.flush()
}

/// The bar is on standard error, and only if that is a terminal.
fn review_with_progress(number: usize, game: &Game) -> Option<Review> {
    let style = ProgressStyle::with_template("game {msg} {bar:24} {pos}/{len} turns");
    let bar = ProgressBar::new(0).with_style(style.ok()?).with_message(number.to_string());
    let review = review_game(game, &AtomicBool::new(false), &mut |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    review
}

fn moves(record: &Record) -> Vec<&str> {
    record.game.plies().iter().map(|ply| ply.text.as_str()).collect()
}

fn to_json(record: &Record, review: Option<Review>) -> Value {
    let result = (record.result != Verdict::Unfinished).then(
        || json!({"winner": record.result.winner().map(Seat::index), "reason": record.reason}),
    );
    let mut line = json!({
        "game": record.game.spec().to_string(),
        "start": record.game.start_text(),
        "moves": moves(record),
        "position": record.game.position_text(),
        "result": result,
        "players": record.players.0,
        "event": record.event,
        "site": record.site,
        "round": record.round,
        "date": record.date,
        "warnings": record.warnings,
    });
    if record.result == Verdict::BothLost {
        line["result"]["both_lost"] = json!(true);
    }
    if !record.tags.is_empty() {
        line["tags"] = json!(record.tags);
    }
    if !record.annotations.is_empty() {
        line["nodes"] = json!(Analysis::from(record).nodes);
    }
    if let Some(review) = review {
        line["review"] = json!(review);
    }
    line
}

fn print_plainly(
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
    let mut lines = vec![
        ("Players", Seat::BOTH.map(name).join(" against ")),
        ("Event", record.event.clone()),
        ("Round", record.round.clone()),
        ("Date", record.date.clone()),
        ("Start", record.game.start_text().unwrap_or_default()),
        ("Moves", moves(record).join(" ")),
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
