use std::collections::{HashMap, VecDeque};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use gridhall_bots::{Helpers, thinking_time};
use gridhall_games::caro::{Colour, LineRule, Opening, Rules};
use gridhall_games::{Cell, Game, Spec, SpecError, quoted};

use super::notation::{read_cell, read_numbers, rule_number, write_cell};
use super::swap2;
use crate::clock::safely_within;
use crate::lines::first_word;
use crate::protocols::built_in::{BuiltInEngine, DEFAULT_TIME};

const WIN: u8 = 5;

/// Of a manager's `max_memory`, for all but the table.
const OTHER_BYTES: usize = 32 << 20;
const LEAST_TABLE_BYTES: usize = 1 << 20;

pub(crate) fn serve(
    engine: BuiltInEngine,
    mut lines: impl Iterator<Item = String>,
    mut output: impl Write + Send,
) -> io::Result<()> {
    let (table_bytes, stones) = (engine.search.table_bytes(), HashMap::new());
    let mut session =
        Session { engine, table_bytes, size: None, stones, rule: 0, turn: None, left: None };
    let mut held = VecDeque::new();
    while let Some(line) = held.pop_front().or_else(|| lines.next()) {
        let (command, rest) = first_word(&line);
        let answer = match command.to_ascii_uppercase().as_str() {
            "START" => session.start(rest.parse().ok()),
            "RECTSTART" => {
                session.start(read_numbers(rest).and_then(|(x, y)| (x == y).then_some(x)))
            }
            "RESTART" => session.size().and_then(|size| session.start(Some(size.into()))),
            request @ ("BEGIN" | "TURN" | "BOARD" | "SWAP2BOARD") => {
                let game = match request {
                    "TURN" => session.place(rest, Owner::Opponent).and_then(|()| session.game()),
                    "BOARD" => session.read_board(&mut lines).and_then(|()| session.game()),
                    "SWAP2BOARD" => session.read_swap2_board(&mut lines),
                    _ => session.game(),
                };
                match game {
                    Ok(game) => held = search(&mut session, &game, &mut lines, &mut output)?,
                    Err(cause) => say(&mut output, Err(cause))?,
                }
                continue;
            }
            "PLAY" => session.place(rest, Owner::Own).map(|()| rest.to_owned()),
            "TAKEBACK" => session.take_back(rest),
            "ABOUT" => Ok(format!("name=\"Gridhall\", version=\"{}\"", env!("CARGO_PKG_VERSION"))),
            "END" => break,
            "INFO" => {
                session.read_info(rest);
                continue;
            }
            _ => Ok(format!("UNKNOWN there is no command {}", quoted(command))),
        };
        say(&mut output, answer)?;
    }
    Ok(())
}

fn say(mut output: impl Write, answer: Result<String, String>) -> io::Result<()> {
    writeln!(output, "{}", answer.unwrap_or_else(|cause| format!("ERROR {cause}")))?;
    output.flush()
}

/// Answers with a move, unless `END` comes first. Gives the lines read meanwhile: any `INFO`, and
/// the command after it.
fn search(
    session: &mut Session,
    game: &Game,
    lines: impl Iterator<Item = String>,
    output: impl Write + Send,
) -> io::Result<VecDeque<String>> {
    let (stop, mut held) = (AtomicBool::new(false), VecDeque::new());
    thread::scope(|scope| {
        let search = scope.spawn(|| {
            let answer = session.think(game, &stop);
            if stop.load(Relaxed) { Ok(()) } else { say(output, answer) }
        });
        for line in lines {
            let command = first_word(&line).0.to_ascii_uppercase();
            held.push_back(line);
            if command != "INFO" {
                stop.store(command == "END", Relaxed);
                break;
            }
        }
        search.join().map_err(|_| io::Error::other("the search failed"))?
    })?;
    Ok(held)
}

fn is_done(line: &str) -> bool {
    line.eq_ignore_ascii_case("DONE")
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Own,
    Opponent,
}

/// What the manager has told us. The protocol has no seats and no order of moves, only stones.
struct Session {
    engine: BuiltInEngine,
    /// The size of its table, where the manager allows that.
    table_bytes: usize,
    size: Option<u8>,
    stones: HashMap<Cell, Owner>,
    rule: i64,
    /// The limit for a turn.
    turn: Option<Duration>,
    /// What is left for the game.
    left: Option<Duration>,
}

impl Session {
    fn size(&self) -> Result<u8, String> {
        self.size.ok_or_else(|| "send START first".into())
    }

    fn start(&mut self, size: Option<i64>) -> Result<String, String> {
        let most = *Rules::SIZES.end();
        let size =
            size.and_then(|size| u8::try_from(size).ok()).filter(|s| (WIN..=most).contains(s));
        self.size =
            Some(size.ok_or(format!("the board must be square, from {WIN} to {most} wide"))?);
        self.stones.clear();
        Ok("OK".into())
    }

