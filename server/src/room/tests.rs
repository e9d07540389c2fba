//! A room's transitions, with no sockets, storage or real time.

use morris::engine::Level;
use morris::wire::{Code, Command, GameId, GameState, OfferKind, Opponent, TimeControl};
use morris::{BySide, Rules, Side};

use super::clock::LAG_ALLOWANCE;
use super::decide::CHANGE_LIMIT;
use super::*;

const ANN: Key = Key([1; 32]);
const BEN: Key = Key([2; 32]);
const STRANGER: Key = Key([3; 32]);
const LINK: Key = Key([4; 32]);

/// Ann hosts as Light.
struct Scene {
    room: Room,
    present: Vec<Key>,
    now: Millis,
}

impl Scene {
    fn hosted(opponent: Opponent, clock: Option<TimeControl>) -> Scene {
        let setup = Setup {
            rules: Rules::Nine,
            start: None,
            opponent,
            host: Side::Light,
            hints: false,
            clock,
            series: None,
        };
        let mut room = Room::new(GameId(uuid::Uuid::nil()), setup, 0).unwrap();
        room.apply(&room.opening(&[ANN], "Ann").unwrap()).unwrap();
        Scene { room, present: Vec::new(), now: 0 }
    }

    fn friends(clock: Option<TimeControl>) -> Scene {
        let mut scene = Scene::hosted(Opponent::Friend, clock);
        scene.join(BEN).unwrap();
        scene
    }

    fn act(&mut self, key: Key, action: Action) -> Result<(), Code> {
        let change =
            self.room.decide(Some(key), &action, &self.present, self.now).map_err(|refusal| refusal.error)?;
        self.room.apply(&change).unwrap();
        Ok(())
    }

    fn join(&mut self, key: Key) -> Result<(), Code> {
        self.act(key, Action::Join { keys: vec![key], name: "Ben".into() })
    }

    fn send(&mut self, key: Key, command: Command) -> Result<(), Code> {
        self.act(key, Action::Command(command))
    }

    fn play(&mut self, key: Key, text: &str) -> Result<(), Code> {
        self.send(key, Command::Move { version: self.room.version, text: text.into() })
    }

    fn alternate(&mut self, moves: &str) {
        for text in moves.split(' ') {
            self.play(if self.room.turn() == Side::Light { ANN } else { BEN }, text).unwrap();
        }
    }

    fn resign(&mut self, key: Key) {
        self.send(key, Command::Resign { version: self.room.version }).unwrap();
    }

    fn undo(&mut self) -> Result<(), Code> {
        self.send(ANN, Command::Undo { version: self.room.version })
    }

    fn offer(&mut self, key: Key, kind: OfferKind) -> Result<(), Code> {
        self.send(key, Command::Offer { version: self.room.version, kind })
    }

    fn answer(&mut self, key: Key, accept: bool) -> Result<(), Code> {
        self.send(key, Command::Answer { offer: self.view(key).offers.last().unwrap().id, accept })
    }

    fn admit_stranger_to_bens_seat(&mut self) {
        self.send(STRANGER, Command::Claim { side: Side::Dark }).unwrap();
        self.answer(ANN, true).unwrap();
    }

    fn view(&self, key: Key) -> GameState {
        self.room.view(Some(key), &self.present, self.now)
    }

    /// The status, then the moves.
    fn story(&self) -> String {
        let state = self.view(ANN);
        state.moves.iter().fold(state.status.to_string(), |story, mv| format!("{story} {mv}"))
    }
}

#[test]
fn an_invitation_seats_one_guest_and_nobody_moves_before() {
    let mut scene = Scene::hosted(Opponent::Friend, None);
    assert_eq!(scene.play(ANN, "d6"), Err(Code::NotYourTurn));
    assert_eq!(scene.join(ANN), Err(Code::AlreadySeated));
    assert_eq!(scene.join(BEN), Ok(()));
    assert_eq!(scene.join(STRANGER), Err(Code::NoOpenSeat));
    assert_eq!((scene.story().as_str(), scene.room.version), ("playing", 1));
}

