//! What stands in for `linux/` on other systems, where nothing can be confined.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::group::Group;
use crate::limits::{Access, Exceeded};

#[derive(Debug)]
pub(crate) enum Confinement {}

impl Confinement {
    pub(crate) fn new(_: Vec<PathBuf>, _: &[PathBuf]) -> io::Result<Confinement> {
        Err(io::Error::other("it needs Linux on x86-64 or 64-bit Arm"))
    }

    pub(crate) fn apply(&self, _: &mut Command, _: &Access, _: Option<&Path>) -> io::Result<()> {
        match *self {}
    }
}

#[derive(Debug)]
pub(crate) enum Watchdog {}

impl Watchdog {
    pub(crate) fn start(_: &Group, _: Access) -> io::Result<Watchdog> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(crate) fn paused(&self) {}

    pub(crate) fn resumed(&self) {}

    pub(crate) fn exceeded(&self) -> Option<Exceeded> {
        None
    }
}

/// Does nothing on this system.
pub fn keep_to_share_of_cores(_share: usize, _shares: usize) {}
