//! What entries write to their standard error. Only the organiser gets it, and only so much.

use std::fs::{self, File};
use std::io::{self, PipeWriter, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use gridhall_protocol::text::is_unsafe;
use parking_lot::Mutex;

/// Of one run, this much of the start is kept, and as much of the end, where a crash is.
const KEPT: usize = 8 * 1024;
const MAX_LOG_BYTES: u64 = 1 << 20;
/// Only a process that has left its group, which a confined one cannot, keeps the pipe open so long.
const TIMEOUT: Duration = Duration::from_secs(2);

/// Collects one run's output.
#[derive(Clone, Default)]
pub(crate) struct Capture(Arc<Mutex<Option<Receiver<String>>>>);

impl Capture {
    /// The pipe to give the program. It never fills up.
    pub(crate) fn pipe(&self) -> io::Result<PipeWriter> {
        let (reader, writer) = io::pipe()?;
        let (sender, text) = mpsc::channel();
        thread::Builder::new().spawn(move || sender.send(start_and_end(reader)))?;
        *self.0.lock() = Some(text);
        Ok(writer)
    }

    /// Once the program has ended. Nothing in it can steer a terminal.
    pub(crate) fn text(&self) -> String {
        let text = self.0.lock().take().and_then(|text| text.recv_timeout(TIMEOUT).ok());
        let text = text.unwrap_or_default().replace(|it| is_unsafe(it) && !"\n\t".contains(it), "");
        // Java says that it has seen the options which the sandbox gives it.
        let is_own = |line: &&str| !line.starts_with("Picked up JAVA_TOOL_OPTIONS");
        text.lines().filter(is_own).flat_map(|line| [line, "\n"]).collect()
    }
}

fn start_and_end(mut output: impl Read) -> String {
    let (mut kept, mut left_out, mut buffer) = (Vec::new(), 0, vec![0; 64 * 1024]);
    while let Ok(length @ 1..) = output.read(&mut buffer) {
        kept.extend_from_slice(&buffer[..length]);
        if kept.len() > 2 * KEPT {
            left_out += kept.drain(KEPT..kept.len() - KEPT).len();
        }
    }
    if left_out > 0 {
        kept.splice(KEPT..KEPT, format!("\n[{left_out} bytes left out]\n").into_bytes());
    }
    String::from_utf8_lossy(&kept).into_owned()
}

/// One entry's file. A log that cannot be written stops no contest.
#[derive(Debug)]
pub(crate) struct Log(pub(crate) PathBuf);

impl Log {
    pub(crate) fn clear(&self) {
        let _ = fs::remove_file(&self.0);
    }

    pub(crate) fn add(&self, heading: &str, text: &str) {
        let length = fs::metadata(&self.0).map_or(0, |file| file.len());
        if text.is_empty() || length > MAX_LOG_BYTES {
            return;
        }
        let mut section = format!("==== {}\n{text}", heading.replace(is_unsafe, ""));
        if length + section.len() as u64 > MAX_LOG_BYTES {
            section += "==== This log is full.\n";
        }
        let file = File::options().create(true).append(true).open(&self.0);
        let _ = file.and_then(|mut file| file.write_all(section.as_bytes()));
    }
}

/// The line that most likely says what went wrong: a compiler's first error, or a traceback's end.
pub(crate) fn gist(text: &str) -> Option<String> {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_error = |line: &&str| ["error:", "error[", "Error:"].iter().any(|it| line.contains(it));
    Some(lines().find(is_error).or_else(|| lines().next_back())?.chars().take(200).collect())
}
