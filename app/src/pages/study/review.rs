//! The judgement of the main line, as far as it has got.

use leptos::prelude::*;
use morris::study::{Annotation, Grade, NodeId, turning_point};
use morris::{Game, Side};

use super::state::{Line, Study};
use crate::language::{t, words};

#[derive(Clone, PartialEq)]
pub struct Review {
    pub game: Game,
    /// The node of each move, and the annotations of the first ones.
    pub nodes: Vec<NodeId>,
    pub annotations: Vec<Annotation>,
    player: Option<Side>,
}

impl Review {
    pub fn of(study: Study) -> Review {
        let (record, findings) = (study.record.read(), study.findings.read());
        let game = record.tree.game();
        let annotation = |plies| findings.annotations.get(&Line::of(&game, plies)).cloned();
        let annotations = (1..=game.moves().len()).map_while(annotation).collect();
        Review { nodes: record.tree.main_line(), annotations, game, player: study.player }
    }

    pub fn is_done(&self) -> bool {
        self.annotations.len() == self.nodes.len()
    }

    /// The index of the move at this node, if it is in the main line.
    pub fn index_of(&self, id: NodeId) -> Option<usize> {
        self.nodes.iter().position(|&node| node == id)
    }

    /// Whether the move is by the player who asked for the review. Without one, every move is.
    pub fn is_players(&self, index: usize) -> bool {
        self.player.is_none_or(|player| self.game.positions()[index].turn() == player)
    }

    pub fn turning_point(&self) -> Option<usize> {
        turning_point(&self.annotations, |index| self.is_players(index)).filter(|_| self.is_done())
    }

    /// The player's next mistake after `plies`, starting over at the end.
    pub fn next_mistake(&self, plies: usize) -> Option<NodeId> {
        let mistakes = (0..self.annotations.len())
            .filter(|&index| self.annotations[index].better.is_some() && self.is_players(index));
        mistakes.min_by_key(|&index| (index < plies, index)).map(|index| self.nodes[index])
    }

    pub fn summary(&self) -> String {
        if !self.is_done() {
            return t!(ReviewProgress, done = self.annotations.len(), total = self.nodes.len());
        }
        let tally = |side| {
            let own = self
                .annotations
                .iter()
                .zip(self.game.positions())
                .filter(|(_, before)| before.turn() == side);
            let count =
                |grade| own.clone().filter(|(annotation, _)| annotation.grade() == Some(grade)).count();
            let name = if self.player == Some(side) {
                t!(NameIsYou, name = words::side(side))
            } else {
                words::side(side)
            };
            t!(ReviewSummary, name = name, mistakes = count(Grade::Mistake), blunders = count(Grade::Blunder))
        };
        Side::BOTH.map(tally).join("\n")
    }
}

pub fn mark(annotation: &Annotation) -> &'static str {
    match annotation.grade() {
        Some(Grade::Blunder) => "??",
        Some(Grade::Mistake) => "?",
        None => "",
    }
}
