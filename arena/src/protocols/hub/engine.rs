use std::error::Error;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Instant;

use gridhall_bots::Iteration;
use gridhall_games::Game;

use super::level::Level;
use super::message::Message;
use super::notation::{GAME, read_move, read_position, write_move, write_position};
use super::params;
use crate::protocols::built_in::BuiltInEngine;

/// Hub gives a score in men.
const MAN: f64 = 100.0;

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
    let (mut level, mut next_level, mut held) = (Level::default(), None::<Level>, None);
    while let Some(line) = held.take().or_else(|| lines.next()) {
        let message = Message::parse(&line);
        match message.command {
            "hub" => {
                let (version, params) = (env!("CARGO_PKG_VERSION"), params::list(&engine.search));
                say(&format!("id name=Gridhall version={version}\n{params}\nwait"))?;
            }
            "set-param" => {
                if let Err(cause) = params::set(&mut engine.search, &message) {
                    say(&error(&cause))?;
                }
            }
            "init" => say("ready")?,
            "ping" => say("pong")?,
            "pos" => match read_game(&message) {
                Ok(read) => game = Some(read),
                Err(cause) => {
                    game = None;
                    say(&error(&cause.to_string()))?;
                }
            },
            "level" => match next_level.unwrap_or_default().with(&message) {
                Ok(read) => next_level = Some(read),
                Err(cause) => say(&error(&cause))?,
            },
            "go" => {
                level = next_level.take().unwrap_or(level);
                let stop = AtomicBool::new(false);
                held = thread::scope(|scope| {
                    let search = || say(&search(&mut engine, game.as_ref(), level, &stop, say));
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
    level: Level,
    stop: &AtomicBool,
    say: impl Fn(&str) -> io::Result<()>,
) -> String {
    let Some(game) = game else { return error("the last position was refused") };
    // Whether a draw by repetition or move limit ends the game is for the manager to say.
    let afresh = game.outcome().and_then(|_| read_position(&write_position(game)).ok());
    let game = afresh.as_ref().unwrap_or(game);
    let hub_move = |text: &str| game.trace(text).map(|trace| write_move(&trace));
    let started = Instant::now();
    let report = |Iteration { depth, nodes, score, turn }| {
        let (score, time) = (f64::from(score) / MAN, started.elapsed().as_secs_f64());
        let (nps, best) = (nodes as f64 / time.max(1e-6) / 1e6, hub_move(&turn.concat()));
        let line = format!(
            "info depth={depth} score={score:.2} nodes={nodes} time={time:.3} nps={nps:.1} pv=\"{}\"",
            best.unwrap_or_default()
        );
        // Nobody is left to search for.
        stop.fetch_or(say(&line).is_err(), Relaxed);
    };
    let turn = engine.turn_within(game, level.time(), stop, level.bounds, Some(&report));
    match turn.and_then(|text| hub_move(&text).map_err(|cause| cause.to_string())) {
        Ok(text) => format!("done move={text}"),
        Err(cause) => error(&cause),
    }
}

fn error(cause: &str) -> String {
    format!("error message=\"{}\"", cause.replace('"', "'"))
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
