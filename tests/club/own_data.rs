use std::collections::BTreeMap;

use crate::common::until;
use crate::*;

#[test]
fn a_player_downloads_all_of_their_games_in_a_file_for_each_family() {
    let server = Server::start(&["--unlimited"]);
    let mut players = [server.player("Ola"), server.web_player("Minh")];
    for (game, moves) in [("draughts", "c3-d4 f6-e5")].into_iter().chain([("caro", "h8 h9"); 201]) {
        let mut table = Table::between(players, json!({"game": game}));
        table.play(moves);
        table.act(1, "resign", json!({}), "over");
        players = table.players;
    }
    let (mut files, mut next, mut pages) = (BTreeMap::<String, String>::new(), Value::Null, 0);
    while pages == 0 || !next.is_null() {
        let page = players[0].ask(json!({"type": "my_records", "next": next}), "my_records");
        for part in page["parts"].as_array().unwrap() {
            let name = part["file_name"].as_str().unwrap().into();
            *files.entry(name).or_default() += part["text"].as_str().unwrap();
        }
        (next, pages) = (page["next"].clone(), pages + 1);
    }
    assert_eq!((pages, files.len()), (2, 2));
    assert_eq!(files["my-caro-games.sgf"].matches("PB[Ola]").count(), 201);
    assert!(files["my-draughts-games.pdn"].contains("c3-d4"));
    let none = server.player("Lan").ask(json!({"type": "my_records"}), "my_records");
    assert_eq!(none["parts"], json!([]));
}

#[test]
fn a_member_deletes_their_account_and_their_opponent_is_told() {
    let server = Server::start(&[]);
    let mut table = rated_table(&server);
    first_seat_wins(&mut table);
    let mut live = Table::between(table.players, json!({"game": "caro"}));
    let mut phone = device(&server, "Minh", PASSWORD);
    let delete = |password| json!({"type": "delete_account", "password": password});
    server.player("Lan").refused(delete(PASSWORD), "account_required");
    live.players[1].refused(delete("a wrong guess"), "bad_login");

    live.players[1].send(delete(PASSWORD));
    for connection in [&mut live.players[1], &mut phone] {
        connection.expect("deleted");
        assert_eq!(last_words(connection)["type"], "logged_out");
    }
    Client::tcp(server.tcp).refused(hello_again(&phone), "bad_token");
    assert_eq!(live.players[0].expect("left")["player_deleted"], true);
    until("the deletion", || (server.get("/api/players/Minh").0 == 404).then_some(()));
    assert_eq!(api(&server, "players/Ola/games")["games"][0]["players"][1]["deleted"], true);
    until("the log to be cleared", || (!server.all_written().contains("Minh")).then_some(()));
}

#[test]
fn a_deletion_that_a_crash_cut_short_is_finished() {
    let mut server = Server::start(&[]);
    let table = rated_table(&server);
    server.kill();
    server.execute("UPDATE players SET banned = TRUE, deleting = TRUE WHERE name = 'Minh'");
    server.restart_elsewhere();
    until("the deletion", || (server.rows_in("accounts") == 1).then_some(()));
    assert_eq!(server.again(&table.players[0]).welcome["rooms"], json!([]));
}
