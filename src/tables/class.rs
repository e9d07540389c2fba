use std::fmt;

use crate::{Position, Rules};

/// A side has from none to twelve men, on the board or in hand.
const COUNTS: usize = 13;

/// The positions that share a table: those with the same numbers of men on the board and in hand. Each array
/// has the number of the side to move first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class {
    pub(super) rules: Rules,
    pub(super) men: [u8; 2],
    pub(super) hand: [u8; 2],
}

impl Class {
    pub(super) const KEYS: usize = 2 * COUNTS * COUNTS * COUNTS;

    #[inline]
    pub(super) fn of(position: &Position) -> Class {
        let sides = [position.turn(), !position.turn()];
        let (rules, hand) = (position.rules(), sides.map(|side| position.in_hand(side)));
        let rules = if hand == [0; 2] { rules.after_placing() } else { rules };
        Class { rules, men: sides.map(|side| position.men(side).len()), hand }
    }

    /// Every class, in solving order: no move leads from a class to a later one, except to its own
    /// [`Class::turned`].
    pub fn all(rules: Rules) -> Vec<Class> {
        let mut classes = Vec::new();
        for in_hand in (0..=2 * rules.men()).filter(|_| rules.can_be_solved()) {
            let hand = [in_hand - in_hand / 2, in_hand / 2];
            let [movers, others] = hand.map(|hand| 3_u8.saturating_sub(hand)..=rules.men() - hand);
            for mover in movers {
                classes.extend(others.clone().map(|other| Class { rules, men: [mover, other], hand }));
            }
        }
        classes.sort_by_key(|&Class { men: [a, b], hand, .. }| (hand, a + b, a.max(b), b));
        classes
    }

    /// Of [`Class::all`], those with empty hands and up to `men` men on the board. Three and Six are small, and
    /// always whole.
    pub fn up_to(rules: Rules, men: u8) -> Vec<Class> {
        let mut classes = Class::all(rules);
        classes.retain(|class| {
            class.rules.is_small() || (!class.is_placing() && class.men[0] + class.men[1] <= men)
        });
        classes
    }

    /// Of [`Class::all`], those in which at most `plies` men have been placed.
    pub fn opening(rules: Rules, plies: u8) -> Vec<Class> {
        let mut classes = Class::all(rules);
        classes
            .retain(|class| class.is_placing() && 2 * rules.men() - class.hand[0] - class.hand[1] <= plies);
        classes
    }

    /// Whether its table says how far off a win is. While men are placed no rule depends on that, and in the large
    /// games it would take several times the room.
    #[inline]
    pub const fn has_distances(self) -> bool {
        !self.is_placing() || self.rules.is_small()
    }

    /// The rule set whose positions these are.
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// The same men with the other side to move. A slide leads there, so the two classes are solved together.
    /// With men in hand there are no slides, and this is the class itself.
    #[must_use]
    pub fn turned(self) -> Class {
        if self.is_placing() { self } else { Class { men: [self.men[1], self.men[0]], ..self } }
    }

    /// Where a move without a removal leads.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn after_step(self) -> Class {
        let placed = u8::from(self.is_placing());
        Class {
            men: [self.men[1], self.men[0] + placed],
            hand: [self.hand[1], self.hand[0] - placed],
            ..self
        }
    }

    /// Where a move with a removal leads. `None` if no mill removes a man here.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn after_removal(self) -> Option<Class> {
        let next = self.after_step();
        let left = next.men[0].checked_sub(1).filter(|_| !self.rules.mill_wins())?;
        Some(Class { men: [left, next.men[1]], ..next })
    }

    /// Whether men are still to be placed in these positions.
    pub const fn is_placing(self) -> bool {
        self.hand[0] > 0
    }

    /// Whether the mover is down to two men.
    #[inline]
    pub(super) const fn has_too_few_men(self) -> bool {
        self.men[0] + self.hand[0] < 3
    }

    /// A number below `KEYS` that is unique to this class among those of its rule set. Under rules that can be
    /// solved the hands are in step, so their sum determines both.
    #[inline]
    pub(super) fn key(self) -> usize {
        let hands = usize::from(self.hand[0] + self.hand[1]);
        (hands * COUNTS + usize::from(self.men[0])) * COUNTS + usize::from(self.men[1])
    }
}

/// `4-3`, or with men in hand `2+4-3+3`.
impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Class { men: [mover, other], hand, .. } = self;
        if self.is_placing() {
            write!(f, "{mover}+{}-{other}+{}", hand[0], hand[1])
        } else {
            write!(f, "{mover}-{other}")
        }
    }
}