#[test]
fn only_an_invitation_that_nobody_ever_joined_expires() {
    let (mut unanswered, mut reopened) = (Scene::hosted(Opponent::Friend, None), Scene::friends(None));
    reopened.send(ANN, Command::Reopen).unwrap();
    unanswered.now = INVITATION_LIFE - 1;
    assert_eq!(unanswered.story(), "waiting");
    (unanswered.now, reopened.now) = (INVITATION_LIFE, INVITATION_LIFE);
    assert_eq!(unanswered.join(BEN), Err(Code::Expired));
    assert_eq!(reopened.join(STRANGER), Ok(()));
}

#[test]
fn undo_returns_to_the_players_last_decision_and_outdates_the_computers_answer() {
    let mut scene = Scene::hosted(Opponent::Computer(Level::Easy), None);
    let reply = |scene: &Scene| Action::ComputerMove {
        version: scene.room.version,
        mv: scene.room.game().legal_moves()[0],
    };
    assert_eq!(scene.undo(), Err(Code::NotNow));
    scene.play(ANN, "d6").unwrap();
    scene.act(ANN, reply(&scene)).unwrap();
    scene.play(ANN, "f4").unwrap();
    let late = reply(&scene);
    scene.undo().unwrap();
    scene.play(ANN, "f4").unwrap();
    assert_eq!(scene.act(ANN, late), Err(Code::Stale));

    scene.resign(ANN);
    scene.undo().unwrap();
    assert_eq!(scene.story(), "playing d6 a7 f4");
    scene.undo().unwrap();
    scene.undo().unwrap();
    assert_eq!(scene.story(), "playing");
}

#[test]
fn an_offer_leaves_the_version_alone_and_lapses_with_the_right_move() {
    let mut scene = Scene::friends(None);
    scene.offer(ANN, OfferKind::Draw).unwrap();
    assert_eq!(scene.room.version, 1);
    assert_eq!(scene.answer(ANN, true), Err(Code::NotNow));
    assert_eq!(scene.answer(STRANGER, false), Err(Code::NotYourSeat));
    scene.alternate("d6");
    scene.offer(ANN, OfferKind::Takeback).unwrap();
    let offers = scene.view(BEN).offers;
    assert_eq!(offers.len(), 2);
    scene.alternate("f4");
    for offer in offers {
        assert_eq!(scene.send(BEN, Command::Answer { offer: offer.id, accept: true }), Err(Code::Stale));
    }
    assert_eq!(scene.undo(), Err(Code::NotNow));
}

#[test]
fn crossing_offers_agree() {
    let mut scene = Scene::friends(None);
    for key in [ANN, ANN, BEN] {
        scene.offer(key, OfferKind::Draw).unwrap();
    }
    assert_eq!(scene.story(), "draw:agreed");
}

#[test]
fn a_rematch_swaps_seats_names_and_score() {
    let mut scene = Scene::friends(None);
    assert_eq!(scene.offer(ANN, OfferKind::Rematch), Err(Code::NotNow));
    scene.resign(BEN);
    scene.offer(BEN, OfferKind::Rematch).unwrap();
    scene.answer(ANN, true).unwrap();
    assert_eq!(scene.offer(ANN, OfferKind::Rematch), Err(Code::NotNow));

    let (mut rematch, opening) = scene.room.rematch_room(scene.room.rematch().unwrap(), 0).unwrap();
    rematch.apply(&opening).unwrap();
    let state = rematch.view(Some(ANN), &[], 0);
    assert_eq!(
        (state.status, state.you.side, state.you.can_reopen),
        (Status::Playing, Some(Side::Dark), false)
    );
    assert_eq!(state.players[Side::Dark].name.as_deref(), Some("Ann"));
    assert_eq!(state.score.wins, BySide::new(0, 1));
}

