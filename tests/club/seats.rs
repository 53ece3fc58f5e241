//! What becomes of a guest's games when they log in.

use crate::*;

fn log_in(guest: &mut Client, username: &str, keep_seats: bool) -> Value {
    let mut login = credentials("login", username, PASSWORD);
    login["keep_seats"] = keep_seats.into();
    guest.welcome = guest.ask(login, "welcome");
    guest.welcome["rooms"].clone()
}

#[test]
fn a_guest_who_logs_in_keeps_their_seats_if_they_ask_to() {
    let mut server = Server::start(&[]);
    let account = member(&server, "Aino");
    let mut table = Table::new(&server, json!({"game": "caro"}));
    table.play("h8 h9");
    let hotseat = json!({"type": "create", "game": "caro", "hotseat": true});
    let solo = table.players[0].ask(hotseat, "room")["code"].clone();
    let mut guest = server.again(&table.players[0]);

    assert_eq!(log_in(&mut server.again(&guest), "Aino", false), json!([]));
    assert_eq!(log_in(&mut table.players[0], "Aino", true), json!([solo, table.code]));
    assert_eq!(table.players[1].expect("room")["players"][0]["name"], "Aino");
    table.play("g8");
    guest.refused(table.request("resign", json!({})), "not_seated");
    assert_eq!(server.again(&guest).welcome["rooms"], json!([]));

    server.restart_elsewhere();
    assert_eq!(table.reconnect(&server)["players"][0]["id"], id(&account));
    let game_id = first_seat_wins(&mut table);
    let history = table.players[0].ask(json!({"type": "history"}), "history");
    assert_eq!(each(&history["games"], "/id"), json!([game_id]));
    assert_eq!(
        table.players[0].ask(json!({"type": "join", "code": solo}), "room")["hotseat"],
        true
    );
}

#[test]
fn no_seat_passes_to_the_opponent_or_from_one_account_to_another() {
    let server = Server::start(&[]);
    let players = [member(&server, "Ola"), server.web_player("Minh")];
    let mut table = Table::between(players, json!({"game": "caro"}));
    member(&server, "Aino");
    log_in(&mut server.again(&table.players[1]), "Ola", true);
    assert_eq!(log_in(&mut server.again(&table.players[0]), "Aino", true), json!([]));
    assert_eq!(each(&table.room(0)["players"], "/name"), json!(["Ola", "Minh"]));
}
