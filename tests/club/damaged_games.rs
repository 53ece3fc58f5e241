//! One damaged game in the archive fails only the requests for that game.

use crate::*;

/// Ola and Minh have played two games, both indexed, and `damage` is done to the first. Gives its id.
fn with_damage(damage: &str) -> (Server, Client, String) {
    let server = Server::start(&[]);
    let mut table = rated_table(&server);
    let damaged = first_seat_wins(&mut table);
    let mut table = Table::between(table.players, json!({"game": "caro"}));
    first_seat_wins(&mut table);
    let [mut ola, _] = table.players;
    ola.ask(json!({"type": "search_games"}), "found_games");
    let id = server.id_in_sql(&json!(damaged));
    server.execute(&format!("UPDATE games SET {damage} WHERE id = {id}"));
    (server, ola, damaged)
}

fn games_downloaded(client: &mut Client) -> usize {
    let page = client.ask(json!({"type": "my_records"}), "my_records");
    page["parts"][0]["text"].as_str().unwrap().matches("PB[Ola]").count()
}

#[test]
fn the_other_games_are_downloaded_and_the_damaged_one_is_named() {
    for damage in ["moves = 'h8 h8'", "facts = '{'", "ratings = '['"] {
        let (server, mut ola, damaged) = with_damage(damage);
        assert_eq!(games_downloaded(&mut ola), 1, "{damage}");
        let refusal = ola.refused(json!({"type": "game", "game_id": damaged}), "unavailable");
        assert!(refusal.contains("that game is damaged"), "{refusal}");
        let exported = server.admin("export").unwrap_err();
        assert!(exported.contains("exported: 1") && exported.contains(&damaged), "{exported}");
    }
}

#[test]
fn a_game_whose_facts_are_damaged_is_left_out_of_lists_and_holds_up_no_deletion() {
    let (server, mut ola, damaged) = with_damage("facts = facts || '}'");
    for (request, answer) in [("history", "history"), ("search_games", "found_games")] {
        let page = ola.ask(json!({"type": request}), answer);
        assert_eq!(page["games"].as_array().unwrap().len(), 1, "{request}");
    }
    ola.ask(json!({"type": "bots", "game": "caro"}), "bots");
    assert_eq!(api(&server, "players/Ola/games")["games"], json!([]));
    server.await_log(&damaged);
    server.admin("delete Ola").unwrap();
    let naming = format!("games WHERE facts LIKE '%{}%'", id(&ola).as_str().unwrap());
    assert_eq!(server.rows_in(&naming), 0);
}

#[test]
fn a_game_whose_review_is_damaged_is_unreviewed() {
    let (server, mut ola, damaged) = with_damage("review = '{'");
    assert_eq!(games_downloaded(&mut ola), 2);
    assert_ne!(api(&server, &format!("games/{damaged}"))["reviewed"], true);
}
