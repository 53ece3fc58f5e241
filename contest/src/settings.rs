use std::path::PathBuf;
use std::time::Duration;

use gridhall_arena::{Margins, Openings};
use gridhall_bots::Bot;
use gridhall_games::Spec;
use gridhall_sandbox::{Limits, OtherFiles};

/// Who plays whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    /// Everyone plays everyone.
    RoundRobin,
    /// Each round pairs those with similar scores.
    Swiss {
        /// Without it, two more than a knockout would take.
        rounds: Option<usize>,
    },
    /// The winner of each match goes on.
    Knockout,
}

impl System {
    pub(crate) fn name(self) -> &'static str {
        match self {
            System::RoundRobin => "round_robin",
            System::Swiss { .. } => "swiss",
            System::Knockout => "knockout",
        }
    }
}

/// All that a contest is given.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The folder that holds a folder for each entry.
    pub entries: PathBuf,
    /// Where the site and the journal go. Nothing in it is secret.
    pub out: PathBuf,
    /// Where the entries' builds and logs go. Without it, beside `out`.
    pub private: Option<PathBuf>,
    /// The site's heading. Without it, the name of `entries`.
    pub title: Option<String>,
    /// Who plays whom.
    pub system: System,
    /// Our bots that take part.
    pub yardsticks: Vec<Bot>,
    /// Where the games start, which also says what game they are.
    pub openings: Openings,
    /// Games in each match.
    pub games: usize,
    /// The time for each turn.
    pub time: Duration,
    /// What an entry gets on top.
    pub margins: Margins,
    /// The draw, and every turn's seed, come from this one.
    pub seed: u64,
    /// How many games run at once.
    pub jobs: usize,
    /// What an entry may use in a game.
    pub limits: Limits,
    /// How long a build may take.
    pub build_time: Duration,
    /// More files and folders that every entry may read.
    pub shared: Vec<PathBuf>,
    /// Whether an entry can tell that other files exist.
    pub other_files: OtherFiles,
    /// Whether the entries run unconfined.
    pub trusted: bool,
}

impl Settings {
    pub(crate) fn spec(&self) -> Spec {
        self.openings.for_pair(0).spec()
    }

    /// All that could change a game between given players from a given opening.
    pub(crate) fn terms(&self) -> String {
        let Margins { turn, startup } = self.margins;
        let times = [self.time, turn, startup].map(|time| time.as_millis());
        let Limits { memory_mb, processes, disk_mb } = self.limits;
        let limits = (!self.trusted).then_some([memory_mb, processes, disk_mb]);
        format!("{} {times:?} {} {limits:?} {:?}", self.spec(), self.seed, self.shared)
    }
}
