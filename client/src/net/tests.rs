//! A connection against a scripted server, in paused time, and real handshakes on loopback.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use gridhall_protocol::{
    Credentials, ErrorCode, GameRef, Hello, Message, Password, Quick, Request, RoomCode, Token,
};
use rustls::pki_types::PrivateKeyDer;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, DuplexStream};
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio::time::Instant;
use tokio_tungstenite::Connector;

use super::{Address, Connection, Event, Link, LinkError, Logouts};

const CODE: &str = "K7MQ2X";
const ID: &str = "00000000-0000-0000-0000-000000000001";

fn code() -> RoomCode {
    CODE.parse().unwrap()
}

fn welcome(token: &str, rooms: &[&str]) -> Value {
    let player = json!({"id": ID, "name": "Ola", "avatar": "fox", "bot": false});
    json!({"type": "welcome", "protocol": 1, "player": player, "token": token, "rooms": rooms})
}

fn room(seq: u64, epoch: u32, moves: &[&str]) -> Value {
    json!({
        "type": "room", "code": CODE, "invite": "", "seq": seq, "epoch": epoch, "game_id": ID,
        "game": "caro", "status": "playing", "seat": 0, "public": false, "rated": false,
        "hotseat": false, "paused": false, "players": [null, null], "moves": moves, "movers": [],
        "position": "", "elapsed_ms": 0, "score": [0, 0], "chat": [],
    })
}

fn moved(seq: u64, ply: usize) -> Value {
    json!({"type": "moved", "code": CODE, "seq": seq, "ply": ply, "seat": 0, "move": "h8"})
}

fn first_move() -> Request {
    Request::new_move(GameRef::new(code(), None), 0, "h8".into())
}

fn credentials() -> Credentials {
    Credentials::new("Ola".into(), Password("correct horse".into()))
}

/// Both ends of a connection.
struct Stage {
    client: Connection,
    links: mpsc::UnboundedReceiver<DuplexStream>,
    link: BufReader<DuplexStream>,
}

async fn say(link: &mut BufReader<DuplexStream>, message: Value) {
    link.write_all(format!("{message}\n").as_bytes()).await.unwrap();
}

async fn hear(link: &mut BufReader<DuplexStream>, kind: &str) -> Value {
    let mut line = String::new();
    link.read_line(&mut line).await.unwrap();
    let request: Value = serde_json::from_str(&line).unwrap();
    assert_eq!(request["type"], kind);
    request
}

/// An address, and the server's end of each link to it.
fn in_memory() -> (Address, mpsc::UnboundedReceiver<DuplexStream>) {
    let (dialled, links) = mpsc::unbounded_channel();
    let address = Address::in_memory(move || {
        let (near, far) = tokio::io::duplex(4096);
        dialled.send(far).ok();
        near
    });
    (address, links)
}

impl Stage {
    async fn new() -> Stage {
        let (address, mut links) = in_memory();
        let hello = Hello::builder().name("Ola").avatar("fox").build();
        let opening = tokio::spawn(Connection::open(address, hello));
        let mut link = BufReader::new(links.recv().await.unwrap());
        say(&mut link, welcome("secret", &[])).await;
        let mut stage = Stage { client: opening.await.unwrap().unwrap().0, links, link };
        stage.hear("hello").await;
        stage
    }

    async fn seated() -> Stage {
        let mut stage = Stage::new().await;
        stage.client.send(Request::new_join(code())).await;
        stage.hear("join").await;
        stage.say(room(2, 7, &[])).await;
        assert!(matches!(stage.message().await, Message::Room(_)));
        stage
    }

    async fn say(&mut self, message: Value) {
        say(&mut self.link, message).await;
    }

    async fn hear(&mut self, kind: &str) -> Value {
        hear(&mut self.link, kind).await
    }

    async fn message(&mut self) -> Message {
        loop {
            if let Event::Message(message) = self.client.next().await.unwrap() {
                return message;
            }
        }
    }

    /// Drops the link, and gives the `hello` on the next.
    async fn hang_up(&mut self) -> Value {
        self.link.shutdown().await.unwrap();
        self.link = BufReader::new(self.links.recv().await.unwrap());
        self.hear("hello").await
    }
}

#[tokio::test(start_paused = true)]
async fn a_new_link_resumes_the_rooms_the_lobby_and_an_unacknowledged_move() {
    let mut stage = Stage::seated().await;
    stage.client.send(Request::new_lobby(true)).await;
    stage.client.send(first_move()).await;
    assert_eq!(stage.hang_up().await["token"], "secret");
    stage.say(welcome("secret", &[CODE])).await;
    stage.hear("join").await;
    stage.hear("lobby").await;
    stage.say(room(2, 7, &[])).await;
    let resent = stage.hear("move").await;
    assert_eq!((&resent["epoch"], &resent["move"]), (&json!(7), &json!("h8")));
}

