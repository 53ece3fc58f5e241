//! `gridhall contest`

mod progress;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::anyhow;
use clap::value_parser;
use gridhall_arena::Openings;
use gridhall_bots::Bot;
use gridhall_contest::{Contest, Error, Limits, OtherFiles, Settings, System, Unconfined};
use gridhall_games::Spec;
use gridhall_pairing::MAX_GAMES;

use crate::arena::{MarginArgs, read_openings};
use crate::stop_signal::{Interrupted, stop_flag};
use crate::usage::wrong_usage;
use progress::Progress;

/// The same number whatever `--games` is, so that raising that keeps the games played.
const OPENINGS: usize = 500;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum SystemName {
    #[value(alias = "round_robin")]
    RoundRobin,
    Swiss,
    Knockout,
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// It holds a folder for each entry, with bot.py, bot.js or run, and perhaps build
    folder: PathBuf,
    /// The game and its options, such as caro:size=9 or draughts:rules=english
    #[arg(long, value_name = "SPEC")]
    game: Spec,
    /// Where the results are published. With the same one, a contest goes on where it stopped
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Games in each match: every opening is played twice, with the sides swapped
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u16).range(1..=1000))]
    games: u16,
    /// Time for each turn, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    time_ms: u32,
    /// Who plays whom
    #[arg(long, value_enum, default_value = "round-robin")]
    system: SystemName,
    /// Rounds of a Swiss [default: two more than a knockout has]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=200))]
    rounds: Option<u8>,
    /// Our bots that take part too, such as random,easy
    #[arg(long, value_name = "BOT", value_delimiter = ',')]
    yardstick: Vec<String>,
    /// The site's heading [default: the folder's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// A file with an opening's moves on each line [default: short random ones]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Decides the draw, the openings and each turn's seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// Games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    #[command(flatten)]
    margins: MarginArgs,
    /// Where the entries' standard error and builds go [default: DIR.private]
    #[arg(long, value_name = "DIR")]
    private: Option<PathBuf>,
    /// How long an entry's build may take
    #[arg(long, value_name = "N", default_value_t = 120, value_parser = value_parser!(u32).range(1..))]
    build_seconds: u32,
    /// An entry's memory, in MiB
    #[arg(long, value_name = "N", default_value_t = 512, value_parser = value_parser!(u32).range(16..))]
    memory_mb: u32,
    /// An entry's processes and threads
    #[arg(long, value_name = "N", default_value_t = 32, value_parser = value_parser!(u32).range(1..=1024))]
    processes: u32,
    /// An entry's scratch folder, in MiB
    #[arg(long, value_name = "N", default_value_t = 64, value_parser = value_parser!(u32).range(1..))]
    disk_mb: u32,
    /// A file or folder that every entry may read too, such as a library
    #[arg(long, value_name = "PATH")]
    allow_read: Vec<PathBuf>,
    /// Let entries ask which paths exist, with their sizes and dates; for systems that refuse namespaces
    #[arg(long, conflicts_with = "trusted")]
    allow_stat: bool,
    /// Run the entries unconfined, with your rights and no limits
    #[arg(long, conflicts_with_all = ["memory_mb", "processes", "disk_mb", "allow_read"])]
    trusted: bool,
}

impl Args {
    fn system(&self) -> anyhow::Result<System> {
        match (self.system, self.rounds.map(usize::from)) {
            (SystemName::RoundRobin, None) => Ok(System::RoundRobin),
            (SystemName::RoundRobin | SystemName::Knockout, Some(_)) => {
                Err(wrong_usage("--rounds goes with --system swiss"))
            }
            _ if usize::from(self.games) > MAX_GAMES => {
                Err(wrong_usage(format!("--games is at most {MAX_GAMES}, except in a round robin")))
            }
            (SystemName::Swiss, rounds) => Ok(System::Swiss { rounds }),
            (SystemName::Knockout, None) => Ok(System::Knockout),
        }
    }

    fn settings(self) -> anyhow::Result<Settings> {
        let yardstick = |name: &String| {
            let bot = Bot::named(name.trim(), self.game);
            bot.map_err(|cause| wrong_usage(format!("--yardstick {name:?}: {cause}")))
        };
        if let Some(missing) = self.allow_read.iter().find(|path| !path.exists()) {
            return Err(wrong_usage(format!("--allow-read: there is no {}", missing.display())));
        }
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let Args { memory_mb, processes, disk_mb, .. } = self;
        Ok(Settings {
            system: self.system()?,
            yardsticks: self.yardstick.iter().map(yardstick).collect::<Result<_, _>>()?,
            openings: match &self.openings {
                Some(path) => read_openings(self.game, path)?,
                None => Openings::fair(self.game, OPENINGS, self.seed.into()),
            },
            entries: self.folder,
            out: self.out,
            private: self.private,
            title: self.title,
            games: self.games.into(),
            time: Duration::from_millis(self.time_ms.into()),
            margins: self.margins.margins(),
            seed: self.seed.into(),
            jobs: self.jobs.map_or_else(cores, usize::from),
            limits: Limits { memory_mb, processes, disk_mb },
            build_time: Duration::from_secs(self.build_seconds.into()),
            shared: self.allow_read,
            other_files: if self.allow_stat { OtherFiles::Visible } else { OtherFiles::Hidden },
            trusted: self.trusted,
        })
    }
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let (page, stop) = (args.out.join("index.html"), stop_flag()?);
    let advised = |error| match error {
        Error::Unconfined(Unconfined::NoNamespace(_)) => anyhow!(
            "{error}. Add --allow-stat to confine them without it: they still cannot open a file, \
             but can ask whether a path exists, and for its size and dates"
        ),
        Error::Unconfined(_) => {
            anyhow!("{error}. If you trust every entry's author, add --trusted")
        }
        Error::Interrupted => Interrupted("before the games began".into()).into(),
        other => other.into(),
    };
    let contest = Contest::open(args.settings()?).map_err(advised)?;
    let (logs, mut progress) = (contest.logs(), Progress::default());
    let results = contest.run(stop, &mut |event| progress.show(event));
    drop(progress);
    let results = results.map_err(advised)?;
    print!("{results}");
    eprintln!("The results are in {}", page.display());
    eprintln!("The entries' standard error, for you only, is in {}", logs.display());
    match results.games_left() {
        0 => Ok(()),
        left => {
            Err(Interrupted(format!("with {left} games left; the same command goes on")).into())
        }
    }
}
