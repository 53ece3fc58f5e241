//! A contest from start to end: gathering the entries, trying them, playing and publishing.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gridhall_arena::{Fault, FinishedGame};
use gridhall_bots::Limits;
use gridhall_protocol::text::clean;
use gridhall_sandbox::Sandbox;

use crate::digest::Digest;
use crate::entrant::{self, Entrant, Kind};
use crate::error::{Error, at};
use crate::folders::{Folders, is_output};
use crate::journal::{Journal, Played};
use crate::log::Capture;
use crate::program::is_ready;
use crate::results::Results;
use crate::schedule::{Fixture, Schedule};
use crate::settings::Settings;
use crate::submission::{self, name_of};
use crate::trial::{self, Problem};
use crate::workers::in_parallel;

const MAX_ENTRANTS: usize = 200;

/// What the organiser is told while a contest runs. Its text cannot steer a terminal.
#[derive(Clone, Debug)]
pub enum Event {
    /// A stray file, or an entry that failed its trial. It may quote the entry's standard error.
    Note(String),
    /// How far the trials have come.
    Trials {
        /// Entries tried.
        done: usize,
        /// Entries to try.
        total: usize,
    },
    /// How far the games have come. The first tells how many the journal already had.
    Games {
        /// Games played.
        done: usize,
        /// Games to play in all, as far as is known.
        total: usize,
    },
}

/// A contest whose folders are locked, and whose entries are copied.
#[derive(Debug)]
pub struct Contest {
    settings: Settings,
    folders: Folders,
    journal: Journal,
    entrants: Vec<Entrant>,
    strays: Vec<PathBuf>,
}

impl Contest {
    /// Runs nothing of any entry's.
    pub fn open(settings: Settings) -> Result<Contest, Error> {
        let source = &settings.entries;
        let found = source.canonicalize().and_then(|folder| submission::find(&folder));
        let (mut originals, strays) = found.map_err(at(source))?;
        originals.retain(|folder| !is_output(folder, &settings));
        let count = originals.len() + settings.yardsticks.len();
        if originals.is_empty() || !(2..=MAX_ENTRANTS).contains(&count) {
            let (source, entries) = (source.display(), originals.len());
            return Err(Error::Unsuitable(format!(
                "a contest needs 2 to {MAX_ENTRANTS} entrants, yardsticks included, with a folder \
                 for each entry; {source} has {entries}"
            )));
        }
        let (folders, journal) = Folders::open(&settings)?;
        let journal = Journal::read(journal).map_err(at(&folders.journal()))?;
        let own = [&folders.entries, &folders.out, &folders.private];
        let secret: Vec<_> = own.into_iter().chain(&originals).cloned().collect();
        let sandbox = Arc::new(match settings.trusted {
            true => Sandbox::trusting(folders.scratch()),
            false => Sandbox::confining(
                folders.scratch(),
                &settings.shared,
                &secret,
                settings.other_files,
            )
            .map_err(Error::Unconfined)?,
        });
        let entrants = entrant::gather(originals, &settings, &folders, &sandbox)?;
        Ok(Contest { settings, folders, journal, entrants, strays })
    }

    /// The folder with each entry's standard error.
    pub fn logs(&self) -> PathBuf {
        self.folders.logs()
    }

    /// Plays what the journal lacks, or until `stop` is set, and publishes the results.
    pub fn run(mut self, stop: &AtomicBool, tell: &mut dyn FnMut(Event)) -> Result<Results, Error> {
        for stray in &self.strays {
            tell(note(&name_of(stray), "is not a folder, and so no entry"));
        }
        self.try_entries(stop, tell)?;
        loop {
            let schedule = Schedule::new(&self.entrants, &self.settings, &self.journal)?;
            let (mut done, total) = (schedule.played(), schedule.played() + schedule.left());
            tell(Event::Games { done, total });
            if schedule.due.is_empty() || stop.load(Relaxed) {
                let results = Results::new(&self.entrants, &self.settings, &self.folders, schedule);
                results.publish(&self.folders.out)?;
                return Ok(results);
            }
            let Contest { entrants, settings, journal, folders, .. } = &mut self;
            let work = |fixture: &Fixture| play(fixture, entrants, settings, stop);
            in_parallel(&schedule.due, settings.jobs, work, |fixture, played| {
                journal.add_game(fixture.key.clone(), played?).map_err(at(&folders.journal()))?;
                done += 1;
                tell(Event::Games { done, total });
                Ok::<_, Error>(())
            })?;
        }
    }

