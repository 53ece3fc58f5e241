use serde_json::{Value, json};

use crate::common::{Client, Server, until};
use crate::pty::{CTRL_C, ESC, PASSWORD, Terminal};
use crate::setup::{Opponent, order, saved_profile};

fn saved_token(server: &Server) -> String {
    let profile: Value = serde_json::from_str(&saved_profile(server, "Ola")).unwrap();
    profile["servers"][format!("ws://{}/ws", server.http)]["token"].as_str().unwrap().into()
}

fn has_ended(server: &Server, token: &str) -> bool {
    let mut client = Client::tcp(server.tcp);
    client.send(json!({"type": "hello", "protocol": 1, "name": "Ola", "token": token}));
    client.receive().unwrap()["error"] == "bad_token"
}

fn log_out(ola: &mut Terminal) -> &mut Terminal {
    ola.click("Log out").sees("Log out?").press("y").sees("This device is logged out")
}

/// Neither the screen nor the profile has any of `traces`, or Ola's name.
#[track_caller]
fn assert_forgotten(server: &Server, ola: &mut Terminal, traces: &[&str]) {
    let profile = saved_profile(server, "Ola");
    for trace in traces.iter().chain(&["Ola"]) {
        ola.lacks(trace);
        assert!(!profile.contains(trace), "{trace} in {profile}");
    }
}

#[test]
fn logging_out_leaves_no_game_name_or_token_even_if_the_client_ends_at_once() {
    let server = Server::start(&[]);
    let mut ola = Terminal::member(&server, "Ola");
    let (minh, token) = (Opponent::of(&mut ola, &server, None), saved_token(&server));
    log_out(ola.press(ESC).click("Account"));
    assert_forgotten(&server, &mut ola, &[&token, minh.code.as_str().unwrap(), "Minh"]);
    assert_eq!(server.folder.path().join("invites").read_dir().unwrap().count(), 0);
    assert_eq!(ola.press(CTRL_C).exit(), 0);
    until("the token's end", || has_ended(&server, &token).then_some(()));
}

#[test]
fn logging_out_works_while_the_server_is_down_and_ends_the_token_later() {
    let mut server = Server::on_sqlite(&[]);
    let mut ola = Terminal::member(&server, "Ola");
    let token = saved_token(&server);
    server.kill();
    log_out(ola.click("Account").sees("Reconnecting"));
    assert_forgotten(&server, &mut ola, &[&token]);
    server.restart();
    until("the token's end", || has_ended(&server, &token).then_some(()));
    ola.sees("Playing as").lacks("Ola").log_in(PASSWORD).sees("You are logged in as Ola");
}

#[test]
fn a_banned_account_logs_out_and_its_token_ends() {
    let server = Server::start(&[]);
    let mut ola = Terminal::member(&server, "Ola");
    let token = saved_token(&server);
    order(&server, ["ban", "Ola"]);
    log_out(ola.sees("has banned you")).sees("Playing as");
    assert_forgotten(&server, &mut ola, &[&token]);
    until("the token's end", || has_ended(&server, &token).then_some(()));
}

#[test]
fn an_account_that_cannot_connect_is_logged_out_from_the_offline_menu() {
    let server = Server::start(&[]);
    assert_eq!(Terminal::member(&server, "Ola").press(CTRL_C).exit(), 0);
    let (token, folder) = (saved_token(&server), server.folder.path());
    order(&server, ["ban", "Ola"]);
    let args = ["--profile", "Ola", "--server", &server.http.to_string()];
    assert_eq!(Terminal::run(folder, &args).sees("To log out of it").exit(), 1);
    let mut ola = Terminal::run(folder, &args[..2]);
    log_out(&mut ola).sees("Playing as");
    assert_forgotten(&server, &mut ola, &[&token]);
}

#[test]
fn a_device_that_is_logged_out_from_elsewhere_drops_its_game_and_its_unsent_line() {
    let server = Server::start(&[]);
    let mut ola = Terminal::member(&server, "Ola");
    let (minh, token) = (Opponent::of(&mut ola, &server, None), saved_token(&server));
    ola.press("\tunsent").sees("unsent");
    order(&server, ["reset-password", "Ola"]);
    ola.sees("This device is logged out").sees("Playing as");
    assert_forgotten(&server, &mut ola, &[&token, minh.code.as_str().unwrap(), "Minh", "unsent"]);
}

#[test]
fn a_token_that_ended_between_two_runs_takes_the_name_with_it_unless_one_is_given() {
    for name in [&[][..], &["--name", "Eero"]] {
        let server = Server::start(&[]);
        assert_eq!(Terminal::member(&server, "Ola").press(CTRL_C).exit(), 0);
        let token = saved_token(&server);
        order(&server, ["reset-password", "Ola"]);
        let args = ["--profile", "Ola", "--server", &server.http.to_string()];
        let mut ola = Terminal::run(server.folder.path(), &[&args, name].concat());
        ola.sees("This device is logged out").sees("Playing as");
        assert_forgotten(&server, &mut ola, &[&token]);
        assert_eq!(saved_profile(&server, "Ola").contains("Eero"), !name.is_empty());
    }
}
