//! Seats and results over a series of rematches.

use serde_json::{Value, json};

use crate::support::{Answer, Seat, Server};

fn command(server: &Server, seat: &Seat, mut command: Value) -> Answer {
    command["version"] = server.state(seat)["version"].clone();
    server.ask(seat, "/commands", command)
}

fn must(server: &Server, seat: &Seat, body: Value) {
    let answer = command(server, seat, body);
    assert_eq!(answer.status, 200, "{}", answer.body);
}

fn answer(server: &Server, seat: &Seat, accept: bool) {
    let offer = server.state(seat)["offers"][0]["id"].clone();
    must(server, seat, json!({ "type": "answer", "offer": offer, "accept": accept }));
}

fn in_game(id: &str, seat: &Seat) -> Seat {
    Seat { id: id.into(), ..seat.clone() }
}

/// `loser` resigns, and both agree on a rematch, whose id is returned.
fn lose_and_rematch(server: &Server, loser: &Seat, winner: &Seat) -> String {
    must(server, loser, json!({ "type": "resign" }));
    must(server, loser, json!({ "type": "offer", "kind": "rematch" }));
    answer(server, winner, true);
    server.state(loser)["rematch"].as_str().unwrap().into()
}

fn newcomer_on_darks_seat(server: &Server, light: &Seat) -> Seat {
    let newcomer = Seat { token: "ab".repeat(16), ..light.clone() };
    must(server, &newcomer, json!({ "type": "claim", "side": "dark" }));
    answer(server, light, true);
    newcomer
}

/// Ben's laptop comes in as a newcomer and loses two games. His phone then shuts it out, in the first game.
/// Returns Ann's seat, the phone's, the laptop's, and the ids of the three games.
fn shut_out_after_two_losses(server: &Server) -> (Seat, Seat, Seat, [String; 3]) {
    let (ann, phone) = server.friends(json!({}));
    server.play(&ann, "d6");
    let laptop = newcomer_on_darks_seat(server, &ann);
    server.play(&laptop, "a1");
    let second = lose_and_rematch(server, &laptop, &ann);
    let third = lose_and_rematch(server, &in_game(&second, &laptop), &in_game(&second, &ann));
    must(server, &phone, json!({ "type": "shut-out" }));
    let first = ann.id.clone();
    (ann, phone, laptop, [first, second, third])
}

fn statuses(server: &Server, seat: &Seat, games: &[String]) -> Vec<Value> {
    games.iter().map(|id| server.state(&in_game(id, seat))["status"].clone()).collect()
}

#[test]
fn results_stand_when_their_loser_shuts_a_newcomer_out_and_the_winner_declines() {
    let mut server = Server::start(&[]);
    let (ann, phone, laptop, games) = shut_out_after_two_losses(&server);
    answer(&server, &in_game(&games[2], &ann), false);
    server.restart();
    assert_eq!(statuses(&server, &ann, &games), ["light:resigned", "dark:resigned", "playing"]);
    assert_eq!(server.state(&in_game(&games[2], &ann))["score"]["wins"], json!({ "light": 2, "dark": 0 }));
    for id in &games {
        assert_eq!(server.state(&in_game(id, &laptop))["you"]["side"], Value::Null);
        assert_eq!(
            command(&server, &in_game(id, &phone), json!({ "type": "shut-out" })).refusal(),
            "409 not-now"
        );
    }
}

#[test]
fn results_are_annulled_when_the_winner_agrees_and_only_she_can() {
    let mut server = Server::start(&[]);
    let (ann, phone, _, games) = shut_out_after_two_losses(&server);
    server.restart();
    let offer = server.state(&in_game(&games[2], &ann))["offers"][0].clone();
    assert_eq!((&offer["kind"], &offer["by"]), (&json!("restore"), &json!("dark")));
    let own_answer = json!({ "type": "answer", "offer": offer["id"], "accept": true });
    assert_eq!(command(&server, &in_game(&games[2], &phone), own_answer).refusal(), "409 not-now");

    answer(&server, &in_game(&games[2], &ann), true);
    assert_eq!(statuses(&server, &ann, &games), ["playing", "draw:annulled", "draw:annulled"]);
    assert_eq!(server.state(&in_game(&games[2], &ann))["rematch"], games[0]);
    assert_eq!(server.play(&phone, "f4").json()["moves"], json!(["d6", "f4"]));
}

#[test]
fn an_intruders_moves_in_an_unfinished_game_are_undone_without_asking() {
    let server = Server::start(&[]);
    let (ann, ben) = server.friends(json!({}));
    server.play(&ann, "d6");
    server.play(&newcomer_on_darks_seat(&server, &ann), "a1");
    must(&server, &ben, json!({ "type": "shut-out" }));
    let state = server.state(&ann);
    assert_eq!((&state["moves"], &state["offers"]), (&json!(["d6"]), &json!([])));
}

#[test]
fn a_host_can_reopen_a_finished_game_only_if_she_won_it() {
    let server = Server::start(&[]);
    let reopen_after_resignation_of = |loser: usize| {
        let seats: [Seat; 2] = server.friends(json!({})).into();
        must(&server, &seats[loser], json!({ "type": "resign" }));
        command(&server, &seats[0], json!({ "type": "reopen" })).status
    };
    assert_eq!([0, 1].map(reopen_after_resignation_of), [409, 200]);
}

#[test]
fn a_private_link_and_a_request_for_a_seat_in_the_first_game_reach_the_one_being_played() {
    let server = Server::start(&[]);
    let (ann, ben) = server.friends(json!({}));
    let second = lose_and_rematch(&server, &ben, &ann);

    let link = Seat { token: server.ask(&ben, "/token", json!({})).text("token"), ..ben.clone() };
    let cookie = format!("morris_id={}", "cd".repeat(16));
    server.post(&link.path("/adopt"), &[("authorization", &link.bearer()), ("cookie", &cookie)], "");
    assert_eq!(
        server.get(&in_game(&second, &link).path(""), &[("cookie", &cookie)]).json()["you"]["side"],
        "light"
    );

    let visitor = Seat { token: "ab".repeat(16), ..ann.clone() };
    must(&server, &visitor, json!({ "type": "claim", "side": "dark" }));
    answer(&server, &in_game(&second, &ann), true);
    assert_eq!(server.play(&in_game(&second, &visitor), "d6").status, 200);
}
