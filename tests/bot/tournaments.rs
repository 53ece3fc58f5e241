//! A bot in a tournament.

use super::*;

/// Ola, who organises a tournament with these settings, and the tournament.
pub(super) fn organise(server: &Server, mut settings: Value) -> (Client, Value) {
    let mut ola = server.player("Ola");
    ola.ask(
        json!({"type": "register", "username": "Ola", "password": "correct horse"}),
        "registered",
    );
    (settings["type"], settings["name"]) = ("create_tournament".into(), "Cup".into());
    let id = ola.ask(settings, "tournament")["tournament_id"].take();
    let follow = json!({"type": "tournament", "tournament_id": id, "follow": true});
    let tournament = ola.ask(follow, "tournament");
    (ola, tournament)
}

pub(super) fn enter(server: &Server, tournament: &Value, flags: &str, engine: &str) -> Bot {
    let id = tournament["tournament_id"].as_str().unwrap();
    Bot::start(server, format!("--tournament {id} {flags}").trim(), engine)
}

#[test]
fn it_plays_every_game_of_a_tournament_through_a_crash_and_ends_with_it() {
    let mut server = Server::start(&[]);
    let settings = json!({
        "game": "caro:size=3", "system": "round_robin", "games": 2, "automatic": true, "break_ms": 0,
    });
    let (mut ola, cup) = organise(&server, settings);
    let mut linked = gridhall();
    linked.args(["bot", "--tournament", cup["link"].as_str().unwrap(), "random"]);
    let bots = [
        Bot(linked.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()),
        enter(&server, &cup, "--name One --time-ms 20000", FIRST_LEGAL),
        enter(&server, &cup, "--name Two --game caro:size=3", "random"),
    ];
    ola.until(|message| message["entrants"] == 3);
    ola.ask(json!({"type": "start_round", "tournament_id": cup["tournament_id"]}), "tournament");
    // Updates come in batches, so a short round may never be seen.
    ola.until(|message| message["round"].as_u64() >= Some(2));
    server.restart();
    for bot in bots {
        let (status, said) = bot.end();
        assert_eq!(status, Some(0), "{said}");
        assert_eq!(said.matches(" against ").count(), 4, "{said}");
        assert!(said.contains("Cup: place") && !said.contains("no_show"), "{said}");
    }
}

#[test]
fn it_withdraws_from_a_tournament_when_stopped_and_ends_when_removed() {
    let server = Server::start(&[]);
    let (mut ola, cup) = organise(&server, json!({"game": "caro", "system": "swiss"}));
    let bot = enter(&server, &cup, "", "random");
    ola.until(|message| message["entrants"] == 1);
    kill_process(Pid::from_child(&bot.0), Signal::TERM).unwrap();
    ola.until(|message| message["entrants"] == 0);
    assert_eq!(bot.end().0, Some(0));

    let bot = enter(&server, &cup, "", "random");
    let entrant = ola.until(|message| message["entrants"] == 1)["standings"][0]["entrant"].take();
    ola.send(
        json!({"type": "withdraw", "tournament_id": cup["tournament_id"], "entrant": entrant}),
    );
    let (status, said) = bot.end();
    assert!(status == Some(1) && said.contains("has removed"), "{said}");
}

#[test]
fn it_says_why_it_cannot_enter_a_tournament() {
    let server = Server::start(&[]);
    let (_ola, cup) = organise(&server, json!({"game": "halma", "system": "swiss", "rated": true}));
    let unknown = json!({"tournament_id": "0b9e7c52-3f41-4d6a-9c1e-5a7d2b8f6e03"});
    for (tournament, flags, engine, status, cause) in [
        (&cup, "", "random", 1, "it needs an account"),
        (&cup, "--game caro", "random", 1, "plays halma, not caro"),
        (&cup, "", "classic-3", 2, "no bot of that name plays halma"),
        (&unknown, "", "random", 1, "no tournament"),
    ] {
        let (ended, said) = enter(&server, tournament, flags, engine).end();
        assert!(ended == Some(status) && said.contains(cause), "{said}");
    }
}
