//! The limits and checks that make the server safe in public.

use std::io::Read;
use std::net::TcpStream;

use serde_json::json;

use crate::support::{Headers, Server, eventually};

/// How many games are created before the first refusal.
fn games_allowed(server: &Server, forwarded_for: impl Fn(usize) -> String) -> Option<usize> {
    (0..600).find(|&n| {
        let answer =
            server.post("/api/games", &[("x-forwarded-for", &forwarded_for(n))], r#"{"opponent":"local"}"#);
        assert!(answer.status == 201 || answer.refusal() == "429 rate-limited");
        answer.status == 429
    })
}

#[test]
fn new_games_are_limited_and_a_stranger_cannot_pose_as_a_proxy() {
    let allowed = games_allowed(&Server::start(&[]), |n| format!("2001:db8:{n:x}::1"));
    assert!(allowed.is_some_and(|games| games >= 300), "{allowed:?}");
}

#[test]
fn a_trusted_proxy_names_the_client_and_the_client_cannot_add_to_that() {
    let server = Server::start(&["--trusted-proxy", "127.0.0.1"]);
    assert!(games_allowed(&server, |n| format!("2001:db8:{n:x}::1, 2001:db8::{n:x}")).is_some());
    assert_eq!(
        server.post("/api/games", &[("x-forwarded-for", "192.0.2.7")], r#"{"opponent":"local"}"#).status,
        201
    );
}

#[test]
fn the_limits_can_be_turned_off() {
    assert_eq!(games_allowed(&Server::start(&["--rate-limits", "off"]), |_| String::new()), None);
}

#[test]
fn one_address_has_a_thousand_connections_and_gets_them_back() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let server = Server::start(&[]);
    let mut connections: Vec<_> = (0..=1000).map(|_| TcpStream::connect(server.address()).unwrap()).collect();
    let mut refusal = String::new();
    connections[1000].read_to_string(&mut refusal).unwrap();
    assert!(refusal.starts_with("HTTP/1.1 429"), "{refusal}");
    drop(connections);
    eventually(|| server.try_send("GET", "/healthz", &[], "").ok().filter(|answer| answer.status == 200));
}

#[test]
fn oversized_bodies_and_frames_and_floods_are_refused() {
    let server = Server::start(&[]);
    let seat = server.create(json!({ "opponent": "local" }));
    assert_eq!(server.post("/api/games", &[], &" ".repeat(17_000)).refusal(), "413 too-large");

    let mut socket = server.socket(&seat);
    socket.send(json!({ "type": "rename", "name": "x".repeat(1024) }));
    assert_eq!(socket.close_code(), 1009);

    let mut socket = server.socket(&seat);
    let answered = (0..5000).position(|_| {
        socket.send(json!({ "type": "ping" }));
        socket.wait_for(|message| message["type"] != "state")["error"] == "rate-limited"
    });
    assert!(answered.is_some_and(|pings| pings >= 200), "{answered:?}");
    assert_eq!(socket.close_code(), 1008);
    assert_eq!(server.play(&seat, "d6").status, 200);
}

#[test]
fn a_reader_that_never_reads_holds_nobody_up_and_is_dropped() {
    let server = Server::start(&["--rate-limits", "off"]);
    let (light, dark) = server.friends(json!({}));
    let (_stuck, mut lively) = (server.socket(&dark), server.socket(&light));
    for name in (0..2000).map(|n| n.to_string()) {
        lively.send(json!({ "type": "rename", "name": name }));
        lively.wait_for(|state| state["players"]["light"]["name"] == name);
    }
    lively.wait_for(|state| state["players"]["dark"]["present"] == false);
}

#[test]
fn another_sites_page_can_neither_write_nor_open_a_socket() {
    let server = Server::start(&[]);
    let seat = server.create(json!({ "opponent": "local" }));
    let cookie = format!("morris_id={}", seat.token);
    let play = |headers: Headers| server.post(&seat.path("/moves"), headers, r#"{"version":0,"move":"d6"}"#);
    for foreign in
        [("origin", "https://elsewhere.example"), ("origin", "null"), ("sec-fetch-site", "same-site")]
    {
        let headers = [("cookie", cookie.as_str()), foreign];
        assert_eq!(play(&headers).refusal(), "403 foreign-origin");
        assert_eq!(server.try_socket(&seat, &headers).err(), Some(403));
        let forgotten = server.post("/forget", &headers, "");
        assert!(forgotten.status == 403 && !forgotten.headers.contains_key("set-cookie"));
    }
    assert_eq!(play(&[("cookie", &cookie), ("origin", &server.url)]).status, 200);
}

#[test]
fn tokens_stay_out_of_the_database_the_log_and_every_page() {
    let server = Server::start(&[]);
    let (light, dark) = server.friends(json!({}));
    server.play(&light, "d6");
    let files =
        ["morris.sqlite", "morris.sqlite-wal"].map(|name| std::fs::read(server.file(name)).unwrap()).concat();
    let seen = [
        String::from_utf8_lossy(&files).into_owned(),
        hex::encode(&files),
        server.socket(&dark).wait_for(|_| true).to_string(),
        server.get(&light.page(), &[("authorization", &light.bearer())]).body,
        server.log(),
    ];
    for text in seen {
        assert!(text.contains(&light.id) || text.contains("SQLite format"), "this is not about the game");
        assert!(!text.contains(&light.token) && !text.contains(&dark.token));
    }
    assert_eq!(light.token.len(), 32);
}

#[test]
fn metrics_are_served_only_on_their_own_address() {
    let server = Server::start(&["--metrics-listen", "127.0.0.1:0", "--log-format", "json"]);
    server.play(&server.create(json!({ "opponent": "local" })), "d6");
    assert_eq!(server.get("/metrics", &[]).status, 404);
    let log = server.log();
    let mut lines = log.lines().filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok());
    let line = lines.find(|line| line["fields"]["message"] == "serving metrics").unwrap();
    let metrics =
        server.at(&format!("http://{}", line["fields"]["address"].as_str().unwrap())).get("/metrics", &[]);
    assert!(metrics.body.contains("morris_moves_total 1\n"), "{}", metrics.body);
}
