//! The results: a table for the terminal through `Display`, and the files that are published.

mod elo;
mod files;
mod replay;
mod standings;

use std::fmt;

use gridhall_games::Spec;
use gridhall_protocol::text::clean;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::entrant::Entrant;
use crate::folders::Folders;
use crate::journal::Played;
use crate::schedule::{Fixture, Schedule};
use crate::settings::Settings;
use crate::submission::name_of;
use standings::Line;

/// Wider names are not cut, but move the rest of their line.
const NAME_COLUMNS: usize = 32;

/// A contest's results, whole or so far.
#[derive(Debug, Serialize)]
pub struct Results {
    title: String,
    #[serde(skip)]
    spec: Spec,
    game: String,
    system: &'static str,
    games_per_match: usize,
    time_ms: u128,
    seed: u64,
    confined: bool,
    games_left: usize,
    standings: Vec<Line>,
    games: Vec<GameLine>,
}

/// One game of the results. Its pairs are by seat.
#[derive(Debug, Serialize)]
struct GameLine {
    number: usize,
    round: usize,
    players: [String; 2],
    points: [f64; 2],
    /// The rule that ended it, a kind of forfeit, or `broken`.
    reason: String,
    /// What each did to forfeit.
    forfeits: [Option<String>; 2],
    #[serde(skip)]
    seats: [usize; 2],
    #[serde(skip)]
    played: Option<Played>,
}

impl GameLine {
    fn new(number: usize, fixture: &Fixture, played: Option<Played>, all: &[Entrant]) -> GameLine {
        let entrants = fixture.seats.map(|entrant| &all[entrant]);
        let points = [0, 1].map(|seat| match &played {
            Some(played) => played.winner.map_or(0.5, |winner| f64::from(winner == seat)),
            None => f64::from(entrants[seat].broken().is_none()),
        });
        let forfeits = [0, 1].map(|seat| match &played {
            Some(played) => played.forfeit.clone().filter(|_| played.winner != Some(seat)),
            None => entrants[seat].broken().map(str::to_owned),
        });
        GameLine {
            number,
            round: fixture.round,
            players: entrants.map(|entrant| entrant.name.clone()),
            points,
            reason: played.as_ref().map_or("broken", |played| &played.reason).into(),
            forfeits,
            seats: fixture.seats,
            played,
        }
    }
}

impl Results {
    pub(crate) fn new(
        entrants: &[Entrant],
        settings: &Settings,
        folders: &Folders,
        mut schedule: Schedule,
    ) -> Results {
        let games: Vec<_> = (1..)
            .zip(std::mem::take(&mut schedule.done))
            .map(|(number, (fixture, played))| GameLine::new(number, &fixture, played, entrants))
            .collect();
        Results {
            title: settings.title.clone().unwrap_or_else(|| name_of(&folders.entries)),
            spec: settings.spec(),
            game: settings.spec().to_string(),
            system: settings.system.name(),
            games_per_match: settings.games,
            time_ms: settings.time.as_millis(),
            seed: settings.seed,
            confined: !settings.trusted,
            games_left: schedule.left(),
            standings: standings::table(entrants, &games, &schedule, settings),
            games,
        }
    }

    /// How many games are yet to be played.
    pub fn games_left(&self) -> usize {
        self.games_left
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.standings.iter().map(|line| clean(&line.name)).collect();
        let width = names.iter().map(|name| name.width()).max().unwrap_or(0).min(NAME_COLUMNS);
        writeln!(f, "    {:width$}  Points  Games  Byes  Forfeits   Elo  95% interval", "")?;
        for (line, name) in self.standings.iter().zip(names) {
            let Line { rank, points, games, byes, forfeits, .. } = line;
            let gap = width.saturating_sub(name.width());
            write!(f, "{rank:>3} {name}{:gap$}{points:>8.1}{games:>7}{byes:>6}{forfeits:>10}", "")?;
            match (line.elo.zip(line.elo_interval), &line.broken) {
                (Some((elo, [low, high])), _) => writeln!(f, "{elo:>6}  {low} to {high}")?,
                (None, Some(_)) => writeln!(f, "        broken")?,
                (None, None) => writeln!(f)?,
            }
        }
        Ok(())
    }
}