    /// One that has passed is not tried again, so that going on cannot change who is broken. One that
    /// is broken always is: the cause may have been this machine's.
    fn try_entries(&mut self, stop: &AtomicBool, tell: &mut dyn FnMut(Event)) -> Result<(), Error> {
        let Contest { entrants, settings, journal, folders, .. } = self;
        let key = |entrant: &Entrant| Digest::of([&entrant.version, &settings.terms()]).hex();
        let mut untried = Vec::new();
        for (number, entrant) in entrants.iter().enumerate() {
            match &entrant.kind {
                Kind::Broken(why) => tell(note(&entrant.name, &format!("is broken: it {why}"))),
                Kind::Entry(it) if !(is_ready(&it.copy) && journal.has_passed(&key(entrant))) => {
                    untried.push((number, it));
                }
                _ => {}
            }
        }
        let (mut done, total, mut broken) = (0, untried.len(), Vec::new());
        tell(Event::Trials { done, total });
        let work = |&(_, program): &(usize, _)| {
            let problem = (!stop.load(Relaxed)).then(|| trial::run(program, settings, stop));
            problem.filter(|_| !stop.load(Relaxed))
        };
        in_parallel(&untried, settings.jobs, work, |&(number, _), problem| {
            let entrant = &entrants[number];
            problem.iter().for_each(|problem| tell(note(&entrant.name, &problem.to_string())));
            match problem {
                Some(Problem { is_broken: true, cause, .. }) => broken.push((number, cause)),
                _ => journal.add_trial(key(entrant)).map_err(at(&folders.journal()))?,
            }
            done += 1;
            tell(Event::Trials { done, total });
            Ok::<_, Error>(())
        })?;
        for (number, why) in broken {
            entrants[number].kind = Kind::Broken(why);
        }
        if done < total { Err(Error::Interrupted) } else { Ok(()) }
    }
}

fn note(name: &str, text: &str) -> Event {
    Event::Note(clean(&format!("{name} {text}")))
}

/// `None` if it was stopped.
fn play(
    fixture: &Fixture,
    entrants: &[Entrant],
    settings: &Settings,
    stop: &AtomicBool,
) -> Option<Result<Played, Error>> {
    let seated = fixture.seats.map(|entrant| (&entrants[entrant], Capture::default()));
    let mut players = seated.each_ref().map(|(entrant, errors)| entrant.player(settings, errors));
    let limits = Limits { time: settings.time, stop, seed: fixture.seed };
    let finished = FinishedGame::play(1, fixture.opening(settings), &mut players, limits)?;
    let forfeit = finished.forfeited();
    for (seat, (entrant, errors)) in seated.iter().enumerate() {
        let mut text = errors.text();
        match forfeit.filter(|&(by, _)| by == seat) {
            Some((_, fault @ Fault::CannotStart(_))) => {
                return Some(Err(Error::CannotStart(clean(&format!("{} {fault}", entrant.name)))));
            }
            Some((_, fault)) => text += &format!("[It {fault}]\n"),
            None => {}
        }
        let (round, rival) = (fixture.round, &seated[1 - seat].0.name);
        let heading = format!("Round {round}, in seat {seat} against {rival}");
        entrant.program().inspect(|program| program.log.add(&heading, &text));
    }
    Some(Ok(Played::from(&finished)))
}
