use std::error::Error;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use gridhall_bots::thinking_time;
use gridhall_games::Game;

use super::message::Message;
use super::notation::{GAME, read_move, read_position, write_move, write_position};
use crate::clock::safely_within;
use crate::protocols::built_in::{BuiltInEngine, DEFAULT_TIME};

/// An analysis ends at `stop`, or after this.
const LONGEST: Duration = Duration::from_secs(24 * 60 * 60);

pub(crate) fn serve(
    mut engine: BuiltInEngine,
    mut lines: impl Iterator<Item = String>,
    output: impl Write + Send,
) -> io::Result<()> {
    let output = Mutex::new(output);
    let say = |text: &str| {
        let mut output = output.lock().unwrap_or_else(PoisonError::into_inner);
        writeln!(output, "{text}").and_then(|()| output.flush())
    };
    let mut game = Some(Game::new(GAME));
    let (mut time, mut held) = (DEFAULT_TIME, None);
    while let Some(line) = held.take().or_else(|| lines.next()) {
        let message = Message::parse(&line);
        match message.command {
            "hub" => say(&format!(
                "id name=Gridhall version={}\n\
                 param name=variant value=normal type=enum values=normal\nwait",
                env!("CARGO_PKG_VERSION")
            ))?,
            "set-param" if is_other_variant(&message) => say(&error("the only variant is normal"))?,
            "init" => say("ready")?,
            "ping" => say("pong")?,
            "pos" => match read_game(&message) {
                Ok(read) => game = Some(read),
                Err(cause) => {
                    game = None;
                    say(&error(&cause.to_string()))?;
                }
            },
            "level" => time = time_for(&message).unwrap_or(time),
            "go" => {
                let stop = AtomicBool::new(false);
                held = thread::scope(|scope| {
                    let search = || say(&search(&mut engine, game.as_ref(), time, &stop));
                    let search = scope.spawn(search);
                    let next = listen(&mut lines, &stop, say);
                    search.join().map_err(|_| io::Error::other("the search failed"))??;
                    next
                })?;
            }
            "quit" => break,
            _ => {}
        }
    }
    Ok(())
}

/// Answers what may come during a search, up to the first line that must wait for its end.
fn listen(
    lines: impl Iterator<Item = String>,
    stop: &AtomicBool,
    say: impl Fn(&str) -> io::Result<()>,
) -> io::Result<Option<String>> {
    let mut next = Ok(None);
    for line in lines {
        match Message::parse(&line).command {
            "ping" => next = say("pong").map(|()| None),
            "stop" => stop.store(true, Relaxed),
            "quit" => {
                next = Ok(Some(line));
                break;
            }
            "hub" | "init" | "new-game" | "pos" | "level" | "go" => return Ok(Some(line)),
            _ => {}
        }
    }
    stop.store(true, Relaxed);
    next
}

fn search(
    engine: &mut BuiltInEngine,
    game: Option<&Game>,
    time: Duration,
    stop: &AtomicBool,
) -> String {
    let Some(game) = game else { return error("the last position was refused") };
    // Whether a draw by repetition or move limit ends the game is for the manager to say.
    let afresh = game.outcome().and_then(|_| read_position(&write_position(game)).ok());
    let game = afresh.as_ref().unwrap_or(game);
    let turn = engine.turn(game, time, stop);
    match turn.and_then(|text| game.trace(&text).map_err(|cause| cause.to_string())) {
        Ok(trace) => format!("done move={}", write_move(&trace)),
        Err(cause) => error(&cause),
    }
}

fn error(cause: &str) -> String {
    format!("error message=\"{}\"", cause.replace('"', "'"))
}

fn is_other_variant(message: &Message<'_>) -> bool {
    message.get("name") == Some("variant") && message.get("value") != Some("normal")
}

fn read_game(message: &Message<'_>) -> Result<Game, Box<dyn Error>> {
    let mut game = match message.get("pos") {
        Some(text) => read_position(text)?,
        None => Game::new(GAME),
    };
    for text in message.get("moves").unwrap_or_default().split_whitespace() {
        if game.outcome().is_some() {
            game = read_position(&write_position(&game))?;
        }
        game.play(&read_move(&game, text)?)?;
    }
    Ok(game)
}

/// `None` for a level that names no time: our bots are not limited by depth.
fn time_for(level: &Message<'_>) -> Option<Duration> {
    let seconds = |name| {
        let seconds: f64 = level.get(name)?.parse().ok()?;
        Duration::try_from_secs_f64(seconds.clamp(0.0, LONGEST.as_secs_f64())).ok()
    };
    let moves = level.get("moves").and_then(|moves| moves.parse::<u32>().ok());
    let increment = seconds("inc").unwrap_or_default();
    let share = seconds("time").map(|left| match moves {
        Some(moves @ 1..) => left / moves.saturating_add(1),
        _ => thinking_time(left + increment, increment),
    });
    let limit = seconds("move-time").into_iter().chain(share).min();
    limit.map(safely_within).or(level.get("infinite").map(|_| LONGEST))
}
