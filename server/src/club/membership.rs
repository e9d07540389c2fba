//! Who belongs to a club, under which name, and on which devices.

use morris::club::{Claim, ClubRefusal, MOST_MEMBERS, MemberId};
use morris::protocol::NAME_LIMIT;

use super::action::{Decision, require};
use super::{Actor, Club, Device, Event};
use crate::identity::Key;
use crate::room::check_name;

/// Those who have left count too.
const MOST_EVER_JOINED: usize = 2000;
/// For the organiser, and for each member.
const MOST_KEYS: usize = 64;
/// Past this many requests for a place, the oldest lapses.
const MOST_CLAIMS: usize = 32;

impl Club {
    /// A newcomer enters a tournament that is running, from its next round on.
    pub(super) fn join(&self, keys: &[Key], name: &str) -> Decision {
        require(keys.iter().all(|&key| self.member_with(Some(key)).is_none()), ClubRefusal::AlreadyMember)?;
        require(self.is_open, ClubRefusal::DoorClosed)?;
        let name = self.free_name(name, None)?;
        require(self.member_ids().count() < MOST_MEMBERS, ClubRefusal::Full)?;
        require(self.members.len() < MOST_EVER_JOINED, ClubRefusal::TooOld)?;
        let mut events = vec![Event::Joined { name, keys: keys.to_vec() }];
        events.extend(self.plan.map(|_| Event::Entered(self.members.len())));
        Ok(events.into())
    }

    pub(super) fn rename(&self, member: MemberId, name: &str) -> Decision {
        require(self.has(member), ClubRefusal::Unknown)?;
        let name = self.free_name(name, Some(member))?;
        Ok(Vec::from_iter((name != self.player(member).name).then_some(Event::Renamed { member, name }))
            .into())
    }

    pub(super) fn remove(&self, member: MemberId) -> Decision {
        require(self.has(member), ClubRefusal::Unknown)?;
        let withdrawal = self.is_entered(member).then_some(Event::Withdrew(member));
        Ok(Vec::from_iter(withdrawal.into_iter().chain([Event::Left(member)])).into())
    }

    pub(super) fn share(&self, key: Option<Key>, Device { cookie, link }: Device) -> Decision {
        require(self.knows(key), ClubRefusal::NotMember)?;
        let is_new = |other: &Key| self.is_organiser(key) && !self.organiser.contains(other);
        let mut events: Vec<_> = [cookie, link].into_iter().filter(is_new).map(Event::Organiser).collect();
        require(self.organiser.len() + events.len() <= MOST_KEYS, ClubRefusal::TooManyDevices)?;
        match (self.member_with(key), self.member_with(Some(cookie))) {
            (Some(member), None) => {
                require(self.player(member).keys.len() < MOST_KEYS, ClubRefusal::TooManyDevices)?;
                events.push(Event::Shared { member, key: cookie });
            }
            (giver, receiver) => require(giver.is_none() || giver == receiver, ClubRefusal::AlreadyMember)?,
        }
        Ok(events.into())
    }

    pub(super) fn claim(&self, actor: Actor, member: MemberId) -> Decision {
        let key = actor.key.ok_or(ClubRefusal::NoToken)?;
        require(self.member_with(actor.key).is_none(), ClubRefusal::AlreadyMember)?;
        require(self.has(member), ClubRefusal::Unknown)?;
        let mut requests = self.requests.clone();
        let claims = &mut requests.claims;
        let is_repeat = |&(by, claim): &(Key, Claim)| by == key && claim.member == member && !claim.declined;
        if !claims.iter().any(is_repeat) {
            claims.retain(|&(by, _)| by != key);
            claims.drain(..claims.len().saturating_sub(MOST_CLAIMS - 1));
            let from = (actor.random_id)().0.as_fields().0 as usize % 900;
            let mut numbers = (100..1000).cycle().skip(from);
            let number = numbers.find(|&number| claims.iter().all(|(_, claim)| claim.number != number));
            claims.extend(number.map(|number| (key, Claim { member, number, declined: false })));
        }
        Ok(requests.into())
    }

    pub(super) fn answer_claim(&self, member: MemberId, number: u16, accept: bool) -> Decision {
        let (mut requests, open) = (self.requests.clone(), Claim { member, number, declined: false });
        let (key, claim) =
            requests.claims.iter_mut().find(|(_, claim)| *claim == open).ok_or(ClubRefusal::Lapsed)?;
        if accept {
            return Ok(vec![Event::Recovered { member, key: *key }].into());
        }
        claim.declined = true;
        Ok(requests.into())
    }

    /// Two names are the same if they differ only in capitals, or in the width of their gaps.
    fn free_name(&self, name: &str, owner: Option<MemberId>) -> Result<String, ClubRefusal> {
        let name = check_name(name, NAME_LIMIT).ok().flatten().ok_or(ClubRefusal::BadName)?;
        let plain = |name: &str| name.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
        let (wanted, mut others) = (plain(&name), self.member_ids().filter(|&other| Some(other) != owner));
        require(others.all(|other| plain(&self.player(other).name) != wanted), ClubRefusal::NameTaken)?;
        Ok(name)
    }
}
