use std::io;
use std::process::{self, Command, ExitStatus};

use crate::folder::Scratch;
use crate::group::Group;
use crate::limits::Exceeded;
use crate::platform::Watchdog;

/// A running program. Dropping it ends the program and all that it started.
#[derive(Debug)]
pub struct Child {
    // They are dropped in this order: the watchdog must not outlive the group's id, and the folders
    // can be removed only once nothing writes to them.
    pub(crate) watchdog: Option<Watchdog>,
    pub(crate) group: Group,
    process: Reaped,
    pub(crate) folders: Vec<Scratch>,
}

#[derive(Debug)]
struct Reaped(process::Child);

impl Drop for Reaped {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Child {
    /// Starts `command` with all the caller's rights, in a process group of its own.
    pub fn spawn(mut command: Command) -> io::Result<Child> {
        let group = Group::around(&mut command)?;
        Ok(Child { watchdog: None, group, process: Reaped(command.spawn()?), folders: Vec::new() })
    }

    /// How its first process ended, if it has.
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.process.0.try_wait()
    }

    /// Stops all its processes until [`Child::resume`]. On Windows it does nothing.
    pub fn pause(&self) {
        self.group.pause();
        self.watchdog.iter().for_each(Watchdog::paused);
    }

    /// Lets it run again.
    pub fn resume(&self) {
        self.watchdog.iter().for_each(Watchdog::resumed);
        self.group.resume();
    }

    /// The limit that it has been ended for.
    pub fn exceeded(&self) -> Option<Exceeded> {
        self.watchdog.as_ref()?.exceeded()
    }
}
