//! Challenges, bot accounts and the ladder.

use super::tournaments::{enter, organise};
use super::*;

/// The tokens of bots of Ola's with these names.
fn tokens<const N: usize>(server: &Server, names: [&str; N]) -> (Client, [String; N]) {
    let mut ola = server.player("Ola");
    let register = json!({"type": "register", "username": "Ola", "password": "correct horse"});
    ola.ask(register, "registered");
    let create = |name| ola.ask(json!({"type": "create_bot", "name": name}), "bot_token");
    let tokens = names.map(create).map(|made| made["token"].as_str().unwrap().to_owned());
    (ola, tokens)
}

/// A new guest who has challenged the bot, and takes seat 0.
fn challenger(server: &Server, settings: Value) -> Client {
    let (mut client, mut challenge) = (server.player("Minh"), settings);
    (challenge["type"], challenge["seat"]) = ("challenge".into(), 0.into());
    client.ask(challenge, "challenged");
    client
}

fn seated(mut client: Client) -> Person {
    Person { room: client.expect("room"), client }
}

#[test]
fn a_guest_accepts_a_challenge_to_its_game_and_declines_another() {
    let server = Server::start(&[]);
    let _bot = Bot::start(&server, "--game caro --time-ms 20000", FIRST_LEGAL);
    let mut lobby = server.player("Ola");
    lobby.send(json!({"type": "lobby", "on": true}));
    let id = lobby.until(|it| it["seeks"][0].is_object())["seeks"][0]["player"]["id"].take();
    let mut other = challenger(&server, json!({"player": id, "game": "halma"}));
    assert_eq!(other.expect("challenge_ended")["reason"], "declined");
    let mut minh = seated(challenger(&server, json!({"player": id, "game": "caro"})));
    minh.play(0, "h8");
    assert_eq!(minh.reply(), "a1");
}

#[test]
fn an_account_plays_several_games_at_once_and_keeps_slow_ones_for_its_next_start() {
    let server = Server::start(&[]);
    let (_ola, [token]) = tokens(&server, ["busy"]);
    let flags = format!("--game caro --jobs 2 --time-ms 20000 --token {token}");
    let bot = Bot::start(&server, &flags, FIRST_LEGAL);
    let challenge = || challenger(&server, json!({"username": "busy@Ola", "game": "caro"}));
    let mut people = [seated(challenge()), seated(challenge())];
    let mut third = challenge();
    for person in &mut people {
        person.play(0, "h8");
        assert_eq!(person.reply(), "a1");
    }
    assert_eq!(third.drain(), [] as [Value; 0]);
    people[0].ask(json!({"type": "resign"}), "over");
    seated(third);

    kill_process(Pid::from_child(&bot.0), Signal::TERM).unwrap();
    assert_eq!(bot.end().0, Some(0));
    people[1].play(2, "h9");
    let _bot = Bot::start(&server, &flags, FIRST_LEGAL);
    assert_eq!(people[1].reply(), "b1");
}

#[test]
fn two_accounts_on_the_ladder_meet_each_other_and_the_levels_across_a_restart() {
    let mut server = Server::start(&["--timeout", "ladder=0.2"]);
    let (_, tokens) = tokens(&server, ["first", "second"]);
    let _bots = tokens.map(|token| {
        Bot::start(&server, &format!("--game caro:size=3 --ladder --token {token}"), "random")
    });
    let opponents = |server: &Server| server.get("/api/players/first@Ola/games").1;
    until("a game", || opponents(&server).contains("level-").then_some(()));
    server.restart();
    let played = server.rows_in("games");
    until("more games", || (server.rows_in("games") > played + 2).then_some(()));
    until("a game of the two", || opponents(&server).contains("second@Ola").then_some(()));
    let board = server.get("/api/leaderboard?bots=true").1;
    assert!(board.contains("first@Ola") && board.contains("second@Ola"), "{board}");
}

#[test]
fn it_ends_when_its_token_is_revoked_and_takes_no_other_kind() {
    let server = Server::start(&["--timeout", "ladder=0.02"]);
    let (mut ola, [token]) = tokens(&server, ["brief"]);
    let start = |flags: &str| Bot::start(&server, &format!("--game caro:size=3 {flags}"), "random");
    let (status, said) = start(&format!("--ladder --games 1 --token {token}")).end();
    assert!(
        status == Some(0) && said.contains("against level-") && said.contains("rating"),
        "{said}"
    );

    let bot = start(&format!("--token {token}"));
    seated(challenger(&server, json!({"username": "brief@Ola", "game": "caro:size=3"})));
    let id = ola.ask(json!({"type": "my_bots"}), "my_bots")["bots"][0]["player"]["id"].take();
    ola.send(json!({"type": "revoke_bot_token", "player": id}));
    let own = ola.welcome["token"].as_str().unwrap();
    for (bot, status, cause) in [
        (bot.end(), 1, "has been revoked"),
        (start(&format!("--token {token}")).end(), 1, "does not know the token"),
        (start(&format!("--token {own}")).end(), 2, "begins with bot_"),
        (start("--ladder").end(), 2, "--token"),
    ] {
        assert!(bot.0 == Some(status) && bot.1.contains(cause) && !bot.1.contains(own), "{bot:?}");
    }
}

#[test]
fn a_token_does_not_go_to_a_server_that_only_a_link_names() {
    let server = Server::start(&[]);
    let mut bot = gridhall();
    bot.args([
        "bot",
        "--game",
        "caro",
        "--code",
        &format!("http://{}/r/K7MQ2X", server.http),
        "easy",
    ]);
    let output = bot.env("GRIDHALL_BOT_TOKEN", "bot_secret").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("a token needs --server"));
}

#[test]
fn an_account_plays_a_tournament_under_its_own_name() {
    let server = Server::start(&[]);
    let settings = json!({"game": "caro:size=3", "system": "round_robin", "public": false});
    let (mut ola, cup) = organise(&server, settings);
    let token = ola.ask(json!({"type": "create_bot", "name": "keen"}), "bot_token")["token"].take();
    let bot = enter(&server, &cup, &format!("--token {}", token.as_str().unwrap()), "max");
    ola.until(|it| it["standings"][0]["player"]["name"] == "keen@Ola");
    let id = &cup["tournament_id"];
    ola.send(json!({"type": "add_entrants", "tournament_id": id, "bots": ["random"]}));
    ola.send(json!({"type": "start_round", "tournament_id": id}));
    let (status, said) = bot.end();
    assert!(status == Some(0) && said.contains("Cup: place 1 of 2"), "{said}");
}
