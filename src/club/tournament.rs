//! A tournament's field, and what follows from it and the club's games: the next round, and the standings.

use std::collections::BTreeSet;

use super::card::{Card, cards};
use super::standings::ranked;
use super::{Format, MemberId, Pairing, RoundId, Standing, round_robin, swiss};
use crate::{BySide, Reason, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    /// Among the club's, from 1.
    pub number: usize,
    pub format: Format,
    /// The most rounds of a Swiss.
    planned_rounds: usize,
    /// In the order of seeding, and then the latecomers.
    entrants: Vec<MemberId>,
    has_latecomers: bool,
    withdrawn: BTreeSet<MemberId>,
    /// For each round that has been paired, those who had no opponent.
    byes: Vec<Vec<MemberId>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// In a round robin, one of a pair may have withdrawn.
    pub pairs: Vec<BySide<MemberId>>,
    pub byes: Vec<MemberId>,
}

impl Tournament {
    /// `entrants` has the strongest first. Only a Swiss heeds `rounds`.
    pub fn new(number: usize, format: Format, rounds: Option<usize>, entrants: Vec<MemberId>) -> Tournament {
        Tournament {
            number,
            format,
            planned_rounds: rounds.unwrap_or(swiss::usual_rounds(entrants.len())),
            entrants,
            has_latecomers: false,
            withdrawn: BTreeSet::new(),
            byes: Vec::new(),
        }
    }

    /// Adds a latecomer, or brings back someone who has withdrawn.
    pub fn enter(&mut self, member: MemberId) {
        self.withdrawn.remove(&member);
        if !self.entrants.contains(&member) {
            self.entrants.push(member);
            self.has_latecomers = true;
        }
    }

    /// Their results stay. Someone who was never in a round leaves no trace.
    pub fn withdraw(&mut self, member: MemberId, games: &[Pairing]) {
        let was_paired = self.own(games).any(|game| game.side_of(member).is_some());
        if was_paired || self.byes.iter().any(|byes| byes.contains(&member)) {
            self.withdrawn.insert(member);
        } else {
            self.entrants.retain(|&entrant| entrant != member);
        }
    }

    /// Notes that another round has been paired.
    pub fn add_round(&mut self, byes: Vec<MemberId>) {
        self.byes.push(byes);
    }

    /// The number of the latest round.
    pub fn round(&self) -> usize {
        self.byes.len()
    }

    pub fn latest_round(&self) -> RoundId {
        RoundId { tournament: self.number, round: self.round() }
    }

    /// Those who have no opponent in the latest round.
    pub fn byes(&self) -> &[MemberId] {
        self.byes.last().map_or(&[], Vec::as_slice)
    }

    /// Whether `member` has entered, and not withdrawn.
    pub fn has(&self, member: MemberId) -> bool {
        self.entrants.contains(&member) && !self.withdrawn.contains(&member)
    }

    /// `None` if the tournament has no round left.
    pub fn pair(&self, games: &[Pairing]) -> Option<Round> {
        let cards = self.cards(games);
        let pairs = match self.format {
            _ if self.rounds_left(games) == 0 => return None,
            Format::RoundRobin => round_robin::pair(&cards, self.round(), self.has_latecomers),
            Format::Swiss => swiss::pair(&cards),
        };
        let is_paired = |member| pairs.iter().any(|pair| Side::BOTH.iter().any(|&side| pair[side] == member));
        let byes =
            self.entrants.iter().copied().filter(|&member| self.has(member) && !is_paired(member)).collect();
        Some(Round { pairs, byes })
    }

    /// How many rounds are still to be paired. After a latecomer, it may turn out to be one too few.
    pub fn rounds_left(&self, games: &[Pairing]) -> usize {
        let (cards, is_swiss) = (self.cards(games), self.format == Format::Swiss);
        let meet = if is_swiss { swiss::may_meet } else { round_robin::must_meet };
        let opponents = |card: &Card| {
            cards.iter().filter(|other| other.member != card.member && meet(card, other)).count()
        };
        let to_come: Vec<_> = cards.iter().map(opponents).filter(|&count| count > 0).collect();
        let (pairs, boards) = (to_come.iter().sum::<usize>() / 2, (to_come.len() / 2).max(1));
        let for_all_to_meet = to_come.into_iter().fold(pairs.div_ceil(boards), usize::max);
        if is_swiss {
            for_all_to_meet.min(self.planned_rounds.saturating_sub(self.round()))
        } else {
            for_all_to_meet
        }
    }

    /// Those who have lost their game of the latest round by forfeit.
    pub fn no_shows(&self, games: &[Pairing]) -> Vec<MemberId> {
        let loser = |game: &Pairing| {
            let forfeit = game.outcome.filter(|outcome| outcome.reason == Reason::Forfeit)?;
            Some(game.players[!forfeit.winner?]).filter(|_| game.game.is_some())
        };
        self.own(games).filter(|game| game.round == Some(self.latest_round())).filter_map(loser).collect()
    }

    pub fn standings(&self, games: &[Pairing]) -> Vec<Standing> {
        ranked(&self.cards(games), Some(self.format))
    }

    fn own<'a>(&self, games: &'a [Pairing]) -> impl Iterator<Item = &'a Pairing> {
        games.iter().filter(|game| game.tournament() == Some(self.number))
    }

    fn cards(&self, games: &[Pairing]) -> Vec<Card> {
        let mut cards = cards(&self.entrants, self.own(games));
        for card in &mut cards {
            card.is_withdrawn = self.withdrawn.contains(&card.member);
            // In a round robin everyone has as many games, so a bye brings no point.
            if self.format == Format::Swiss {
                card.byes = self.byes.iter().filter(|byes| byes.contains(&card.member)).count();
            }
        }
        cards
    }
}
