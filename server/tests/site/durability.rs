use std::thread;

use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};

use crate::support::{Client, Seat, Server, block_on, eventually, execute};

/// Moves and undoes until the server dies, and returns the last version that it acknowledged.
fn churn(client: &Client, seat: &Seat, from: u64, acknowledged: impl Fn()) -> u64 {
    let bearer = seat.bearer();
    for version in from..from + 100_000 {
        let route = if version % 2 == 0 { "/moves" } else { "/undo" };
        let body = json!({ "version": version, "move": "d6" }).to_string();
        match client.try_send("POST", &seat.path(route), &[("authorization", &bearer)], &body) {
            Ok(answer) => assert_eq!(answer.status, 200, "{answer:?}"),
            Err(_) => return version,
        }
        acknowledged();
    }
    panic!("the server never stopped");
}

/// Stops the server in the midst of eight busy games, and says how many unacknowledged changes it had stored.
fn interrupt(
    server: &mut Server,
    seats: &[Seat],
    after_changes: usize,
    stop: impl FnOnce(&mut Server),
) -> u64 {
    let version = |server: &Server, seat| server.state(seat)["version"].as_u64().unwrap();
    let (progress, changes) = std::sync::mpsc::channel();
    let starts: Vec<_> = seats
        .iter()
        .map(|seat| (seat, version(server, seat), server.client.clone(), progress.clone()))
        .collect();
    drop(progress);
    let acknowledged: Vec<u64> = thread::scope(|scope| {
        let play = |(seat, from, client, progress): (_, _, _, std::sync::mpsc::Sender<()>)| {
            scope.spawn(move || churn(&client, seat, from, || progress.send(()).unwrap()))
        };
        let players: Vec<_> = starts.into_iter().map(play).collect();
        assert_eq!(changes.iter().take(after_changes).count(), after_changes);
        stop(server);
        players.into_iter().map(|player| player.join().unwrap()).collect()
    });
    server.restart();
    let extra = |(seat, acknowledged)| {
        version(server, seat).checked_sub(acknowledged).expect("an acknowledged change was lost")
    };
    seats.iter().zip(acknowledged).map(extra).sum()
}

fn busy_server() -> (Server, Vec<Seat>) {
    let server = Server::start(&["--rate-limits", "off"]);
    let seats = (0..8).map(|_| server.create(json!({ "opponent": "local" }))).collect();
    (server, seats)
}

#[test]
fn kill_9_loses_nothing_that_was_acknowledged() {
    let (mut server, seats) = busy_server();
    for after_changes in [1, 17, 60, 131, 250] {
        assert!(interrupt(&mut server, &seats, after_changes, Server::kill) <= 8);
    }
}

#[test]
fn sigterm_answers_every_request_that_it_stores_and_tells_sockets_to_reconnect() {
    let (mut server, seats) = busy_server();
    let mut socket = server.socket(&server.create(json!({ "opponent": "local" })));
    let unacknowledged = interrupt(&mut server, &seats, 50, |server| {
        rustix::process::kill_process(
            rustix::process::Pid::from_child(&server.process),
            rustix::process::Signal::TERM,
        )
        .unwrap();
        assert!(server.process.wait().unwrap().success());
        assert!(!server.file("morris.sqlite-wal").exists());
    });
    assert_eq!(unacknowledged, 0);
    assert_eq!(socket.close_code(), 1012);
}

#[test]
fn a_reply_pending_at_a_crash_arrives_with_nobody_looking() {
    let mut server = Server::start(&[]);
    let seat = server.create(json!({ "opponent": "hard", "side": "dark" }));
    server.restart();
    // A token works as a cookie, and the start screen loads no room.
    let cookie = format!("morris_id={}", seat.token);
    eventually(|| server.get("/", &[("cookie", &cookie)]).body.contains("Your turn").then_some(()));
    assert_eq!(server.state(&seat)["moves"].as_array().unwrap().len(), 1);
}

