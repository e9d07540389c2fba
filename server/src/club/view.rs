//! What a club shows. It never includes a key.

use std::collections::HashSet;

use morris::BySide;
use morris::club::{
    ClubState, ClubViewer, MemberState, NamedPairing, NamedStanding, Pairing, Rating, Results, Standing,
    Tournament, TournamentState, Wish, open_play_standings, ratings,
};

use super::Club;
use crate::identity::Key;

/// How many finished games of open play the state has.
const RECENT_GAMES: usize = 10;

impl Club {
    /// The part of the state that is the same for everyone, and takes all the club's games to work out.
    pub fn summary(&self) -> ClubState {
        let ratings = ratings(self.members.len(), &self.games);
        let member = |id| MemberState {
            id,
            name: self.player(id).name.clone(),
            rating: ratings[id].value(),
            provisional: ratings[id].is_provisional(),
            rated_games: ratings[id].games,
            game: self.game_of(id),
            entered: self.is_entered(id),
            present: false,
        };
        let mut members: Vec<_> = self.member_ids().map(member).collect();
        members.sort_by_cached_key(|member| member.name.to_lowercase());

        let (latest, open_play) =
            (self.tournaments.last(), self.games.iter().filter(|game| game.round.is_none()));
        let of_round = self
            .games
            .iter()
            .filter(|game| latest.is_some_and(|latest| game.round == Some(latest.latest_round())));
        let running = open_play.clone().filter(|game| game.outcome.is_none());
        let recent = open_play.filter(|game| game.outcome.is_some()).rev().take(RECENT_GAMES);
        ClubState {
            id: self.id,
            code: self.code.clone(),
            settings: self.settings.clone(),
            open: self.is_open,
            tournaments: self.tournaments.len(),
            members,
            results: self.results_with(latest, &ratings, of_round.chain(running).chain(recent)),
            you: ClubViewer::default(),
        }
    }

    /// `summary` with who is present, and with what concerns the holder of `key`.
    pub fn view(&self, mut summary: ClubState, key: Option<Key>, present: &HashSet<Key>) -> ClubState {
        for member in &mut summary.members {
            member.present = self.is_present(member.id, present);
        }
        let (organiser, member, claims) =
            (self.is_organiser(key), self.member_with(key), &self.requests.claims);
        let challengers =
            self.requests.wishes.iter().filter(|&&(_, wish, _)| Some(wish) == member.map(Wish::Challenged));
        let you = ClubViewer {
            organiser,
            member,
            game: member.and_then(|member| self.game_of(member)),
            wish: member.and_then(|member| self.wish_of(member)),
            challenged_by: challengers.map(|&(challenger, ..)| challenger).collect(),
            claim: claims.iter().find(|&&(by, _)| Some(by) == key).map(|&(_, claim)| claim),
            claims: claims
                .iter()
                .map(|&(_, claim)| claim)
                .filter(|claim| organiser && !claim.declined)
                .collect(),
        };
        ClubState { you, ..summary }
    }

    /// All of one tournament, or with 0 all of open play. Without a number, the latest tournament if there is one.
    pub fn results(&self, number: Option<usize>) -> Option<Results> {
        let tournament = match number.unwrap_or(self.tournaments.len()) {
            0 => None,
            number => Some(self.tournaments.get(number - 1)?),
        };
        let games = self.games.iter().filter(|game| game.tournament() == tournament.map(|held| held.number));
        Some(self.results_with(tournament, &ratings(self.members.len(), &self.games), games))
    }

    pub fn all_games(&self) -> Vec<NamedPairing> {
        self.games.iter().map(|pairing| self.named(pairing)).collect()
    }

    fn results_with<'a>(
        &self,
        tournament: Option<&Tournament>,
        ratings: &[Rating],
        games: impl Iterator<Item = &'a Pairing>,
    ) -> Results {
        let standings = match tournament {
            Some(tournament) => tournament.standings(&self.games),
            None => open_play_standings(&self.member_ids().collect::<Vec<_>>(), &self.games),
        };
        let named = |standing: Standing| NamedStanding {
            name: self.player(standing.member).name.clone(),
            rating: ratings[standing.member].value(),
            standing,
        };
        Results {
            tournament: tournament.map(|tournament| self.tournament_state(tournament)),
            standings: standings.into_iter().map(named).collect(),
            games: games.map(|pairing| self.named(pairing)).collect(),
        }
    }

    fn tournament_state(&self, tournament: &Tournament) -> TournamentState {
        let finished = self.running_tournament().is_none_or(|running| running.number != tournament.number);
        TournamentState {
            number: tournament.number,
            format: tournament.format,
            round: tournament.round(),
            rounds: tournament.round() + if finished { 0 } else { tournament.rounds_left(&self.games) },
            playing: self
                .running_games()
                .filter(|(_, game)| game.tournament() == Some(tournament.number))
                .count(),
            finished,
            byes: tournament.byes().to_vec(),
        }
    }

    fn named(&self, &pairing: &Pairing) -> NamedPairing {
        NamedPairing {
            names: BySide::from_fn(|side| self.player(pairing.players[side]).name.clone()),
            pairing,
        }
    }
}
