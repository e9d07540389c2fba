//! Challenges, and "Pair me".

use morris::club::{ClubRefusal, MemberId, Pairing, Wish, open_play_sides};

use super::action::{Decision, require};
use super::rounds::MOST_GAMES;
use super::{Actor, Change, Club, Event};
use crate::time::Millis;

/// For this long, someone who wants any opponent gets one even without the club's page open, as a program has not.
const WISH_LIFE: Millis = 60_000;

impl Club {
    pub(super) fn ask_for_game(&self, actor: Actor, me: MemberId, opponent: Option<MemberId>) -> Decision {
        require(opponent.is_none_or(|other| other != me && self.has(other)), ClubRefusal::Unknown)?;
        require(self.is_free(me) && opponent.is_none_or(|other| self.is_free(other)), ClubRefusal::NotFree)?;
        require(self.games.len() < MOST_GAMES, ClubRefusal::TooOld)?;
        Ok(match opponent {
            // Both want the same thing.
            Some(other) if self.wish_of(other) == Some(Wish::Challenged(me)) => {
                vec![self.pair(actor, other, me)].into()
            }
            _ => self.with_wish(actor, me, Some(opponent.map_or(Wish::Anyone, Wish::Challenged))),
        })
    }

    pub(super) fn answer_challenge(
        &self,
        actor: Actor,
        me: MemberId,
        challenger: MemberId,
        accept: bool,
    ) -> Decision {
        require(self.wish_of(challenger) == Some(Wish::Challenged(me)), ClubRefusal::Lapsed)?;
        Ok(match accept {
            true => vec![self.pair(actor, challenger, me)].into(),
            false => self.with_wish(actor, challenger, Some(Wish::DeclinedBy(me))),
        })
    }

    /// A member has one wish at a time.
    pub(super) fn with_wish(&self, actor: Actor, member: MemberId, wish: Option<Wish>) -> Change {
        let mut requests = self.requests.clone();
        requests.wishes.retain(|&(other, ..)| other != member);
        requests.wishes.extend(wish.map(|wish| (member, wish, actor.now)));
        requests.into()
    }

    pub(super) fn wish_of(&self, member: MemberId) -> Option<Wish> {
        self.requests.wishes.iter().find(|&&(other, ..)| other == member).map(|&(_, wish, _)| wish)
    }

    pub(super) fn pair_those_who_wait(&self, actor: Actor) -> Vec<Event> {
        let waits = |&(member, wish, at): &(MemberId, Wish, Millis)| {
            let is_here = self.is_present(member, actor.present) || actor.now < at + WISH_LIFE;
            (wish == Wish::Anyone && is_here).then_some(member)
        };
        let waiting: Vec<_> = self.requests.wishes.iter().filter_map(waits).collect();
        waiting.as_chunks().0.iter().map(|&[first, second]| self.pair(actor, first, second)).collect()
    }

    fn pair(&self, actor: Actor, first: MemberId, second: MemberId) -> Event {
        let (game, players) = (Some((actor.random_id)()), open_play_sides(first, second, &self.games));
        Event::Paired(Pairing { game, players, round: None, paired_at: actor.now, outcome: None })
    }
}
