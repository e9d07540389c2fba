use serde_json::json;

use crate::support::{Answer, Seat, Server};

const GAME: &str = "1. d7 a1 2. g7 d1 3. a7xa1";

fn import(server: &Server, query: &str, record: &str) -> Answer {
    server.post(&format!("/api/import{query}"), &[], record)
}

fn seat(answer: &Answer) -> Seat {
    assert_eq!(answer.status, 201, "{}", answer.body);
    Seat { id: answer.text("id"), token: answer.text("token") }
}

#[test]
fn an_exported_game_imports_as_the_same_game_with_its_names_and_ending() {
    let server = Server::start(&[]);
    let (light, dark) = server.friends(json!({ "rules": "twelve-noflying", "name": r#"A"] [x \ <b>"# }));
    server.play(&light, "d6");
    server.ask(&dark, "/commands", json!({ "type": "resign", "version": 2 }));
    let record = server.get(&light.path("/record"), &[]);
    assert!(record.header("content-disposition").ends_with(".pgn\""));
    assert!(record.body.contains("[Rules \"twelve-noflying\"]") && record.body.contains("[Variant \"Twelve"));

    let (original, copy) = (server.state(&light), server.state(&seat(&import(&server, "", &record.body))));
    for field in ["rules", "moves", "status", "position"] {
        assert_eq!(copy[field], original[field]);
    }
    assert_eq!(copy["players"]["light"]["name"], original["players"]["light"]["name"]);
}

#[test]
fn an_imported_game_can_be_played_on_and_survives_a_restart() {
    let mut server = Server::start(&[]);
    let answer = import(&server, "", &format!("[White \"\u{202e}{}\"]\n{GAME}", "long".repeat(9)));
    assert_eq!((answer.text("rules").as_str(), &answer.json()["rules_assumed"]), ("nine", &json!(true)));
    server.restart();
    let state = server.play(&seat(&answer), "a1").json();
    assert_eq!(state["moves"].as_array().unwrap().len(), 6);
    assert_eq!(state["players"]["light"]["name"], "long".repeat(6));
    assert_eq!(import(&server, "?rules=twelve", GAME).text("rules"), "twelve");
}

#[test]
fn a_refused_record_gets_its_cause() {
    let server = Server::start(&[]);
    let two = format!("[White \"A\"]\n{GAME} *\n\n[White \"B\"]\n1. d6 *");
    for (query, record, refusal, cause) in [
        ("", "1. d7 a1 2. d7", "422 invalid", "move 2 for light"),
        ("", "[Variant \"Russian Mill\"]\n1. d7", "422 invalid", "Russian Mill"),
        ("", "", "422 invalid", "no game"),
        ("", &two, "422 invalid", "2 games"),
        ("?game=3", &two, "422 invalid", "no game 3"),
        ("?rules=ten", GAME, "422 invalid", "choose from three"),
        ("", &" ".repeat(morris::record::MAX_BYTES + 1), "413 too-large", "at most"),
    ] {
        let answer = import(&server, query, record);
        assert_eq!(answer.refusal(), refusal);
        assert!(answer.text("message").contains(cause), "{}", answer.body);
    }
    assert_eq!(server.state(&seat(&import(&server, "?game=2", &two)))["moves"], json!(["d6"]));
}

#[test]
fn a_study_is_stored_once_as_a_record_and_can_be_erased() {
    let server = Server::start(&[]);
    let add = |pgn: &str| server.post("/api/studies", &[], &json!(pgn).to_string());
    let id = add("1. d6 {hm} (1. d7) <b>").json();
    assert_eq!(id["error"], "invalid");
    let id = add("1. d6 {hm} (1. d7)").json();
    assert_eq!(add("1.d6{hm}(1.d7) *").json(), id);
    let id = id.as_str().unwrap();
    assert!(server.get(&format!("/api/studies/{id}"), &[]).body.ends_with("1. d6 {hm} (1. d7) *\n"));
    let address = format!("http://localhost/analysis?study={id}&ply=1");
    assert!(crate::support::morris(&["delete", "--data", server.data(), &address]).status.success());
    assert_eq!(server.get(&format!("/api/studies/{id}"), &[]).status, 404);
}

#[test]
fn an_imported_record_is_exported_whole_after_a_restart() {
    let mut server = Server::start(&[]);
    let text = "[Event \"Cup\"] [Date \"1999.01.02\"] 1. d6! {good} (1. d7) 1... f4 0-1";
    let id = server.post("/api/import", &[], text).json()["id"].as_str().unwrap().to_owned();
    server.restart();
    assert_eq!(server.get(&format!("/api/games/{id}"), &[]).json()["status"], "dark:recorded");
    let pgn = server.get(&format!("/api/games/{id}/record"), &[]).body;
    assert!(pgn.starts_with("[Event \"Cup\"]\n[Site \"?\"]\n[Date \"1999.01.02\"]"), "{pgn}");
    assert!(pgn.ends_with("1. d6! {good} (1. d7) 1... f4 0-1\n"), "{pgn}");
}

#[test]
fn undoing_an_imported_game_keeps_its_record() {
    let server = Server::start(&[]);
    let seat = seat(&import(&server, "", "1. d6 {first} f4 {second} 0-1"));
    while server.ask(&seat, "/undo", json!({ "version": server.state(&seat)["version"] })).status == 200 {
        let record = server.get(&seat.path("/record"), &[]).body;
        assert!(["d6", "first", "f4", "second"].iter().all(|part| record.contains(part)), "{record}");
    }
    assert_eq!(server.state(&seat)["moves"], json!([]));
}

#[test]
fn the_sites_own_links_import() {
    let server = Server::start(&[]);
    let game = server.create(json!({ "opponent": "local", "rules": "twelve" }));
    server.play(&game, "d6");
    let study = server.post("/api/studies", &[], r#""[Rules \"twelve\"] 1. d6 {hm}""#).json();
    for path in [
        format!("{}#{}", game.page(), game.token),
        "/analysis?rules=twelve&moves=d6&ply=1".into(),
        "/review?rules=twelve#pgn=%5BRules%20%22twelve%22%5D%201.%20d6".into(),
        format!("/analysis?study={}", study.as_str().unwrap()),
    ] {
        let state = server.state(&seat(&import(&server, "", &format!("Look: {}{path}\r\n", server.url))));
        assert_eq!((&state["rules"], &state["moves"]), (&json!("twelve"), &json!(["d6"])), "{path}");
    }
    let unknown = import(&server, "", &format!("{}/game/{}", server.url, "0".repeat(32)));
    assert!(unknown.text("message").contains("leads to no game"));
}
