//! How events alter a room, whether fresh or replayed from storage.

use morris::wire::OfferKind;
use morris::{BySide, IllegalMove, Outcome, Reason, Side};

use super::{Change, Checkpoint, Event, Guest, OpenOffer, Received, Room};

impl Room {
    /// Fails only on a change that [`Room::decide`] did not make for this room.
    pub fn apply(&mut self, change: &Change) -> Result<(), IllegalMove> {
        let version = self.version;
        let is_reply = matches!(change.events[..], [Event::Moved(_)]) && self.computer_to_move().is_some();
        change.events.iter().try_for_each(|event| self.apply_event(event))?;
        self.revision += 1;
        if self.version != version {
            self.turn_began_at = change.at;
            if !is_reply {
                self.last_decided = self.version;
            }
            if !self.is_playing() {
                self.keep_offers(|kind, _| kind == OfferKind::Seat);
            }
        }
        Ok(())
    }

    fn apply_event(&mut self, event: &Event) -> Result<(), IllegalMove> {
        match *event {
            Event::Joined => {
                self.guest = Guest::Joined;
                self.version += 1;
            }
            Event::Reopened => self.reopen(),
            Event::Moved(written) => {
                let mover = self.turn();
                self.play.game.play_written(written)?;
                if mover != self.setup.host {
                    self.guest = Guest::Settled;
                }
                // To move is to decline the other side's draw; a takeback was for the board before.
                self.keep_offers(|kind, by| {
                    kind == OfferKind::Seat || (kind == OfferKind::Draw && by == mover)
                });
                self.version += 1;
            }
            Event::Undone(plies) => {
                self.play.game.truncate(plies);
                self.play.ending = None;
                self.keep_offers(|kind, _| kind == OfferKind::Seat);
                self.version += 1;
            }
            Event::Ended(outcome) => {
                self.play.ending = Some(outcome);
                self.version += 1;
            }
            Event::Clocks(clocks) => self.play.clocks = clocks,
            Event::Offered { offer, claimant } => {
                self.claims += u32::from(claimant.is_some());
                self.offers.push(OpenOffer { offer, claimant });
            }
            Event::OfferClosed(id) => self.offers.retain(|open| open.offer.id != id),
            Event::Rematched(id) => self.play.rematch = Some(id),
            Event::Named { side, ref name } => self.names[side].clone_from(name),
            Event::Seated(holder) => {
                self.offers.retain(|open| open.claimant != Some(holder.key));
                self.holders.push(holder);
            }
            Event::Unseated(key) => self.holders.retain(|holder| holder.key != key),
            Event::NewcomerActed(side) => {
                self.checkpoints[side] = Some(Box::new(Checkpoint {
                    revision: self.revision,
                    play: self.play.clone(),
                    name: self.names[side].clone(),
                    holders: self.holders.clone(),
                }));
            }
            Event::Annulled(resumed) => {
                self.play.ending = Some(Outcome::draw(Reason::Annulled));
                self.play.rematch = Some(resumed);
                self.holders.retain(|holder| !holder.newcomer);
                self.checkpoints = BySide::default();
                self.version += 1;
            }
            Event::Uploaded { id, sequence } => {
                self.uploads.retain(|received| received.id != id);
                self.uploads.push(Received { id, sequence, version: self.version });
            }
            Event::ShutOut(side) => self.shut_out(side),
            Event::Vouched(side) => {
                self.holders
                    .iter_mut()
                    .filter(|holder| holder.side == side)
                    .for_each(|holder| holder.newcomer = false);
                self.checkpoints[side] = None;
            }
        }
        Ok(())
    }

    fn reopen(&mut self) {
        let guest = !self.setup.host;
        self.guest = Guest::InvitedAgain;
        self.holders.retain(|holder| holder.side != guest);
        self.names[guest] = None;
        self.checkpoints[guest] = None;
        self.offers.clear();
        self.play.ending = None;
        self.version += 1;
    }

    fn shut_out(&mut self, side: Side) {
        self.holders.retain(|holder| !(holder.side == side && holder.newcomer));
        if let Some(checkpoint) = self.checkpoints[side].take() {
            // Whom the newcomer let onto the other seat goes too, and with them their way back to this.
            self.holders.retain(|holder| !holder.newcomer || checkpoint.holders.contains(holder));
            self.checkpoints[!side].take_if(|other| other.revision > checkpoint.revision);
            self.play = checkpoint.play;
            self.names[side] = checkpoint.name;
            self.offers.clear();
            self.version += 1;
            self.restored = Some((self.version, side));
        }
    }

    fn keep_offers(&mut self, keep: impl Fn(OfferKind, Side) -> bool) {
        self.offers.retain(|open| keep(open.offer.kind, open.offer.by));
    }
}
