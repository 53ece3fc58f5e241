//! Web Push, to a service of the test's own.

use serde_json::json;

use super::challenges::{answer, challenge};
use super::push_service::PushService;
use super::{DAY_MS, about, follow_my_rooms, per_move, with};
use crate::common::{Client, Server, Table, until};
use crate::{PASSWORD, device, member};

fn start(delay: &str) -> (Server, PushService) {
    let service = PushService::start();
    let (host, delay) = (service.address.to_string(), format!("push={delay}"));
    (Server::start(&["--push-host", &host, "--timeout", &delay]), service)
}

fn await_rows(server: &Server, table: &str, count: i64) {
    until(table, || (server.rows_in(table) == count).then_some(()));
}

fn hang_up(client: &mut Client) {
    client.stream().shutdown(std::net::Shutdown::Both).unwrap();
}

/// Minh has a browser, and it is Ola's turn.
fn table(server: &Server, service: &mut PushService) -> Table {
    let mut table = Table::new(server, per_move(DAY_MS));
    service.subscribe(&mut table.players[1], "/minh");
    table
}

#[test]
fn a_challenge_to_an_offline_account_is_accepted_after_a_restart_and_played_with_a_push_each_turn()
{
    let (mut server, mut service) = start("0.05");
    let mut players = ["Ola", "Minh"].map(|name| member(&server, name));
    let paths = ["/ola", "/minh"];
    for (player, path) in players.iter_mut().zip(paths) {
        service.subscribe(player, path);
    }
    hang_up(&mut players[1]);
    let sent =
        players[0].ask(with(challenge("Minh"), json!({"game": "caro:size=3"})), "challenged");
    let expect_push = |server: &Server, seat: usize, kind: &str| {
        let push = service.answer(201);
        assert_eq!((&push.path[..], &push.body["kind"]), (paths[seat], &json!(kind)));
        assert_eq!(push.body["opponent"], ["Minh", "Ola"][seat]);
        await_rows(server, "pushes", 0);
        push
    };
    assert_eq!(expect_push(&server, 1, "challenge").body["topic"], sent["challenge_id"]);

    server.restart_elsewhere();
    let mut visit = server.again(&players[1]);
    let challenged = visit.next("challenged");
    let code = visit.ask(answer(&challenged, true), "room")["code"].take();
    drop(visit);
    assert_eq!(expect_push(&server, 0, "started").body["code"], code);
    for (ply, text) in ["a1", "b1", "a2", "b2", "a3"].into_iter().enumerate() {
        if ply == 3 {
            server.restart_elsewhere();
        }
        let mut visit = server.again(&players[ply % 2]);
        assert_eq!(follow_my_rooms(&mut visit)[0]["your_turn"], true);
        visit.ask(with(about(&code, "chat"), json!({"text": "a secret"})), "chatted");
        visit.ask(with(about(&code, "move"), json!({"ply": ply, "move": text})), "moved");
        visit.ask(about(&code, "leave"), "left");
        let push = expect_push(&server, 1 - ply % 2, if ply < 4 { "turn" } else { "over" });
        assert!(!push.body.to_string().contains("secret"));
        assert!(push.headers.values().all(|value| !value.contains(code.as_str().unwrap())));
        assert_eq!(push.headers["ttl"], "1209600");
    }
    let rooms = follow_my_rooms(&mut server.again(&players[1]));
    assert_eq!((&rooms[0]["status"], &rooms[0]["result"]["winner"]), (&json!("over"), &json!(0)));
}

#[test]
fn a_push_is_tried_again_after_a_failure_and_after_a_crash() {
    let (mut server, mut service) = start("0.02");
    table(&server, &mut service).play("h8");
    let first = service.answer(503);
    assert_eq!(service.answer(429).body, first.body);
    drop(service.hold());
    let _unanswered = service.hold();
    server.restart_elsewhere();
    let last = service.answer(201);
    assert_eq!((&last.body, &last.headers["topic"]), (&first.body, &first.headers["topic"]));
    await_rows(&server, "pushes", 0);
    assert_eq!(server.rows_in("push_subscriptions"), 1);
}