#[test]
fn clocks_start_after_both_have_moved_allow_for_lag_and_add_the_increment() {
    let mut scene = Scene::friends(Some(TimeControl { seconds: 60, increment: 2 }));
    let remaining = |scene: &Scene| scene.view(ANN).clock.unwrap().remaining;
    for text in ["d6", "f4"] {
        scene.now += 500_000;
        scene.alternate(text);
    }
    assert_eq!(remaining(&scene), BySide::new(60_000, 60_000));
    scene.now += 10_000 + LAG_ALLOWANCE;
    scene.alternate("b4");
    assert_eq!(remaining(&scene), BySide::new(52_000, 60_000));

    // An offer is not a move, and restarts nobody's turn.
    scene.now += 30_000;
    scene.offer(BEN, OfferKind::Draw).unwrap();
    scene.now += 30_000 + LAG_ALLOWANCE - 1;
    scene.act(ANN, Action::CheckFlag).unwrap();
    assert_eq!(remaining(&scene), BySide::new(52_000, 1));
    scene.now += 1;
    scene.act(ANN, Action::CheckFlag).unwrap();
    assert_eq!(scene.story(), "light:time d6 f4 b4");
    assert_eq!(remaining(&scene), BySide::new(52_000, 0));
}

#[test]
fn only_an_unattended_seat_can_be_asked_for_and_only_the_opponent_grants_it() {
    let mut scene = Scene::friends(None);
    scene.present = vec![BEN];
    assert_eq!(scene.send(STRANGER, Command::Claim { side: Side::Dark }), Err(Code::NotNow));
    scene.present.clear();
    assert_eq!(scene.send(ANN, Command::Claim { side: Side::Dark }), Err(Code::AlreadySeated));
    scene.send(STRANGER, Command::Claim { side: Side::Dark }).unwrap();
    assert_eq!(scene.send(LINK, Command::Claim { side: Side::Dark }), Err(Code::NotNow));
    assert_eq!(scene.answer(STRANGER, true), Err(Code::NotNow));
    assert_eq!(scene.answer(BEN, true), Err(Code::NotNow));
    scene.alternate("d6");
    scene.answer(ANN, true).unwrap();
    assert_eq!(scene.play(STRANGER, "f4"), Ok(()));
}

#[test]
fn shutting_a_newcomer_out_undoes_all_it_did_and_revokes_its_links() {
    let mut scene = Scene::friends(None);
    scene.alternate("d6 f4 b4");
    scene.admit_stranger_to_bens_seat();
    scene.act(STRANGER, Action::Share(LINK)).unwrap();
    scene.offer(STRANGER, OfferKind::Takeback).unwrap();
    scene.answer(ANN, true).unwrap();
    scene.send(LINK, Command::Rename { name: "Fool".into() }).unwrap();
    assert_eq!(scene.send(LINK, Command::Vouch), Err(Code::NotNow));
    assert_eq!(scene.send(LINK, Command::ShutOut), Err(Code::NotNow));
    scene.resign(LINK);
    // Leaving does not cover its tracks.
    scene.act(STRANGER, Action::Leave).unwrap();
    assert!(scene.view(BEN).you.seat_shared && !scene.view(ANN).you.seat_shared);

    let version = scene.room.version;
    scene.send(BEN, Command::ShutOut).unwrap();
    assert_eq!(scene.story(), "playing d6 f4 b4");
    assert_eq!(scene.room.names[Side::Dark].as_deref(), Some("Ben"));
    assert!(scene.room.version > version);
    assert_eq!(scene.play(LINK, "a1"), Err(Code::NotYourSeat));
}

#[test]
fn a_newcomer_who_is_vouched_for_stays() {
    let mut scene = Scene::friends(None);
    scene.admit_stranger_to_bens_seat();
    scene.send(BEN, Command::Vouch).unwrap();
    assert_eq!(scene.send(BEN, Command::ShutOut), Err(Code::NotNow));
    assert_eq!(scene.view(STRANGER).you.side, Some(Side::Dark));
}

