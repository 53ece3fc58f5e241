use crate::*;

pub(crate) fn challenge(to: &Client) -> Value {
    json!({"type": "challenge", "player": id(to), "game": "soccer", "seat": 1})
}

fn answer(challenged: &Value, accept: bool) -> Value {
    json!({"type": "answer_challenge", "challenge_id": challenged["challenge_id"], "accept": accept})
}

fn ending(client: &mut Client) -> Value {
    client.expect("challenge_ended")["reason"].clone()
}

#[test]
fn an_accepted_challenge_seats_both_on_its_terms_and_ends_their_seeks() {
    let server = Server::start(&[]);
    let (mut ola, mut minh) = (member(&server, "Ola"), member(&server, "Minh"));
    let mut request = challenge(&minh);
    (request["rated"], request["clock"]) = (true.into(), json!({"base_ms": 60_000}));
    let sent = ola.ask(request, "challenged");
    assert_eq!(minh.next("challenged")["from"]["name"], "Ola");
    minh.ask(json!({"type": "quick", "game": "caro"}), "queued");

    let mut phone = server.again(&minh);
    assert_eq!(phone.next("challenged")["challenge_id"], sent["challenge_id"]);
    assert_eq!(phone.ask(answer(&sent, true), "room")["seat"], 0);
    let room = ola.next("room");
    assert_eq!(
        json!([
            room["game"],
            room["seat"],
            room["rated"],
            room["public"],
            room["clock"]["base_ms"]
        ]),
        json!(["soccer", 1, true, false, 60_000])
    );
    minh.next("cancelled");
    assert_eq!([ending(&mut ola), ending(&mut minh)], ["accepted"; 2]);
    minh.refused(answer(&sent, true), "no_offer");
}

#[test]
fn a_challenge_is_declined_or_withdrawn() {
    let server = Server::start(&[]);
    let (mut ola, mut minh) = (server.player("Ola"), server.player("Minh"));
    let sent = ola.ask(challenge(&minh), "challenged");
    minh.send(answer(&sent, false));
    assert_eq!([ending(&mut ola), ending(&mut minh)], ["declined"; 2]);

    let sent = ola.ask(challenge(&minh), "challenged");
    ola.send(answer(&sent, false));
    assert_eq!(ending(&mut minh), "withdrawn");
    ola.ask(challenge(&minh), "challenged");
    ola.ask(challenge(&minh), "challenged");
    assert_eq!(ending(&mut minh), "withdrawn");

    let quick = json!({"type": "quick", "game": "caro"});
    let mut aino = server.player("Aino");
    aino.ask(&quick, "queued");
    ola.ask(&quick, "room");
    assert_eq!(ending(&mut minh), "withdrawn");
    aino.ask(challenge(&minh), "challenged");
    drop(aino);
    assert_eq!(ending(&mut minh), "withdrawn");
}

#[test]
fn an_unanswered_challenge_expires() {
    let server = Server::start(&["--timeout", "challenge=0.1"]);
    let (mut ola, mut minh) = (server.player("Ola"), server.player("Minh"));
    let sent = ola.ask(challenge(&minh), "challenged");
    assert_eq!([ending(&mut ola), ending(&mut minh)], ["expired"; 2]);
    minh.refused(answer(&sent, true), "no_offer");
}

#[test]
fn only_the_challenged_can_accept_and_only_someone_online_can_be_challenged() {
    let server = Server::start(&[]);
    let (mut ola, mut minh, mut aino) =
        (member(&server, "Ola"), server.player("Minh"), server.player("Aino"));
    ola.refused(challenge(&ola), "not_allowed");
    let mut rated = challenge(&minh);
    rated["rated"] = true.into();
    ola.refused(rated, "account_required");
    let sent = ola.ask(challenge(&minh), "challenged");
    ola.refused(answer(&sent, true), "not_allowed");
    aino.refused(answer(&sent, true), "no_offer");
    minh.ask(answer(&sent, true), "room");

    let too_late = challenge(&aino);
    drop(aino);
    server.await_metric("players", 2.0);
    ola.refused(too_late, "player_not_found");
}
