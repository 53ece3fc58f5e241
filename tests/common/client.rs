use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Instant;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, HandshakeError, Message, WebSocket};

use super::{PATIENCE, Server};

enum Wire {
    Lines(BufReader<TcpStream>),
    Frames(Box<WebSocket<TcpStream>>),
}

/// Uses none of the project's own types, so that it checks the wire as an outsider sees it.
pub(crate) struct Client {
    wire: Wire,
    pub(crate) welcome: Value,
}

fn dial(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

fn fail_on_timeout(cause: &std::io::Error) {
    assert!(
        !matches!(cause.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut),
        "no message came"
    );
}

impl Client {
    pub(crate) fn tcp(address: SocketAddr) -> Client {
        Client { wire: Wire::Lines(BufReader::new(dial(address))), welcome: Value::Null }
    }

    pub(crate) fn websocket(address: SocketAddr) -> Client {
        Client::websocket_with(address, &[]).unwrap()
    }

    /// With more headers in its handshake. The error is the status that refused it.
    pub(crate) fn websocket_with(
        address: SocketAddr,
        headers: &[(&'static str, &str)],
    ) -> Result<Client, u16> {
        let mut request = format!("ws://{address}/ws").into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        match tungstenite::client(request, dial(address)) {
            Err(HandshakeError::Failure(tungstenite::Error::Http(no))) => Err(no.status().as_u16()),
            done => {
                Ok(Client { wire: Wire::Frames(Box::new(done.unwrap().0)), welcome: Value::Null })
            }
        }
    }

    pub(crate) fn named(self, name: &str) -> Client {
        self.hello(json!({"name": name}))
    }

    pub(crate) fn returning_as(self, player: &Client) -> Client {
        self.hello(
            json!({"name": player.welcome["player"]["name"], "token": player.welcome["token"]}),
        )
    }

    pub(crate) fn hello(mut self, mut fields: Value) -> Client {
        (fields["type"], fields["protocol"]) = ("hello".into(), 1.into());
        self.welcome = self.ask(fields, "welcome");
        self
    }

    pub(crate) fn stream(&mut self) -> &mut TcpStream {
        match &mut self.wire {
            Wire::Lines(reader) => reader.get_mut(),
            Wire::Frames(socket) => socket.get_mut(),
        }
    }

    /// A connection that has ended shows in what is received next.
    pub(crate) fn send(&mut self, message: impl ToString) {
        let text = message.to_string();
        match &mut self.wire {
            Wire::Lines(reader) => drop(reader.get_mut().write_all((text + "\n").as_bytes())),
            Wire::Frames(socket) => drop(socket.send(Message::text(text))),
        }
    }

    /// The next message, or `None` once the connection has ended.
    pub(crate) fn receive(&mut self) -> Option<Value> {
        let began = Instant::now();
        let text = match &mut self.wire {
            Wire::Lines(reader) => {
                let mut line = String::new();
                reader.read_line(&mut line).inspect_err(fail_on_timeout).ok()?;
                line.ends_with('\n').then_some(line)?
            }
            Wire::Frames(socket) => loop {
                // The server's pings would keep the read from ever timing out.
                assert!(began.elapsed() < PATIENCE, "no message came");
                match socket.read() {
                    Ok(Message::Text(text)) => break text.to_string(),
                    Ok(_) => {}
                    Err(tungstenite::Error::Io(cause)) => {
                        fail_on_timeout(&cause);
                        return None;
                    }
                    Err(_) => return None,
                }
            },
        };
        Some(serde_json::from_str(&text).unwrap())
    }

    /// The very next message, which must be of this type. A few types may come at any time.
    #[track_caller]
    pub(crate) fn next(&mut self, kind: &str) -> Value {
        let is_in_turn = |message: &Value| {
            message["type"] == kind
                || ["lobby", "watchers", "absent", "working"]
                    .iter()
                    .all(|any| message["type"] != *any)
        };
        let message = std::iter::from_fn(|| self.receive()).find(is_in_turn);
        let message = message.expect("the connection ended");
        assert_eq!(message["type"], kind, "{message}");
        message
    }

    /// The next message that is `wanted`. Any other may come first but an error.
    #[track_caller]
    pub(crate) fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.receive().expect("the connection ended");
            if wanted(&message) {
                return message;
            }
            assert_ne!(message["type"], "error", "{message}");
        }
    }

    #[track_caller]
    pub(crate) fn expect(&mut self, kind: &str) -> Value {
        self.until(|message| message["type"] == kind)
    }

    #[track_caller]
    pub(crate) fn ask(&mut self, request: impl ToString, answer: &str) -> Value {
        self.send(request);
        self.expect(answer)
    }

    /// Checks that the request gets this error, and gives its text.
    #[track_caller]
    pub(crate) fn refused(&mut self, request: impl ToString, error: &str) -> String {
        let refusal = self.ask(request, "error");
        assert_eq!(refusal["error"], error, "{refusal}");
        let message = refusal["message"].as_str().unwrap();
        // The others are for whoever writes a client.
        let is_for_players = !["bad_message", "bad_protocol", "hello_required"].contains(&error);
        let is_translated = gridhall_languages::Language::Finnish.message(message).is_some();
        assert!(is_translated || !is_for_players, "no catalogue has a template for: {message}");
        message.to_owned()
    }

    /// All that the server has sent up to now.
    pub(crate) fn drain(&mut self) -> Vec<Value> {
        self.send(json!({"type": "ping"}));
        let messages = std::iter::from_fn(|| Some(self.receive().expect("the connection ended")));
        messages.take_while(|message| message["type"] != "pong").collect()
    }
}

/// Two players in a started game.
pub(crate) struct Table {
    pub(crate) players: [Client; 2],
    pub(crate) code: Value,
    pub(crate) ply: usize,
    pub(crate) turn: usize,
}

impl Table {
    /// Seat 0 is on TCP and seat 1 on WebSocket. `settings` are the fields of `create`.
    pub(crate) fn new(server: &Server, settings: Value) -> Table {
        Table::between([server.player("Ola"), server.web_player("Minh")], settings)
    }

    pub(crate) fn between(mut players: [Client; 2], mut settings: Value) -> Table {
        players.iter_mut().for_each(|player| drop(player.drain()));
        (settings["type"], settings["seat"]) = ("create".into(), 0.into());
        let code = players[0].ask(settings, "room")["code"].clone();
        let room = players[1].ask(json!({"type": "join", "code": code}), "room");
        players[0].next("room");
        Table { players, code, ply: 0, turn: room["turn"].as_u64().unwrap_or(0) as usize }
    }

    /// A request about this room.
    pub(crate) fn request(&self, kind: &str, mut fields: Value) -> Value {
        (fields["type"], fields["code"]) = (kind.into(), self.code.clone());
        fields
    }

    /// Sends a request about this room from `seat`, and gives the answer that both then get.
    #[track_caller]
    pub(crate) fn act(&mut self, seat: usize, kind: &str, fields: Value, answer: &str) -> Value {
        let request = self.request(kind, fields);
        let seen = self.players[seat].ask(request, answer);
        assert_eq!(self.players[1 - seat].expect(answer)["seq"], seen["seq"]);
        if let Some(moves) = seen["moves"].as_array() {
            (self.ply, self.turn) = (moves.len(), seen["turn"].as_u64().unwrap_or(0) as usize);
        }
        seen
    }

    #[track_caller]
    pub(crate) fn refused(
        &mut self,
        seat: usize,
        kind: &str,
        fields: Value,
        error: &str,
    ) -> String {
        let request = self.request(kind, fields);
        self.players[seat].refused(request, error)
    }

    /// Plays moves, each by whoever is to move, and gives the last `moved`.
    #[track_caller]
    pub(crate) fn play(&mut self, moves: &str) -> Value {
        let mut moved = Value::Null;
        for text in moves.split_whitespace() {
            moved = self.act(self.turn, "move", json!({"ply": self.ply, "move": text}), "moved");
            (self.ply, self.turn) = (self.ply + 1, moved["turn"].as_u64().unwrap_or(0) as usize);
        }
        moved
    }

    pub(crate) fn leave(&mut self, seat: usize) {
        let request = self.request("leave", json!({}));
        self.players[seat].ask(request, "left");
    }

    /// The room as a player is shown it now.
    pub(crate) fn room(&mut self, seat: usize) -> Value {
        let request = self.request("join", json!({}));
        self.players[seat].drain();
        self.players[seat].ask(request, "room")
    }

    /// Connects both players anew, and gives the room as the second then sees it.
    pub(crate) fn reconnect(&mut self, server: &Server) -> Value {
        self.players = self.players.each_ref().map(|player| server.again(player));
        self.room(0);
        self.room(1)
    }
}
