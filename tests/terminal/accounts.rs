use crate::common::Server;
use crate::pty::{CTRL_C, PASSWORD, Terminal};

fn log_in<'a>(terminal: &'a mut Terminal, password: &str) -> &'a mut Terminal {
    terminal.click("Account").click("Log in").sees("Username");
    terminal.press(&format!("ola\r{password}\r"))
}

fn saved_profile(server: &Server, name: &str) -> String {
    let mut slots = server.folder.path().join("profiles").join(name).read_dir().unwrap();
    let slot = slots.find(|entry| entry.as_ref().unwrap().path().is_dir()).unwrap().unwrap();
    std::fs::read_to_string(slot.path().join("profile.json")).unwrap()
}

#[test]
fn an_account_follows_its_player_to_a_second_profile_and_stays_there() {
    let server = Server::start(&[]);
    let _first = Terminal::member(&server, "Ola");
    let mut second = Terminal::visitor(&server, "Laptop");
    log_in(&mut second, "a wrong guess").sees("the password is wrong");
    second.press(PASSWORD).sees(&"*".repeat(PASSWORD.len())).lacks("horse");
    assert_eq!(second.press("\r").sees("You are logged in as Ola").press(CTRL_C).exit(), 0);
    assert!(!saved_profile(&server, "Laptop").contains("horse"));

    let mut second = Terminal::visitor(&server, "Laptop");
    second.sees("Ola ✓").click("Account").click("Log out").sees("Log out?").press("y");
    second.sees("This device is logged out").sees("Playing as").sees("Laptop");
}

#[test]
fn a_new_password_or_a_request_logs_the_other_device_out() {
    let server = Server::start(&[]);
    let (mut first, mut second) =
        (Terminal::member(&server, "Ola"), Terminal::visitor(&server, "Laptop"));
    log_in(&mut second, PASSWORD).sees("You are logged in").click("Account");
    second.click("Change password").sees("Old password");
    second.press(&format!("{PASSWORD}\rbattery staple\rbattery staple\r")).sees("is changed");

    first.sees("This device is logged out").sees("Ola (guest)");
    log_in(&mut first, "battery staple").sees("You are logged in");
    assert!(!saved_profile(&server, "Ola").contains("(guest)"));
    first.click("Account").click("Log other devices out").sees("Logged out 1 other device");
    second.sees("This device is logged out");
}
