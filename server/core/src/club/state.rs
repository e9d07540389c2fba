//! What a club holds, and the plain questions that can be asked of it.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use morris::Side;
use morris::club::{
    CardCode, ClubSettings, ClubState, JoinCode, MemberId, Pairing, Tournament, TournamentPlan,
};
use morris::play::Setup;
use morris::protocol::{ClubId, GameId, MessageId, Policy};
use rpds::VectorSync;

use super::Requests;
use super::history::History;
use crate::machine::Presence;
use crate::player::{Identity, PlayerId};
use crate::time::Millis;

const FIRST_MOVE_SECONDS: u16 = 180;
/// What began this long ago belongs to an earlier meeting of the club.
pub(super) const MEETING: Millis = 6 * 60 * 60 * 1000;
/// In a club with days for each move, the two who have agreed on a game are taken to it for this long.
const JUST_AGREED: Millis = 60_000;

#[derive(Clone, Debug)]
pub struct Club {
    pub(super) id: ClubId,
    pub code: JoinCode,
    pub settings: ClubSettings,
    pub(super) revision: u32,
    /// The players who hold the organiser's place.
    pub(super) organiser: Vec<PlayerId>,
    /// Those among them that are private links and tokens, and no people.
    pub(super) organiser_links: Vec<PlayerId>,
    pub(super) door: Door,
    /// Whether joining takes the code as well as the club's address. It does once the code has been renewed, since
    /// whoever had the old code knows the address.
    pub(super) needs_code: bool,
    pub(super) projector: Option<Projector>,
    /// Everyone who has ever joined, by [`MemberId`].
    pub(super) members: VectorSync<Member>,
    /// The member whom the organiser has removed last, until the next round or the next member.
    pub(super) last_removed: Option<MemberId>,
    pub(super) history: History,
    /// The plan of the latest tournament, while that is running.
    pub(super) plan: Option<TournamentPlan>,
    pub(super) requests: Requests,
    /// The ids of the latest commands that were carried out, the oldest first.
    pub(super) receipts: VecDeque<MessageId>,
    pub(super) summary: OnceLock<Arc<ClubState>>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Member {
    /// The name is empty once it has been erased.
    pub name: String,
    /// The players who hold this member's place.
    pub players: Vec<PlayerId>,
    /// The players whom the organiser has last taken off the place, to give it to another, and when that was.
    pub replaced: (Vec<PlayerId>, Millis),
    pub has_left: bool,
    /// The players who held the place when the member left. If they are erased, so is the name.
    pub left_with: Vec<PlayerId>,
    /// It is there while the organiser can undo the member's leaving.
    pub removal: Option<Removal>,
    /// The code is stored as it is, so that the organiser can print the card again.
    pub card: Option<CardCode>,
    /// The players who have come by that card.
    pub by_card: Vec<PlayerId>,
    /// How often the member has added a device, or has entered a tournament that was running.
    pub own_changes: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Removal {
    /// The number of the tournament that it took the member out of.
    pub tournament: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Door {
    Closed,
    OpenUntil(Millis),
    Held,
}

/// The view-only link. Its token is stored as it is, so that the organiser can be shown it again.
#[derive(Clone, Debug)]
pub(super) struct Projector {
    pub token: String,
    /// The latest browsers that have opened the link.
    pub browsers: Vec<PlayerId>,
    /// How many browsers have ever opened it.
    pub openings: u32,
}

impl Club {
    /// A club before its first change.
    pub fn new(id: ClubId, code: JoinCode, settings: ClubSettings) -> Club {
        Club {
            id,
            code,
            settings,
            revision: 0,
            organiser: Vec::new(),
            organiser_links: Vec::new(),
            door: Door::Closed,
            needs_code: false,
            projector: None,
            members: VectorSync::default(),
            last_removed: None,
            history: History::default(),
            plan: None,
            requests: Requests::default(),
            receipts: VecDeque::new(),
            summary: OnceLock::new(),
        }
    }

    pub fn is_organiser(&self, who: &Identity) -> bool {
        who.is_among(&self.organiser)
    }

    pub fn is_only_organiser(&self, who: &Identity) -> bool {
        self.is_organiser(who)
            && self.organiser.iter().all(|player| who.is(*player) || self.organiser_links.contains(player))
    }

    /// The member whose place `who` holds.
    pub fn member_with(&self, who: &Identity) -> Option<MemberId> {
        who.players()
            .iter()
            .find_map(|player| self.members.iter().position(|member| member.players.contains(player)))
    }

    /// Whether `who` is the organiser or a member.
    pub fn knows(&self, who: &Identity) -> bool {
        self.is_organiser(who) || self.member_with(who).is_some()
    }

    pub fn name(&self, member: MemberId) -> &str {
        &self.members[member].name
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.members.iter().map(|member| member.name.as_str())
    }

    /// The players who hold this member's place.
    pub fn players(&self, member: MemberId) -> &[PlayerId] {
        &self.members[member].players
    }

    /// The players who held this member's place until the organiser gave it to another.
    pub fn replaced_players(&self, member: MemberId) -> &[PlayerId] {
        &self.members[member].replaced.0
    }

    /// Whether whoever sits on this seat still counts as its member. A lost device keeps the seats of earlier games,
    /// and does not count once the place has been given back.
    pub fn trusts_seat(&self, game: GameId, side: Side) -> bool {
        self.pairing(game).is_some_and(|pairing| {
            let member = pairing.players[side];
            self.has(member) && pairing.paired_at >= self.members[member].replaced.1
        })
    }

    pub fn requests(&self) -> &Requests {
        &self.requests
    }

    /// The club with the requests that were stored beside its log.
    pub fn with_requests(self, requests: Requests) -> Club {
        Club { requests, ..self }
    }

    pub fn needs_code(&self) -> bool {
        self.needs_code
    }

    pub fn pairing(&self, game: GameId) -> Option<&Pairing> {
        self.history.game(game)
    }

    /// The games that are being played, each with its id.
    pub fn running_games(&self) -> impl DoubleEndedIterator<Item = (GameId, &Pairing)> {
        self.history.running().filter_map(|pairing| Some((pairing.game?, pairing)))
    }

    /// The game that the member is playing online. In the moment before a round calls off a game of open play there are
    /// two, and this is the round's.
    pub fn game_of(&self, member: MemberId) -> Option<GameId> {
        self.history
            .running()
            .rfind(|pairing| pairing.room().is_some() && pairing.side_of(member).is_some())?
            .room()
    }

    /// The running game of the member that `who` is. A game's page and the club's socket must agree on it.
    pub fn own_game(&self, who: &Identity) -> Option<GameId> {
        self.game_of(self.member_with(who)?)
    }

    /// Whether this game's players are to be at their board now. A game from last week and a league's can wait.
    pub fn calls_to(&self, game: GameId, now: Millis) -> bool {
        self.pairing(game).is_some_and(|pairing| match self.settings.days {
            None => now < pairing.paired_at + MEETING,
            Some(_) => pairing.round.is_none() && now < pairing.paired_at + JUST_AGREED,
        })
    }

    /// The setup for the room of a game that has just been paired.
    pub fn setup(&self, pairing: &Pairing) -> Setup {
        let planned = pairing.round.and(self.plan.as_ref()).and_then(|plan| plan.first_move_seconds);
        let policy = Policy {
            takebacks: pairing.round.is_none(),
            first_move_seconds: self.settings.days.is_none().then_some(planned.unwrap_or(FIRST_MOVE_SECONDS)),
            aliases: None,
        };
        Setup {
            days: self.settings.days,
            ..Setup::arranged(self.settings.rules, self.settings.clock, policy)
        }
    }

    /// The members who have not left.
    pub fn member_ids(&self) -> impl Iterator<Item = MemberId> {
        (0..self.members.len()).filter(|&member| self.has(member))
    }

    pub fn has(&self, member: MemberId) -> bool {
        self.members.get(member).is_some_and(|member| !member.has_left)
    }

    pub(super) fn running_tournament(&self) -> Option<&Tournament> {
        self.plan.as_ref().and(self.history.latest_tournament())
    }

    pub(super) fn is_entered(&self, member: MemberId) -> bool {
        self.running_tournament().is_some_and(|tournament| tournament.has(member))
    }

    pub(super) fn is_free(&self, member: MemberId) -> bool {
        self.has(member) && self.game_of(member).is_none() && !self.is_entered(member)
    }

    pub fn is_present(&self, member: MemberId, presence: &Presence) -> bool {
        self.players(member).iter().any(|&player| presence.has(player))
    }
}