#[test]
fn the_host_reopens_the_seat_only_until_the_guest_has_moved() {
    let mut scene = Scene::friends(None);
    scene.alternate("d6");
    assert_eq!(scene.send(BEN, Command::Reopen), Err(Code::NotNow));
    scene.send(ANN, Command::Reopen).unwrap();
    assert_eq!(scene.story(), "waiting d6");
    scene.join(STRANGER).unwrap();
    assert_eq!(scene.play(BEN, "f4"), Err(Code::NotYourSeat));
    scene.play(STRANGER, "f4").unwrap();
    scene.offer(STRANGER, OfferKind::Takeback).unwrap();
    scene.answer(ANN, true).unwrap();
    assert_eq!(scene.send(ANN, Command::Reopen), Err(Code::NotNow));
}

#[test]
fn one_browser_cannot_hold_both_seats() {
    assert_eq!(Scene::friends(None).act(ANN, Action::Share(BEN)), Err(Code::AlreadySeated));
}

#[test]
fn a_nickname_is_short_and_printable() {
    let mut scene = Scene::friends(None);
    for bad in ["a".repeat(25), "a\nb".into(), "\u{202E}evil".into()] {
        assert_eq!(scene.send(ANN, Command::Rename { name: bad }), Err(Code::BadName));
    }
    scene.send(ANN, Command::Rename { name: format!(" {} ", "é".repeat(24)) }).unwrap();
    assert_eq!(scene.room.names[Side::Light], Some("é".repeat(24)));
}

#[test]
fn a_flood_of_changes_cannot_stop_the_game() {
    let mut scene = Scene::friends(None);
    let refused =
        (0..=CHANGE_LIMIT).find_map(|n| scene.send(BEN, Command::Rename { name: n.to_string() }).err());
    assert_eq!(refused, Some(Code::NotNow));
    assert_eq!(scene.play(ANN, "d6"), Ok(()));
}

#[test]
fn a_second_newcomer_cannot_bring_back_what_the_first_did() {
    let mut scene = Scene::friends(None);
    scene.admit_stranger_to_bens_seat();
    scene.send(LINK, Command::Claim { side: Side::Light }).unwrap();
    scene.answer(STRANGER, true).unwrap();
    scene.resign(STRANGER);
    scene.send(LINK, Command::Rename { name: "Puppet".into() }).unwrap();
    scene.send(BEN, Command::ShutOut).unwrap();
    assert_eq!(scene.send(ANN, Command::ShutOut), Err(Code::NotNow));
    assert_eq!((scene.story().as_str(), scene.view(LINK).you.side), ("playing", None));
}

#[test]
fn a_spectator_cannot_fill_the_history_with_claims() {
    let mut scene = Scene::friends(None);
    while scene.send(STRANGER, Command::Claim { side: Side::Dark }).is_ok() {
        scene.answer(STRANGER, false).unwrap();
    }
    assert_eq!(scene.offer(ANN, OfferKind::Draw), Ok(()));
}

#[test]
fn the_device_and_the_room_answer_every_command_alike() {
    let mut rng = fastrand::Rng::with_seed(1);
    for opponent in [Opponent::Local, Opponent::Computer(Level::Easy)].repeat(10) {
        let mut scene = Scene::hosted(opponent, None);
        for _ in 0..400 {
            let before = scene.room.view(Some(ANN), &[], 0);
            let version = before.version + u64::from(rng.u8(..50) == 0);
            let mv = rng.choice(scene.room.game().legal_moves());
            let command = match (rng.u8(..40), mv) {
                (0, _) => Command::Resign { version },
                (1..6, _) | (_, None) => Command::Undo { version },
                (_, Some(mv)) => Command::Move { version, text: before.rules.board().write(mv).to_string() },
            };
            let done = match (&command, mv, scene.room.computer_to_move()) {
                (Command::Move { .. }, Some(mv), Some(_)) => {
                    scene.act(ANN, Action::ComputerMove { version, mv })
                }
                _ => scene.send(ANN, command.clone()),
            };
            // Only friends are shown a score.
            let after = GameState { score: before.score, ..scene.room.view(Some(ANN), &[], 0) };
            let on_the_server = done.ok().map(|()| after);
            assert_eq!(before.after(&command).ok(), on_the_server, "{command:?}");
        }
    }
}
