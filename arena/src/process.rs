//! An outside engine's process: no read or write waits past a deadline, and it never outlives us.

use std::io::{self, BufReader, PipeReader, PipeWriter, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use gridhall_sandbox::Child;

use crate::fault::Fault;
use crate::lines::Lines;

/// Lines that may wait in either direction.
const BACKLOG: usize = 64;
/// How long an engine gets to end by itself.
const GRACE: Duration = Duration::from_millis(300);
/// How soon a wait notices that it is called off.
pub(crate) const STOP_CHECK: Duration = Duration::from_millis(50);

/// How the shell ends when it does not find the command.
const NO_SUCH_COMMAND: i32 = if cfg!(windows) { 9009 } else { 127 };

/// Starts an engine with these as its standard input and output.
pub(crate) type Launcher = dyn Fn(PipeReader, PipeWriter) -> io::Result<Child> + Send;

/// The time that an engine has for an answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deadline<'a> {
    since: Instant,
    allowed: Duration,
    /// Ends the time early.
    stop: &'a AtomicBool,
}

impl<'a> Deadline<'a> {
    pub(crate) fn after(allowed: Duration, stop: &'a AtomicBool) -> Deadline<'a> {
        Deadline { since: Instant::now(), allowed, stop }
    }

    fn left(self) -> Option<Duration> {
        self.allowed.checked_sub(self.elapsed()).filter(|_| !self.stop.load(Relaxed))
    }

    pub(crate) fn elapsed(self) -> Duration {
        self.since.elapsed()
    }
}

/// A running engine. Dropping it ends the engine and all that it started.
#[derive(Debug)]
pub(crate) struct Process {
    child: Child,
    /// Whether a launcher started it, and not the shell. It then runs only in its own turns.
    is_launched: bool,
    input: Option<SyncSender<String>>,
    output: Receiver<String>,
    has_spoken: bool,
}

impl Process {
    /// Runs `launcher`, or else `command` in the shell.
    pub(crate) fn spawn(command: &str, launcher: Option<&Launcher>) -> Result<Process, Fault> {
        Process::try_spawn(command, launcher).map_err(|cause| Fault::CannotStart(cause.to_string()))
    }

    fn try_spawn(command: &str, launcher: Option<&Launcher>) -> io::Result<Process> {
        let (engine_input, mut writer) = io::pipe()?;
        let (reader, engine_output) = io::pipe()?;
        let (input, to_write) = mpsc::sync_channel::<String>(BACKLOG);
        let (read, output) = mpsc::sync_channel(BACKLOG);
        thread::Builder::new().spawn(move || {
            to_write.iter().try_for_each(|text| writer.write_all(text.as_bytes()))
        })?;
        thread::Builder::new()
            .spawn(move || Lines::new(BufReader::new(reader)).try_for_each(|l| read.send(l)))?;
        let child = match launcher {
            Some(launch) => launch(engine_input, engine_output)?,
            None => {
                let mut shell = shell(command);
                shell.stdin(engine_input).stdout(engine_output);
                Child::spawn(shell)?
            }
        };
        let is_launched = launcher.is_some();
        Ok(Process { child, is_launched, input: Some(input), output, has_spoken: false })
    }

    /// Ends its turn. It fails if the engine has gone past a limit.
    pub(crate) fn pause(&self) -> Result<(), Fault> {
        if self.is_launched {
            self.child.pause();
        }
        self.child.exceeded().map_or(Ok(()), |limit| Err(Fault::Exceeded(limit)))
    }

    pub(crate) fn resume(&self) {
        if self.is_launched {
            self.child.resume();
        }
    }

    /// Queues text for the engine. One that has died or stopped reading fails at the next read.
    pub(crate) fn send(&self, text: impl Into<String>) {
        if let Some(input) = &self.input {
            let _ = input.try_send(text.into());
        }
    }

    /// Reads lines until `answer` makes something of one.
    pub(crate) fn expect<T>(
        &mut self,
        deadline: Deadline<'_>,
        mut answer: impl FnMut(&str) -> Option<Result<T, Fault>>,
    ) -> Result<T, Fault> {
        while let Some(left) = deadline.left() {
            match self.output.recv_timeout(left.min(STOP_CHECK)) {
                Ok(line) => {
                    self.has_spoken = true;
                    if let Some(answer) = answer(&line) {
                        return answer;
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(self.exit_fault()),
            }
        }
        let (allowed, silent) = (deadline.allowed, !self.has_spoken);
        Err(Fault::Timeout { allowed, silent, spent: Duration::ZERO })
    }

    /// Closes the engine's input and lets it end by itself, if it is quick.
    pub(crate) fn close(&mut self) -> Option<ExitStatus> {
        self.input = None;
        self.resume();
        let since = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if since.elapsed() < GRACE => thread::sleep(Duration::from_millis(2)),
                ended => return ended.ok().flatten(),
            }
        }
    }

    fn exit_fault(&mut self) -> Fault {
        let status = self.close();
        if let Some(limit) = self.child.exceeded() {
            return Fault::Exceeded(limit);
        }
        let by_shell = !self.is_launched && !self.has_spoken;
        let Some(status) = status else {
            return Fault::Crashed("it closed its output".into());
        };
        match status.code() {
            Some(0) => {
                Fault::Crashed("it ended in mid-game: it must go on reading its input".into())
            }
            // These are the shell's own.
            Some(126) if by_shell => Fault::CannotStart(
                "it is not executable; put a script's interpreter before it".into(),
            ),
            Some(NO_SUCH_COMMAND) if by_shell => Fault::CannotStart("no such command".into()),
            _ => Fault::Crashed(status.to_string()),
        }
    }
}

#[cfg(unix)]
fn shell(command: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", command]);
    shell
}

#[cfg(windows)]
fn shell(command: &str) -> Command {
    use std::os::windows::process::CommandExt;

    let mut shell = Command::new("cmd");
    // `/S` keeps the command's own quotes. Without `exit`, an unknown command gives a plain 1.
    shell.args(["/D", "/S", "/C"]).raw_arg(format!("\"{command} & exit\""));
    shell
}
