//! The computer's replies and hints from the engine's Web Worker, while the device is in charge or the server
//! is busy.

use morris::WrittenMove;
use morris::engine::Strength;
use morris::play::{REPLY_PACE_MILLIS, THINKING_MILLIS};
use morris::protocol::{Command, Hint, Job, Limit, Task, ToServer};
use morris::study::Appraisal;

use super::state::Search;
use super::{Complaint, Effect, Millis, Session};

impl Session {
    /// Stops any search for an earlier board, and starts whichever this board needs.
    pub(super) fn start_search(&mut self) {
        self.stop_search();
        let is_its_turn = self.state.play().is_ok_and(|play| play.is_computers_turn(self.state.host_seat()));
        match self.state.strength().filter(|_| is_its_turn) {
            Some(strength) => {
                let not_before = self.moment.now + Millis::from(REPLY_PACE_MILLIS);
                let task = Task::Play { strength, seed: self.moment.random as u32 };
                self.run_search(Search::Reply { found: None, not_before }, task);
            }
            None => self.pass_on_hint_request(),
        }
    }

    /// Only Hard's strength depends on how much time the server has.
    pub(super) fn offer_engine(&mut self) {
        if self.state.strength() == Some(Strength::TOP) && self.seat().is_some() {
            self.send_new(ToServer::OfferEngine);
        }
    }

    pub(super) fn search_for_server(&mut self, version: u64) {
        if version == self.state.version && !self.is_on_device() {
            let task = Task::Play { strength: Strength::TOP, seed: self.moment.random as u32 };
            self.run_search(Search::ForServer { version }, task);
        }
    }

    pub(super) fn search_for_hint(&mut self) {
        self.run_search(Search::Hint, Task::Hint);
    }

    fn run_search(&mut self, search: Search, task: Task) {
        self.search = Some(search);
        let job =
            Job { task, game: self.state.text(), proved: Vec::new(), limit: Limit::Millis(THINKING_MILLIS) };
        self.effects.push(Effect::Search(Box::new(job)));
    }

    pub(super) fn stop_search(&mut self) {
        self.effects.extend(self.search.take().map(|_| Effect::StopSearch));
    }

    pub(super) fn engine_moved(&mut self, mv: WrittenMove) {
        match self.search {
            // A timer plays it, so that it is never quicker than the eye.
            Some(Search::Reply { ref mut found, .. }) => *found = Some(mv),
            Some(Search::ForServer { version }) => {
                self.search = None;
                self.send_new(ToServer::Found { version, best: mv });
            }
            Some(Search::Hint) | None => {}
        }
    }

    pub(super) fn play_reply(&mut self) {
        if let Some(Search::Reply { found: Some(mv), .. }) = self.search.take()
            && let Ok(state) =
                self.state.after(&Command::Move { version: self.state.version, text: mv.to_string() })
        {
            self.change_to(state, None);
        }
    }

    pub(super) fn engine_hinted(&mut self, best: Appraisal) {
        if self.search.take_if(|search| *search == Search::Hint).is_some() {
            self.give_hint(Hint { version: self.state.version, best: best.mv, why: best.why });
        }
    }

    pub(super) fn engine_failed(&mut self, complaint: Complaint) {
        // The server then searches itself, so the player need not hear of it.
        if let Some(Search::ForServer { .. }) = self.search.take() {
            return self.send_new(ToServer::WithdrawEngine);
        }
        self.forget_hint_request();
        self.complain(complaint);
    }
}