#[test]
fn downtime_is_charged_to_nobody_and_offers_survive_it() {
    let mut server = Server::start(&[]);
    let (light, dark) = server.friends(json!({ "clock": { "seconds": 600, "increment": 0 } }));
    server.play(&light, "d6");
    server.play(&dark, "f4");
    server.ask(&dark, "/commands", json!({ "type": "offer", "kind": "draw", "version": 3 }));
    server.kill();
    // The same as being down for a day.
    execute(&server, "UPDATE changes SET at = at - 86400000");
    server.restart();
    let state = server.state(&light);
    assert_eq!((&state["status"], &state["clock"]["running"]), (&json!("playing"), &json!("light")));
    assert_eq!(state["offers"][0]["kind"], "draw");
}

#[test]
fn an_invitation_that_nobody_joined_expires_and_a_game_does_not() {
    let mut server = Server::start(&[]);
    let (unanswered, (playing, _)) =
        (server.create(json!({ "opponent": "friend" })), server.friends(json!({})));
    server.kill();
    execute(&server, "UPDATE changes SET at = at - 30 * 86400000");
    server.restart();
    let page = server.get(&unanswered.page(), &[]);
    assert!(page.status == 410 && page.body.contains("Nobody joined it within 30 days"));
    assert_eq!(server.post(&unanswered.path("/join"), &[], "").refusal(), "410 expired");
    assert!(
        server.get("/", &[("cookie", &format!("morris_id={}", unanswered.token))]).body.contains("Expired")
    );
    assert_eq!(server.play(&playing, "d6").status, 200);
}

#[test]
fn a_second_server_on_the_same_database_cannot_corrupt_a_game() {
    let first = Server::start(&[]);
    let second = Server::start(&["--data", first.data()]);
    let seat = first.create(json!({ "opponent": "local" }));
    assert_eq!(second.state(&seat)["version"], 0);
    assert_eq!(first.play(&seat, "d6").status, 200);
    assert_eq!(second.play(&seat, "a1").refusal(), "409 stale");
    eventually(|| (second.state(&seat)["moves"] == json!(["d6"])).then_some(()));
}

/// During `fault` a move is refused and seen by nobody; once its guard is dropped, play resumes.
fn assert_play_pauses_during<Guard>(fault: impl FnOnce(&Server) -> Guard) {
    let server = Server::start(&[]);
    let (light, dark) = server.friends(json!({}));
    let mut opponent = server.socket(&dark);
    let guard = fault(&server);
    let refused = server.play(&light, "a1");
    assert_eq!(refused.refusal(), "503 storage");
    assert!(refused.text("message").contains("nothing was changed"));
    assert_eq!(server.post("/api/games", &[], r#"{"opponent":"local"}"#).refusal(), "503 storage");
    assert_eq!(server.state(&light)["moves"], json!([]));

    drop(guard);
    assert_eq!(server.play(&light, "d6").status, 200);
    server.create(json!({ "opponent": "local" }));
    assert_eq!(opponent.wait_for(|state: &Value| state["moves"] != json!([]))["moves"], json!(["d6"]));
}

#[test]
fn a_locked_database_pauses_play() {
    struct Lock(Option<SqliteConnection>);
    impl Drop for Lock {
        fn drop(&mut self) {
            block_on(self.0.take().unwrap().close()).unwrap();
        }
    }
    assert_play_pauses_during(|server| Lock(Some(execute(server, "BEGIN EXCLUSIVE"))));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_pauses_play() {
    struct FullDisk(i32);
    fn limit_file_size(pid: i32, bytes: u64) {
        rlimit::prlimit(pid, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None).unwrap();
    }
    impl Drop for FullDisk {
        fn drop(&mut self) {
            limit_file_size(self.0, rlimit::INFINITY);
        }
    }
    assert_play_pauses_during(|server| {
        let pid = server.process.id() as i32;
        limit_file_size(pid, std::fs::metadata(server.file("morris.sqlite-wal")).unwrap().len() + 100);
        FullDisk(pid)
    });
}
