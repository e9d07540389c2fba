//! Playing with a friend who is not there just now.

use serde_json::json;

use crate::support::{Seat, Server, execute};

#[test]
fn a_first_move_waits_unseen_until_the_guest_joins() {
    let mut server = Server::start(&[]);
    let host = server.create(json!({ "opponent": "friend" }));
    let choose = |server: &Server, seat, mv| {
        server.ask(seat, "/commands", json!({ "type": "first-move", "move": mv }))
    };
    assert_eq!(choose(&server, &host, "d4").refusal(), "422 illegal-move");
    choose(&server, &host, "a1");
    let state = choose(&server, &host, "d6").json();
    assert_eq!(
        [&state["status"], &state["version"], &state["moves"]],
        [&json!("waiting"), &json!(0), &json!([])]
    );
    assert_eq!(server.play(&host, "d6").refusal(), "403 not-your-turn");
    assert!(!server.get(&host.path(""), &[]).body.contains("\"d6\""));

    server.restart();
    let guest = Seat { token: server.post(&host.path("/join"), &[], "").text("token"), ..host.clone() };
    assert_eq!(choose(&server, &host, "a1").refusal(), "409 not-now");
    assert_eq!(server.play(&guest, "f4").json()["moves"], json!(["d6", "f4"]));
    let timed = server.create(json!({ "opponent": "friend", "clock": { "seconds": 60, "increment": 0 } }));
    let second = server.create(json!({ "opponent": "friend", "side": "dark" }));
    for seat in [&timed, &second] {
        assert_eq!(choose(&server, seat, "d6").refusal(), "409 not-now");
    }
}

#[test]
fn each_move_has_its_days_and_a_move_after_them_is_too_late() {
    let mut server = Server::start(&[]);
    for game in [json!({ "opponent": "friend", "days": 2 }), json!({ "opponent": "easy", "days": 1 })] {
        assert_eq!(server.post("/api/games", &[], &game.to_string()).refusal(), "422 invalid");
    }
    assert!(server.state(&server.create(json!({ "opponent": "friend", "days": 1 })))["deadline"].is_null());
    let (light, dark) = server.friends(json!({ "days": 1 }));
    for (hours, seat, mv, status) in
        [(23, &light, "d6", 200), (23, &dark, "f4", 200), (24, &light, "b4", 409)]
    {
        server.kill();
        execute(&server, &format!("UPDATE changes SET at = at - {hours} * 3600000"));
        server.restart();
        let version = 1 + ["d6", "f4", "b4"].iter().position(|&other| other == mv).unwrap();
        assert_eq!(server.ask(seat, "/moves", json!({ "version": version, "move": mv })).status, status);
    }
    assert_eq!(server.state(&light)["status"], "dark:time");
}

#[test]
fn only_set_phrases_can_be_said_and_only_two_between_moves() {
    let server = Server::start(&[]);
    let (light, dark) = server.friends(json!({}));
    let say = |phrase| server.ask(&dark, "/commands", json!({ "type": "say", "phrase": phrase }));
    assert_eq!(say("anything else").refusal(), "422 invalid");
    assert_eq!([say("hello"), say("your-turn"), say("oops")].map(|answer| answer.status), [200, 200, 429]);
    assert_eq!(server.state(&light)["said"], json!({ "by": "dark", "phrase": "your-turn" }));
    assert!(server.play(&light, "d6").json()["said"].is_null());
    assert_eq!(say("good-move").status, 200);
}

#[test]
fn a_transfer_link_serves_one_browser_for_one_day_and_not_after_forgetting() {
    let server = Server::start(&[]);
    let (light, _) = server.friends(json!({}));
    let [giver, receiver, stranger] =
        [&light.token, &"1".repeat(32), &"2".repeat(32)].map(|secret| format!("morris_id={secret}"));
    let make = || {
        json!({ "token": server.post("/api/transfers", &[("cookie", &giver)], r#"{"a":"b"}"#).text("token") })
            .to_string()
    };
    let claim = |cookie: &str, link: &str| server.post("/api/transfers/claim", &[("cookie", cookie)], link);

    let link = make();
    for _ in 0..2 {
        assert_eq!(claim(&receiver, &link).json(), json!({ "a": "b" }));
    }
    assert_eq!(server.get(&light.path(""), &[("cookie", &receiver)]).json()["you"]["side"], "light");
    assert_eq!(claim(&stranger, &link).refusal(), "404 not-found");

    let expired = make();
    execute(&server, "UPDATE transfers SET at = at - 86400000");
    assert_eq!(claim(&stranger, &expired).status, 404);
    let forgotten = make();
    server.post("/forget", &[("cookie", &giver)], "");
    assert_eq!(claim(&stranger, &forgotten).status, 404);
}