    fn read_info(&mut self, info: &str) {
        let (key, value) = first_word(info);
        let Ok(value) = value.parse::<i64>() else { return };
        let time = Duration::from_millis(value.clamp(0, i32::MAX.into()).cast_unsigned());
        let (engine, count) = (&mut self.engine.search, usize::try_from(value).unwrap_or(0));
        match key.to_ascii_lowercase().as_str() {
            "thread_num" => engine.set_helpers(Helpers::for_threads(count)),
            "max_memory" if count == 0 => engine.set_table_bytes(self.table_bytes),
            "max_memory" => {
                let allowed = count.saturating_sub(OTHER_BYTES).max(LEAST_TABLE_BYTES);
                engine.set_table_bytes(self.table_bytes.min(allowed));
            }
            "rule" => self.rule = value,
            "timeout_turn" => self.turn = Some(time),
            "timeout_match" => self.left = (value > 0).then_some(time),
            "time_left" => self.left = (value < i32::MAX.into()).then_some(time),
            _ => {}
        }
    }

    fn cell(&self, text: &str) -> Result<Cell, String> {
        let cell = read_cell(text, self.size()?);
        cell.ok_or_else(|| format!("{} is not x,y on this board", quoted(text)))
    }

    fn place(&mut self, text: &str, owner: Owner) -> Result<(), String> {
        let cell = self.cell(text)?;
        if self.stones.contains_key(&cell) {
            return Err(format!("{text} is already taken"));
        }
        self.stones.insert(cell, owner);
        Ok(())
    }

    fn take_back(&mut self, text: &str) -> Result<String, String> {
        let stone = self.stones.remove(&self.cell(text)?);
        stone.map(|_| "OK".into()).ok_or_else(|| format!("{text} has no stone"))
    }

    /// Reads to `DONE` even after a bad line, so that the rest is not taken for commands.
    fn read_board(&mut self, lines: impl Iterator<Item = String>) -> Result<(), String> {
        self.stones.clear();
        let mut read = Ok(());
        for line in lines.take_while(|line| !is_done(line)) {
            read =
                read.and(match line.rsplit_once(',').map(|(cell, field)| (cell, field.trim())) {
                    Some((cell, "1")) => self.place(cell, Owner::Own),
                    Some((cell, "2")) => self.place(cell, Owner::Opponent),
                    _ => Err(format!("{} is not x,y,1 or x,y,2", quoted(&line))),
                });
        }
        read
    }

    fn think(&mut self, game: &Game, stop: &AtomicBool) -> Result<String, String> {
        let share = self.left.map(|left| thinking_time(left, Duration::ZERO));
        let limit = self.turn.into_iter().chain(share).min().unwrap_or(DEFAULT_TIME);
        let text = self.engine.turn(game, safely_within(limit), stop)?;
        let stones: Vec<Cell> = text.split(' ').filter_map(Cell::parse).collect();
        if matches!(game.spec(), Spec::Caro(rules) if rules.opening() == Opening::Swap2) {
            self.take_sides(game, &stones);
            return Ok(swap2::write_answer(&stones, self.size()?));
        }
        let cell = *stones.first().ok_or("the bot found no move")?;
        self.stones.insert(cell, Owner::Own);
        Ok(write_cell(cell, self.size()?))
    }

    /// Reads to `DONE` like [`Session::read_board`], and gives the game that has those stones.
    fn read_swap2_board(&self, lines: impl Iterator<Item = String>) -> Result<Game, String> {
        let mut listed = lines.take_while(|line| !is_done(line)).fuse();
        // One more than any request has is enough to refuse it.
        let stones: Result<Vec<Cell>, _> =
            listed.by_ref().take(6).map(|it| self.cell(&it)).collect();
        listed.for_each(drop);
        let (spec, moves) = (self.spec(Opening::Swap2)?, swap2::moves_before(&stones?)?);
        Game::replay(spec, None, moves).map_err(|cause| cause.to_string())
    }

    /// Keeps the stones after an answer to `SWAP2BOARD`, for a manager that goes on with `TURN`.
    /// Its next stone is then White's, unless the answer was.
    fn take_sides(&mut self, game: &Game, answer: &[Cell]) {
        let own = if answer.len() == 1 { Colour::White } else { Colour::Black };
        let earlier = game.plies().iter().filter_map(|ply| Cell::parse(&ply.text));
        let owners = Colour::BOTH.map(|it| if it == own { Owner::Own } else { Owner::Opponent });
        self.stones =
            earlier.chain(answer.iter().copied()).zip(owners.into_iter().cycle()).collect();
    }

    fn spec(&self, opening: Opening) -> Result<Spec, String> {
        let size = self.size()?;
        let rule = LineRule::ALL.iter().copied().find(|&rule| rule_number(rule) == self.rule);
        let rule = rule.ok_or("the rules supported are 0, 1, 4, 8 and 9: no continuous game")?;
        let spec = format!("caro:size={size},win={WIN},rule={rule},opening={opening}");
        spec.parse().map_err(|cause: SpecError| cause.to_string())
    }

    fn game(&self) -> Result<Game, String> {
        let (size, spec) = (self.size()?, self.spec(Opening::Free)?);
        let (own, opponent) =
            if self.stones.len().is_multiple_of(2) { ('x', 'o') } else { ('o', 'x') };
        let row = |row| {
            let mut text = String::new();
            let mut gap = 0;
            for column in 0..size {
                let Some(&owner) = self.stones.get(&Cell::new(column, row)) else {
                    gap += 1;
                    continue;
                };
                let letter = if owner == Owner::Own { own } else { opponent };
                text += &format!("{}{letter}", std::mem::take(&mut gap));
            }
            format!("{text}{gap}")
        };
        let position = format!("{} {own}", (0..size).rev().map(row).collect::<Vec<_>>().join("/"));
        Game::starting_at(spec, Some(&position)).map_err(|cause| cause.to_string())
    }
}
