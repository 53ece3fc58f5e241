//! An entry's private copy: building it and starting it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use gridhall_arena::Player;
use gridhall_sandbox::{Access, Limits, Sandbox, make_runnable};

use crate::log::{Capture, Log};
use crate::settings::Settings;
use crate::submission::{BUILDS, STARTS, first_of, name_of};

/// Compilers need more than a bot does.
const BUILD_LIMITS: Limits = Limits { memory_mb: 2048, processes: 128, disk_mb: 1024 };

#[derive(Debug)]
pub(crate) struct Program {
    pub(crate) sandbox: Arc<Sandbox>,
    /// The folder that was handed in, which is never changed.
    pub(crate) original: PathBuf,
    pub(crate) copy: PathBuf,
    pub(crate) log: Log,
}

/// Whether a copy is whole, and built if it needs that.
pub(crate) fn is_ready(copy: &Path) -> bool {
    ready_mark(copy).exists()
}

/// Beside the copy, out of its build's reach.
fn ready_mark(copy: &Path) -> PathBuf {
    copy.with_added_extension("ready")
}

impl Program {
    /// Runs its build script, if it has one. The error is what follows the entry's name.
    pub(crate) fn build(
        &self,
        settings: &Settings,
        output: &Capture,
        stop: &AtomicBool,
    ) -> Result<(), String> {
        let cannot = |cause: io::Error| format!("cannot be built: {cause}");
        if let Some(script) = first_of(&self.copy, &BUILDS) {
            let (mut command, pipe) = (command_for(&script), output.pipe().map_err(cannot)?);
            command.stdin(Stdio::null()).stdout(pipe.try_clone().map_err(cannot)?).stderr(pipe);
            let (read, write) = (vec![self.original.clone()], vec![self.copy.clone()]);
            let access = Access { read, write, limits: BUILD_LIMITS };
            let mut child = self.sandbox.spawn(command, &access).map_err(cannot)?;
            let since = Instant::now();
            let status = loop {
                match child.try_wait().map_err(cannot)? {
                    Some(status) => break status,
                    None if stop.load(Relaxed) || since.elapsed() > settings.build_time => {
                        return Err(format!(
                            "was not built in {} s",
                            settings.build_time.as_secs()
                        ));
                    }
                    None => thread::sleep(Duration::from_millis(10)),
                }
            };
            child.pause();
            match child.exceeded() {
                Some(limit) => return Err(format!("{limit} in its build")),
                None if !status.success() => return Err(format!("failed to build: {status}")),
                None => drop(child),
            }
            make_runnable(&self.copy).map_err(cannot)?;
        }
        if first_of(&self.copy, &STARTS).is_none() {
            return Err(format!("has no run, bot.py or bot.js{}", self.other_files()));
        }
        fs::write(ready_mark(&self.copy), "").map_err(cannot)
    }

    /// The first few, for whoever must find out what was handed in instead.
    fn other_files(&self) -> String {
        let items = fs::read_dir(&self.copy).into_iter().flatten().flatten();
        let mut names: Vec<_> = items.map(|item| name_of(&item.path())).collect();
        names.sort();
        names.truncate(3);
        if names.is_empty() { String::new() } else { format!(", but has {}", names.join(", ")) }
    }

    pub(crate) fn player(&self, settings: &Settings, errors: &Capture) -> Player {
        let (sandbox, errors, copy) =
            (Arc::clone(&self.sandbox), errors.clone(), self.copy.clone());
        let read = vec![self.copy.clone(), self.original.clone()];
        let access = Access { read, write: Vec::new(), limits: settings.limits };
        let launch = move |input, output| {
            let mut command =
                command_for(&first_of(&copy, &STARTS).ok_or(io::ErrorKind::NotFound)?);
            let program = name_of(Path::new(command.get_program()));
            command.stdin(input).stdout(output).stderr(errors.pipe()?);
            let failed = |cause| io::Error::other(format!("{program:?}: {cause}"));
            sandbox.spawn(command, &access).map_err(failed)
        };
        Player::launched(launch, settings.margins)
    }
}

/// What runs `file` in its own folder.
fn command_for(file: &Path) -> Command {
    let (folder, name) = (file.parent().unwrap_or(file), name_of(file));
    let interpreter = match name.to_lowercase().as_str() {
        "bot.py" => vec![if cfg!(windows) { "python" } else { "python3" }.into()],
        "bot.js" => vec!["node".into()],
        _ => interpreter_of(file),
    };
    let mut command = match interpreter.split_first() {
        Some((program, arguments)) => {
            let mut command = Command::new(program);
            command.args(arguments).arg(file);
            command
        }
        None => Command::new(file),
    };
    command.current_dir(folder);
    command
}

/// Nothing for a binary, or for a link, which only the sandbox may follow.
fn interpreter_of(file: &Path) -> Vec<String> {
    let mut start = Vec::new();
    if fs::symlink_metadata(file).is_ok_and(|about| about.is_file()) {
        let _ = File::open(file).and_then(|file| file.take(256).read_to_end(&mut start));
    }
    let text = String::from_utf8_lossy(&start);
    let Some(line) = text.lines().next().and_then(|line| line.strip_prefix("#!")) else {
        let is_script = !start.is_empty() && !start.contains(&0);
        return Vec::from_iter(is_script.then(|| "sh".into()));
    };
    let mut words: Vec<_> = line.split_whitespace().map(str::to_owned).collect();
    // The line may name a place on its author's machine, so the same name is looked up here.
    if let Some(program) = words.first_mut() {
        let is_system = ["/bin/", "/usr/"].iter().any(|folder| program.starts_with(folder));
        if !is_system || !Path::new(program).exists() {
            *program = name_of(Path::new(program));
        }
    }
    words
}
