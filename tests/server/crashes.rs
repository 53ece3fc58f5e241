//! What survives the server's death.

use std::sync::mpsc;
use std::thread;

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::common::{Server, Table};

#[test]
fn everything_comes_back_after_a_kill() {
    let mut server = Server::start(&[]);
    let mut table =
        Table::new(&server, json!({"game": "caro", "public": true, "clock": {"base_ms": 600_000}}));
    table.act(0, "resign", json!({}), "over");
    table.act(0, "offer", json!({"what": "rematch"}), "offered");
    table.act(1, "offer", json!({"what": "rematch"}), "room");
    table.players.reverse();
    let moved = table.play("h8 h9 g8");
    table.act(1, "chat", json!({"text": "hyvää peliä"}), "chatted");
    table.act(0, "offer", json!({"what": "draw"}), "offered");
    let before = table.room(1);

    server.restart();
    let after = table.reconnect(&server);
    assert_eq!(table.players[0].welcome["rooms"], json!([table.code]));
    let timeless = |mut room: Value| {
        (room["elapsed_ms"], room["clock"]["left_ms"][1]) = (Value::Null, Value::Null);
        room
    };
    assert_eq!(timeless(after), timeless(before));
    let resent = table.request("move", json!({"ply": 2, "move": "g8", "epoch": 1}));
    assert_eq!(table.players[0].ask(resent, "moved"), moved);
    table.act(1, "answer", json!({"what": "draw", "accept": true}), "over");
    assert_eq!(server.again(&table.players[0]).welcome["rooms"], json!([]));
}

#[test]
fn a_bot_resumes_thinking() {
    let mut server = Server::start(&[]);
    let mut ola = server.player("Ola");
    let create = json!({"type": "create", "game": "draughts", "bot": "max", "seat": 0});
    let code = ola.ask(create, "room")["code"].clone();
    ola.ask(json!({"type": "move", "code": code, "ply": 0, "move": "c3-d4"}), "moved");
    server.restart_elsewhere();
    let mut ola = server.again(&ola);
    if ola.ask(json!({"type": "join", "code": code}), "room")["turn"] == 1 {
        assert_eq!(ola.next("moved")["ply"], 1);
    }
}

#[cfg(unix)]
#[test]
fn sigterm_closes_connections_and_the_database_cleanly() {
    let mut server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    table.play("h8");
    assert!(server.terminate().success());
    for player in &mut table.players {
        assert_eq!(player.receive(), None);
    }
    assert!(!server.folder.path().join("games.db-wal").exists());
    server.restart_elsewhere();
    assert_eq!(table.reconnect(&server)["moves"], json!(["h8"]));
}

/// A game with the moves that either of its players has been shown.
struct Witnessed {
    table: Table,
    seen: Vec<Value>,
}

impl Witnessed {
    /// Plays until the game or the server ends, reporting each move.
    fn play(&mut self, progress: &mpsc::Sender<()>) {
        while self.seen.len() < MOVES {
            let ply = self.seen.len();
            // Every other row, the sides alternating, so that no line is ever made.
            let text = format!("{}{}", char::from(b'a' + (ply % 20) as u8), ply / 20 * 2 + 1);
            let request = self.table.request("move", json!({"ply": ply, "move": text}));
            self.table.players[ply % 2].send(request);
            let heard = self.table.players.each_mut().map(|player| {
                std::iter::from_fn(|| player.receive())
                    .find(|message| message["type"] != "presence")
            });
            let Some(moved) = heard.iter().flatten().next() else { return };
            assert_eq!(moved["move"], text, "{moved}");
            self.seen.push(moved["move"].clone());
            progress.send(()).ok();
            if heard.contains(&None) {
                return;
            }
        }
    }

    /// Checks the room against what was seen. The move in flight may or may not have been stored.
    fn check(&mut self, server: &Server) {
        let stored = self.table.reconnect(server)["moves"].as_array().unwrap().clone();
        assert!(stored.starts_with(&self.seen), "seen {:?}, stored {stored:?}", self.seen);
        assert!(stored.len() <= self.seen.len() + 1);
        self.seen = stored;
    }
}

const MOVES: usize = 200;

/// `GRIDHALL_TEST_KILLS` sets how many times.
#[test]
fn every_move_that_anyone_saw_survives_kills_at_random_moments() {
    const GAMES: usize = 8;
    let kills = std::env::var("GRIDHALL_TEST_KILLS").map_or(12, |kills| kills.parse().unwrap());
    let (mut server, mut rng) = (Server::start(&["--unlimited"]), SmallRng::seed_from_u64(9));
    let (mut live, mut finished) = (Vec::<Witnessed>::new(), Vec::new());
    for _ in 0..kills {
        finished.extend(live.extract_if(.., |game| game.seen.len() > MOVES - 50));
        let new = || Witnessed {
            table: Table::new(&server, json!({"game": "caro:size=20"})),
            seen: Vec::new(),
        };
        live.resize_with(GAMES, new);
        let (progress, moves) = mpsc::channel();
        thread::scope(|scope| {
            for game in &mut live {
                let progress = progress.clone();
                scope.spawn(move || game.play(&progress));
            }
            drop(progress);
            moves.iter().take(rng.random_range(1..300)).count();
            server.kill();
        });
        server.restart_elsewhere();
        live.iter_mut().for_each(|game| game.check(&server));
    }
    finished.iter_mut().for_each(|game| game.check(&server));
    let seen: usize = live.iter().chain(&finished).map(|game| game.seen.len()).sum();
    println!("{seen} moves survived {kills} kills");
    assert!(seen >= kills);
}
