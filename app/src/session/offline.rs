//! Playing a game with one seat without the server, and handing it back afterwards.
//!
//! The device takes over when the socket is lost. It saves every change, and uploads the whole game once
//! the server answers again. It steps down at the first state that arrives while nothing is left to upload.

use morris::WrittenMove;
use morris::protocol::{Command, GameState, Upload};

use super::{Authority, Effect, Failure, Millis, SavedGame, Session};

const UPLOAD_RETRY: Millis = 5000;
const DEVICE: Authority = Authority::Device { retry_at: None };

impl Session {
    pub(super) fn can_play_offline(&self) -> bool {
        !self.is_with_friend() && self.seat().is_some()
    }

    /// Picks up what the browser had saved of this game when the page opened.
    pub(super) fn resume(&mut self, saved: Option<SavedGame>, offline: bool) {
        self.saved = saved;
        if self.has_unsent() {
            self.follow_saved();
        } else if self.newer_copy().is_none() {
            self.save_copy();
        }
        if offline {
            self.cut_off();
        }
    }

    /// Saves the server's state on the device, so that the game can go on offline.
    pub(super) fn save_copy(&mut self) {
        if self.can_play_offline() {
            let mut copy = SavedGame::copy_of(self.state.clone(), self.moment);
            copy.forked_from = self.forked_from();
            self.save(copy);
        }
    }

    pub(super) fn take_over(&mut self) {
        if self.is_on_device() {
            return;
        }
        if let Some(state) = self.newer_copy() {
            self.show(state, self.pending_move());
        }
        self.rebase_outbox();
        self.authority = DEVICE;
        // A command for an earlier version stays in the outbox: only the server knows what became of it.
        let current = self.state.version;
        let open: Vec<_> =
            self.outbox.0.extract_if(.., |pending| pending.version() >= Some(current)).collect();
        open.iter().for_each(|pending| self.perform(&pending.command));
        if let Some(mut saved) = self.saved.take_if(|saved| saved.is_unsent()) {
            saved.overrule(open.iter().map(|pending| pending.id));
            self.save(saved);
        }
        self.start_search();
    }

    /// The saved state, if another tab has heard more from the server than this one.
    fn newer_copy(&self) -> Option<GameState> {
        self.saved
            .as_ref()
            .map(|saved| &saved.state)
            .filter(|saved| saved.version > self.state.version)
            .cloned()
    }

    /// Carries out the player's command on the device.
    pub(super) fn perform(&mut self, command: &Command) {
        let own_move = if let Command::Move { text, .. } = command { text.parse().ok() } else { None };
        match self.state.after(command) {
            Ok(state) => self.change_to(state, own_move),
            Err(refusal) => self.refuse(command, refusal.error),
        }
    }

    pub(super) fn change_to(&mut self, state: GameState, own_move: Option<WrittenMove>) {
        // An upload must name the server's version that it departs from, and only a saved copy knows that.
        // Without one it names version 0, with which it can add to the server's game but overwrite nothing.
        let known =
            self.saved.take().filter(|saved| saved.is_unsent() || saved.state.moves == self.state.moves);
        let unknown = || SavedGame::copy_of(GameState { version: 0, ..self.state.clone() }, self.moment);
        self.save(known.unwrap_or_else(unknown).changed_to(state.clone(), self.moment));
        self.show(state, own_move);
        self.start_search();
        if self.link.is_open() {
            self.hand_back();
        }
    }

    pub(super) fn saved_elsewhere(&mut self, saved: Option<SavedGame>) {
        self.saved = saved;
        match self.saved {
            Some(_) if self.is_on_device() || self.has_unsent() => self.follow_saved(),
            // Another tab has uploaded it as a fork, or has made the browser forget its games.
            None if self.is_on_device() => self.leave(),
            _ => {}
        }
    }

    /// Puts the device in charge, with the saved game on the screen.
    fn follow_saved(&mut self) {
        let Some(saved) = self.saved.clone() else { return };
        if !self.is_on_device() {
            self.authority = DEVICE;
        }
        self.show_recounted(saved.state);
        self.start_search();
        if !self.link.is_open() {
            return;
        }
        if self.has_unsent() {
            self.hand_back();
        } else {
            // A state that is on its way on this socket may be older than the upload. A new socket's is not.
            self.connect();
        }
    }

    /// Uploads what the server lacks, unless an upload is on its way already.
    pub(super) fn hand_back(&mut self) {
        if let Authority::Device { .. } = self.authority {
            let upload = self.saved.as_ref().and_then(SavedGame::upload);
            self.authority = if upload.is_some() { Authority::HandingBack } else { DEVICE };
            self.effects.extend(upload.map(|upload| Effect::Upload(Box::new(upload))));
        }
    }

    pub(super) fn uploaded(&mut self, sent: &Upload, answer: Result<GameState, Failure>) {
        if self.authority != Authority::HandingBack {
            return;
        }
        self.authority =
            Authority::Device { retry_at: self.link.is_open().then(|| self.moment.now + UPLOAD_RETRY) };
        let Some(saved) = self.saved.as_ref().and_then(|saved| saved.after_upload(sent, answer, self.moment))
        else {
            return;
        };
        let is_fork = saved.state.id != self.state.id;
        self.save(saved);
        if is_fork {
            return self.leave();
        }
        self.follow_saved();
        if !self.link.is_open() && !self.link.is_closed() {
            self.connect();
        }
    }

    /// Puts the server in charge again, with its state on the screen.
    pub(super) fn step_down(&mut self, state: GameState) {
        self.authority = Authority::Server;
        self.stop_search();
        self.show_recounted(state);
        self.tidy_address();
    }

    pub(super) fn dismiss_fork(&mut self) {
        if let Some(mut saved) = self.saved.take() {
            saved.forked_from = None;
            self.save(saved);
        }
    }

    fn save(&mut self, saved: SavedGame) {
        self.effects.push(Effect::Save(Box::new(saved.clone())));
        self.saved = Some(saved);
    }
}
