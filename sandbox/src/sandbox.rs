use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, io, thread};

use crate::child::Child;
use crate::folder::Scratch;
use crate::limits::{Access, Limits};
use crate::platform::{Confinement, Watchdog};
use crate::toolchains::Toolchains;

/// Starts programs, each with an empty scratch folder that `TMPDIR` names.
#[derive(Debug)]
pub struct Sandbox {
    /// Where the scratch folders are made.
    scratch: PathBuf,
    toolchains: Toolchains,
    confinement: Option<Confinement>,
    other_files: OtherFiles,
}

/// What a confined program knows of the files that it cannot open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherFiles {
    /// They seem not to exist. This needs a mount namespace.
    Hidden,
    /// It can ask whether a path exists, and for its size and dates.
    Visible,
}

/// Why programs cannot be confined on this system.
#[derive(Debug, thiserror::Error)]
pub enum Unconfined {
    /// All would work with [`OtherFiles::Visible`].
    #[error("this system refuses the namespace that hides your files from them: {0}")]
    NoNamespace(io::Error),
    /// Anything else.
    #[error(transparent)]
    Other(#[from] io::Error),
}

impl Sandbox {
    /// One whose programs have the caller's rights and environment, and no limits.
    pub fn trusting(scratch: PathBuf) -> Sandbox {
        let (toolchains, other_files) = (Toolchains::find(), OtherFiles::Visible);
        Sandbox { scratch, toolchains, confinement: None, other_files }
    }

    /// One whose programs can read the system, the user's toolchains and `shared`, but not the
    /// `secret` folders even where those lie inside. It fails where this system cannot confine.
    pub fn confining(
        scratch: PathBuf,
        shared: &[PathBuf],
        secret: &[PathBuf],
        other_files: OtherFiles,
    ) -> Result<Sandbox, Unconfined> {
        let mut sandbox = Sandbox::trusting(scratch);
        let readable = sandbox.toolchains.files().chain(shared.iter().cloned()).collect();
        sandbox.confinement = Some(Confinement::new(readable, secret)?);
        sandbox.try_out()?;
        // Tried on its own, so that a failure is known to be the namespace's.
        if other_files == OtherFiles::Hidden {
            sandbox.other_files = other_files;
            sandbox.try_out().map_err(Unconfined::NoNamespace)?;
        }
        Ok(sandbox)
    }

    /// Starts `command`, whose environment is set here.
    pub fn spawn(&self, mut command: Command, access: &Access) -> io::Result<Child> {
        let scratch = Scratch::new(&self.scratch)?;
        let is_hidden = self.other_files == OtherFiles::Hidden;
        let root = is_hidden.then(|| Scratch::new(&self.scratch)).transpose()?;
        let mut access = access.clone();
        access.write.push(scratch.0.clone());
        match &self.confinement {
            Some(confinement) => {
                command.env_clear().env("PATH", self.toolchains.path(None));
                command.env("HOME", &scratch.0).env("LANG", "C.UTF-8");
                // Java would size its heap by the machine's memory, and fail to start.
                let java = format!("-XX:MaxRAM={}m -XX:+UseSerialGC", access.limits.memory_mb);
                command.env("JAVA_TOOL_OPTIONS", java).env("OMP_NUM_THREADS", "1");
                confinement.apply(&mut command, &access, root.as_ref().map(|it| &*it.0))?;
            }
            None => drop(command.env("PATH", self.toolchains.path(env::var_os("PATH")))),
        }
        command.env("TMPDIR", &scratch.0);
        let mut child = Child::spawn(command)?;
        child.folders = root.into_iter().chain([scratch]).collect();
        if self.confinement.is_some() {
            child.watchdog = Some(Watchdog::start(&child.group, access)?);
        }
        Ok(child)
    }

    /// A container may forbid what the kernel has, and that must not pass for a program's fault.
    fn try_out(&self) -> io::Result<()> {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", ":"]).stdin(Stdio::null()).current_dir("/");
        let limits = Limits { memory_mb: 64, processes: 1, disk_mb: 1 };
        let access = Access { read: Vec::new(), write: Vec::new(), limits };
        let (mut child, since) = (self.spawn(command, &access)?, Instant::now());
        while since.elapsed() < Duration::from_secs(30) {
            match child.try_wait()? {
                Some(status) if status.success() => return Ok(()),
                Some(status) => {
                    return Err(io::Error::other(format!("a test run ended: {status}")));
                }
                None => thread::sleep(Duration::from_millis(1)),
            }
        }
        Err(io::Error::other("a test run did not end"))
    }
}
