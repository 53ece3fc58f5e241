//! The real client in a pseudo-terminal of 80×24.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use serde_json::Value;

use crate::common::{PATIENCE, Server, gridhall};

pub(crate) const ENTER: &str = "\r";
pub(crate) const ESC: &str = "\x1b";
pub(crate) const DOWN: &str = "\x1b[B";
pub(crate) const LEFT: &str = "\x1b[D";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const CTRL_C: &str = "\x03";
pub(crate) const CTRL_G: &str = "\x07";
pub(crate) const CTRL_N: &str = "\x0e";
pub(crate) const CTRL_R: &str = "\x12";
pub(crate) const PASSWORD: &str = "correct horse";

const FRAME_END: &[u8] = b"\x1b[?2026l";

/// What the client has done beside drawing.
#[derive(Default)]
struct Window {
    title: String,
    saved_titles: Vec<String>,
    bells: usize,
}

impl vt100::Callbacks for Window {
    fn audible_bell(&mut self, _: &mut vt100::Screen) {
        self.bells += 1;
    }

    fn set_window_title(&mut self, _: &mut vt100::Screen, title: &[u8]) {
        self.title = String::from_utf8_lossy(title).into();
    }

    fn unhandled_csi(
        &mut self,
        _: &mut vt100::Screen,
        _: Option<u8>,
        _: Option<u8>,
        params: &[&[u16]],
        end: char,
    ) {
        match (params, end) {
            ([[22], ..], 't') => self.saved_titles.push(self.title.clone()),
            ([[23], ..], 't') => self.title = self.saved_titles.pop().unwrap(),
            _ => {}
        }
    }
}

/// Where some text is on the screen, counted from 1 as the mouse counts.
#[derive(Clone, Copy, PartialEq)]
struct Place {
    x: usize,
    y: usize,
    begins_row: bool,
    /// The row that a list's cursor is in.
    cursor: Option<usize>,
}

impl Place {
    fn of(text: &str, screen: &str) -> Option<Place> {
        let rows = || (1..).zip(screen.lines());
        let (y, before) = rows().find_map(|(y, row)| Some((y, &row[..row.find(text)?])))?;
        let cursor = rows().find(|(_, row)| row.contains('▸')).map(|(y, _)| y);
        // Neither a banner nor a card of My games, which may have nothing to its left either.
        let begins_row =
            y > 2 && before.chars().count() < 20 && before.trim_matches([' ', '▸']).is_empty();
        Some(Place { x: before.chars().count() + 1, y, begins_row, cursor })
    }
}

pub(crate) struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser<Window>,
    /// The terminal's settings before the client began.
    cooked: String,
}

impl Terminal {
    /// Runs `gridhall` in `folder`, which also holds its data.
    pub(crate) fn run(folder: &Path, args: &[&str]) -> Terminal {
        Terminal::run_in("en", folder, args)
    }

