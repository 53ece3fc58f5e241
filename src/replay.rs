//! `gridhall replay`

mod plain;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, ensure};
use gridhall_client::{ReplayOptions, Reviewer};
use gridhall_games::record::{self, Record, RecordError, Verdict};
use gridhall_games::{Game, Seat, Spec};
use gridhall_protocol::Review;
use gridhall_protocol::training::Analysis;
use gridhall_server::review_game;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use crate::input::read_input;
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
        _ => read_input(&args.file)
            .with_context(|| format!("cannot read {}", args.file.display()))?,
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
                record.warnings.iter().for_each(|warning| eprintln!("game {number}: {warning}"));
                review.iter().for_each(|review| review.annotate(&mut record));
                writeln!(out, "{record}")?;
            }
            Ok(record) => plain::print(&mut out, number, &record, review)?,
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

fn to_json(record: &Record, review: Option<Review>) -> Value {
    let result = (record.result != Verdict::Unfinished).then(
        || json!({"winner": record.result.winner().map(Seat::index), "reason": record.reason}),
    );
    let mut line = json!({
        "game": record.game.spec().to_string(),
        "start": record.game.start_text(),
        "moves": record.game.plies().iter().map(|ply| &ply.text).collect::<Vec<_>>(),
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
