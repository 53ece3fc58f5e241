//! Kills at random moments, while games, a tournament and a study are all being changed.

use std::collections::BTreeMap;
use std::sync::mpsc;
use std::thread;

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::common::{Client, Server, Table, until};

/// Something that people change, with what they have been shown of it.
trait Witness: Send {
    /// Makes one change. `None` once it is complete or the server has gone.
    fn step(&mut self) -> Option<()>;

    /// Connects anew, and checks that all that was seen is stored. The change in flight may be too.
    fn check(&mut self, server: &Server);

    fn is_complete(&self) -> bool;
}

/// The next message that is `wanted` or a refusal.
fn answer(client: &mut Client, wanted: impl Fn(&Value) -> bool) -> Option<Value> {
    std::iter::from_fn(|| client.receive()).find(|it| it["type"] == "error" || wanted(it))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

const MOVES: usize = 120;

/// Every other row of 20×20, the sides alternating, so that no line is ever made.
fn harmless_move(ply: usize) -> Value {
    format!("{}{}", char::from(b'a' + (ply % 20) as u8), ply / 20 * 2 + 1).into()
}

fn moves_after_a_kill(stored: &[Value], seen: usize) -> usize {
    assert!((seen..=seen + 1).contains(&stored.len()), "{seen} seen, and stored {stored:?}");
    assert_eq!(stored, Vec::from_iter((0..stored.len()).map(harmless_move)));
    stored.len()
}

/// Its `ply` counts the moves that either player has been shown.
impl Witness for Table {
    fn step(&mut self) -> Option<()> {
        let ply = Some(self.ply).filter(|_| !self.is_complete())?;
        let request = self.request("move", json!({"ply": ply, "move": harmless_move(ply)}));
        self.players[ply % 2].send(request);
        let heard = self.players.each_mut().map(|it| answer(it, |it| it["type"] == "moved"));
        let moved = heard.iter().flatten().next()?;
        assert_eq!(moved["move"], harmless_move(ply), "{moved}");
        self.ply += 1;
        heard.iter().all(Option::is_some).then_some(())
    }

    fn check(&mut self, server: &Server) {
        let room = self.reconnect(server);
        assert_eq!(room["status"], "playing");
        self.ply = moves_after_a_kill(list(&room["moves"]), self.ply);
    }

    fn is_complete(&self) -> bool {
        self.ply == MOVES
    }
}

struct Study {
    owner: Client,
    created: Value,
    saved: usize,
}

impl Study {
    fn new(mut owner: Client) -> Study {
        let chapter = json!({"name": "Rows", "analysis": {"game": "caro:size=20"}});
        let create = json!({"type": "create_study", "name": "Lesson", "chapter": chapter});
        Study { created: owner.ask(create, "study"), owner, saved: 0 }
    }
}

impl Witness for Study {
    fn step(&mut self) -> Option<()> {
        let last = Some(self.saved).filter(|_| !self.is_complete())?;
        self.owner.send(json!({
            "type": "edit_study", "what": "play", "moves": Vec::from_iter((0..=last).map(harmless_move)),
            "study_id": self.created["study_id"], "chapter_id": self.created["chapter_id"],
        }));
        let saved = answer(&mut self.owner, |it| it["type"] == "study_saved")?;
        assert_eq!(saved["type"], "study_saved", "{saved}");
        self.saved += 1;
        Some(())
    }

    fn check(&mut self, server: &Server) {
        self.owner = server.again(&self.owner);
        let open = json!({"type": "study", "study_id": self.created["study_id"]});
        let study = self.owner.ask(open, "study");
        let nodes = &list(&study["analysis"]["nodes"])[1..];
        let stored = Vec::from_iter(nodes.iter().map(|node| node["move"].clone()));
        self.saved = moves_after_a_kill(&stored, self.saved);
    }

    fn is_complete(&self) -> bool {
        self.saved == MOVES
    }
}

/// Seat 0 wins noughts and crosses with these.
const FIRST_WINS: [&str; 5] = ["a1", "b1", "a2", "b2", "a3"];

/// A round robin of four, whose games are played one at a time.
struct Tournament {
    organiser: Client,
    id: Value,
    players: Vec<Client>,
    /// The boards as last seen, in order.
    boards: Vec<Value>,
    /// By the index of a board, how many of its moves have been seen.
    plies: BTreeMap<usize, usize>,
    is_finished: bool,
}

impl Tournament {
    fn new(server: &Server, mut organiser: Client) -> Tournament {
        let create = json!({
            "type": "create_tournament", "name": "Club night", "game": "caro:size=3",
            "system": "round_robin", "no_show_ms": 86_400_000,
        });
        let id = organiser.ask(create, "tournament")["tournament_id"].take();
        let mut players = Vec::from_iter(["A", "B", "C", "D"].map(|name| server.player(name)));
        for player in &mut players {
            player.ask(json!({"type": "enter", "tournament_id": id}), "tournament");
        }
        let (boards, plies, is_finished) = Default::default();
        Tournament { organiser, id, players, boards, plies, is_finished }
    }

    /// Looks at it, and checks that no pairing or result has changed.
    fn look(&mut self) -> Option<()> {
        self.organiser.send(json!({"type": "tournament", "tournament_id": self.id}));
        self.organiser.send(json!({"type": "ping"}));
        let heard = Vec::from_iter(
            std::iter::from_fn(|| self.organiser.receive()).take_while(|it| it["type"] != "pong"),
        );
        let view = heard.iter().rfind(|it| it["type"] == "tournament")?;
        let rounds = list(&view["pairings"]).iter();
        let boards = Vec::from_iter(rounds.flat_map(|round| list(&round["boards"])).cloned());
        assert!(boards.len() >= self.boards.len(), "{view}");
        for (old, new) in self.boards.iter().zip(&boards) {
            assert_eq!(old["entrants"], new["entrants"]);
            assert!(!has_result(old) || old["games"] == new["games"], "{old} is now {new}");
        }
        (self.boards, self.is_finished) = (boards, view["status"] == "finished");
        Some(())
    }

    fn seated(&mut self, board: usize, seat: usize) -> &mut Client {
        &mut self.players[self.boards[board]["entrants"][seat].as_u64().unwrap() as usize - 1]
    }
}

fn has_result(board: &Value) -> bool {
    board["games"][0]["outcome"] == "first_wins"
}

impl Witness for Tournament {
    fn step(&mut self) -> Option<()> {
        self.look().filter(|()| !self.is_finished)?;
        let Some(board) = self.boards.iter().position(|board| !has_result(board)) else {
            self.organiser.send(json!({"type": "start_round", "tournament_id": self.id}));
            return answer(&mut self.organiser, |it| it["type"] == "tournament").map(drop);
        };
        let ply = self.plies.get(&board).copied().unwrap_or(0);
        let code = self.boards[board]["games"][0]["code"].clone();
        // Its room, or its result, may be on the way.
        let Some(text) = FIRST_WINS.get(ply).filter(|_| !code.is_null()) else { return Some(()) };
        let player = self.seated(board, ply % 2);
        player.send(json!({"type": "join", "code": code}));
        player.send(json!({"type": "move", "code": code, "ply": ply, "move": text}));
        let is_ours = |it: &Value| it["type"] == "moved" && it["code"] == code && it["ply"] == ply;
        let moved = answer(player, is_ours)?;
        assert_eq!(moved["move"], *text, "{moved}");
        self.plies.insert(board, ply + 1);
        Some(())
    }

    fn check(&mut self, server: &Server) {
        self.organiser = server.again(&self.organiser);
        self.players = self.players.iter().map(|player| server.again(player)).collect();
        self.look().unwrap();
        let Some(board) = self.boards.iter().position(|board| !has_result(board)) else { return };
        let Some(&seen) = self.plies.get(&board) else { return };
        let join = json!({"type": "join", "code": self.boards[board]["games"][0]["code"]});
        let room = self.seated(board, 0).ask(join, "room");
        assert!((seen..=seen + 1).contains(&list(&room["moves"]).len()), "{seen} seen of {room}");
        if room["status"] == "over" {
            until("the result", || self.look().filter(|()| has_result(&self.boards[board])));
        }
    }

    fn is_complete(&self) -> bool {
        self.is_finished
    }
}

/// `GRIDHALL_TEST_KILLS` sets how many times.
#[test]
fn all_that_anyone_saw_survives_kills_at_random_moments() {
    let kills = std::env::var("GRIDHALL_TEST_KILLS").map_or(12, |kills| kills.parse().unwrap());
    let (mut server, mut rng) = (Server::start(&["--unlimited"]), SmallRng::seed_from_u64(9));
    let mut coach = server.player("Aino");
    coach.ask(
        json!({"type": "register", "username": "Aino", "password": "correct horse"}),
        "registered",
    );
    let begin = |server: &Server, kind: usize| -> Box<dyn Witness> {
        let game =
            |clock| Box::new(Table::new(server, json!({"game": "caro:size=20", "clock": clock})));
        match kind {
            0 => Box::new(Study::new(server.again(&coach))),
            1 => Box::new(Tournament::new(server, server.again(&coach))),
            2..5 => game(json!({"per_move_ms": 86_400_000})),
            _ => game(json!({"base_ms": 3 * 3_600_000})),
        }
    };
    let mut live = Vec::from_iter((0..8).map(|kind| begin(&server, kind)));
    let (mut complete, mut changes) = (Vec::new(), 0);
    for _ in 0..kills {
        let (progress, steps) = mpsc::channel();
        thread::scope(|scope| {
            for witness in &mut live {
                let progress = progress.clone();
                scope.spawn(move || while witness.step().is_some() && progress.send(()).is_ok() {});
            }
            drop(progress);
            changes += steps.iter().take(rng.random_range(1..200)).count();
            server.kill();
        });
        server.restart_elsewhere();
        for (kind, witness) in live.iter_mut().enumerate() {
            witness.check(&server);
            if witness.is_complete() {
                complete.push(std::mem::replace(witness, begin(&server, kind)));
            }
        }
    }
    println!("{changes} steps and {} complete witnesses in {kills} kills", complete.len());
    assert!(changes >= kills);
    complete.into_iter().for_each(|mut witness| witness.check(&server));
}
