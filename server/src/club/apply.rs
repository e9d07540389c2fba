//! How events alter a club, whether fresh or replayed from storage.

use morris::Side;
use morris::club::{Tournament, Wish};

use super::state::Member;
use super::{Change, Club, Event};
use crate::room::Occupant;

impl Club {
    /// `None` only for a change that [`Club::decide`] did not make for this club.
    #[must_use]
    pub fn apply(&mut self, Change { events, requests }: &Change) -> Option<()> {
        events.iter().try_for_each(|event| self.apply_event(event))?;
        self.revision += u32::from(!events.is_empty());
        let mut requests = requests.clone().unwrap_or_else(|| std::mem::take(&mut self.requests));
        requests.wishes.retain(|&(member, wish, _)| match wish {
            Wish::Anyone => self.is_free(member),
            Wish::Challenged(other) | Wish::DeclinedBy(other) => self.is_free(member) && self.is_free(other),
        });
        requests
            .claims
            .retain(|&(key, claim)| self.has(claim.member) && self.member_with(Some(key)).is_none());
        self.requests = requests;
        Some(())
    }

    fn apply_event(&mut self, event: &Event) -> Option<()> {
        let is_known = |member: &usize| *member < self.members.len();
        match *event {
            Event::Organiser(key) => self.organiser.push(key),
            Event::Door { open } => self.is_open = open,
            Event::Joined { ref name, ref keys } => {
                let player = Occupant { name: name.clone(), keys: keys.clone() };
                self.members.push(Member { player, has_left: false });
            }
            Event::Renamed { member, ref name } => self.members.get_mut(member)?.player.name.clone_from(name),
            Event::Shared { member, key } => self.members.get_mut(member)?.player.keys.push(key),
            Event::Recovered { member, key } => self.members.get_mut(member)?.player.keys = vec![key],
            Event::Forgotten(key) => {
                let members = self.members.iter_mut().map(|member| &mut member.player.keys);
                members.chain([&mut self.organiser]).for_each(|keys| keys.retain(|&other| other != key));
            }
            Event::Left(member) => {
                let member = self.members.get_mut(member)?;
                (member.has_left, member.player.keys) = (true, Vec::new());
            }
            Event::Started { plan, ref entrants } => {
                let entrants = entrants.iter().all(is_known).then(|| entrants.clone())?;
                self.tournaments.push(Tournament::new(
                    self.tournaments.len() + 1,
                    plan.format,
                    plan.rounds,
                    entrants,
                ));
                self.plan = Some(plan);
            }
            Event::Entered(member) => self.tournaments.last_mut()?.enter(Some(member).filter(is_known)?),
            Event::Withdrew(member) => self.tournaments.last_mut()?.withdraw(member, &self.games),
            Event::RoundBegan { ref byes } => self.tournaments.last_mut()?.add_round(byes.clone()),
            Event::Finished => self.plan = None,
            Event::Paired(pairing) => {
                Side::BOTH.iter().all(|&side| is_known(&pairing.players[side])).then_some(())?;
                self.running.extend(pairing.outcome.is_none().then_some(self.games.len()));
                self.games.push(pairing);
            }
            Event::Ended { game, outcome } => {
                let place = self.games.iter().rposition(|pairing| pairing.game == Some(game))?;
                self.games[place].outcome = Some(outcome);
                self.running.retain(|&other| other != place);
            }
        }
        Some(())
    }
}
