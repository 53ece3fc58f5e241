//! Playing a transcript to a server again.
//!
//! `WHO > TEXT` is sent and `WHO < JSON` came back. `WHO` names a connection, on WebSocket if it ends
//! in `/ws` and otherwise on TCP; or it is `http`, which gets a path, or `admin`, which is a command.
//! A later server may add fields and messages, and chooses its own ids, tokens and codes.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::common::{Client, Server, gridhall};

/// The fields whose values a server draws at random.
fn is_drawn(field: &str) -> bool {
    ["id", "token", "code", "key"].contains(&field) || field.ends_with("_id")
}

/// The fields that are for people, or depend on the server's address.
const FREE: &[&str] = &["message", "about", "invite", "link", "file_name"];
/// The lists that may grow, and come in any order.
const UNORDERED: &[&str] = &["bots", "followers"];
/// The fields that depend on the day or on the bots, until they are stored.
const FREE_UNTIL_STORED: &[&str] = &["began", "date", "starts_at", "at", "chances", "mistakes"];

pub(crate) struct Line<'a> {
    who: &'a str,
    pub(crate) is_sent: bool,
    pub(crate) text: &'a str,
}

pub(crate) fn lines(transcript: &str) -> impl Iterator<Item = Line<'_>> {
    transcript.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| {
        let (who, rest) = line.split_once(' ').unwrap();
        Line { who, is_sent: rest.starts_with('>'), text: &rest[2..] }
    })
}

pub(crate) struct Replay<'a> {
    server: &'a Server,
    clients: HashMap<String, Client>,
    page: Value,
    /// What the server has drawn in place of each value in the transcript.
    drawn: HashMap<String, String>,
    /// The transcript that its database came from.
    stored: &'a str,
}

impl<'a> Replay<'a> {
    pub(crate) fn afresh(server: &'a Server) -> Replay<'a> {
        Replay::after("", server)
    }

    pub(crate) fn after(stored: &'a str, server: &'a Server) -> Replay<'a> {
        Replay { server, clients: HashMap::new(), page: Value::Null, drawn: HashMap::new(), stored }
    }

    pub(crate) fn run(mut self, transcript: &str) {
        for Line { who, is_sent, text } in lines(transcript) {
            if is_sent {
                let ours = |text: String, (then, now): (&String, &String)| text.replace(then, now);
                self.send(who, &self.drawn.iter().fold(text.to_owned(), ours));
                continue;
            }
            let mut then: Value = serde_json::from_str(text).unwrap();
            let now = match then["type"].as_str() {
                Some(kind) => self.client(who).expect(kind),
                None => self.page.take(),
            };
            if then.get("file_name").is_some() {
                // A record has the date in it, and may gain tags.
                assert!(now["text"].is_string());
                then.as_object_mut().unwrap().remove("text");
            }
            assert!(self.keeps("", &then, &now), "{who} was told\n{text}\nand is now told\n{now}");
        }
    }

    fn send(&mut self, who: &str, text: &str) {
        match who {
            "http" => {
                let (status, body) = self.server.get(text);
                let body = serde_json::from_str(&body).unwrap_or(Value::Null);
                self.page = json!({"status": status, "body": body});
            }
            "admin" => {
                let mut admin = gridhall();
                admin.arg("admin").args(text.split(' ')).arg("--database");
                let done = admin.arg(self.server.database()).output().unwrap();
                assert!(done.status.success(), "admin {text}: {done:?}");
            }
            _ => self.client(who).send(text),
        }
    }

    fn client(&mut self, who: &str) -> &mut Client {
        self.clients.entry(who.into()).or_insert_with(|| match who.ends_with("/ws") {
            true => Client::websocket(self.server.http),
            false => Client::tcp(self.server.tcp),
        })
    }

    /// Whether a field says `now` all that it said `then`.
    fn keeps(&mut self, field: &str, then: &Value, now: &Value) -> bool {
        if FREE.contains(&field) || self.stored.is_empty() && FREE_UNTIL_STORED.contains(&field) {
            return std::mem::discriminant(then) == std::mem::discriminant(now);
        }
        match (then, now) {
            (Value::Object(then), Value::Object(now)) => then.iter().all(|(field, then)| {
                now.get(field).is_some_and(|now| self.keeps(field, then, now))
            }),
            (Value::Array(then), Value::Array(now)) if UNORDERED.contains(&field) => {
                then.iter().all(|then| now.iter().any(|now| self.keeps(field, then, now)))
            }
            (Value::Array(then), Value::Array(now)) => {
                then.len() == now.len()
                    && then.iter().zip(now).all(|(then, now)| self.keeps(field, then, now))
            }
            (Value::String(then), Value::String(now))
                if is_drawn(field) && !self.stored.contains(then) =>
            {
                self.drawn.entry(then.clone()).or_insert_with(|| now.clone()) == now
            }
            (Value::String(then), Value::String(now)) => {
                self.drawn.get(then).unwrap_or(then) == now
            }
            (Value::Number(then), Value::Number(now)) if field.ends_with("_ms") => {
                then.as_u64().zip(now.as_u64()).is_some_and(|(a, b)| a.abs_diff(b) <= 60_000)
            }
            _ => then == now,
        }
    }
}
