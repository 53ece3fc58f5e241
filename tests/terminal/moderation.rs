use serde_json::json;

use crate::common::{Server, Table};
use crate::pty::{PASSWORD, Terminal};

#[test]
fn a_stranger_comes_into_a_closed_site_by_an_admins_invitation() {
    let server = Server::start(&[]);
    let mut ola = Terminal::member(&server, "Ola");
    let mut minh = Terminal::visitor(&server, "Minh");
    server.admin("role Ola admin").unwrap();
    ola.click("Moderation")
        .click("The site's name")
        .sees("Up to 60")
        .press("Kerho\r")
        .sees("Kerho");
    ola.click("Members only").sees("shut out at once").press("y").sees("yes");
    minh.sees("Kerho is for its members").lacks("Quick match");

    ola.click("Invitations").click("New invitation").sees("how many").press("2\r");
    let link = ola.until("a link", |screen| {
        screen.split_whitespace().find(|word| word.contains("/i/")).map(String::from)
    });
    let id = link.rsplit('/').next().unwrap();
    let passwords = format!("\r{PASSWORD}\r{PASSWORD}\r");
    minh.click("Use an invitation").sees("paste its link").paste(id).press("\r");
    minh.sees("Once more").press(&passwords).sees("Quick match").click("Lobby").sees("Ola");

    let link = format!("http://{}/i/{id}", server.http);
    let mut lan =
        Terminal::run(server.folder.path(), &[&link, "--name", "Lan", "--profile", "Lan"]);
    lan.sees("Once more").press(&passwords).sees("Quick match");
}

#[test]
fn a_link_to_a_room_on_a_closed_site_leads_there_after_logging_in() {
    let server = Server::start(&[]);
    Terminal::member(&server, "Ola");
    let mut minh = server.player("Minh");
    minh.ask(json!({"type": "register", "username": "Minh", "password": PASSWORD}), "registered");
    let room = minh.ask(json!({"type": "create", "game": "caro", "seat": 1}), "room");
    server.admin("access members").unwrap();
    let link = format!("http://{}/r/{}", server.http, room["code"].as_str().unwrap());
    let mut ola = Terminal::run(server.folder.path(), &[&link, "--name", "x", "--profile", "x"]);
    ola.sees("for its members").click("Log in").sees("forgotten");
    ola.press(&format!("ola\r{PASSWORD}\r")).sees("Players' chat").sees("Minh");
}

#[test]
fn a_watcher_reports_another_and_a_moderator_deals_with_it() {
    let server = Server::start(&[]);
    let mut aino = Terminal::member(&server, "Aino");
    server.admin("role Aino moderator").unwrap();
    let table = Table::new(&server, json!({"game": "caro"}));
    let [mut lan, mut troll] = ["Lan", "Troll"].map(|name| Terminal::visitor(&server, name));
    for watcher in [&mut lan, &mut troll] {
        watcher.join(&table.code).sees("That room is full").press("y").sees("Watching");
    }
    troll.press("\tsomething vile\r");
    lan.sees("something vile").press("B").click("Report Troll").sees("What is wrong?");
    lan.press("insults\r").sees("will see your report");

    aino.sees("1 report waiting").click("Moderation  ").click("Reports").click("from Lan: insults");
    aino.click("something vile").sees("Delete this").press("y");
    lan.loses("something vile");
    aino.click("About Troll").click("Mute for an hour");
    troll.sees("You are muted for");
    aino.loses("Mute for a day").click("Close the report").sees("None is waiting");
    aino.press("q").click("Log  ").sees("Aino ✓: Muted, Troll, 1 h");
}

#[test]
fn a_member_downloads_their_games_and_deletes_their_account() {
    let server = Server::start(&[]);
    let mut phone = server.player("x");
    phone.ask(json!({"type": "register", "username": "Ola", "password": PASSWORD}), "registered");
    let mut table = Table::between([phone, server.player("Minh")], json!({"game": "caro"}));
    table.play("h8 h9");
    table.act(1, "resign", json!({}), "over");

    let mut ola = Terminal::visitor(&server, "Someone");
    ola.log_in(PASSWORD).sees("Ola ✓");
    ola.click("Account").click("Download your games").sees("my-caro-games.sgf");
    let saved = std::fs::read_to_string(server.folder.path().join("my-caro-games.sgf")).unwrap();
    assert!(saved.contains("PB[Ola]"), "{saved}");
    ola.click("Delete your account")
        .sees("nothing brings")
        .press("not this one\r")
        .sees("is wrong");
    ola.press(&format!("{PASSWORD}\r")).sees("have been deleted").sees("register or log in");
}
