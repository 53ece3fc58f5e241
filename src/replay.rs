//! `gridhall replay`

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use gridhall_games::record::{self, Record, RecordError, Verdict};
use gridhall_games::{Seat, Spec};
use serde_json::{Value, json};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A PDN, SGF or Piskvork file, or a list of Caro cells; - is standard input
    file: PathBuf,
    /// The game and its options, where the file does not name them
    #[arg(long, value_name = "SPEC")]
    game: Option<Spec>,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
    /// Draw with ASCII alone
    #[arg(long)]
    ascii: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let bytes = load(&args.file).with_context(|| format!("cannot read {}", args.file.display()))?;
    if !args.json && io::stdout().is_terminal() {
        let games: Vec<_> = record::read(&bytes, args.game).collect();
        if let [Err(cause)] = &games[..] {
            anyhow::bail!("{cause}");
        }
        let title = args.file.file_name().unwrap_or_default().to_string_lossy();
        let mut look = gridhall_client::Look::detect();
        look.unicode &= !args.ascii;
        return Ok(gridhall_client::replay(&title, games, look)?);
    }
    let (mut all, mut bad) = (0, 0);
    let games = record::read(&bytes, args.game).inspect(|game| {
        all += 1;
        bad += usize::from(game.is_err());
    });
    match print(games, args.json) {
        // A reader such as `head` has seen enough.
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => return Ok(()),
        printed => printed.context("cannot write the games")?,
    }
    ensure!(bad == 0, "{bad} of {all} games could not be read");
    Ok(())
}

fn load(file: &Path) -> io::Result<Vec<u8>> {
    if file != "-" {
        return std::fs::read(file);
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn print(games: impl Iterator<Item = Result<Record, RecordError>>, json: bool) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for (number, game) in (1..).zip(games) {
        match game {
            Ok(record) if json => writeln!(out, "{}", to_json(&record))?,
            Err(cause) if json => {
                writeln!(out, "{}", json!({"error": cause.to_string(), "line": cause.line()}))?;
            }
            Ok(record) => print_plainly(&mut out, number, &record)?,
            Err(cause) => eprintln!("game {number}: {cause}"),
        }
    }
    out.flush()
}

fn moves(record: &Record) -> Vec<&str> {
    record.game.plies().iter().map(|ply| ply.text.as_str()).collect()
}

fn to_json(record: &Record) -> Value {
    let result = (record.result != Verdict::Unfinished).then(
        || json!({"winner": record.result.winner().map(Seat::index), "reason": record.reason}),
    );
    json!({
        "game": record.game.spec().to_string(),
        "start": record.game.start_text(),
        "moves": moves(record),
        "position": record.game.position_text(),
        "result": result,
        "players": record.players.0,
        "event": record.event,
        "date": record.date,
        "warnings": record.warnings,
    })
}

fn print_plainly(out: &mut impl Write, number: usize, record: &Record) -> io::Result<()> {
    let name = |seat: Seat| match record.players[seat].as_str() {
        "" => format!("seat {}", seat.index()),
        name => name.into(),
    };
    let result = match record.result {
        Verdict::Win(seat) => format!("{} won", name(seat)),
        Verdict::Draw => "a draw".into(),
        Verdict::Unfinished => "unfinished".into(),
    };
    let reason = record.reason.as_ref().map(|reason| format!(" ({reason})")).unwrap_or_default();
    writeln!(out, "Game {number}: {}", record.game.spec())?;
    let lines = [
        ("Players", Seat::BOTH.map(name).join(" against ")),
        ("Event", record.event.clone()),
        ("Date", record.date.clone()),
        ("Start", record.game.start_text().unwrap_or_default()),
        ("Moves", moves(record).join(" ")),
        ("Position", record.game.position_text()),
        ("Result", result + &reason),
        ("Warning", record.warnings.join("; ")),
    ];
    for (label, text) in lines.iter().filter(|(_, text)| !text.is_empty()) {
        writeln!(out, "  {label:<9}{text}")?;
    }
    writeln!(out)
}
