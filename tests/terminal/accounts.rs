use crate::common::Server;
use crate::pty::{CTRL_C, CTRL_R, PASSWORD, Terminal};
use crate::setup::{Opponent, saved_profile};

#[test]
fn an_account_follows_its_player_to_a_second_profile_and_stays_there() {
    let server = Server::start(&[]);
    let _first = Terminal::member(&server, "Ola");
    let mut second = Terminal::visitor(&server, "Laptop");
    second.log_in("a wrong guess").sees("the password is wrong");
    second.press(PASSWORD).sees(&"*".repeat(PASSWORD.len())).lacks("horse");
    assert_eq!(second.press("\r").sees("You are logged in as Ola").press(CTRL_C).exit(), 0);
    assert!(!saved_profile(&server, "Laptop").contains("horse"));

    let mut second = Terminal::visitor(&server, "Laptop");
    second.sees("Ola ✓").click("Account").click("Log out").sees("Log out?").press("y");
    second.sees("This device is logged out").sees("Playing as").lacks("Ola").lacks("Laptop");
}

#[test]
fn a_new_password_or_a_request_logs_the_other_device_out() {
    let server = Server::start(&[]);
    let (mut first, mut second) =
        (Terminal::member(&server, "Ola"), Terminal::visitor(&server, "Laptop"));
    second.log_in(PASSWORD).sees("You are logged in").click("Account");
    second.click("Change password").sees("Old password");
    second.press(&format!("{PASSWORD}\rbattery staple\rbattery staple\r")).sees("is changed");

    first.sees("This device is logged out").sees("Playing as").lacks("Ola");
    first.log_in("battery staple").sees("You are logged in");
    assert!(!saved_profile(&server, "Ola").contains("(guest)"));
    first.click("Account").click("Log other devices out").sees("Logged out 1 other device");
    second.sees("This device is logged out");
}

#[test]
fn a_guest_who_logs_in_during_a_game_is_asked_first_and_plays_on() {
    let server = Server::start(&[]);
    drop(Terminal::member(&server, "Ola"));
    let mut laptop = Terminal::visitor(&server, "Laptop");
    let mut minh = Opponent::of(&mut laptop, &server, Some(600_000));
    laptop.leave().click("Account").click("Log in").sees("Log in during a game?").press("y");
    laptop.sees("Username").press(&format!("ola\r{PASSWORD}\r")).sees("You are logged in as Ola");
    laptop.sees("Carry on").sees("Ctrl-R returns").press(CTRL_R).sees("Ola ✓").play("h9");
    minh.reply(3, "a2");
    laptop.sees("h9       a2");
}

#[test]
fn an_account_makes_a_bot_whose_token_works_until_it_is_revoked() {
    let server = Server::start(&[]);
    let mut ola = Terminal::member(&server, "Ola");
    ola.click("Account").click("Your bots").click("New bot").sees("Its name");
    ola.press("a b\r").sees("A bot's name has only").press("\x7f\x7fce\r").sees("plays as");
    let token = ola.until("the token", |screen| {
        screen.split_whitespace().find(|word| word.starts_with("bot_")).map(String::from)
    });
    let hello = serde_json::json!({"name": "x", "token": token});
    let mut bot = crate::common::Client::tcp(server.tcp).hello(hello);
    assert_eq!(bot.welcome["player"]["name"], "ace@Ola");
    ola.press("\r").loses("plays as").click("ace@Ola").click("Revoke its token");
    ola.sees("stops working").press("y").sees("has no token");
    bot.expect("logged_out");
    ola.click("ace@Ola").click("Profile").sees("A bot that Ola runs");
}
