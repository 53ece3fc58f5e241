//! Following a tournament, playing in it and running it.

use crossterm::event::Event;
use gridhall_protocol::MAX_REQUEST_BYTES;
use serde_json::{Value, json};

use super::harness::{CODE, FULL, Harness, player, room};
use super::samples::*;
use super::tournament_samples::*;

fn following(tournament: Value) -> Harness {
    Harness::following(FULL, tournament)
}

fn over(winner: Value, reason: &str) -> Value {
    json!({"type": "over", "code": "GGGGGG", "winner": winner, "reason": reason, "score": [0, 0]})
}

fn at_board(changes: Value) -> Harness {
    let mut harness = Harness::registered(FULL);
    harness.receive_unasked(pairing(changes)).sent();
    harness
}

fn over_the_board(tournament: Value) -> Harness {
    following(with(organised(tournament), json!({"over_the_board": true})))
}

#[test]
fn it_is_followed_while_it_is_on_the_screen_and_again_on_a_new_link() {
    let mut harness = following(running());
    let sent = harness.receive(welcome(member(0, "Ola"), "t")).sent_of("tournament");
    assert_eq!(sent, [json!({"type": "tournament", "tournament_id": TOURNAMENT, "follow": true})]);
    assert_eq!(harness.press("→↓⏎").kinds_sent(), "watch");
    let watched = room("caro", "h8", json!({"seat": null, "tournament": tournament_game()}));
    assert_eq!(harness.receive(watched).kinds_sent(), "unfollow_tournament");
    assert_eq!(harness.press("⎋").shows("▸ 2").kinds_sent(), "leave tournament");
}

#[test]
fn an_entrant_is_offered_what_their_state_allows() {
    let absent = |absence: &str| {
        let mut tournament = running();
        tournament["standings"][2]["absence"] = absence.into();
        tournament
    };
    for (tournament, keys, sent) in [
        (open(), "e", "enter"),
        (running(), "ewy", "withdraw"),
        (running(), "by", "request_bye"),
        (absent("bye"), "b", "request_bye"),
        (absent("no_shows"), "e", "enter"),
        (absent("removed"), "ewy", ""),
        (knockout(), "by", ""),
        (with(running(), json!({"status": "finished"})), "ewyby", ""),
        (running(), "syaro", ""),
    ] {
        assert_eq!(following(tournament).press(keys).kinds_sent(), sent, "{keys}");
    }
}

#[test]
fn countdowns_run_between_messages() {
    for (tournament, field, shown) in [
        (open(), "next_round_in_ms", "Starts in 1:20"),
        (running(), "next_round_in_ms", "Round 3 in 1:20"),
        (running(), "ends_in_ms", "1:20 left"),
    ] {
        following(with(tournament, json!({field: 90_000}))).wait(10_000).shows(shown);
    }
}

#[test]
fn a_pairing_takes_any_screen_and_ends_a_search() {
    let mut seeking = Harness::registered(FULL);
    seeking.choose("Quick match").press("⏎").sent();
    assert_eq!(seeking.receive_unasked(pairing(json!({}))).sent_of("cancel").len(), 1);
    let playing = Harness::playing(FULL, "caro", "h8 i9", json!({}));
    for mut harness in [Harness::in_lobby(FULL), following(running()), playing] {
        harness.receive_unasked(pairing(json!({}))).shows("Gridhall  Club night, round 3");
    }
}

#[test]
fn a_pairing_over_days_leaves_a_game_in_play_on_the_screen() {
    let mut harness = Harness::playing(FULL, "caro", "h8 i9", json!({}));
    harness.receive_unasked(pairing(json!({"live": false})));
    harness.shows("The game has begun").shows("1. h8");
}

#[test]
fn a_pairing_that_was_missed_is_joined_once() {
    let game = json!({"tournament": tournament_game(), "game_id": TOURNAMENT, "live": true});
    let list = my_rooms(&[my_room("GGGGGG", "caro", "", game)]);
    let mut harness = Harness::registered(FULL);
    assert_eq!(harness.receive(list.clone()).kinds_sent(), "join");
    harness.receive_unasked(pairing(json!({}))).press("⎋y").sent();
    assert_eq!(harness.receive(list).shows("Quick match").kinds_sent(), "");
}

