use serde_json::{Value, json};

use crate::support::{Answer, Seat, Server, eventually, morris};

const EMPTY: &str = ".../.../.../....../.../.../... L 9 9 0";
const ID: &str = "0123456789ab4def8123456789abcdef";

fn upload(sequence: u32, from: Option<(&Seat, u64)>, moves: &str) -> Value {
    let game =
        json!({ "rules": "nine", "start": EMPTY, "moves": moves.split_whitespace().collect::<Vec<_>>() });
    let from = from.map(|(seat, version)| json!({ "id": seat.id, "version": version }));
    json!({ "id": ID, "sequence": sequence, "from": from, "game": game, "opponent": "local", "side": "light" })
}

fn send(server: &Server, seat: &Seat, upload: &Value) -> Answer {
    server.post("/api/uploads", &[("authorization", &seat.bearer())], &upload.to_string())
}

/// The game that holds the upload, and its moves.
fn stored(server: &Server, seat: &Seat, upload: &Value) -> (String, String) {
    let answer = send(server, seat, upload);
    let moves = answer.json()["moves"].as_array().unwrap_or_else(|| panic!("{answer:?}")).clone();
    (answer.text("id"), moves.iter().map(|mv| mv.as_str().unwrap()).collect::<Vec<_>>().join(" "))
}

fn local_game(server: &Server, moves: &str) -> Seat {
    let seat = server.create(json!({ "opponent": "local" }));
    moves.split_whitespace().for_each(|mv| assert_eq!(server.play(&seat, mv).status, 200));
    seat
}

#[test]
fn a_game_begun_offline_arrives_once_whatever_is_repeated_or_late() {
    let mut server = Server::start(&[]);
    let seat = Seat { id: ID.into(), token: "ab".repeat(16) };
    let here = |moves: &str| (ID.to_owned(), moves.to_owned());
    for _ in 0..2 {
        assert_eq!(stored(&server, &seat, &upload(2, None, "d6 f4")), here("d6 f4"));
    }
    assert_eq!(server.state(&seat)["version"], 2);
    server.restart();
    // Its answer was lost, and the player took a move back and played another.
    assert_eq!(stored(&server, &seat, &upload(4, None, "d6 b4")), here("d6 b4"));
    assert_eq!(stored(&server, &seat, &upload(3, None, "d6")), here("d6 b4"));
    assert_eq!(server.play(&seat, "a1").status, 200);
    assert_eq!(send(&server, &seat, &upload(5, None, "d6 b4 g7")).refusal(), "409 stale");
}

#[test]
fn play_offline_continues_the_stored_game_unless_that_would_lose_a_move() {
    for (elsewhere, offline, forks, expected) in [
        ("", "d6 f4 a1", false, "d6 f4 a1"),
        ("", "g7", false, "g7"),
        ("f4", "d6 f4 a1", false, "d6 f4 a1"),
        ("f4 a1", "d6 f4", false, "d6 f4 a1"),
        ("f4", "d6 b4", true, "d6 b4"),
    ] {
        let server = Server::start(&[]);
        let seat = local_game(&server, &format!("d6 {elsewhere}"));
        let before = server.state(&seat)["moves"].clone();
        for _ in 0..2 {
            let home = if forks { ID } else { &seat.id };
            assert_eq!(
                stored(&server, &seat, &upload(1, Some((&seat, 1)), offline)),
                (home.into(), expected.into())
            );
        }
        assert!(!forks || server.state(&seat)["moves"] == before);
    }
}

#[test]
fn a_reply_that_the_player_never_saw_gives_way() {
    let server = Server::start(&[]);
    let seat = server.create(json!({ "opponent": "easy" }));
    let mut socket = server.socket(&seat);
    server.play(&seat, "d6");
    let unseen = socket.wait_for(|state| state["version"] == 2)["moves"][1].clone();
    let moves = if unseen == "a1" { "d6 g7" } else { "d6 a1" };
    let mut upload = upload(2, Some((&seat, 0)), moves);
    (upload["opponent"], upload["resigned"]) = (json!("easy"), json!(true));
    assert_eq!(stored(&server, &seat, &upload), (seat.id.clone(), moves.into()));
    assert_eq!(server.state(&seat)["status"], "dark:resigned");
}

#[test]
fn a_reply_made_offline_alone_forks_nothing() {
    let server = Server::start(&[]);
    let seat = server.create(json!({ "opponent": "easy" }));
    let mut socket = server.socket(&seat);
    server.play(&seat, "d6");
    let reply = socket.wait_for(|state| state["version"] == 2)["moves"][1].clone();
    let [offline, elsewhere] = if reply == "a1" || reply == "a4" { ["g1", "g4"] } else { ["a1", "a4"] };
    server.play(&seat, elsewhere);
    let mut upload = upload(1, Some((&seat, 1)), &format!("d6 {offline}"));
    upload["opponent"] = json!("easy");
    let (id, moves) = stored(&server, &seat, &upload);
    assert_eq!((id, moves.split(' ').nth(2)), (seat.id, Some(elsewhere)));
}

#[test]
fn an_upload_is_checked_and_never_touches_another_persons_game() {
    let server = Server::start(&[]);
    let (theirs, mine) = (local_game(&server, "d6"), local_game(&server, ""));
    let illegal = send(&server, &mine, &upload(1, Some((&mine, 0)), "d6 f4 d6"));
    assert_eq!(illegal.refusal(), "422 illegal-move");
    assert!(illegal.text("message").contains("move 3, d6"));

    let (friend, _) = server.friends(json!({}));
    assert_eq!(send(&server, &friend, &upload(1, Some((&friend, 1)), "d6")).refusal(), "409 not-now");
    let changed = |field: &str, value: &str| {
        let mut upload = upload(1, None, "a1");
        upload[field] = json!(value);
        send(&server, &mine, &upload).refusal()
    };
    assert_eq!(changed("opponent", "friend"), "409 not-now");
    assert_eq!(changed("id", &theirs.id), "403 not-your-seat");
    assert_eq!(changed("id", "0123456789ab8def8123456789abcdef"), "422 invalid");

    assert_eq!(stored(&server, &mine, &upload(1, Some((&theirs, 1)), "d6 f4")).0, ID);
    assert_eq!(
        [&theirs, &friend, &mine].map(|seat| server.state(seat)["moves"].as_array().unwrap().len()),
        [1, 0, 0]
    );
}

#[test]
fn a_game_that_the_operator_deleted_does_not_come_back() {
    let server = Server::start(&[]);
    let seat = local_game(&server, "d6");
    let begun_offline = upload(1, None, "a1");
    stored(&server, &seat, &begun_offline);
    for (id, mut again) in [(ID, begun_offline), (&seat.id, upload(1, Some((&seat, 1)), "d6 f4"))] {
        assert!(morris(&["delete", "--data", server.data(), id]).status.success());
        eventually(|| (server.get(&format!("/game/{id}"), &[]).status == 404).then_some(()));
        if id != ID {
            again["id"] = json!(ID.replace('0', "f"));
        }
        assert_eq!(send(&server, &seat, &again).refusal(), "404 not-found");
    }
}
