//! A position in the making, which need not be a valid one.

use std::mem;

use morris::{BySide, Point, Points, Position, Rules, Side};
use serde::{Deserialize, Serialize};

const LETTERS: [char; 3] = ['.', 'L', 'D'];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrangement {
    pub rules: Rules,
    /// As the first field of a position text.
    points: String,
    pub turn: Side,
    /// `None` while the hands follow from the men on the board.
    pub chosen_hands: Option<BySide<u8>>,
    /// What was arranged on boards of other sizes, before the game was changed.
    set_aside: Vec<Arrangement>,
}

impl Arrangement {
    pub fn of(position: &Position) -> Arrangement {
        let points = position.to_string().split(' ').take(1).collect();
        let natural = Arrangement {
            rules: position.rules(),
            points,
            turn: position.turn(),
            chosen_hands: None,
            set_aside: Vec::new(),
        };
        let hands = BySide::from_fn(|side| position.in_hand(side));
        let is_natural = hands == natural.hands() && hands != BySide::default();
        Arrangement { chosen_hands: (!is_natural).then_some(hands), ..natural }
    }

    pub fn men(&self) -> BySide<Points> {
        let occupants =
            || self.rules.board().ranks().flatten().zip(self.points.chars().filter(|&c| c != '/'));
        BySide::from_fn(|side| {
            occupants().filter(|&(_, c)| c == letter(side)).map(|(point, _)| point).collect()
        })
    }

    pub fn hands(&self) -> BySide<u8> {
        let (all, men) = (self.rules.men(), self.men());
        let [light, dark] = Side::BOTH.map(|side| men[side].len());
        let ahead = u8::from(self.turn == Side::Dark);
        let placed = match self.chosen_hands {
            Some(chosen) => {
                return BySide::from_fn(|side| chosen[side].min(all.saturating_sub(men[side].len())));
            }
            None if light == dark + ahead || self.rules.slides_early() => BySide::new(light, dark),
            // Placing alone does not lead here, so this is most likely an endgame.
            None if light.min(dark) >= 3 => BySide::new(all, all),
            None => BySide::new(light.max(dark + ahead), light.max(dark + ahead) - ahead),
        };
        BySide::from_fn(|side| all.saturating_sub(placed[side]))
    }

    /// Changes a point from empty to Light, to Dark, and back to empty.
    pub fn cycle(&mut self, point: Point) {
        let mut points = self.rules.board().ranks().flatten();
        let next = |c| match LETTERS.iter().position(|&letter| letter == c) {
            Some(index) if points.next() == Some(point) => LETTERS[(index + 1) % LETTERS.len()],
            _ => c,
        };
        self.points = self.points.chars().map(next).collect();
    }

    /// The men stay where they are if the new rules have the same points. Empty hands stay empty.
    pub fn set_rules(&mut self, rules: Rules) {
        if rules.board().size() != self.rules.board().size() {
            let mut set_aside = mem::take(&mut self.set_aside);
            let earlier = set_aside
                .extract_if(.., |earlier| earlier.rules.board().size() == rules.board().size())
                .next();
            set_aside.push(mem::replace(self, earlier.unwrap_or_else(|| Arrangement::of(&rules.start()))));
            self.set_aside = set_aside;
        }
        if rules.variant() != self.rules.variant() {
            self.chosen_hands.take_if(|hands| *hands != BySide::default());
        }
        self.rules = rules;
    }

    pub fn text(&self) -> String {
        let hands = self.hands();
        format!("{} {} {} {} 0", self.points, letter(self.turn), hands[Side::Light], hands[Side::Dark])
    }
}

fn letter(side: Side) -> char {
    LETTERS[1 + side as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The side to move and the hands, once the result has been checked to be valid.
    fn after(mut arrangement: Arrangement, taps: &str) -> String {
        for name in taps.split_whitespace() {
            arrangement.cycle(arrangement.rules.board().point(name.parse().unwrap()).unwrap());
        }
        Position::parse(arrangement.rules, &arrangement.text()).unwrap();
        arrangement.text().split_once(' ').unwrap().1.to_owned()
    }

    #[test]
    fn the_hands_follow_the_men_and_are_valid() {
        let nine = Arrangement::of(&Rules::Nine.start());
        assert_eq!(after(nine.clone(), "a7 d7 d7"), "L 8 8 0");
        assert_eq!(after(nine.clone(), "a7"), "L 8 8 0");
        assert_eq!(after(nine.clone(), "d7 d7"), "L 8 8 0");
        assert_eq!(after(Arrangement { turn: Side::Dark, ..nine.clone() }, "a7"), "D 8 9 0");
        assert_eq!(after(nine, "a7 d7 b6 c5 a1 a1 d1 d1 b2 b2"), "L 0 0 0");
    }

    #[test]
    fn the_men_come_back_after_a_look_at_other_boards() {
        let text = "LL./L../.../....../.../D../DD. D 0 0 0";
        let mut arrangement = Arrangement::of(&Position::parse(Rules::Nine, text).unwrap());
        for rules in [Rules::Six, Rules::Three, Rules::Six] {
            arrangement.set_rules(rules);
            assert_eq!(arrangement.text(), rules.start().to_string());
        }
        arrangement.set_rules(Rules::Nine);
        assert_eq!(arrangement.text(), text);
    }

    #[test]
    fn another_game_brings_its_own_hands_and_an_endgame_stays_one() {
        for (text, expected) in [
            ("LD./.../.../....../.../.../... L 8 8 0", "L 11 11 0"),
            ("LL./L../.../....../.../D../DD. L 0 0 0", "L 0 0 0"),
        ] {
            let mut arrangement = Arrangement::of(&Position::parse(Rules::Nine, text).unwrap());
            arrangement.set_rules(Rules::Twelve);
            assert_eq!(after(arrangement, ""), expected);
        }
    }
}