#[tokio::test(start_paused = true)]
async fn a_move_that_was_stored_or_belongs_to_an_old_epoch_is_not_resent() {
    for truth in [room(3, 7, &["h8"]), room(3, 8, &[])] {
        let mut stage = Stage::seated().await;
        stage.client.send(first_move()).await;
        stage.hang_up().await;
        stage.say(welcome("secret", &[CODE])).await;
        stage.hear("join").await;
        stage.say(truth).await;
        stage.hear("ping").await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_move_is_tried_again_while_the_server_is_unavailable() {
    let mut stage = Stage::seated().await;
    stage.client.send(first_move()).await;
    for error in ["unavailable", "unavailable", "illegal_move"] {
        let id = stage.hear("move").await["id"].take();
        stage.say(json!({"type": "error", "error": error, "message": "", "id": id})).await;
        assert!(matches!(stage.message().await, Message::Error(_)));
    }
    stage.hear("ping").await;
}

#[tokio::test(start_paused = true)]
async fn a_repeat_is_dropped_and_a_gap_is_healed() {
    let mut stage = Stage::seated().await;
    for event in [moved(3, 0), moved(3, 0), moved(5, 2), moved(6, 3)] {
        stage.say(event).await;
    }
    stage.hear("join").await;
    stage.say(room(6, 7, &[])).await;
    assert!(matches!(stage.message().await, Message::Moved(moved) if moved.seq == 3));
    assert!(matches!(stage.message().await, Message::Room(room) if room.seq == 6));
    stage.hear("ping").await;
}

#[tokio::test(start_paused = true)]
async fn news_outside_the_sequence_and_a_room_with_the_same_number_are_passed_on() {
    let mut stage = Stage::seated().await;
    stage.say(json!({"type": "absent", "code": "AAAAAA", "seat": 0, "claim_in_ms": 1})).await;
    stage.say(json!({"type": "watchers", "code": CODE, "count": 2})).await;
    stage.say(room(2, 7, &[])).await;
    assert!(matches!(stage.message().await, Message::Absent(_)));
    assert!(matches!(stage.message().await, Message::Watchers { count: 2, .. }));
    assert!(matches!(stage.message().await, Message::Room(_)));
    stage.hear("ping").await;
}

#[tokio::test(start_paused = true)]
async fn a_token_is_ended_once_the_server_allows_and_is_tried_again_on_quitting() {
    let (address, mut links) = in_memory();
    let mut logouts = Logouts::default();
    logouts.start(address, Token("secret".into()));
    drop(links.recv().await);
    let mut link = BufReader::new(links.recv().await.unwrap());
    say(&mut link, json!({"type": "error", "error": "banned", "message": ""})).await;
    let (quitting, start) = (tokio::spawn(logouts.finish()), Instant::now());
    let mut link = BufReader::new(links.recv().await.unwrap());
    assert_eq!(start.elapsed(), Duration::ZERO);
    assert_eq!(hear(&mut link, "hello").await["token"], "secret");
    say(&mut link, welcome("secret", &[])).await;
    hear(&mut link, "logout").await;
    say(&mut link, json!({"type": "logged_out"})).await;
    quitting.await.unwrap();
    assert!(links.recv().await.is_none());
}

#[tokio::test(start_paused = true)]
async fn a_token_that_has_ended_already_is_not_tried_again() {
    let (address, mut links) = in_memory();
    let mut logouts = Logouts::default();
    logouts.start(address, Token("secret".into()));
    let mut link = BufReader::new(links.recv().await.unwrap());
    say(&mut link, json!({"type": "error", "error": "bad_token", "message": ""})).await;
    assert!(links.recv().await.is_none());
}

#[tokio::test(start_paused = true)]
async fn a_forgotten_token_makes_a_new_player_who_takes_no_seat() {
    let mut stage = Stage::seated().await;
    stage.hang_up().await;
    stage.say(json!({"type": "error", "error": "bad_token", "message": ""})).await;
    assert!(stage.hear("hello").await["token"].is_null());
    stage.say(welcome("fresh", &[])).await;
    stage.hear("watch").await;
    assert_eq!(stage.hang_up().await["token"], "fresh");
}

#[tokio::test(start_paused = true)]
async fn a_search_goes_on_unless_it_had_found_a_room() {
    let mut stage = Stage::new().await;
    stage.client.send(Request::Quick(Quick::builder().game("caro").build())).await;
    for (rooms, next) in [(&[][..], "quick"), (&[CODE], "join")] {
        stage.hang_up().await;
        stage.say(welcome("secret", rooms)).await;
        stage.hear(next).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_silent_server_is_noticed_and_what_cannot_wait_is_refused() {
    let (mut stage, start) = (Stage::new().await, Instant::now());
    assert!(matches!(stage.client.next().await, Some(Event::Reconnecting(LinkError::Silent))));
    assert_eq!(start.elapsed().as_secs(), 20);
    stage.client.send(Request::new_chat(None, "hi".into())).await;
    assert!(
        matches!(stage.message().await, Message::Error(r) if r.error == ErrorCode::Unavailable)
    );
}

#[tokio::test(start_paused = true)]
async fn a_login_brings_a_new_token_and_keeps_only_the_lobby() {
    let mut stage = Stage::seated().await;
    stage.client.send(Request::new_lobby(true)).await;
    stage.client.send(Request::Login(credentials())).await;
    stage.hear("lobby").await;
    stage.hear("login").await;
    stage.say(welcome("account", &[])).await;
    stage.hear("lobby").await;
    let hello = stage.hang_up().await;
    assert_eq!((&hello["token"], &hello["avatar"]), (&json!("account"), &Value::Null));
    stage.say(welcome("account", &[])).await;
    stage.hear("lobby").await;
    stage.hear("ping").await;
}

#[tokio::test(start_paused = true)]
async fn a_password_is_never_sent_twice() {
    let Credentials { password, .. } = credentials();
    let change = Request::new_change_password(password.clone(), password);
    for request in [Request::Register(credentials()), Request::Login(credentials()), change] {
        let mut stage = Stage::new().await;
        stage.client.send(request).await;
        stage.hang_up().await;
        stage.say(welcome("secret", &[])).await;
        stage.hear("ping").await;
    }
}

#[tokio::test(start_paused = true)]
async fn after_logged_out_it_comes_back_as_a_new_guest() {
    let mut stage = Stage::seated().await;
    stage.say(json!({"type": "logged_out"})).await;
    assert!(stage.hang_up().await["token"].is_null());
    stage.say(welcome("fresh", &[])).await;
    stage.hear("ping").await;
}

#[tokio::test(start_paused = true)]
async fn a_ban_ends_the_connection_unless_it_only_refuses_a_login() {
    let ban = |id| json!({"type": "error", "error": "banned", "message": "", "id": id});
    for on_a_new_link in [false, true] {
        let mut stage = Stage::new().await;
        stage.client.send(Request::Login(credentials())).await;
        let id = stage.hear("login").await["id"].take();
        stage.say(ban(id)).await;
        assert!(matches!(stage.message().await, Message::Error(_)));
        stage.hear("ping").await;
        if on_a_new_link {
            stage.hang_up().await;
        }
        stage.say(ban(Value::Null)).await;
        assert!(matches!(stage.message().await, Message::Error(r) if r.error == ErrorCode::Banned));
        assert!(stage.client.next().await.is_none() && stage.links.recv().await.is_none());
    }
}

#[tokio::test(start_paused = true)]
async fn tries_back_off_up_to_a_cap() {
    let mut stage = Stage::new().await;
    let mut waits = Vec::new();
    for _ in 0..12 {
        let start = Instant::now();
        stage.hang_up().await;
        waits.push(start.elapsed());
    }
    assert!(waits[0] <= Duration::from_millis(101), "{waits:?}");
    assert!(waits[7..].iter().all(|wait| (2000..=4001).contains(&wait.as_millis())), "{waits:?}");
}

#[tokio::test]
#[expect(deprecated, reason = "ring has no post-quantum key exchange, but it is our one provider")]
async fn wss_works_under_a_path_prefix_and_refuses_an_unknown_certificate() {
    use tokio_tungstenite::tungstenite::handshake::server::Request;

    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
    let ring = Arc::new(rustls::crypto::ring::default_provider());
    let config = rustls::ServerConfig::builder_with_provider(ring.clone());
    let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let config = config.with_single_cert(vec![made.cert.der().clone()], key).unwrap();
    let acceptor = tokio_rustls::TlsAcceptor::from(Arc::new(config));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = format!("https://{}/games", listener.local_addr().unwrap()).parse().unwrap();
    tokio::spawn(async move {
        loop {
            let Ok(tls) = acceptor.accept(listener.accept().await.unwrap().0).await else {
                continue;
            };
            let accept = tokio_tungstenite::accept_hdr_async(tls, |request: &Request, response| {
                assert_eq!(request.uri().path(), "/games/ws");
                Ok(response)
            });
            let mut socket = accept.await.unwrap();
            socket.next().await.unwrap().unwrap();
            socket.send(welcome("secret", &[]).to_string().into()).await.unwrap();
        }
    });
    assert!(Link::dial(&address).await.is_err());

    let mut roots = rustls::RootCertStore::empty();
    roots.add(made.cert.der().clone()).unwrap();
    let trust = rustls::ClientConfig::builder_with_provider(ring);
    let trust = trust.with_safe_default_protocol_versions().unwrap();
    let trust = trust.with_root_certificates(roots).with_no_client_auth();
    let tls = Some(Connector::Rustls(Arc::new(trust)));
    let mut link = Link::dial_with(&address, tls).await.unwrap();
    assert_eq!(link.hello(Hello::builder().name("Ola").build()).await.unwrap().token.0, "secret");
}
