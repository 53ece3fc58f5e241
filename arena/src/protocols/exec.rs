//! Our own protocol. A request is some `key value` lines, the last of them `go MILLISECONDS`. The
//! answer is a line of moves, or `error` and a cause.

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridhall_games::{Game, MoveError, Spec};

use super::built_in::BuiltInEngine;
use super::driver::{Driver, MoveRequest};
use crate::fault::Fault;
use crate::lines::first_word;
use crate::process::{Deadline, Process};

pub(super) struct Manager;

impl Driver for Manager {
    fn handshake(&self, _: &mut Process, _: &Game, _: Deadline) -> Result<(), Fault> {
        Ok(())
    }

    fn ask(
        &mut self,
        process: &mut Process,
        move_request: MoveRequest<'_>,
    ) -> Result<Vec<String>, Fault> {
        let MoveRequest { game, time, seed, deadline } = move_request;
        let moves: Vec<_> = game.plies().iter().map(|ply| ply.text.as_str()).collect();
        let request = [
            ("game", game.spec().to_string()),
            ("start", game.at_ply(0).position_text()),
            ("moves", moves.join(" ")),
            ("position", game.position_text()),
            ("seat", game.turn().index().to_string()),
            ("legal", game.legal_moves().join(" ")),
            ("seed", seed.to_string()),
            ("go", time.as_millis().to_string()),
        ];
        process.send(request.map(|(key, value)| format!("{key} {value}\n")).concat());
        process.expect(deadline, |line| match first_word(line) {
            ("error", cause) => Some(Err(Fault::Refused(cause.to_owned()))),
            (word, _) if word.is_empty() || word.starts_with('#') => None,
            _ => Some(moves_in(line, game)),
        })
    }

    fn quit_command(&self) -> &'static str {
        ""
    }
}

/// A line that does not even start like a move is most likely a note.
fn moves_in(line: &str, game: &Game) -> Result<Vec<String>, Fault> {
    if let Err(MoveError::Unreadable(cause)) = game.check(first_word(line).0) {
        let cause = MoveError::Unreadable(format!("{cause}; print notes to standard error"));
        return Err(Fault::Illegal { text: line.to_owned(), cause });
    }
    Ok(line.split_whitespace().map(str::to_owned).collect())
}

pub(super) fn serve(
    mut engine: BuiltInEngine,
    lines: impl Iterator<Item = String>,
    mut output: impl Write,
) -> io::Result<()> {
    let mut request = HashMap::new();
    for line in lines {
        match first_word(&line) {
            ("go", time) => {
                match answer(&mut engine, &std::mem::take(&mut request), time) {
                    Ok(turn) => writeln!(output, "{turn}")?,
                    Err(cause) => writeln!(output, "error {cause}")?,
                }
                output.flush()?;
            }
            (key @ ("game" | "start" | "moves" | "position" | "seed"), value) => {
                request.insert(key.to_owned(), value.to_owned());
            }
            _ => {}
        }
    }
    Ok(())
}

fn answer(
    engine: &mut BuiltInEngine,
    request: &HashMap<String, String>,
    time: &str,
) -> Result<String, Box<dyn std::error::Error>> {
    let field = |key| request.get(key).map(String::as_str);
    let time: u32 = time.parse().map_err(|_| "go takes a time in milliseconds")?;
    let spec: Spec = field("game").ok_or("the request names no game")?.parse()?;
    // The moves say more than the position does: they show repetitions.
    let start = if field("moves").is_some() { field("start") } else { field("position") };
    let game = Game::replay(spec, start, field("moves").unwrap_or_default().split_whitespace())?;
    if let Some(seed) = field("seed") {
        engine.reseed(seed.parse().map_err(|_| "a seed is a whole number")?);
    }
    Ok(engine.turn(&game, Duration::from_millis(time.into()), &AtomicBool::new(false))?)
}