#[test]
fn what_was_being_typed_plays_no_move_and_is_kept() {
    let mut harness = following(running());
    harness.press("⇥see you").receive_unasked(pairing(json!({}))).sent();
    assert_eq!(harness.press(" at h8 ⏎").shows("Your move").kinds_sent(), "");
    harness.receive(over(0.into(), "resign")).press("⎋⇥").shows("Say › see you");
}

#[test]
fn a_second_enter_on_the_start_of_a_round_plays_no_move() {
    let mut harness = following(organised(open()));
    harness.press("←s⏎").receive_unasked(pairing(json!({}))).sent();
    assert_eq!(harness.press("⏎").moves(), "");
    assert_eq!(harness.press("⏎").moves(), "h8");
    harness.receive(over(0.into(), "resign")).press("⎋").shows("Nobody is in it yet");
}

#[test]
fn each_side_has_its_own_countdown_to_a_first_move() {
    let moved = |ply: usize, text| json!({"type": "moved", "code": "GGGGGG", "ply": ply, "seat": ply, "move": text, "turn": 1 - ply});
    let mut harness =
        at_board(json!({"seat": 1, "players": [player(1, "Minh"), player(0, "Ola")]}));
    harness.wait(20_000).shows("They forfeit in 40 s");
    harness.receive(moved(0, "h8")).wait(1000).shows("You forfeit in 59 s");
    harness.press("a1⏎").receive(moved(1, "a1")).hides("forfeit");
}

#[test]
fn a_tournament_game_has_no_abort_takeback_hint_or_rematch() {
    let mut harness = at_board(json!({}));
    harness.press("?").shows("Resign").hides("take back").hides("Call the game off").hides("bot");
    let mut harness = at_board(json!({}));
    assert_eq!(harness.receive(over(0.into(), "resign")).press("R").kinds_sent(), "");
}

#[test]
fn a_no_show_is_put_in_words() {
    for (winner, text) in [
        (json!(0), "You win: Minh made no first move in time."),
        (json!(1), "Minh wins: you made no first move in time."),
        (json!(null), "both forfeit"),
    ] {
        at_board(json!({})).receive(over(winner, "no_show")).shows(text);
    }
}

#[test]
fn after_the_game_come_the_standings_unless_the_player_stays() {
    let mut harness = at_board(json!({}));
    harness.receive(over(0.into(), "resign")).wait(4000).shows("Standings in 1 s");
    assert_eq!(harness.wait(1000).kinds_sent(), "leave tournament");
    harness.receive(running()).shows("You are 3rd of 7");

    let mut harness = at_board(json!({}));
    harness.receive(over(0.into(), "resign")).press("F").wait(60_000).shows("You win");
    assert_eq!(harness.press("⎋").kinds_sent(), "leave tournament");
}

#[test]
fn among_a_thousand_the_cursor_starts_on_us_finds_a_name_and_stays_on_it() {
    let mut harness = following(crowded(1000));
    harness.shows("1000 of 1000").shows("Ola ✓ · you").press("fplayer500⏎").shows("500 of 1000");
    let mut reversed = crowded(1000);
    reversed["standings"].as_array_mut().unwrap().reverse();
    harness.receive(reversed).shows("501 of 1000").press("→fPlayer999⏎").shows("500 of 500");
    harness.press("fnobody⏎").shows("Nobody here has that");
}

#[test]
fn a_result_goes_to_the_chosen_board_and_no_slip_enters_one() {
    let mut harness = over_the_board(crowded(6));
    assert_eq!(harness.press("→↓⏎⏎").kinds_sent(), "");
    let expected = |outcome| json!({"type": "set_result", "tournament_id": TOURNAMENT, "round": 1, "board": 2, "game": 1, "outcome": outcome});
    assert_eq!(harness.press("00").sent(), [expected("second_wins")]);
    assert_eq!(harness.press("r↓↓⏎").sent(), [expected("draw")]);

    let mut repaired = organised(crowded(6));
    repaired["pairings"][0]["boards"][1]["entrants"] = json!([3, 2]);
    harness.press("r").shows("did not come").receive(repaired).hides("did not come");
}

#[test]
fn a_result_key_goes_by_the_row_in_a_game_with_the_sides_swapped() {
    let mut tournament = crowded(2);
    tournament["pairings"][0]["boards"][0]["games"] = json!([{"outcome": "draw"}, {}]);
    let sent = over_the_board(tournament).press("→1").sent();
    assert_eq!((&sent[0]["game"], &sent[0]["outcome"]), (&json!(2), &json!("second_wins")));
}

