//! The screens of accounts, ratings, challenges, histories and reviews.

use serde_json::{Value, json};

use super::rig::{Rig, player, room};
use super::samples::*;
use crate::look::Look;

pub(super) fn all(look: Look) -> Vec<(&'static str, Rig)> {
    [accounts(look), people(look), games(look)].into_iter().flatten().collect()
}

fn shot(name: &str, mut rig: Rig, act: impl Fn(&mut Rig) -> &mut Rig) -> (&str, Rig) {
    act(&mut rig);
    (name, rig)
}

fn accounts(look: Look) -> Vec<(&'static str, Rig)> {
    let (guest, registered) = (|| Rig::online(look), || Rig::registered(look));
    vec![
        shot("account_of_a_guest", guest(), |rig| rig.choose("Account")),
        shot("account", registered(), |rig| rig.choose("Account")),
        shot("password_warning", guest(), |rig| rig.choose("Account").choose("Register")),
        shot("register", guest(), |rig| {
            rig.choose("Account").choose("Register").press("y⏎long enough⏎long")
        }),
        shot("log_in_refused", guest(), |rig| {
            let wrong = refusal("bad_login", "the username or the password is wrong");
            rig.choose("Account").choose("Log in").press("yOla⏎a guess⏎").hear(wrong)
        }),
        shot("change_password", registered(), |rig| {
            rig.choose("Account").choose("Change password").press("ylong enough⏎")
        }),
        shot("log_in_during_a_game", Rig::away(look), |rig| rig.choose("Account").choose("Log in")),
        shot("log_out", registered(), |rig| rig.choose("Account").choose("Log out")),
        shot("banned", registered(), |rig| {
            rig.hear(refusal("banned", "this server's operator has banned you"))
        }),
    ]
}

fn people(look: Look) -> Vec<(&'static str, Rig)> {
    let lobby = || Rig::in_lobby(look);
    let leader = |player: Value, points, games| {
        let mut leader = rating("caro", points, games);
        leader["player"] = player;
        leader
    };
    vec![
        shot("challenge_set_up", lobby(), |rig| rig.press("c↑↑↑→")),
        shot("challenge_sent", lobby(), |rig| {
            rig.press("c⏎").hear(challenged(member(0, "Ola"), member(1, "Minh"))).wait(15_000)
        }),
        shot("challenge_received", lobby(), |rig| rig.hear(challenge_from_minh()).press("!")),
        shot("profile", lobby(), |rig| {
            let ratings = [rating("caro", 1688, 40), rating("halma", 1412, 1)];
            let profile =
                json!({"type": "profile", "player": member(1, "Minh"), "ratings": ratings});
            rig.press("⏎").hear(profile)
        }),
        shot("leaderboard", Rig::registered(look), |rig| {
            let leaders = [
                leader(member(1, "Minh"), 1688, 40),
                leader(member(2, "棋士さくら"), 987, 112),
                leader(member(0, "Ola"), 1404, 1),
            ];
            rig.choose("Leaderboard").hear(json!({
                "type": "leaderboard", "game": "caro", "leaders": leaders, "games": ["caro", "halma"],
            }))
        }),
        shot("block", lobby(), |rig| rig.press("b")),
        shot("blocked", Rig::registered(look), |rig| {
            let blocked = json!({"type": "blocked", "players": [player(2, "Aino")]});
            rig.hear(blocked).choose("Account").choose("Blocked players")
        }),
        shot("not_in_lobby", lobby(), |rig| rig.press("c↑↑")),
        shot("absent", Rig::away(look), |rig| {
            rig.hear(absent(60_000)).hear(challenge_from_minh()).wait(18_000)
        }),
        shot("claimed_while_absent", Rig::away(look), |rig| rig.hear(claimed_while_absent())),
        shot("watched", Rig::playing(look, "caro", "h8 i9 h9", json!({"watchers": 3})), |rig| {
            let away = json!({"type": "presence", "seat": 1, "online": false, "claim_in_ms": 1_000_000_000});
            rig.hear(away).press("⇥take your time")
        }),
        shot("watching", Rig::online(look), |rig| {
            let aside = json!({"from": player(0, "Ola"), "text": "X must block", "aside": true});
            let players = [player(2, "Aino"), player(1, "Minh")];
            let changes = json!({"seat": null, "players": players, "chat": [aside]});
            rig.hear(room("caro", "h8 i9", changes)).press("⇥or not")
        }),
    ]
}

fn games(look: Look) -> Vec<(&'static str, Rig)> {
    let draughts = past_game(json!({
        "game": "draughts", "moves": ["c3-d4", "b6-a5", "d4-e5", "f6xd4"], "reviewed": true,
        "result": {"winner": 1, "reason": "resign"},
    }));
    let soccer = Rig::playing(look, "soccer", "0 3 6 7 4", json!({"solo": true, "seat": 0}));
    vec![
        shot("rated_game_over", Rig::after_game(look), |rig| rig),
        shot("reviewing", Rig::after_game(look), |rig| {
            let progress = json!({"type": "reviewing", "game_id": id(), "done": 3, "total": 12});
            rig.press("V").hear(progress)
        }),
        shot("review", Rig::after_game(look), |rig| rig.press("V").hear(review()).press("mm")),
        shot("history", Rig::registered(look), |rig| {
            let (ola, aino) = (member(0, "Ola"), player(2, "Aino"));
            let drawn = json!({"winner": null, "reason": "agreement"});
            let games = [
                json!({}),
                json!({"game": "soccer", "players": [aino, ola], "ratings": null}),
                json!({"game": "halma", "players": [ola, aino], "ratings": null, "result": drawn}),
                json!({"game": "draughts", "players": [ola, ola], "ratings": null}),
            ];
            rig.choose("History").hear(history(&games.map(past_game), Some("older")))
        }),
        shot("past_game", Rig::studying(look, past_game(json!({}))), |rig| rig.press("←←")),
        shot("play_on", Rig::studying(look, past_game(json!({}))), |rig| rig.press("g3⏎P")),
        shot("review_of_draughts", Rig::studying(look, draughts), |rig| {
            let better = json!({"moves": ["d4-c5"], "path": ["d4", "c5"]});
            let mistake =
                json!({"ply": 2, "seat": 0, "grade": "mistake", "lost": 23, "better": better});
            let (chances, mistakes) = ([50, 50, 58, 35, 35], [mistake]);
            rig.hear(
                json!({"type": "review", "game_id": id(), "chances": chances, "mistakes": mistakes}),
            )
            .press("m")
        }),
        shot("hint_in_soccer", soccer, |rig| {
            let (moves, path) = (["1", "6", "7"], ["c7", "d8", "c8", "b9"]);
            let hint = json!({"type": "hint", "epoch": 0, "ply": 5, "moves": moves, "path": path});
            rig.press("H").hear(hint)
        }),
    ]
}
