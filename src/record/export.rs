//! Records as PGN.

use super::text::one_line;
use super::{GameResult, Record};
use crate::study::{Item, NodeId, Tree};
use crate::{Game, Outcome, Reason, Side};

impl Record {
    /// The game as PGN, which an import reads back exactly.
    pub fn to_pgn(&self) -> String {
        let (start, outcome) = (self.tree.start(), self.outcome());
        let (rules, result) = (start.rules(), outcome.and_then(GameResult::of).map_or("*", GameResult::text));
        let set_up = (start != rules.start()).then_some(start);
        let or = |value: Option<String>, unknown: &str| value.or(Some(unknown.to_owned()));
        let own = [
            ("Event", or(None, "?")),
            ("Site", or(None, "?")),
            ("Date", or(self.date.map(|date| date.to_string()), "????.??.??")),
            ("Round", or(None, "-")),
            ("White", or(self.names[Side::Light].clone(), "?")),
            ("Black", or(self.names[Side::Dark].clone(), "?")),
            ("Result", or(None, result)),
            ("Termination", outcome.and_then(termination).map(str::to_owned)),
            // A record that gives only its result needs no status to come back the same.
            (
                "Status",
                outcome
                    .filter(|outcome| outcome.reason != Reason::Recorded)
                    .map(|outcome| outcome.to_string()),
            ),
            ("Variant", or(None, rules.variant().title())),
            ("Rules", or(None, rules.name())),
            // Another program would skip a tag of our own, and replay the moves from the empty board.
            ("SetUp", set_up.map(|_| "1".to_owned())),
            ("FEN", set_up.map(|start| start.to_string())),
        ];
        let (mut pgn, mut kept) = (String::new(), self.tags.clone());
        let mut write = |name: &str, value: &str| pgn += &tag(name, value);
        for (name, value) in own {
            let same = kept.iter().position(|(other, _)| other.eq_ignore_ascii_case(name));
            same.map(|index| kept.remove(index).1).or(value).inspect(|value| write(name, value));
        }
        kept.iter().for_each(|(name, value)| write(name, value));
        format!("{pgn}\n{}\n", format!("{} {result}", self.movetext()).trim_start())
    }

    /// The bytes of its export that are neither its main line nor the tags that every export has.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn notes_bytes(&self) -> usize {
        let tags: usize = self.tags.iter().map(|(name, value)| tag(name, value).len()).sum();
        let main_line = self.tree.game().moves().len() * " 9999... a1-a4xb2".len();
        (tags + self.movetext().len()).saturating_sub(main_line)
    }

    fn movetext(&self) -> String {
        comment(self.tree[NodeId::START].comment()) + &moves(&self.tree, &self.tree.items(), '\n')
    }

    /// Makes `game`, which has the same start, the main line. The record's other moves stay as variations.
    pub fn follow(&mut self, game: &Game, ending: Option<Outcome>) {
        if self.ending != ending || self.tree.game() != *game {
            // A variation needs a move to stand beside. Without one, PGN can hold the moves only as a comment.
            if game.moves().is_empty() {
                let written = moves(&self.tree, &self.tree.items(), ' ');
                self.tree[NodeId::START].add_comment(&written);
            }
            self.tree.follow(game);
            self.clear_result();
            self.ending = ending;
        }
    }
}

/// The value that the PGN standard has for this kind of ending.
pub(super) fn termination(outcome: Outcome) -> Option<&'static str> {
    match outcome.reason {
        Reason::Recorded => None,
        Reason::Time => Some("time forfeit"),
        Reason::Forfeit | Reason::Annulled => Some("abandoned"),
        Reason::Adjudicated | Reason::Unplayed => Some("adjudication"),
        _ => Some("normal"),
    }
}

fn tag(name: &str, value: &str) -> String {
    let value = one_line(value).collect::<String>().replace('\\', r"\\").replace('"', "\\\"");
    format!("[{name} \"{value}\"]\n")
}

/// `gap` comes before each move of Light's.
fn moves(tree: &Tree, items: &[Item], gap: char) -> String {
    let write = |item: &Item| match item {
        Item::Variation(items) => format!(" ({})", moves(tree, items, ' ').trim_start()),
        Item::Move(id, number) => {
            let number = number.as_ref().map_or(String::new(), |number| {
                format!("{}{number}", if number.ends_with("..") { ' ' } else { gap })
            });
            let mv =
                tree[*id].origin.map_or(String::new(), |(_, mv)| tree.start().board().write(mv).to_string());
            let [preface, comment] = [tree[*id].preface(), tree[*id].comment()].map(comment);
            format!("{preface}{number} {mv}{}{comment}", tree[*id].written_marks())
        }
    };
    items.iter().map(write).collect()
}

fn comment(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!(" {{{text}}}") }
}
