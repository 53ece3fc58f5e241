//! A whole school behind one address.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use super::{answer, until_limited};
use crate::common::{Client, PATIENCE, Server, Table};

const PUPILS: usize = 1_000;

/// Gives the status of a GET, and the connection, which is left open as a browser leaves it.
fn fetch(server: &Server, path: &str) -> (u16, TcpStream) {
    let mut stream = TcpStream::connect(server.http).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(format!("GET {path} HTTP/1.1\r\nhost: test\r\n\r\n").as_bytes()).unwrap();
    let mut status = String::new();
    BufReader::new(&stream).read_line(&mut status).unwrap();
    (status[9..12].parse().unwrap(), stream)
}

#[test]
fn a_thousand_browsers_that_each_mistype_a_code_twice_all_get_in() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let server = Server::start(&["--timeout", "hello=600,silence=600"]);
    let (mut idle, mut pupils, mut code) = (Vec::new(), Vec::new(), json!(null));
    for number in 0..PUPILS {
        let mut pupil = server.web_player("Pupil");
        if number % 2 == 0 {
            code = pupil.ask(json!({"type": "create", "game": "caro"}), "room")["code"].clone();
        }
        let (right, wrong) =
            (format!("/api/rooms/{}", code.as_str().unwrap()), "/api/rooms/222222");
        let paths = ["/healthz", "/healthz", "/api/leaderboard", wrong, wrong, &right];
        let (statuses, connections): (Vec<_>, Vec<_>) =
            paths.iter().map(|path| fetch(&server, path)).unzip();
        assert_eq!(statuses, [200, 200, 200, 404, 404, 200], "pupil {number}");
        for _ in 0..2 {
            pupil.refused(json!({"type": "join", "code": "222222"}), "room_not_found");
        }
        pupil.ask(json!({"type": "join", "code": code}), "room");
        idle.push(connections);
        pupils.push(pupil);
    }
    assert_eq!(server.metric("players"), PUPILS as f64);
    assert!(server.metric("connections") < 6_000.0, "idle connections have no bound of their own");
}

#[test]
fn a_crowd_that_registers_at_once_waits_its_turn_and_holds_up_no_other_address() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let server = Server::start(&["--trusted-proxy", "127.0.0.1", "--timeout", "silence=2"]);
    let register =
        |name: String| json!({"type": "register", "username": name, "password": "correct horse"});
    let mut pupils: Vec<_> = (0..320).map(|_| server.player("Pupil")).collect();
    for (number, pupil) in pupils.iter_mut().enumerate() {
        pupil.send(register(format!("Pupil{number}")));
    }
    // Without this, a client would take the wait for a dead connection. The last to ask need not be the
    // last in the queue.
    let is_answer = |it: &Value| it["type"] == "working" || it["type"] == "registered";
    while pupils.last_mut().expect("somebody waits").until(is_answer)["type"] == "registered" {
        pupils.pop();
    }

    let outsider = Client::websocket_with(server.http, &[("x-forwarded-for", "10.0.2.1")]);
    outsider.unwrap().named("Ola").ask(register("Ola".into()), "registered");
    assert!(server.rows_in("accounts") <= 320, "the outsider came last");
    pupils.iter_mut().for_each(|pupil| drop(pupil.expect("registered")));
}

#[test]
fn a_pupil_who_guesses_codes_as_many_guests_is_stopped_and_shuts_nobody_out() {
    let server = Server::start(&[]);
    let table = Table::new(&server, json!({"game": "caro"}));
    let (wrong, right) =
        (json!({"type": "watch", "code": "222222"}), table.request("watch", json!({})));
    let guess = |_| {
        let mut guest = server.player("Guesser");
        let (guesses, _) = until_limited(|| answer(&mut guest, &wrong));
        guesses
    };
    let guesses: usize = (0..100).map(guess).sum();
    assert!(guesses < 700, "{guesses}");

    let mut pupil = server.player("Pupil");
    for _ in 0..3 {
        pupil.refused(&wrong, "room_not_found");
    }
    pupil.ask(&right, "room");
}
