//! Bad input gets its error with the cause, and leaves the connection usable.

use std::io::Write;

use serde_json::json;

use crate::common::{Client, Server};

#[test]
fn each_bad_request_names_its_cause_on_both_transports() {
    let server = Server::start(&[]);
    let long = |length| json!({"type": "chat", "text": "x".repeat(length)}).to_string();
    for mut client in [server.player("Ola"), server.web_player("Minh")] {
        for (request, error, cause) in [
            ("{nonsense", "bad_message", "not JSON"),
            (r#"{"type":"fly"}"#, "bad_message", "fly"),
            (r#"{"type":"join"}"#, "bad_message", "`code`"),
            (r#"{"type":"hello","protocol":1,"name":"Twice"}"#, "bad_message", "already"),
            (r#"{"type":"create","game":"chess"}"#, "bad_game", "caro, draughts, soccer, halma"),
            (r#"{"type":"create","game":"caro:size=21"}"#, "bad_game", "3 to 20"),
            (r#"{"type":"quick","game":"caro:colour=red"}"#, "bad_game", "size, win, rule"),
            (r#"{"type":"create","game":"caro","bot":"genius"}"#, "bad_game", "easy, medium, hard"),
            (
                r#"{"type":"create","game":"caro:size=3","position":"xxx/3/3 x"}"#,
                "bad_game",
                "stones",
            ),
            (
                r#"{"type":"create","game":"caro","clock":{"base_ms":999}}"#,
                "bad_message",
                "1 second",
            ),
            (
                r#"{"type":"create","game":"caro","bot":"easy","rated":true}"#,
                "not_allowed",
                "two accounts",
            ),
            (r#"{"type":"chat","text":" \u0007 "}"#, "bad_message", "visible"),
            (&long(501), "too_large", "500 characters"),
            (&long(100_000), "too_large", "16 KiB"),
            (&"[".repeat(10_000), "bad_message", "not JSON"),
        ] {
            let message = client.refused(request, error);
            assert!(message.contains(cause), "{request:.80}: {message}");
        }
        client.ask(long(500), "chatted");
    }
}

#[test]
fn a_name_or_chat_of_only_invisible_characters_is_refused() {
    let server = Server::start(&[]);
    let (mut ola, mut newcomer) = (server.player("Ola"), Client::tcp(server.tcp));
    for blank in
        ["\u{2800}", "\u{115f}", "\u{ffa0}", "\u{fe0f}", "\u{e0041}\u{3000}\u{17b4}\u{fffb}"]
    {
        ola.refused(json!({"type": "chat", "text": blank}), "bad_message");
        for token in [&json!(null), &ola.welcome["token"]] {
            let hello = json!({"type": "hello", "protocol": 1, "name": blank, "token": token});
            assert!(newcomer.refused(hello, "bad_message").contains("visible"));
        }
    }
    let heart = "\u{2764}\u{fe0f}";
    assert_eq!(ola.ask(json!({"type": "chat", "text": heart}), "chatted")["text"], heart);
}

#[test]
fn an_error_repeats_the_requests_id() {
    let server = Server::start(&[]);
    let mut ola = server.player("Ola");
    assert_eq!(ola.ask(json!({"type": "join", "code": "222222", "id": 7}), "error")["id"], 7);
    assert_eq!(ola.ask(json!({"type": "move", "id": "seven"}), "error")["id"], "seven");
}

#[test]
fn a_refused_hello_can_be_tried_again() {
    let server = Server::start(&[]);
    let mut client = Client::tcp(server.tcp);
    let hello =
        |protocol: u32, name: &str| json!({"type": "hello", "protocol": protocol, "name": name});
    client.refused(json!({"type": "quick", "game": "caro"}), "hello_required");
    client.refused(hello(2, "Ola"), "bad_protocol");
    client.refused(hello(1, ""), "bad_message");
    client.refused(hello(1, &"n".repeat(25)), "too_large");
    client
        .refused(json!({"type": "hello", "protocol": 1, "name": "Ola", "token": "0"}), "bad_token");
    let avatars = client.refused(
        json!({"type": "hello", "protocol": 1, "name": "Ola", "avatar": "x"}),
        "bad_message",
    );
    assert!(avatars.contains("fox"), "{avatars}");
    let client = client.hello(json!({"name": "\u{202e}Łucja 棋\u{1b}", "avatar": "owl"}));
    assert_eq!(client.welcome["player"]["name"], "Łucja 棋");
}

#[test]
fn lines_may_arrive_in_pieces_with_crlf_and_among_bytes_that_are_not_text() {
    let server = Server::start(&[]);
    let mut client = Client::tcp(server.tcp);
    for piece in
        [&b"\xef\xbb\xbf{\"type\":"[..], b"\"ping\"}\r\n\r\n\xff\xfe\n{\"type\":\"ping\"}\n"]
    {
        client.stream().write_all(piece).unwrap();
    }
    client.next("pong");
    assert_eq!(client.next("error")["error"], "bad_message");
    client.next("pong");
}

#[test]
fn a_websocket_frame_too_large_to_skip_is_refused_before_the_connection_ends() {
    let server = Server::start(&[]);
    let mut client = server.web_player("Ola");
    client.refused("x".repeat(1_000_000), "too_large");
    assert_eq!(client.receive(), None);
}
