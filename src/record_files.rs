//! Going through the games of several files.

use std::path::PathBuf;

use anyhow::ensure;
use gridhall_games::Spec;
use gridhall_games::record::{self, Record};

use crate::input::read_input;

/// How many games and files could not be read. Each has been named on standard error.
#[must_use]
pub(crate) struct Unread(usize);

impl Unread {
    pub(crate) fn into_result(self) -> anyhow::Result<()> {
        ensure!(self.0 == 0, "games or files that could not be read: {}", self.0);
        Ok(())
    }
}

/// A bad game or file does not stop the rest.
pub(crate) fn each_record(
    files: &[PathBuf],
    spec: Option<Spec>,
    mut visit: impl FnMut(Record) -> anyhow::Result<()>,
) -> anyhow::Result<Unread> {
    let mut unread = 0;
    for file in files {
        let mut report = |cause: &dyn std::fmt::Display| {
            eprintln!("{}: {cause}", file.display());
            unread += 1;
        };
        let Ok(bytes) = read_input(file).inspect_err(|cause| report(cause)) else { continue };
        let records = record::read(&bytes, spec);
        if let Some(warning) = records.warning() {
            eprintln!("{}: {warning}", file.display());
        }
        for record in records {
            match record {
                Ok(record) => visit(record)?,
                Err(cause) => report(&cause),
            }
        }
    }
    Ok(Unread(unread))
}
