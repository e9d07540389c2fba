//! The computer's replies and hints while the device is in charge. They come from the engine's Web Worker.

use morris::WrittenMove;
use morris::play::{REPLY_PACE_MILLIS, THINKING_MILLIS};
use morris::protocol::{Command, Hint, Job, Task};
use morris::study::Appraisal;

use super::state::Search;
use super::{Complaint, Effect, Millis, Session};

impl Session {
    /// Stops any search for an earlier board, and starts whichever this board needs.
    pub(super) fn start_search(&mut self) {
        self.stop_search();
        match self.state.play().ok().and_then(|play| play.computer_to_move(self.state.host_seat())) {
            Some(level) => {
                let not_before = self.moment.now + Millis::from(REPLY_PACE_MILLIS);
                let task = Task::Play { level, seed: self.moment.random as u32 };
                self.run_search(Search::Reply { found: None, not_before }, task);
            }
            None => self.pass_on_hint_request(),
        }
    }

    pub(super) fn search_for_hint(&mut self) {
        self.run_search(Search::Hint, Task::Appraise(1));
    }

    fn run_search(&mut self, search: Search, task: Task) {
        self.search = Some(search);
        let job = Job { task, game: self.state.text(), proved: Vec::new(), millis: THINKING_MILLIS };
        self.effects.push(Effect::Search(Box::new(job)));
    }

    pub(super) fn stop_search(&mut self) {
        self.effects.extend(self.search.take().map(|_| Effect::StopSearch));
    }

    /// The reply is played by a timer, so that it is never quicker than the eye.
    pub(super) fn engine_moved(&mut self, mv: WrittenMove) {
        if let Some(Search::Reply { found, .. }) = &mut self.search {
            *found = Some(mv);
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

    pub(super) fn engine_failed(&mut self) {
        self.search = None;
        self.forget_hint_request();
        self.complain(Complaint::EngineBroken);
    }
}