#[cfg(unix)]
#[test]
fn a_command_to_a_stopped_server_leaves_its_pushes_and_subscriptions_alone() {
    let (mut server, mut service) = start("1000");
    table(&server, &mut service).play("h8");
    assert!(server.terminate().success());
    server.execute("UPDATE pushes SET due = 0");
    server.admin("add-account Aino").unwrap();
    server.admin("ban Aino").unwrap();
    assert_eq!((server.rows_in("pushes"), server.rows_in("push_subscriptions")), (1, 1));
    server.restart_elsewhere();
    assert_eq!(service.answer(201).path, "/minh");
}

#[test]
fn a_subscription_is_dropped_on_404_or_410_and_outlives_another_refusal() {
    let (server, mut service) = start("0.02");
    for (status, subscriptions) in [(404, 0), (410, 0), (400, 1)] {
        table(&server, &mut service).play("h8");
        service.answer(status);
        await_rows(&server, "pushes", 0);
        assert_eq!(server.rows_in("push_subscriptions"), subscriptions);
    }
}

#[test]
fn a_notification_that_is_seen_or_acted_on_is_not_pushed() {
    let (server, mut service) = start("1000");
    let mut table = table(&server, &mut service);
    table.play("h8");
    assert_eq!(server.rows_in("pushes"), 1);
    table.play("h9");
    assert_eq!(server.rows_in("pushes"), 0);
    table.play("g8");
    for (seat, left) in [(0, 1), (1, 0)] {
        table.players[seat].send(json!({"type": "notification_seen", "topic": table.code}));
        table.players[seat].drain();
        assert_eq!(server.rows_in("pushes"), left);
    }
    table.play("g9 f8");
    server.admin("delete Ola").unwrap();
    assert_eq!(server.rows_in("pushes"), 0);
}

#[test]
fn pushes_end_with_their_token_or_when_the_browser_is_somebody_elses() {
    let (server, mut service) = start("1000");
    let [mut ola, _minh, mut aino] = ["Ola", "Minh", "Aino"].map(|name| member(&server, name));
    let [mut phone, mut laptop] = [(); 2].map(|()| device(&server, "Minh", PASSWORD));
    service.subscribe(&mut phone, "/phone");
    service.subscribe(&mut laptop, "/laptop");
    ola.ask(challenge("Minh"), "challenged");
    service.subscribe(&mut laptop, "/laptop");
    let stop = with(service.subscription("/laptop"), json!({"keys": null}));
    ola.ask(&stop, "push");
    assert_eq!(server.rows_in("pushes"), 2);
    phone.ask(json!({"type": "logout"}), "logged_out");
    assert_eq!(server.rows_in("pushes"), 1);
    service.subscribe(&mut aino, "/laptop");
    assert_eq!((server.rows_in("pushes"), server.rows_in("push_subscriptions")), (0, 1));
    assert_eq!(aino.ask(&stop, "push")["on"], false);
    assert_eq!(server.rows_in("push_subscriptions"), 0);

    (0..12).for_each(|browser| service.subscribe(&mut aino, &format!("/{browser}")));
    assert_eq!(server.rows_in("push_subscriptions"), 10);
    server.admin("delete Aino").unwrap();
    assert_eq!(server.rows_in("push_subscriptions"), 0);
}

#[test]
fn an_endpoint_that_the_operator_has_not_named_must_be_https_and_public() {
    let (server, service) = (Server::start(&[]), PushService::start());
    let mut ola = server.player("Ola");
    let port = service.address.port();
    for host in ["http://127.0.0.1", "https://127.0.0.1", "https://localhost", "https://[::1]"] {
        let request =
            with(service.subscription("/"), json!({"endpoint": format!("{host}:{port}/")}));
        assert!(ola.refused(request, "not_allowed").contains("--push-host"));
    }
    ola.refused(with(service.subscription("/"), json!({"endpoint": "nonsense"})), "bad_message");
    assert_eq!(server.rows_in("push_subscriptions"), 0);
}

#[test]
fn keys_that_are_not_a_browsers_are_refused() {
    let (server, service) = start("1000");
    let mut ola = server.player("Ola");
    for field in ["p256dh", "auth"] {
        let mut request = service.subscription("/");
        request["keys"][field] = "AAAA".into();
        assert!(ola.refused(request, "bad_message").contains(field));
    }
}
