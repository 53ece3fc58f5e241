//! Who takes part: the entries, each copied as it is now, and our bots.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridhall_arena::Player;
use gridhall_bots::Bot;
use gridhall_protocol::text::clean;
use gridhall_sandbox::{Sandbox, remove_folder};

use crate::digest::Digest;
use crate::error::{Error, at};
use crate::folders::Folders;
use crate::log::{Capture, Log};
use crate::program::{Program, is_ready};
use crate::settings::Settings;
use crate::submission::{Submission, name_of};

#[derive(Debug)]
pub(crate) struct Entrant {
    /// No other has it. It may hold any character.
    pub(crate) name: String,
    /// It changes with the name and the content.
    pub(crate) version: String,
    pub(crate) kind: Kind,
}

#[derive(Debug)]
pub(crate) enum Kind {
    Entry(Program),
    Yardstick(Bot),
    /// Why, as what follows its name. It is published.
    Broken(String),
}

impl Entrant {
    pub(crate) fn broken(&self) -> Option<&str> {
        if let Kind::Broken(why) = &self.kind { Some(why) } else { None }
    }

    pub(crate) fn program(&self) -> Option<&Program> {
        if let Kind::Entry(program) = &self.kind { Some(program) } else { None }
    }

    /// For one game. A new one each time, so that no game depends on those before it.
    pub(crate) fn player(&self, settings: &Settings, errors: &Capture) -> Player {
        match &self.kind {
            Kind::Entry(program) => program.player(settings, errors),
            Kind::Yardstick(bot) => {
                Player::new(gridhall_arena::Entrant::Bot(*bot), settings.margins)
            }
            Kind::Broken(_) => unreachable!("a broken entry's games are not played"),
        }
    }
}

/// All are copied before any is started: a file that another thread's child holds open for writing
/// cannot be run.
pub(crate) fn gather(
    originals: Vec<PathBuf>,
    settings: &Settings,
    folders: &Folders,
    sandbox: &Arc<Sandbox>,
) -> Result<Vec<Entrant>, Error> {
    let mut entrants = Vec::new();
    for original in originals {
        let name = unused(name_of(&original), &entrants);
        let submission = match Submission::read(&original) {
            Ok(submission) => submission,
            Err(cause) => {
                let kind = Kind::Broken(format!("cannot be read: {cause}"));
                entrants.push(Entrant { name, version: String::new(), kind });
                continue;
            }
        };
        let version = Digest::of([&name, &submission.digest().hex()]).hex();
        let copy = folders.builds().join(&version);
        let log = Log(folders.logs().join(format!("{}.log", clean(&name))));
        let mut written = Ok(());
        if !is_ready(&copy) {
            log.clear();
            written = remove_folder(&copy).and_then(|()| submission.write(&copy));
        }
        let kind = match written {
            Ok(()) => Kind::Entry(Program { sandbox: Arc::clone(sandbox), original, copy, log }),
            // The copy's paths are longer than the original's.
            Err(cause) if cause.kind() == std::io::ErrorKind::InvalidFilename => {
                Kind::Broken(format!("cannot be copied: {cause}"))
            }
            Err(cause) => return Err(at(&copy)(cause)),
        };
        entrants.push(Entrant { name, version, kind });
    }
    remove_old_copies(&folders.builds(), &entrants);
    for &bot in &settings.yardsticks {
        let is_taken = entrants.iter().any(|entrant| entrant.name == bot.name());
        let mark = if is_taken { " (yardstick)" } else { "" };
        let name = unused(format!("{}{mark}", bot.name()), &entrants);
        let version = Digest::of([&name, bot.name(), env!("CARGO_PKG_VERSION")]).hex();
        entrants.push(Entrant { name, version, kind: Kind::Yardstick(bot) });
    }
    Ok(entrants)
}

fn unused(name: String, entrants: &[Entrant]) -> String {
    let numbered = (2..).map(|number| format!("{name} ({number})"));
    let is_free = |name: &String| entrants.iter().all(|other| other.name != *name);
    std::iter::once(name.clone()).chain(numbered).find(is_free).expect("the numbers go on")
}

fn remove_old_copies(builds: &Path, entrants: &[Entrant]) {
    for path in fs::read_dir(builds).into_iter().flatten().flatten().map(|item| item.path()) {
        if entrants.iter().all(|entrant| path.file_stem() != Some(entrant.version.as_ref())) {
            let _ = fs::remove_file(&path).or_else(|_| remove_folder(&path));
        }
    }
}
