use std::fmt;
use std::str::FromStr;

use super::{Board, Definition, Switches, UnknownName, Variant};

/// A rule set: one of the games, with its options such as flying or diagonals.
///
/// Those without a name here, such as `lasker` and `nine-takeany`, are parsed from text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Three men on a 3 × 3 grid; the first mill wins.
    Three,
    /// Three, with the grid's two diagonals.
    ThreeDiagonal,
    /// Six men on two squares.
    Six,
    /// Nine men on three squares; the last three fly.
    #[default]
    Nine,
    /// Nine, and nobody flies.
    NineNoFlying,
    /// Twelve men on three squares joined at the corners too; the last three fly.
    Twelve,
    /// Twelve, and nobody flies.
    TwelveNoFlying,
    /// Any other. The ones above stay variants, because programs match on them and import them.
    #[doc(hidden)]
    Other(Definition),
}

const NO_FLYING: Switches = Switches { flying: false, ..Switches::COMMON };

impl Rules {
    /// Every rule set.
    pub const ALL: &[Rules] = &{
        use Rules::*;
        let named = [Three, ThreeDiagonal, Six, Nine, NineNoFlying, Twelve, TwelveNoFlying];
        let (mut all, mut length, mut next) = ([Nine; 40], named.len(), 0);
        all.split_at_mut(length).0.copy_from_slice(&named);
        while next < Variant::ALL.len() * Switches::HOUSE_RULES {
            let (variant, number) =
                (Variant::ALL[next / Switches::HOUSE_RULES], next % Switches::HOUSE_RULES);
            let rules = Rules::new(variant, Switches::of_house_rules(number));
            if matches!(rules, Other(_)) && (number == 0 || variant.has_house_rules()) {
                all[length] = rules;
                length += 1;
            }
            next += 1;
        }
        assert!(length == all.len());
        all
    };

    /// The game with those of the switches that it has.
    #[doc(hidden)]
    pub const fn new(variant: Variant, switches: Switches) -> Rules {
        Rules::of(Definition::new(variant, switches))
    }

    #[inline]
    pub(super) const fn of(definition: Definition) -> Rules {
        match (definition.variant, definition.switches) {
            (Variant::Three, NO_FLYING) => Rules::Three,
            (Variant::Three, _) => Rules::ThreeDiagonal,
            (Variant::Six, _) => Rules::Six,
            (Variant::Nine, Switches::COMMON) => Rules::Nine,
            (Variant::Nine, NO_FLYING) => Rules::NineNoFlying,
            (Variant::Twelve, Switches::COMMON) => Rules::Twelve,
            (Variant::Twelve, NO_FLYING) => Rules::TwelveNoFlying,
            _ => Rules::Other(definition),
        }
    }

    #[inline]
    pub(crate) const fn definition(self) -> Definition {
        match self {
            Rules::Three => Definition::new(Variant::Three, Switches::COMMON),
            Rules::ThreeDiagonal => {
                Definition::new(Variant::Three, Switches { diagonals: true, ..NO_FLYING })
            }
            Rules::Six => Definition::new(Variant::Six, Switches::COMMON),
            Rules::Nine => Definition::new(Variant::Nine, Switches::COMMON),
            Rules::NineNoFlying => Definition::new(Variant::Nine, NO_FLYING),
            Rules::Twelve => Definition::new(Variant::Twelve, Switches::COMMON),
            Rules::TwelveNoFlying => Definition::new(Variant::Twelve, NO_FLYING),
            Rules::Other(definition) => definition,
        }
    }

    /// The game that it is a form of.
    #[doc(hidden)]
    pub const fn variant(self) -> Variant {
        self.definition().variant
    }

    /// The switches in force, including those that the game sets by itself.
    #[doc(hidden)]
    pub const fn switches(self) -> Switches {
        self.definition().switches
    }

    /// The name used on the command line, on the wire and in the database.
    pub const fn name(self) -> &'static str {
        self.variant().name_with(self.switches())
    }

    /// The board it is played on.
    #[inline]
    pub const fn board(self) -> Board {
        self.definition().board()
    }

    /// The men each side starts with.
    #[inline]
    pub const fn men(self) -> u8 {
        self.definition().men()
    }

    /// Whether a side's last three men may move to any empty point.
    #[inline]
    pub const fn flying(self) -> bool {
        self.switches().flying
    }

    /// Whether a mill wins at once instead of removing a man.
    #[inline]
    pub const fn mill_wins(self) -> bool {
        self.definition().mill_wins()
    }

    /// Whether a side with men in hand may slide instead of placing.
    #[doc(hidden)]
    pub const fn slides_early(self) -> bool {
        self.definition().slides_early()
    }

    /// Whether there can be tables for it.
    #[doc(hidden)]
    pub const fn can_be_solved(self) -> bool {
        self.definition().can_be_solved()
    }

    /// Whether it is Three or Six, whose tables are a few megabytes in all.
    pub(crate) const fn is_small(self) -> bool {
        self.men() < Rules::Nine.men()
    }
}

#[doc(hidden)]
impl Variant {
    /// The game with the common rules.
    pub const fn rules(self) -> Rules {
        Rules::new(self, Switches::COMMON)
    }

    /// The game with each setting of its switches, the common rules first.
    pub fn rule_sets(self) -> impl Iterator<Item = Rules> {
        Rules::ALL.iter().copied().filter(move |rules| rules.variant() == self)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rules {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Rules, UnknownName> {
        // Forty names would be too many to read, so the error says how they are made.
        const CHOICES: &str = "three, three-diagonal, six, nine, twelve, lasker, morabaraba; after nine, twelve or \
            lasker may come, in this order, -noflying, -takeany or -safemills, and -noreturn";
        let found = Rules::ALL.iter().copied().find(|rules| rules.name() == text);
        found.ok_or_else(|| UnknownName::new("rule set", text, CHOICES.to_owned()))
    }
}
