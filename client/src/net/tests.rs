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
struct ScriptedServer {
    client: Connection,
    links: mpsc::UnboundedReceiver<DuplexStream>,
    link: BufReader<DuplexStream>,
}

async fn notify(link: &mut BufReader<DuplexStream>, message: Value) {
    link.write_all(format!("{message}\n").as_bytes()).await.unwrap();
}

async fn receive(link: &mut BufReader<DuplexStream>, kind: &str) -> Value {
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

impl ScriptedServer {
    async fn new() -> ScriptedServer {
        let (address, mut links) = in_memory();
        let hello = Hello::builder().name("Ola").avatar("fox").build();
        let opening = tokio::spawn(Connection::open(address, hello));
        let mut link = BufReader::new(links.recv().await.unwrap());
        notify(&mut link, welcome("secret", &[])).await;
        let mut scripted =
            ScriptedServer { client: opening.await.unwrap().unwrap().0, links, link };
        scripted.receive("hello").await;
        scripted
    }

    async fn seated() -> ScriptedServer {
        let mut scripted = ScriptedServer::new().await;
        scripted.client.send(Request::new_join(code())).await;
        scripted.receive("join").await;
        scripted.notify(room(2, 7, &[])).await;
        assert!(matches!(scripted.message().await, Message::Room(_)));
        scripted
    }

    async fn notify(&mut self, message: Value) {
        notify(&mut self.link, message).await;
    }

    async fn receive(&mut self, kind: &str) -> Value {
        receive(&mut self.link, kind).await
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
        self.receive("hello").await
    }
}

#[tokio::test(start_paused = true)]
async fn a_new_link_resumes_the_rooms_the_lobby_and_an_unacknowledged_move() {
    let mut scripted = ScriptedServer::seated().await;
    scripted.client.send(Request::new_lobby(true)).await;
    scripted.client.send(first_move()).await;
    assert_eq!(scripted.hang_up().await["token"], "secret");
    scripted.notify(welcome("secret", &[CODE])).await;
    scripted.receive("join").await;
    scripted.receive("lobby").await;
    scripted.notify(room(2, 7, &[])).await;
    let resent = scripted.receive("move").await;
    assert_eq!((&resent["epoch"], &resent["move"]), (&json!(7), &json!("h8")));
}

#[tokio::test(start_paused = true)]
async fn a_move_that_was_stored_or_belongs_to_an_old_epoch_is_not_resent() {
    for truth in [room(3, 7, &["h8"]), room(3, 8, &[])] {
        let mut scripted = ScriptedServer::seated().await;
        scripted.client.send(first_move()).await;
        scripted.hang_up().await;
        scripted.notify(welcome("secret", &[CODE])).await;
        scripted.receive("join").await;
        scripted.notify(truth).await;
        scripted.receive("ping").await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_move_is_tried_again_while_the_server_is_unavailable() {
    let mut scripted = ScriptedServer::seated().await;
    scripted.client.send(first_move()).await;
    for error in ["unavailable", "unavailable", "illegal_move"] {
        let id = scripted.receive("move").await["id"].take();
        scripted.notify(json!({"type": "error", "error": error, "message": "", "id": id})).await;
        assert!(matches!(scripted.message().await, Message::Error(_)));
    }
    scripted.receive("ping").await;
}

#[tokio::test(start_paused = true)]
async fn a_repeat_is_dropped_and_a_gap_is_healed() {
    let mut scripted = ScriptedServer::seated().await;
    for event in [moved(3, 0), moved(3, 0), moved(5, 2), moved(6, 3)] {
        scripted.notify(event).await;
    }
    scripted.receive("join").await;
    scripted.notify(room(6, 7, &[])).await;
    assert!(matches!(scripted.message().await, Message::Moved(moved) if moved.seq == 3));
    assert!(matches!(scripted.message().await, Message::Room(room) if room.seq == 6));
    scripted.receive("ping").await;
}

#[tokio::test(start_paused = true)]
async fn news_outside_the_sequence_and_a_room_with_the_same_number_are_passed_on() {
    let mut scripted = ScriptedServer::seated().await;
    scripted.notify(json!({"type": "absent", "code": "AAAAAA", "seat": 0, "claim_in_ms": 1})).await;
    scripted.notify(json!({"type": "watchers", "code": CODE, "count": 2})).await;
    scripted.notify(room(2, 7, &[])).await;
    assert!(matches!(scripted.message().await, Message::Absent(_)));
    assert!(matches!(scripted.message().await, Message::Watchers { count: 2, .. }));
    assert!(matches!(scripted.message().await, Message::Room(_)));
    scripted.receive("ping").await;
}

#[tokio::test(start_paused = true)]
async fn a_token_is_ended_once_the_server_allows_and_is_tried_again_on_quitting() {
    let (address, mut links) = in_memory();
    let mut logouts = Logouts::default();
    logouts.start(address, Token("secret".into()));
    drop(links.recv().await);
    let mut link = BufReader::new(links.recv().await.unwrap());
    notify(&mut link, json!({"type": "error", "error": "unavailable", "message": ""})).await;
    let (quitting, start) = (tokio::spawn(logouts.finish()), Instant::now());
    let mut link = BufReader::new(links.recv().await.unwrap());
    assert_eq!(start.elapsed(), Duration::ZERO);
    assert_eq!(receive(&mut link, "end_token").await["token"], "secret");
    notify(&mut link, json!({"type": "token_ended"})).await;
    quitting.await.unwrap();
    assert!(links.recv().await.is_none());
}

#[tokio::test(start_paused = true)]
async fn a_guests_token_is_not_tried_again() {
    let (address, mut links) = in_memory();
    let mut logouts = Logouts::default();
    logouts.start(address, Token("secret".into()));
    let mut link = BufReader::new(links.recv().await.unwrap());
    notify(&mut link, json!({"type": "error", "error": "account_required", "message": ""})).await;
    assert!(links.recv().await.is_none());
}

#[tokio::test(start_paused = true)]
async fn a_forgotten_token_makes_a_new_player_who_takes_no_seat() {
    let mut scripted = ScriptedServer::seated().await;
    scripted.hang_up().await;
    scripted.notify(json!({"type": "error", "error": "bad_token", "message": ""})).await;
    assert!(scripted.receive("hello").await["token"].is_null());
    scripted.notify(welcome("fresh", &[])).await;
    scripted.receive("watch").await;
    assert_eq!(scripted.hang_up().await["token"], "fresh");
}

#[tokio::test(start_paused = true)]
async fn a_search_goes_on_unless_it_had_found_a_room() {
    let mut scripted = ScriptedServer::new().await;
    scripted.client.send(Request::Quick(Quick::builder().game("caro").build())).await;
    for (rooms, next) in [(&[][..], "quick"), (&[CODE], "join")] {
        scripted.hang_up().await;
        scripted.notify(welcome("secret", rooms)).await;
        scripted.receive(next).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_silent_server_is_noticed_and_what_cannot_wait_is_refused() {
    let (mut scripted, start) = (ScriptedServer::new().await, Instant::now());
    assert!(matches!(scripted.client.next().await, Some(Event::Reconnecting(LinkError::Silent))));
    assert_eq!(start.elapsed().as_secs(), 20);
    scripted.client.send(Request::new_chat(None, "hi".into())).await;
    assert!(
        matches!(scripted.message().await, Message::Error(r) if r.error == ErrorCode::Unavailable)
    );
}

#[tokio::test(start_paused = true)]
async fn a_login_brings_a_new_token_and_keeps_only_the_lobby() {
    let mut scripted = ScriptedServer::seated().await;
    scripted.client.send(Request::new_lobby(true)).await;
    scripted.client.send(Request::Login(credentials())).await;
    scripted.receive("lobby").await;
    scripted.receive("login").await;
    scripted.notify(welcome("account", &[])).await;
    scripted.receive("lobby").await;
    let hello = scripted.hang_up().await;
    assert_eq!((&hello["token"], &hello["avatar"]), (&json!("account"), &Value::Null));
    scripted.notify(welcome("account", &[])).await;
    scripted.receive("lobby").await;
    scripted.receive("ping").await;
}

#[tokio::test(start_paused = true)]
async fn a_password_is_never_sent_twice() {
    let Credentials { password, .. } = credentials();
    let change = Request::new_change_password(password.clone(), password);
    for request in [Request::Register(credentials()), Request::Login(credentials()), change] {
        let mut scripted = ScriptedServer::new().await;
        scripted.client.send(request).await;
        scripted.hang_up().await;
        scripted.notify(welcome("secret", &[])).await;
        scripted.receive("ping").await;
    }
}

#[tokio::test(start_paused = true)]
async fn after_logged_out_it_comes_back_as_a_new_guest() {
    let mut scripted = ScriptedServer::seated().await;
    scripted.notify(json!({"type": "logged_out"})).await;
    assert!(scripted.hang_up().await["token"].is_null());
    scripted.notify(welcome("fresh", &[])).await;
    scripted.receive("ping").await;
}

#[tokio::test(start_paused = true)]
async fn a_ban_ends_the_connection_unless_it_only_refuses_a_login() {
    let ban = |id| json!({"type": "error", "error": "banned", "message": "", "id": id});
    for on_a_new_link in [false, true] {
        let mut scripted = ScriptedServer::new().await;
        scripted.client.send(Request::Login(credentials())).await;
        let id = scripted.receive("login").await["id"].take();
        scripted.notify(ban(id)).await;
        assert!(matches!(scripted.message().await, Message::Error(_)));
        scripted.receive("ping").await;
        if on_a_new_link {
            scripted.hang_up().await;
        }
        scripted.notify(ban(Value::Null)).await;
        assert!(
            matches!(scripted.message().await, Message::Error(r) if r.error == ErrorCode::Banned)
        );
        assert!(scripted.client.next().await.is_none() && scripted.links.recv().await.is_none());
    }
}

#[tokio::test(start_paused = true)]
async fn tries_back_off_up_to_a_cap() {
    let mut scripted = ScriptedServer::new().await;
    let mut waits = Vec::new();
    for _ in 0..12 {
        let start = Instant::now();
        scripted.hang_up().await;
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