    /// The same for a user whose system has these languages.
    pub(crate) fn run_in(languages: &str, folder: &Path, args: &[&str]) -> Terminal {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let cooked = format!("{:?}", pty.master.get_termios());
        let mut command = CommandBuilder::new(gridhall().get_program());
        command.args(args);
        command.cwd(folder);
        command.env("GRIDHALL_DATA", folder);
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        command.env("LANGUAGE", languages);
        command.env_remove("NO_COLOR");
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            // Only whole frames are passed on, and at the end whatever is left.
            let (mut bytes, mut held) = ([0; 8192], Vec::new());
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                held.extend(&bytes[..length]);
                if let Some(at) = held.windows(FRAME_END.len()).rposition(|it| it == FRAME_END) {
                    sender.send(held.drain(..at + FRAME_END.len()).collect()).ok();
                }
            }
            sender.send(held).ok();
        });
        let window = Window { title: "shell".into(), ..Window::default() };
        let (keys, parser) = (
            pty.master.take_writer().unwrap(),
            vt100::Parser::new_with_callbacks(24, 80, 0, window),
        );
        Terminal { child, master: pty.master, keys, output, parser, cooked }
    }

    /// A client at its home screen.
    pub(crate) fn player(folder: &Path, name: &str, args: &[&str]) -> Terminal {
        let mut terminal = Terminal::run(folder, &[&["--name", name], args].concat());
        terminal.sees("? help");
        terminal
    }

    /// A client of `server` at its home screen, with a profile of its own.
    pub(crate) fn visitor(server: &Server, name: &str) -> Terminal {
        let args = ["--server", &server.http.to_string(), "--profile", name];
        Terminal::player(server.folder.path(), name, &args)
    }

    /// A visitor who has registered their name, with [`PASSWORD`].
    pub(crate) fn member(server: &Server, name: &str) -> Terminal {
        let mut terminal = Terminal::visitor(server, name);
        terminal.click("Account").click("Register").sees("Once more");
        terminal.press(&format!("\r{PASSWORD}\r{PASSWORD}\r")).sees("You are registered");
        terminal
    }

    /// From the home screen, logs in as Ola.
    pub(crate) fn log_in(&mut self, password: &str) -> &mut Terminal {
        self.click("Account").click("Log in").sees("Username");
        self.press(&format!("ola\r{password}\r"))
    }

    /// From the home screen, joins a room by its code.
    pub(crate) fn join(&mut self, code: &Value) -> &mut Terminal {
        self.click("Join a game").sees("invite link");
        self.press(&format!("{}\r", code.as_str().unwrap()))
    }

    /// Leaves a live game.
    pub(crate) fn leave(&mut self) -> &mut Terminal {
        self.press(ESC).sees("Leave?").press("y").sees("Carry on")
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Terminal {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub(crate) fn paste(&mut self, text: &str) -> &mut Terminal {
        self.press(&format!("\x1b[200~{text}\x1b[201~"))
    }

    fn screen(&self) -> String {
        self.parser.screen().rows(0, u16::MAX).map(|row| row + "\n").collect()
    }

    /// Waits until `find` makes something of the screen.
    #[track_caller]
    pub(crate) fn until<T>(&mut self, what: &str, find: impl Fn(&str) -> Option<T>) -> T {
        self.wait(what, |terminal| find(&terminal.screen()))
    }

    #[track_caller]
    pub(crate) fn has_title(&mut self, title: &str) -> &mut Terminal {
        self.wait(title, |it| (it.parser.callbacks().title == title).then_some(()));
        self
    }

    /// How often the bell has rung so far.
    pub(crate) fn bells(&self) -> usize {
        self.parser.callbacks().bells
    }

    #[track_caller]
    fn wait<T>(&mut self, what: &str, find: impl Fn(&Terminal) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            self.output.try_iter().for_each(|bytes| self.parser.process(&bytes));
            if let Some(found) = find(self) {
                return found;
            }
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) if Instant::now() < deadline => self.parser.process(&bytes),
                _ => panic!("never saw {what:?}; the screen is\n{}", self.screen()),
            }
        }
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, text: &str) -> &mut Terminal {
        self.until(text, |screen| screen.contains(text).then_some(()));
        self
    }

    /// What the screen shows at this point must not have `text`.
    #[track_caller]
    pub(crate) fn lacks(&mut self, text: &str) -> &mut Terminal {
        assert!(!self.screen().contains(text), "{text:?} in\n{}", self.screen());
        self
    }

    /// Waits until `text` is off the screen.
    #[track_caller]
    pub(crate) fn loses(&mut self, text: &str) -> &mut Terminal {
        self.until(&format!("the end of {text}"), |screen| (!screen.contains(text)).then_some(()));
        self
    }

    /// Which of `texts` shows first.
    #[track_caller]
    pub(crate) fn sees_one_of(&mut self, texts: &[&str]) -> usize {
        self.until(&texts.join(" or "), |screen| {
            texts.iter().position(|text| screen.contains(text))
        })
    }

    /// Clicks on the first `text` on the screen. An item of the home menu is chosen instead, since
    /// that menu moves whenever the player's games change.
    #[track_caller]
    pub(crate) fn click(&mut self, text: &str) -> &mut Terminal {
        let (Place { x, y, .. }, is_in_menu) = self.until(text, |screen| {
            let is_home = screen.contains("Playing as") && !screen.contains('╭');
            Place::of(text, screen).map(|place| (place, is_home && place.begins_row))
        });
        if is_in_menu {
            return self.choose(text);
        }
        self.press(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    /// Opens the row with `text` in a list that the server may rearrange at any moment. A click could
    /// land on what has taken its place, but the cursor stays with its row. So this points at the row
    /// until the cursor is there, and presses Enter.
    #[track_caller]
    pub(crate) fn choose(&mut self, text: &str) -> &mut Terminal {
        let (deadline, mut tried) = (Instant::now() + PATIENCE, None);
        while Instant::now() < deadline {
            let place =
                self.until(text, |screen| Place::of(text, screen).filter(|it| Some(*it) != tried));
            if place.cursor == Some(place.y) {
                return self.press(ENTER);
            }
            self.press(&format!("\x1b[<35;{};{}M", place.x, place.y));
            tried = Some(place);
        }
        panic!("the cursor never came to {text:?}; the screen is\n{}", self.screen());
    }

    /// Waits for the turn, types a move, and waits for it in the list.
    #[track_caller]
    pub(crate) fn play(&mut self, text: &str) -> &mut Terminal {
        self.sees("Your move").press(&format!(":{text}\r"));
        let listed = |screen: &str| screen.lines().rev().skip(2).any(|row| row.contains(text));
        self.until(text, |screen| listed(screen).then_some(()));
        self
    }

    /// The code in the waiting room.
    pub(crate) fn code(&mut self) -> String {
        self.sees("Waiting for an opponent");
        self.until("a code", |screen| Some(screen.split_once("gridhall play ")?.1[..6].to_owned()))
    }

    pub(crate) fn resize(&mut self, cols: u16, rows: u16) -> &mut Terminal {
        self.parser.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub(crate) fn terminate(&mut self) -> &mut Terminal {
        use rustix::process::{Pid, Signal, kill_process};
        let pid = Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        kill_process(pid, Signal::TERM).unwrap();
        self
    }

    /// Waits for the end, checks that the terminal is as it was, and gives the exit status.
    #[track_caller]
    pub(crate) fn exit(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while let Ok(bytes) =
            self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            self.parser.process(&bytes);
        }
        assert!(Instant::now() < deadline, "it is still running:\n{}", self.screen());
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.cooked);
        assert_eq!(self.parser.callbacks().title, "shell");
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
            self.child.wait().ok();
        }
    }
}
