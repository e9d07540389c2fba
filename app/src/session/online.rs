//! Talking to the server: sending commands, taking its answers, and keeping the socket alive.

use morris::protocol::{Ack, Code, Command, Envelope, GameState, MessageId, ToClient, ToServer};

use super::{Complaint, Effect, Failure, HintState, News, Pending, Session};

impl Session {
    /// Puts a command in the outbox and sends it. A move is on the board from this moment.
    pub(super) fn post(&mut self, command: Command) {
        let is_for_shown_board =
            self.next_version() == self.state.version + u64::from(self.pending_move().is_some());
        let plies = is_for_shown_board.then_some(self.game.moves().len());
        let pending = Pending { id: self.new_message_id(), command, plies };
        self.send(pending.id, ToServer::Command(pending.command.clone()));
        self.outbox.0.push(pending);
        self.replay();
    }

    pub(super) fn receive(&mut self, message: ToClient) {
        let is_new_socket = self.link.receive(self.moment.now);
        match message {
            ToClient::State(state) => self.receive_state(*state, is_new_socket),
            ToClient::Ack(ack) => self.receive_ack(ack),
            ToClient::Hint(hint) if !self.is_on_device() => self.give_hint(hint),
            // Commands are refused in their acks, so this is about a hint, or about the socket itself.
            ToClient::Refused(refusal) if self.hint == HintState::Asked && !self.is_on_device() => {
                self.hint = HintState::None;
                self.complain(Complaint::Refused(refusal.error));
            }
            ToClient::Hint(_) | ToClient::Refused(_) | ToClient::Pong => {}
        }
    }

    fn receive_state(&mut self, state: GameState, is_new_socket: bool) {
        // The server's state counts again only once it has all that was played without it.
        if self.has_unsent() {
            return self.hand_back();
        }
        let was_on_device = self.is_on_device();
        self.is_cut_off = false;
        self.complaint.take_if(|complaint| *complaint == Complaint::NeedsConnection);
        if was_on_device {
            self.step_down(state);
        } else {
            self.show(state, self.pending_move());
        }
        self.note_server_time();
        self.save_copy();
        if is_new_socket || was_on_device {
            for pending in self.outbox.0.clone() {
                self.send(pending.id, ToServer::Command(pending.command));
            }
            self.pass_on_hint_request();
            // Its ack corrects the estimate of the server's time.
            self.ping();
        }
        self.rebase_outbox();
    }

    fn receive_ack(&mut self, Ack { id, error, at }: Ack) {
        if let Some(sent_at) = self.link.acknowledge(id, self.moment.now) {
            self.server_time.observe_ack(at, sent_at, self.moment.now);
        }
        if let (Some(pending), Some(code)) = (self.outbox.take(id), error) {
            self.replay();
            self.refuse(&pending.command, code);
        }
    }

    /// Posts anew any undo or resignation that the opponent's move has overtaken.
    pub(super) fn rebase_outbox(&mut self) {
        for pending in self.outbox.0.clone() {
            if let Some(command) = pending.rebased(&self.state, &self.game) {
                self.outbox.take(pending.id);
                self.post(command);
            }
        }
    }

    pub(super) fn note_server_time(&mut self) {
        if let Some(clock) = self.state.clock {
            self.server_time.observe(clock.read_at, self.moment.now);
        }
    }

    pub(super) fn connect(&mut self) {
        self.link.connect(self.moment.now);
        self.effects.push(Effect::Connect);
    }

    pub(super) fn lose_socket(&mut self) {
        if self.link.is_closed() {
            return;
        }
        self.link.lose(self.moment);
        self.effects.push(Effect::Disconnect);
        if self.link.failures() > 1 || self.has_unsent() {
            self.effects.push(Effect::Probe);
        }
        self.cut_off();
    }

    pub(super) fn cut_off(&mut self) {
        if std::mem::replace(&mut self.is_cut_off, true) {
            return;
        }
        if self.can_play_offline() {
            self.news.push(News::PlayingOffline);
            self.take_over();
        } else {
            self.news.push(News::Offline);
            self.forget_hint_request();
        }
    }

    pub(super) fn probed(&mut self, answer: Result<(), Failure>) {
        match answer {
            // A game that was begun offline is not found until it has been uploaded.
            Ok(()) | Err(Some(Code::NotFound)) if self.has_unsent() => self.hand_back(),
            // The game is gone, which its address now explains.
            Err(Some(Code::NotFound)) => self.leave(),
            _ => {}
        }
    }

    pub(super) fn wake(&mut self) {
        self.ping();
        self.link.wake(self.moment.now);
        if !self.link.is_open() && !self.link.is_closed() {
            self.connect();
        }
    }

    pub(super) fn leave(&mut self) {
        self.link.close();
        self.stop_search();
        self.effects.extend([Effect::Disconnect, Effect::Leave]);
    }

    pub(super) fn ping(&mut self) {
        self.send_new(ToServer::Ping);
    }

    pub(super) fn send_new(&mut self, message: ToServer) {
        let id = self.new_message_id();
        self.send(id, message);
    }

    /// Does nothing without an open socket. What must not be lost is in the outbox.
    fn send(&mut self, id: MessageId, message: ToServer) {
        if self.link.is_open() {
            self.link.send(id, self.moment.now);
            self.effects.push(Effect::Send(Envelope { message, ack: Some(id) }));
        }
    }

    fn new_message_id(&mut self) -> MessageId {
        self.next_message_id = self.next_message_id.wrapping_add(1);
        self.next_message_id
    }
}
