use serde_json::{Value, json};

use crate::support::{Seat, Server, eventually};

#[test]
fn two_friends_create_join_and_play() {
    let server = Server::start(&[]);
    assert_eq!(server.get("/healthz", &[]).status, 200);
    let host = server.create(json!({ "rules": "six", "opponent": "friend", "side": "dark" }));
    assert_eq!(server.get(&host.page(), &[]).status, 200);
    assert_eq!(server.state(&host)["status"], "waiting");

    let joined = server.post(&host.path("/join"), &[], "");
    assert_eq!((joined.status, joined.text("side").as_str()), (200, "light"));
    assert_eq!(server.post(&host.path("/join"), &[], "").refusal(), "409 no-open-seat");
    let guest = Seat { token: joined.text("token"), ..host.clone() };
    assert_eq!(server.play(&guest, "c4").status, 200);

    let public = server.get(&host.path(""), &[]);
    let expected = json!({
        "rules": "six", "start": ".../.../..../.../... L 6 6 0", "moves": ["c4"],
        "position": ".../.L./..../.../... D 5 6 0", "status": "playing", "version": 2,
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&public.json()[field], value);
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let server = Server::start(&[]);
    let (light, dark) = server.friends(json!({}));
    let stranger = Seat { token: server.create(json!({ "opponent": "local" })).token, ..light.clone() };
    let unknown = Seat { id: "nonsense".into(), ..light.clone() };
    let before = server.state(&light);
    for (seat, body, refusal) in [
        (&light, json!({ "version": 0, "move": "d6" }), "409 stale"),
        (&light, json!({ "version": 1, "move": "d4" }), "422 illegal-move"),
        (&light, json!({ "version": 1, "move": "d6xa1" }), "422 illegal-move"),
        (&light, json!({ "version": 1, "move": "é\0" }), "422 unreadable-move"),
        (&light, json!({ "version": -1, "move": "d6" }), "422 invalid"),
        (&light, json!({ "move": "d6" }), "422 invalid"),
        (&dark, json!({ "version": 1, "move": "d6" }), "403 not-your-turn"),
        (&stranger, json!({ "version": 1, "move": "d6" }), "403 not-your-seat"),
        (&unknown, json!({ "version": 1, "move": "d6" }), "404 not-found"),
    ] {
        assert_eq!(server.ask(seat, "/moves", body.clone()).refusal(), refusal, "{body}");
    }
    assert_eq!(
        server.post(&light.path("/moves"), &[], r#"{"version":1,"move":"d6"}"#).refusal(),
        "401 no-token"
    );
    assert_eq!(server.post(&light.path("/moves"), &[], "{").refusal(), "400 bad-request");
    assert_eq!(server.ask(&light, "/undo", json!({ "version": 1 })).refusal(), "409 not-now");
    assert_eq!(server.ask(&light, "/hint", json!({ "version": 1 })).refusal(), "409 not-now");
    assert_eq!(server.get("/api/games/%ff", &[]).refusal(), "400 bad-request");
    assert_eq!(server.get("/api/games", &[]).refusal(), "405 bad-request");
    assert_eq!(server.state(&light), before);
}

#[test]
fn a_bad_new_game_is_refused_with_the_cause() {
    let server = Server::start(&[]);
    for (game, cause) in [
        (json!({ "rules": "ten", "opponent": "local" }), "choose from three, three-diagonal, six"),
        (json!({ "opponent": "grandmaster" }), "choose from friend, local, easy"),
        (json!({ "opponent": "local", "start": ".../.../... L 3 3 0" }), "do not fit this board"),
        (json!({ "opponent": "easy", "clock": { "seconds": 60, "increment": 0 } }), "a clock needs a friend"),
        (json!({ "opponent": "friend", "name": "x".repeat(25) }), "at most 24 characters"),
    ] {
        let answer = server.post("/api/games", &[], &game.to_string());
        assert!(answer.status == 422 && answer.text("message").contains(cause), "{answer:?}");
    }
}

#[test]
fn one_token_moves_both_sides_on_one_screen_and_undo_raises_the_version() {
    let server = Server::start(&[]);
    let seat =
        server.create(json!({ "rules": "three", "opponent": "local", "start": "LL./DD./... L 1 1 0" }));
    assert_eq!(server.play(&seat, "c3").text("status"), "light:mill");
    assert_eq!(server.play(&seat, "c2").refusal(), "422 illegal-move");
    let undone = server.ask(&seat, "/undo", json!({ "version": 1 })).json();
    assert_eq!((&undone["moves"], &undone["version"]), (&json!([]), &json!(2)));
    assert_eq!(server.ask(&seat, "/hint", json!({ "version": 2 })).text("move"), "c3");
    server.play(&seat, "a1");
    assert_eq!(server.play(&seat, "c2").text("status"), "dark:mill");
}

#[test]
fn the_computer_opens_at_every_level() {
    let server = Server::start(&[]);
    for level in ["easy", "medium", "hard"] {
        let seat = server.create(json!({ "opponent": level, "side": "dark" }));
        let state = eventually(|| Some(server.state(&seat)).filter(|state| state["version"] == 1));
        assert!(state["position"].as_str().unwrap().ends_with("D 8 9 0"), "{state}");
    }
}

#[test]
fn a_socket_begins_with_the_whole_state_and_carries_moves() {
    let server = Server::start(&[]);
    let (light, dark) = server.friends(json!({}));
    server.play(&light, "d6");
    let (mut player, mut spectator) = (server.socket(&dark), server.try_socket(&dark, &[]).unwrap());
    let first = spectator.wait_for(|_| true);
    assert_eq!(
        (&first["type"], &first["moves"], &first["you"]["side"]),
        (&json!("state"), &json!(["d6"]), &Value::Null)
    );

    let mv = json!({ "type": "move", "version": 2, "move": "f4" });
    let is_refusal = |message: &Value| message["type"] == "refused";
    spectator.send(mv.clone());
    assert_eq!(spectator.wait_for(is_refusal)["error"], "no-token");
    spectator.send(json!({ "type": "move" }));
    assert!(spectator.wait_for(is_refusal)["message"].as_str().unwrap().contains("missing field `version`"));
    player.send(mv.clone());
    player.send(mv);
    assert_eq!(player.wait_for(is_refusal)["error"], "stale");
    assert_eq!(spectator.wait_for(|state| state["version"] == 3)["moves"], json!(["d6", "f4"]));
}

#[test]
fn a_seat_can_have_several_tokens() {
    let server = Server::start(&[]);
    let (light, _) = server.friends(json!({}));
    let second = Seat { token: server.ask(&light, "/token", json!({})).text("token"), ..light.clone() };
    assert_ne!(second.token, light.token);
    assert_eq!(server.play(&second, "d6").status, 200);
    assert_eq!(server.state(&light)["you"]["side"], "light");
}

#[test]
fn a_numbered_command_is_acknowledged_after_its_state_and_again_after_a_crash() {
    let mut server = Server::start(&[]);
    let (light, _) = server.friends(json!({}));
    let play = |id: u32| json!({ "type": "move", "version": 1, "move": "d6", "ack": id });
    let mut socket = server.socket(&light);
    socket.wait_for(|message| message["type"] == "state");
    socket.send(play(7));
    assert_eq!(socket.wait_for(|_| true)["moves"], json!(["d6"]));
    assert_eq!(socket.wait_for(|_| true)["id"], 7);

    server.restart();
    let mut socket = server.socket(&light);
    for (id, error) in [(7, json!(null)), (8, json!("stale"))] {
        socket.send(play(id));
        let ack = socket.wait_for(|message| message["type"] == "ack");
        assert_eq!((&ack["id"], &ack["error"]), (&json!(id), &error));
    }
}

#[test]
fn a_game_has_the_strength_that_it_was_created_with() {
    let mut server = Server::start(&[]);
    let cases = [
        (json!({ "opponent": "medium", "strength": 7, "side": "dark" }), json!(7)),
        (json!({ "opponent": "easy" }), json!(2)),
        (json!({ "opponent": "hard" }), json!(12)),
        (json!({ "opponent": "local" }), json!(null)),
    ];
    let seats = cases.clone().map(|(game, _)| server.create(game));
    server.restart();
    for (seat, (game, strength)) in seats.iter().zip(cases) {
        let state = server.state(seat);
        assert_eq!((&state["opponent"], &state["strength"]), (&game["opponent"], &strength));
    }
    server.socket(&seats[0]).wait_for(|state| state["version"] == 1);
    assert!(server.get(&seats[0].path("/record"), &[]).body.contains("Computer (strength 7)"));
    for (opponent, strength) in
        [("hard", json!(0)), ("hard", json!(13)), ("hard", json!("7")), ("friend", json!(7))]
    {
        let game = json!({ "opponent": opponent, "strength": strength }).to_string();
        assert_eq!(server.post("/api/games", &[], &game).refusal(), "422 invalid");
    }
}

#[test]
fn a_half_made_mill_is_shown_only_while_it_is_true() {
    let server = Server::start(&[]);
    let (light, dark) = server.friends(json!({ "start": "LL./.../.../....../.../.../DD. L 7 7 0" }));
    let (mut mover, mut opponent) = (server.socket(&light), server.socket(&dark));
    let closing = |step| json!({ "type": "closing", "version": 1, "step": step });
    for (socket, step, error) in [(&mut opponent, "g7", "not-your-turn"), (&mut mover, "g4", "not-now")] {
        socket.send(closing(step));
        assert_eq!(socket.wait_for(|message| message["type"] == "refused")["error"], error);
    }
    mover.send(closing("g7"));
    assert_eq!(opponent.wait_for(|state| state["closing"] == "g7")["moves"], json!([]));
    drop(mover);
    opponent.wait_for(|state| state["closing"].is_null());
}
