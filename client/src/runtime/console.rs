//! Raw mode, the alternate screen and the title, restored on exit and on a panic.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture, Event,
    EventStream,
};
use crossterm::style::Print;
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen, SetTitle,
};
use crossterm::{cursor, execute, queue};
use futures_util::StreamExt;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::paste::{self, Burst};
use crate::app::{App, Effect};
use crate::draw::draw;

/// xterm's stack of window titles.
const SAVE_TITLE: &str = "\x1b[22;0t";
const RESTORE_TITLE: &str = "\x1b[23;0t";

static TAKEN: AtomicBool = AtomicBool::new(false);

pub(super) struct Console {
    /// Never dropped: its own clean-up panics if the terminal has gone away.
    terminal: std::mem::ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    events: EventStream,
    burst: Burst,
    signals: Signals,
    mouse: bool,
    title: String,
}

fn restore_terminal() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), EndSynchronizedUpdate, DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        // Emptied first, for a terminal that has no such stack.
        let _ = execute!(io::stdout(), SetTitle(""), Print(RESTORE_TITLE));
        let _ = terminal::disable_raw_mode();
    }
}

impl Console {
    pub(super) fn check() -> io::Result<()> {
        match io::stdout().is_terminal() {
            true => Ok(()),
            false => {
                Err(io::Error::other("this needs a terminal; --help lists the other commands"))
            }
        }
    }

    pub(super) fn take() -> io::Result<Console> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore_terminal();
                report(panic);
            }));
        });
        Console::check()?;
        let signals = Signals::new()?;
        let terminal = Terminal::new(CrosstermBackend::new(BufWriter::new(io::stdout())))?;
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        let terminal = std::mem::ManuallyDrop::new(terminal);
        let console = Console {
            terminal,
            events: EventStream::new(),
            burst: Burst::default(),
            signals,
            mouse: false,
            title: String::new(),
        };
        execute!(
            io::stdout(),
            Print(SAVE_TITLE),
            EnterAlternateScreen,
            terminal::Clear(terminal::ClearType::All)
        )?;
        // Windows has no such mode for us, so there `Burst` finds the pastes.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(console)
    }

    pub(super) fn draw(&mut self, app: &mut App) -> io::Result<()> {
        if !TAKEN.load(Ordering::SeqCst) {
            return Err(io::Error::other("a part of the program has crashed"));
        }
        if self.mouse == app.wants_selection() {
            self.mouse = !self.mouse;
            match self.mouse {
                true => execute!(io::stdout(), EnableMouseCapture)?,
                false => execute!(io::stdout(), DisableMouseCapture)?,
            }
        }
        if self.title != app.title() {
            self.title = app.title();
            queue!(self.terminal.backend_mut(), SetTitle(&self.title))?;
        }
        // A terminal that knows this mode never shows half a frame.
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        self.terminal.draw(|frame| draw(frame, app))?;
        execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)
    }

    pub(super) fn ring_bell(&mut self) -> io::Result<()> {
        self.terminal.backend_mut().write_all(b"\x07")
    }

    /// Waits for input, a signal or the screen's next change, and tells `app`. Dropping the future
    /// loses nothing.
    pub(super) async fn next_input(&mut self, app: &mut App) -> io::Result<()> {
        let events = loop {
            let wait = if self.burst.is_empty() { app.redraw_interval() } else { paste::GAP };
            let event: Option<Event> = tokio::select! {
                event = self.events.next() => Some(event.ok_or(io::ErrorKind::UnexpectedEof)??),
                () = self.signals.next() => {
                    app.effects.push(Effect::Quit);
                    None
                }
                () = tokio::time::sleep(wait) => None,
            };
            let events = if cfg!(windows) { self.burst.feed(event) } else { Vec::from_iter(event) };
            if self.burst.is_empty() {
                break events;
            }
        };
        app.wall_time = jiff::Timestamp::now();
        app.tick(Instant::now());
        events.iter().for_each(|event| app.input(event));
        Ok(())
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        restore_terminal();
    }
}

/// The signals that ask a program to end.
#[cfg(unix)]
struct Signals(Vec<tokio::signal::unix::Signal>);

#[cfg(unix)]
impl Signals {
    fn new() -> io::Result<Signals> {
        use tokio::signal::unix::{SignalKind as Kind, signal};
        let kinds = [Kind::terminate(), Kind::hangup(), Kind::interrupt(), Kind::quit()];
        Ok(Signals(kinds.into_iter().map(signal).collect::<io::Result<_>>()?))
    }

    async fn next(&mut self) {
        use std::task::Poll;
        std::future::poll_fn(|context| {
            let came = self.0.iter_mut().any(|signal| signal.poll_recv(context).is_ready());
            if came { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
    }
}

#[cfg(not(unix))]
struct Signals;

#[cfg(not(unix))]
impl Signals {
    fn new() -> io::Result<Signals> {
        Ok(Signals)
    }

    async fn next(&mut self) {
        let _ = tokio::signal::ctrl_c().await;
    }
}
