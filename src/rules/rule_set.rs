//! Every way in which rule sets differ is decided here.

use std::fmt;
use std::str::FromStr;

use super::{Board, Protection, Switches, UnknownName, Variant};

/// This many plies without a removal or a placement draw the game. Morabaraba has a shorter limit as well.
pub const NO_MILL_LIMIT: u16 = 100;

const NO_FLYING: Switches = Switches { flying: false, ..Switches::COMMON };

/// A rule set: one of the games, with the switches that are in force in it.
///
/// A rule set without a constant here is made by [`Rules::new`], or parsed from a name such as `nine-takeany`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    switches: Switches,
}

#[allow(non_upper_case_globals)]
impl Rules {
    /// Three men on a 3 × 3 grid; the first mill wins.
    pub const Three: Rules = Variant::Three.rules();
    /// Three, with the grid's two diagonals.
    pub const ThreeDiagonal: Rules = Rules::new(Variant::Three, Switches { diagonals: true, ..NO_FLYING });
    /// Six men on two squares.
    pub const Six: Rules = Variant::Six.rules();
    /// Nine men on three squares; the last three fly.
    pub const Nine: Rules = Variant::Nine.rules();
    /// Nine, and nobody flies.
    pub const NineNoFlying: Rules = Rules::new(Variant::Nine, NO_FLYING);
    /// Twelve men on three squares joined at the corners too; the last three fly.
    pub const Twelve: Rules = Variant::Twelve.rules();
    /// Twelve, and nobody flies.
    pub const TwelveNoFlying: Rules = Rules::new(Variant::Twelve, NO_FLYING);
}

impl Rules {
    /// Every rule set. Those with a constant come first.
    pub const ALL: &[Rules] = &{
        let named = [
            Rules::Three,
            Rules::ThreeDiagonal,
            Rules::Six,
            Rules::Nine,
            Rules::NineNoFlying,
            Rules::Twelve,
            Rules::TwelveNoFlying,
        ];
        let (mut all, mut length, mut next) = ([Rules::Nine; 40], named.len(), 0);
        all.split_at_mut(length).0.copy_from_slice(&named);
        while next < Variant::ALL.len() * Switches::HOUSE_RULES {
            let (variant, number) =
                (Variant::ALL[next / Switches::HOUSE_RULES], next % Switches::HOUSE_RULES);
            let rules = Rules::new(variant, Switches::of_house_rules(number));
            let is_named = matches!(
                rules,
                Rules::Three
                    | Rules::Six
                    | Rules::Nine
                    | Rules::NineNoFlying
                    | Rules::Twelve
                    | Rules::TwelveNoFlying
            );
            if !is_named && (number == 0 || variant.has_house_rules()) {
                all[length] = rules;
                length += 1;
            }
            next += 1;
        }
        assert!(length == all.len());
        all
    };

    /// The game with the `chosen` switches. A switch that the game does not have is replaced by its own rule.
    pub const fn new(variant: Variant, chosen: Switches) -> Rules {
        let switches = match variant {
            Variant::Three => Switches { diagonals: chosen.diagonals, ..NO_FLYING },
            Variant::Six => NO_FLYING,
            Variant::Nine | Variant::Twelve | Variant::Lasker => Switches { diagonals: false, ..chosen },
            Variant::Morabaraba => Switches { no_return: true, ..Switches::COMMON },
        };
        Rules { variant, switches }
    }

    /// The game that it is a form of.
    #[inline]
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The switches in force, including those that the game sets by itself.
    #[inline]
    pub const fn switches(self) -> Switches {
        self.switches
    }

    /// The name used on the command line, on the wire and in the database.
    pub const fn name(self) -> &'static str {
        self.variant.name_with(self.switches)
    }

    /// The board it is played on.
    #[inline]
    pub const fn board(self) -> Board {
        match self.variant {
            Variant::Three if self.switches.diagonals => Board::GRID_WITH_DIAGONALS,
            Variant::Three => Board::GRID,
            Variant::Six => Board::TWO_SQUARES,
            Variant::Nine | Variant::Lasker => Board::THREE_SQUARES,
            Variant::Twelve | Variant::Morabaraba => Board::THREE_SQUARES_WITH_DIAGONALS,
        }
    }

    /// The men each side starts with.
    #[inline]
    pub const fn men(self) -> u8 {
        match self.variant {
            Variant::Three => 3,
            Variant::Six => 6,
            Variant::Nine => 9,
            Variant::Lasker => 10,
            Variant::Twelve | Variant::Morabaraba => 12,
        }
    }

    /// Whether a side's last three men may move to any empty point.
    #[inline]
    pub const fn flying(self) -> bool {
        self.switches.flying
    }

    /// Whether a mill wins at once instead of removing a man.
    #[inline]
    pub const fn mill_wins(self) -> bool {
        matches!(self.variant, Variant::Three)
    }

    /// Whether a side with men in hand may slide instead of placing. The hands then fall out of step.
    #[inline]
    pub const fn slides_early(self) -> bool {
        matches!(self.variant, Variant::Lasker)
    }

    /// The no-mill limit while a side is down to three men, if it is shorter than the usual one.
    #[inline]
    pub(crate) const fn three_men_limit(self) -> Option<u16> {
        if matches!(self.variant, Variant::Morabaraba) { Some(10) } else { None }
    }

    /// Whether there can be tables for it. The solver assumes that the hands are in step, that a position has no
    /// barred step, and that mills and their draw are the common ones.
    pub const fn can_be_solved(self) -> bool {
        let Switches { protection, no_return, .. } = self.switches;
        matches!(protection, Protection::Common)
            && !no_return
            && !self.slides_early()
            && self.three_men_limit().is_none()
    }

    /// The rule set that it comes down to once both hands are empty. Lasker Morris is then Nine.
    #[inline]
    pub const fn after_placing(self) -> Rules {
        if self.slides_early() { Rules { variant: Variant::Nine, ..self } } else { self }
    }

    /// Whether it is Three or Six, whose tables are a few megabytes in all.
    pub(crate) const fn is_small(self) -> bool {
        self.men() < Rules::Nine.men()
    }
}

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

impl Default for Rules {
    fn default() -> Rules {
        Rules::Nine
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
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
