//! Accounts, ratings, history, reviews and keeping order, through the real binary.

#[path = "../common/mod.rs"]
mod common;

mod accounts;
mod admin;
mod analysis;
mod archive;
mod blocks;
mod bot_accounts;
mod challenges;
mod damaged_games;
mod days;
mod history;
mod members_only;
mod moderation;
mod own_data;
mod passwords;
mod puzzles;
mod ratings;
mod reviews;
mod seats;
mod studies;
mod tournaments;

use serde_json::{Value, json};

use common::{Client, Server, Table};

const PASSWORD: &str = "correct horse";

fn with(mut object: Value, fields: Value) -> Value {
    object.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    object
}

fn credentials(kind: &str, username: &str, password: &str) -> Value {
    json!({"type": kind, "username": username, "password": password})
}

fn register(client: &mut Client, username: &str) {
    let registered = client.ask(credentials("register", username, PASSWORD), "registered");
    client.welcome["player"] = registered["player"].clone();
}

/// A new account.
fn member(server: &Server, username: &str) -> Client {
    let mut client = server.player("Someone");
    register(&mut client, username);
    client
}

/// A new account with a role.
fn staff(server: &Server, username: &str, role: &str) -> Client {
    let mut client = member(server, username);
    server.admin(&format!("role {username} {role}")).unwrap();
    assert_eq!(client.expect("role")["role"], role);
    client
}

/// An account on another device.
fn device(server: &Server, username: &str, password: &str) -> Client {
    let mut client = server.web_player("Someone");
    client.welcome = client.ask(credentials("login", username, password), "welcome");
    client
}

fn id(client: &Client) -> Value {
    client.welcome["player"]["id"].clone()
}

fn hello_again(client: &Client) -> Value {
    json!({"type": "hello", "protocol": 1, "name": "x", "token": client.welcome["token"]})
}

/// Ola and Minh, with accounts, in a rated game of Caro.
fn rated_table(server: &Server) -> Table {
    let players = [member(server, "Ola"), member(server, "Minh")];
    Table::between(players, json!({"game": "caro", "rated": true}))
}

/// The second seat resigns, once both have moved. Gives the game's id.
fn first_seat_wins(table: &mut Table) -> String {
    if table.ply == 0 {
        table.play("h8 h9");
    }
    table.act(1, "resign", json!({}), "over");
    table.room(0)["game_id"].as_str().unwrap().into()
}

fn api(server: &Server, path: &str) -> Value {
    let (status, body) = server.get(&format!("/api/{path}"));
    assert_eq!(status, 200, "{body}");
    serde_json::from_str(&body).unwrap()
}

/// One field of each item of a list.
fn each(list: &Value, pointer: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item.pointer(pointer).unwrap().clone()).collect()
}

/// Whether any message of this type has come up to now.
fn has_got(client: &mut Client, kind: &str) -> bool {
    client.drain().iter().any(|message| message["type"] == kind)
}

/// Checks that the connection is closed after one more message, and gives that.
fn last_words(client: &mut Client) -> Value {
    std::iter::from_fn(|| client.receive()).last().unwrap()
}