#[test]
fn a_round_is_started_by_its_number_once_the_last_is_played() {
    assert_eq!(following(organised(running())).press("sy").kinds_sent(), "");
    let mut played = organised(running());
    played["pairings"][1]["boards"][1] = board(2, [4, 3], "draw");
    assert_eq!(following(played).press("sy").sent_of("start_round")[0]["round"], 3);
}

#[test]
fn a_thousand_pasted_names_go_in_requests_that_fit_and_a_refused_one_is_kept() {
    let rows: Vec<_> = (0..1000).map(|it| format!("{}{it}\t1500\r\n", "𠀀".repeat(57))).collect();
    let mut harness = over_the_board(open());
    let sent = harness.press("a").input(Event::Paste(rows.concat())).press("⏎").sent();
    assert!(sent.iter().all(|request| request.to_string().len() < MAX_REQUEST_BYTES));
    let people = sent.iter().flat_map(|request| request["people"].as_array().unwrap());
    assert_eq!(people.filter(|person| person["rating"] == 1500).count(), 1000);
    harness
        .press("Aino⏎")
        .receive(refusal("too_large", "it is full"))
        .shows("› Aino")
        .shows("It is full");
}

#[test]
fn a_list_with_a_name_twice_adds_nobody() {
    for typed in ["Zofia; MINH", "Zofia; zofia"] {
        let mut harness = over_the_board(crowded(2));
        assert_eq!(harness.press(&format!("a{typed}⏎")).shows("both be called").kinds_sent(), "");
    }
}

#[test]
fn a_tournament_that_is_deleted_leaves_the_screen() {
    let gone = refusal("tournament_not_found", "no tournament has that id");
    following(running()).receive(gone).shows("has been deleted").shows("Create one");
}

#[test]
fn the_set_up_creates_one_tournament_however_often_enter_is_pressed() {
    let mut harness = Harness::registered(FULL);
    harness.choose("Tournaments").choose("Create one").sent();
    harness.press("↓→↓→↑↑↑↑↑⏎25:00⏎").shows("Write 19:30").press("⎋⏎1969-12-31 19:30⏎");
    let sent = harness.shows("has passed").press("⎋⏎19:30⏎↓⏎⏎").sent();
    assert_eq!(sent.len(), 1);
    let fields = ["name", "system", "cycles", "starts_at"].map(|key| sent[0][key].clone());
    assert_eq!(json!(fields), json!(["Ola's tournament", "round_robin", 2, 70_200]));
    harness.receive(organised(open())).shows(TOURNAMENT).press("⎋").shows("Create one");
}

#[test]
fn a_change_is_announced_and_nobodys_text_can_steer_the_terminal() {
    let nasty = "a\u{1b}[2J\u{9b}\u{7}\r\n\u{202e}b";
    let mut tournament = with(knockout(), json!({"name": nasty, "problem": nasty, "link": nasty}));
    tournament["standings"][0]["player"]["name"] = nasty.into();
    let mut harness = following(tournament.clone());
    harness.receive(with(tournament, json!({"changes": correction()}))).shows("Kasia changed");
    for key in "→→→→→⏎⎋⎋".chars() {
        let cells =
            &harness.press(&key.to_string()).shows("[2J").terminal.backend().buffer().content;
        assert!(
            cells.iter().all(|cell| !cell.symbol().contains(gridhall_protocol::text::is_unsafe))
        );
    }
}

#[test]
fn a_board_that_is_closed_leads_back_to_the_tournament() {
    let mut harness = at_board(json!({"code": CODE}));
    harness.receive(json!({"type": "left"})).receive(running()).shows("Standings").shows("closed");
}

#[test]
fn an_organiser_can_add_a_level_of_the_ladder() {
    let bots = json!({
        "type": "bots", "game": "caro", "bots": [{"name": "max", "about": ""}],
        "ladder": ["level-1", "level-2"], "matched": "level-1",
    });
    let mut harness = following(organised(open()));
    harness.press("a").receive(bots).hides("Match me").shows("Level 2").press("↓↓⏎");
    assert_eq!(harness.sent_of("add_entrants")[0]["bots"], json!(["level-2"]));
}
