//! Everything going wrong, under play.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, RwLock};
use std::thread;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rustix::process::Signal;
use serde_json::{Value, json};

use crate::backing::Cluster;
use crate::common::{Table, sql, until};

const GAMES: usize = 9;

/// It makes a game's 600 moves last through every fault.
const PACE: Duration = Duration::from_millis(150);

struct Game {
    code: Value,
    tokens: [Value; 2],
    /// Each ply and move that either player was ever shown.
    seen: Mutex<BTreeSet<(usize, String)>>,
}

impl Game {
    fn length(&self) -> usize {
        self.seen.lock().unwrap().last().map_or(0, |(ply, _)| ply + 1)
    }

    /// Plays a seat on one connection, until that fails or falls silent. Each try is a new random
    /// move, so two owners of the room would not store the same one.
    fn play(
        &self,
        seat: usize,
        node: SocketAddr,
        rng: &mut SmallRng,
        stop: &AtomicBool,
    ) -> Option<()> {
        let mut stream = TcpStream::connect(node).ok()?;
        stream.set_read_timeout(Some(Duration::from_secs(8))).ok()?;
        let lines = BufReader::new(stream.try_clone().ok()?).lines();
        let mut send = |message: Value| writeln!(stream, "{message}").ok();
        let join = json!({"type": "join", "code": self.code});
        send(
            json!({"type": "hello", "protocol": 1, "name": "x", "token": self.tokens[seat], "detail": true}),
        )?;
        send(join.clone())?;
        for line in lines.take_while(|_| !stop.load(Ordering::SeqCst)) {
            let message: Value = serde_json::from_str(&line.ok()?).ok()?;
            let (first, moves) = match message["type"].as_str()? {
                "room" => (0, message["moves"].as_array()?.clone()),
                "moved" => (message["ply"].as_u64()? as usize, vec![message["move"].clone()]),
                "error" if message["error"] == "hello_required" => return None,
                "error" => {
                    thread::sleep(PACE);
                    send(join.clone())?;
                    continue;
                }
                _ => continue,
            };
            let texts = moves.iter().map(|text| text.as_str().unwrap().to_owned());
            self.seen.lock().unwrap().extend((first..).zip(texts));
            if message["turn"] == seat {
                thread::sleep(PACE);
                let text = message["legal"].as_array()?.choose(rng);
                send(
                    json!({"type": "move", "code": self.code, "ply": first + moves.len(), "move": text}),
                )?;
            }
        }
        Some(())
    }
}

/// Sets the flag even when the test fails, so that the players stop.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::SeqCst);
    }
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn every_game_has_one_history_with_every_move_that_anyone_saw() {
    let mut cluster = Cluster::of(3);
    let open = |number: usize| {
        let players = [number % 3, number / 3].map(|node| cluster.nodes[node].player("x"));
        Table::between(players, json!({"game": "halma:board=16"}))
    };
    // Until its players take over, each table keeps its room on the node that made it.
    let mut tables: Vec<_> = (0..GAMES).map(open).collect();
    let game = |table: &Table| Game {
        code: table.code.clone(),
        tokens: table.players.each_ref().map(|player| player.welcome["token"].clone()),
        seen: Mutex::default(),
    };
    let games: Vec<_> = tables.iter().map(game).collect();
    let addresses = RwLock::new(cluster.nodes.iter().map(|node| node.tcp).collect::<Vec<_>>());
    let all_go_on = |after: &str| {
        for (game, length) in games.iter().zip(games.iter().map(Game::length).collect::<Vec<_>>()) {
            until(&format!("play after {after}"), || (game.length() >= length + 4).then_some(()));
        }
    };
    let stop = AtomicBool::new(false);
    thread::scope(|scope| {
        let _stop = SetOnDrop(&stop);
        for (number, seat) in (0..GAMES).flat_map(|number| [(number, 0), (number, 1)]) {
            let (game, addresses, stop) = (&games[number], &addresses, &stop);
            scope.spawn(move || {
                let mut rng = SmallRng::seed_from_u64((number * 2 + seat) as u64);
                for node in
                    ([number % 3, number / 3][seat]..).take_while(|_| !stop.load(Ordering::SeqCst))
                {
                    let address = addresses.read().unwrap()[node % 3];
                    game.play(seat, address, &mut rng, stop);
                    thread::sleep(PACE);
                }
            });
        }
        all_go_on("the start");
        tables.clear();

        cluster.nodes[0].kill();
        all_go_on("a kill");
        cluster.nodes[0].restart_elsewhere();
        addresses.write().unwrap()[0] = cluster.nodes[0].tcp;

        cluster.nodes[1].pause();
        let mut database = sql(&cluster.postgres.url);
        until("a lease's end", || {
            (database.query("SELECT FROM nodes", &[]).unwrap().len() == 2).then_some(())
        });
        cluster.nodes[2].await_metric("nodes", 2.0);
        cluster.nodes[1].signal(Signal::CONT);
        cluster.nodes[1].await_log("lease had ended");
        all_go_on("a pause");

        let await_outage = |cluster: &Cluster| {
            until("an outage", || {
                cluster.nodes.iter().all(|node| node.get("/healthz").0 == 503).then_some(())
            });
        };
        cluster.nats.stop();
        await_outage(&cluster);
        cluster.nats.start();
        all_go_on("NATS's restart");

        cluster.postgres.stop();
        await_outage(&cluster);
        cluster.postgres.start(&[]);
        all_go_on("PostgreSQL's restart");
    });

    for game in &games {
        let watch = json!({"type": "watch", "code": game.code});
        let told: Vec<_> = cluster
            .nodes
            .iter()
            .map(|node| node.player("x").ask(&watch, "room")["moves"].take())
            .collect();
        let stored = "SELECT json::json ->> 'moved' FROM events JOIN rooms ON id = room
                      WHERE code = $1 AND json LIKE '{\"moved%' ORDER BY number";
        let stored = sql(&cluster.postgres.url).query(stored, &[&game.code.as_str()]).unwrap();
        let stored: Vec<String> = stored.iter().map(|row| row.get(0)).collect();
        assert_eq!(told, vec![json!(stored); 3]);
        for (ply, text) in &*game.seen.lock().unwrap() {
            assert_eq!(stored.get(*ply), Some(text), "ply {ply} of {}", game.code);
        }
    }
    println!("{} moves were seen", games.iter().map(Game::length).sum::<usize>());
}
