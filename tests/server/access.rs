//! Where the server listens, whose pages may connect, and who may read the metrics.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::common::{Client, Server, gridhall};

/// The status of a WebSocket handshake with these headers.
fn handshake(server: &Server, headers: &[(&'static str, &str)]) -> u16 {
    Client::websocket_with(server.http, headers)
        .map(|client| client.named("Ola"))
        .err()
        .unwrap_or(101)
}

#[test]
fn only_the_servers_own_pages_may_open_a_websocket() {
    let server = Server::start(&[]);
    let port = server.http.port();
    assert_eq!(handshake(&server, &[]), 101);
    for own in [format!("http://{}", server.http), format!("http://localhost:{port}")] {
        assert_eq!(handshake(&server, &[("origin", &own)]), 101, "{own}");
    }
    // On a network, and behind a proxy that passes `Host` on, as Caddy does.
    for (origin, host) in
        [("http://teacher.local:7420", "teacher.local:7420"), ("https://club.test", "club.test")]
    {
        assert_eq!(handshake(&server, &[("origin", origin), ("host", host)]), 101, "{origin}");
    }
    let same_port = format!("http://other.test:{port}");
    for foreign in ["https://other.test", &same_port, "http://127.0.0.1:1", "null", "file://", ""] {
        assert_eq!(handshake(&server, &[("origin", foreign)]), 403, "{foreign}");
    }
    let rebound = [("origin", "http://other.example:7420"), ("host", "other.example:7420")];
    assert_eq!(handshake(&server, &rebound), 403);
    assert_eq!(
        handshake(&server, &[rebound[0], rebound[1], ("x-forwarded-for", "192.0.2.1")]),
        101
    );
    let forged = [("origin", "https://other.test"), ("x-forwarded-host", "other.test")];
    assert_eq!(handshake(&server, &forged), 403);
    server.await_log("--allow-origin");
}

#[test]
fn a_proxys_pages_and_those_of_named_sites_may_connect() {
    let flags = "--trusted-proxy 127.0.0.1 --public-url https://club.test/games \
                 --allow-origin https://a.test,http://b.test:8080";
    let server = Server::on_sqlite(&flags.split_whitespace().collect::<Vec<_>>());
    let from = |origin| handshake(&server, &[("origin", origin), ("x-forwarded-for", "192.0.2.1")]);
    assert_eq!(["https://club.test", "https://a.test", "http://b.test:8080"].map(from), [101; 3]);
    assert_eq!(
        ["http://club.test", "https://club.test.b.test", "http://b.test"].map(from),
        [403; 3]
    );
    let forwarded = [("origin", "https://c.test:8443"), ("x-forwarded-host", "c.test:8443")];
    assert_eq!(handshake(&server, &forwarded), 101);
}

#[test]
fn a_page_cannot_post_requests_to_the_tcp_port() {
    let server = Server::start(&[]);
    let mut browser = Client::tcp(server.tcp);
    let hello = r#"{"type": "hello", "protocol": 1, "name": "Ola"}"#;
    browser.send(format!("POST / HTTP/1.1\r\nHost: {}\r\n\r\n{hello}", server.tcp));
    browser.next("error");
    assert!(browser.next("error")["message"].as_str().unwrap().contains("not HTTP"));
    assert_eq!(browser.receive(), None);
}

#[test]
fn the_metrics_are_not_given_through_a_proxy() {
    let server = Server::start(&["--trusted-proxy", "127.0.0.1"]);
    assert_eq!(server.get("/metrics").0, 200);
    for header in [
        "x-forwarded-for: 192.0.2.1",
        "x-forwarded-for: 127.0.0.2",
        "X-Forwarded-Proto: https",
        "forwarded: for=192.0.2.1",
        "x-real-ip: 192.0.2.1",
        "via: 1.1 proxy",
    ] {
        let (status, body) = server.get_with("/metrics", &format!("{header}\r\n"));
        assert!(status == 403 && !body.contains("gridhall_"), "{header}: {body}");
        assert_eq!(server.get_with("/healthz", &format!("{header}\r\n")).0, 200);
    }
}

#[test]
fn the_metrics_are_given_to_named_addresses() {
    let server = Server::start(&["--trusted-proxy", "127.0.0.1", "--metrics-from", "192.0.2.0/28"]);
    let from = |client| server.get_with("/metrics", &format!("x-forwarded-for: {client}\r\n")).0;
    assert_eq!(["192.0.2.7", "192.0.2.99", "192.0.2.7, 192.0.2.99"].map(from), [200, 403, 403]);
}

/// The line that a server prints once it listens, and its log. `variables` come on top of `flags`.
fn listening(flags: &str, variables: &[(&str, &str)]) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = gridhall();
    command.arg("serve").args(flags.split(' ')).env("GRIDHALL_DATA", folder.path());
    command.envs(variables.iter().copied()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut process, mut line) = (command.spawn().unwrap(), String::new());
    BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
    process.kill().unwrap();
    (line, String::from_utf8(process.wait_with_output().unwrap().stderr).unwrap())
}

#[test]
fn lan_does_not_override_an_explicit_address() {
    let any = "127.0.0.1:0";
    for (line, log) in [
        listening("--lan --http 127.0.0.1:0 --tcp 127.0.0.1:0", &[]),
        listening("--lan", &[("GRIDHALL_HTTP", any), ("GRIDHALL_TCP", any)]),
    ] {
        assert!(line.contains("http=127.0.0.1:") && line.contains("tcp=127.0.0.1:"), "{line}");
        assert!(log.contains("only this machine") && !log.contains("pass this"), "{log}");
    }
}

#[test]
fn plain_tcp_can_be_turned_off() {
    for (line, log) in [
        listening("--http 127.0.0.1:0 --tcp off", &[]),
        listening("--http 127.0.0.1:0 --lan", &[("GRIDHALL_TCP", "off")]),
    ] {
        assert!(line.ends_with(" tcp=off\n"), "{line}{log}");
    }
}
