//! An outside engine's process: no read or write waits past a deadline, and it never outlives us.

use std::io::{self, BufReader, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::fault::Fault;
use crate::lines::Lines;

/// Lines that may wait in either direction.
const BACKLOG: usize = 64;
/// How long an engine gets to end by itself.
const GRACE: Duration = Duration::from_millis(300);

/// The time that an engine has for an answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deadline {
    since: Instant,
    allowed: Duration,
}

impl Deadline {
    pub(crate) fn after(allowed: Duration) -> Deadline {
        Deadline { since: Instant::now(), allowed }
    }

    pub(crate) fn elapsed(self) -> Duration {
        self.since.elapsed()
    }
}

/// A running shell command. Dropping it ends the command and all that it started.
#[derive(Debug)]
pub(crate) struct Process {
    child: Child,
    guard: Option<Child>,
    input: Option<SyncSender<String>>,
    output: Receiver<String>,
    has_spoken: bool,
}

impl Process {
    pub(crate) fn spawn(command: &str) -> Result<Process, Fault> {
        Process::try_spawn(command).map_err(|cause| Fault::CannotStart(cause.to_string()))
    }

    fn try_spawn(command: &str) -> io::Result<Process> {
        let (engine_input, mut writer) = io::pipe()?;
        let (reader, engine_output) = io::pipe()?;
        let (input, to_write) = mpsc::sync_channel::<String>(BACKLOG);
        let (read, output) = mpsc::sync_channel(BACKLOG);
        thread::Builder::new().spawn(move || {
            to_write.iter().try_for_each(|text| writer.write_all(text.as_bytes()))
        })?;
        thread::Builder::new()
            .spawn(move || Lines::new(BufReader::new(reader)).try_for_each(|l| read.send(l)))?;
        let (mut shell, guard) = guarded_shell(command)?;
        let child = shell.stdin(engine_input).stdout(engine_output).spawn()?;
        Ok(Process { child, guard, input: Some(input), output, has_spoken: false })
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
        deadline: Deadline,
        mut answer: impl FnMut(&str) -> Option<Result<T, Fault>>,
    ) -> Result<T, Fault> {
        while let Some(left) = deadline.allowed.checked_sub(deadline.elapsed()) {
            match self.output.recv_timeout(left) {
                Ok(line) => {
                    self.has_spoken = true;
                    if let Some(answer) = answer(&line) {
                        return answer;
                    }
                }
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return Err(self.exit_fault()),
            }
        }
        let (allowed, silent) = (deadline.allowed, !self.has_spoken);
        Err(Fault::Timeout { allowed, silent, spent: Duration::ZERO })
    }

    /// Closes the engine's input and lets it end by itself, if it is quick.
    pub(crate) fn close(&mut self) -> Option<ExitStatus> {
        self.input = None;
        let since = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if since.elapsed() < GRACE => thread::sleep(Duration::from_millis(2)),
                ended => return ended.ok().flatten(),
            }
        }
    }

    fn exit_fault(&mut self) -> Fault {
        let Some(status) = self.close() else {
            return Fault::Crashed("it closed its output".into());
        };
        match status.code() {
            Some(0) => {
                Fault::Crashed("it ended in mid-game: it must go on reading its input".into())
            }
            // These two are the shell's own.
            Some(126) if !self.has_spoken => Fault::CannotStart(
                "it is not executable; put a script's interpreter before it".into(),
            ),
            Some(127) if !self.has_spoken => Fault::CannotStart("no such command".into()),
            _ => Fault::Crashed(status.to_string()),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Waiting closes the guard's input, which is its signal.
        let _ = self.guard.as_mut().map(Child::wait);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The shell that will run `command`, in the process group of a guard that kills the whole group
/// when its input closes. The kernel closes that however we end, so this holds even for `SIGKILL`.
#[cfg(unix)]
fn guarded_shell(command: &str) -> io::Result<(Command, Option<Child>)> {
    use std::os::unix::process::CommandExt;

    let guard = Command::new("/bin/sh")
        .args(["-c", "trap '' HUP INT TERM; read -r line; kill -s KILL 0"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0)
        .spawn()?;
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", command]).process_group(guard.id().cast_signed());
    Ok((shell, Some(guard)))
}

#[cfg(windows)]
fn guarded_shell(command: &str) -> io::Result<(Command, Option<Child>)> {
    use std::os::windows::process::CommandExt;

    let mut shell = Command::new("cmd");
    shell.arg("/C").raw_arg(command).stderr(Stdio::inherit());
    Ok((shell, None))
}
