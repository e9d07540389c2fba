//! The computer on a server that is busy.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use serde_json::{Value, json};

use crate::support::{Client, Seat, Server, Socket};

fn socket_from(client: &Client, address: &str, seat: &Seat) -> Socket {
    client.try_socket(seat, &[("authorization", &seat.bearer()), ("x-forwarded-for", address)]).unwrap()
}

/// Runs `visit` while 100 games from the address 192.0.2.1 each repeat `turn` as fast as they are answered.
fn while_busy(turn: impl Fn(&mut Socket, u64) + Sync, visit: impl FnOnce(&Server)) {
    struct Stop<'a>(&'a AtomicBool);
    impl Drop for Stop<'_> {
        fn drop(&mut self) {
            self.0.store(true, Ordering::Relaxed);
        }
    }
    let server =
        Server::start(&["--trusted-proxy", "127.0.0.1", "--computer-threads", "1", "--rate-limits", "off"]);
    let (is_over, (progress, turns)) = (AtomicBool::new(false), std::sync::mpsc::channel());
    thread::scope(|scope| {
        let _stop = Stop(&is_over);
        for _ in 0..100 {
            let mut socket = socket_from(&server, "192.0.2.1", &server.create(json!({ "opponent": "hard" })));
            let (is_over, turn, progress) = (&is_over, &turn, progress.clone());
            scope.spawn(move || {
                for round in (0..10_000).take_while(|_| !is_over.load(Ordering::Relaxed)) {
                    turn(&mut socket, round);
                    progress.send(()).unwrap();
                }
            });
        }
        drop(progress);
        assert_eq!(turns.iter().take(100).count(), 100);
        visit(&server);
    });
}

fn hint(socket: &mut Socket) -> Value {
    socket.send(json!({ "type": "hint", "version": 0 }));
    socket.wait_for(|message| message["type"] != "state")
}

/// Plays d6 and returns the first message that is not the state before the reply.
fn play(socket: &mut Socket, version: u64) -> Value {
    socket.send(json!({ "type": "move", "version": version, "move": "d6" }));
    socket.wait_for(|message| message["type"] != "state" || message["version"] == version + 2)
}

#[test]
fn a_flood_of_hints_from_one_address_gets_no_other_refused() {
    let was_refused = AtomicBool::new(false);
    let flood = |socket: &mut Socket, _| {
        if hint(socket)["error"] == "busy" {
            was_refused.store(true, Ordering::Relaxed);
            thread::sleep(std::time::Duration::from_millis(100));
        }
    };
    while_busy(flood, |server| {
        let mut socket = socket_from(server, "192.0.2.2", &server.create(json!({ "opponent": "hard" })));
        (0..4).for_each(|_| assert_eq!(hint(&mut socket)["type"], "hint"));
        assert_eq!(play(&mut socket, 0)["moves"][0], "d6");
    });
    assert!(was_refused.into_inner());
}

#[test]
fn a_page_that_offers_its_engine_is_asked_and_the_server_steps_in_if_it_fails() {
    let turn = |socket: &mut Socket, round| {
        play(socket, 3 * round);
        socket.send(json!({ "type": "undo", "version": 3 * round + 2 }));
    };
    while_busy(turn, |server| {
        let asked = || {
            // A position in the book would stay on the server.
            let seat = server.create(json!({ "opponent": "hard", "rules": "nine-noflying" }));
            let mut socket = socket_from(server, "192.0.2.1", &seat);
            socket.send(json!({ "type": "offer-engine" }));
            assert_eq!(play(&mut socket, 0), json!({ "type": "search", "version": 1 }));
            (seat, socket)
        };
        let reply = |socket: &mut Socket| socket.wait_for(|state| state["version"] == 2)["moves"][1].clone();
        let found = |version, mv| json!({ "type": "found", "version": version, "move": mv });

        let (seat, mut socket) = asked();
        let mut spectator = server.try_socket(&seat, &[]).unwrap();
        spectator.send(found(1, "g7"));
        spectator.send(json!({ "type": "offer-engine" }));
        assert_eq!(spectator.wait_for(|message| message["type"] == "refused")["error"], "not-your-seat");
        [found(0, "g1"), found(1, "a1"), found(1, "a7")].into_iter().for_each(|message| socket.send(message));
        assert_eq!(reply(&mut socket), "a1");

        for failure in [found(1, "d6"), json!({ "type": "withdraw-engine" }), json!({ "type": "ping" })] {
            let (_, mut socket) = asked();
            socket.send(failure);
            assert!(reply(&mut socket).is_string());
        }
        let (seat, _) = asked();
        assert!(reply(&mut server.socket(&seat)).is_string());
    });
}
