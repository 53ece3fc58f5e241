use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{fmt, io, thread};

/// Work that was stopped, and when. What there was of it has been reported.
#[derive(Debug)]
pub(crate) struct Interrupted(pub(crate) String);

impl Interrupted {
    /// The shell's status for a command that Ctrl-C ended.
    pub(crate) const STATUS: u8 = 130;
}

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "interrupted {}", self.0)
    }
}

impl std::error::Error for Interrupted {}

/// A flag that [`stop_signal`] sets, for timed games that are not async. A second signal ends the process.
pub(crate) fn stop_flag() -> io::Result<&'static AtomicBool> {
    static STOP: AtomicBool = AtomicBool::new(false);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let first = runtime.block_on(async { refuse_suspension().and_then(|()| stop_signal()) })?;
    thread::Builder::new().spawn(move || {
        runtime.block_on(async {
            first.await;
            STOP.store(true, Relaxed);
            // `timeout` signals both its command and the command's group.
            tokio::time::sleep(std::time::Duration::from_millis(500)).await;
            if let Ok(second) = stop_signal() {
                second.await;
                std::process::exit(Interrupted::STATUS.into());
            }
        });
    })?;
    Ok(&STOP)
}

/// Makes Ctrl-Z do nothing: the clocks would run on, and forfeit the games in play.
fn refuse_suspension() -> io::Result<()> {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        let mut suspend = signal(SignalKind::from_raw(rustix::process::Signal::TSTP.as_raw()))?;
        tokio::spawn(async move {
            while suspend.recv().await.is_some() {
                eprintln!("timed games cannot be paused; Ctrl-C stops, and keeps the results");
            }
        });
    }
    Ok(())
}

/// Resolves on Ctrl-C or SIGTERM, either of which is caught from now on.
#[cfg(unix)]
pub(crate) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    // Past a limit on file size a write should fail, as on a full disk, and not end the process.
    let _ = signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub(crate) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
