use std::fmt;
use std::ops::{Index, IndexMut, Not};
use std::str::FromStr;

use super::UnknownName;

/// One of the two players. `!side` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Moves first.
    Light,
    /// Moves second.
    Dark,
}

impl Side {
    /// Light, then Dark.
    pub const BOTH: [Side; 2] = [Side::Light, Side::Dark];

    /// `light` or `dark`.
    pub const fn name(self) -> &'static str {
        match self {
            Side::Light => "light",
            Side::Dark => "dark",
        }
    }
}

impl Not for Side {
    type Output = Side;

    #[inline]
    fn not(self) -> Side {
        match self {
            Side::Light => Side::Dark,
            Side::Dark => Side::Light,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Side {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Side, UnknownName> {
        UnknownName::look_up("side", text, &Side::BOTH, Side::name)
    }
}

/// A value for each side, indexed by [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySide<T>([T; 2]);

impl<T> BySide<T> {
    /// Calls `value` for Light, then for Dark.
    #[inline]
    pub fn from_fn(value: impl FnMut(Side) -> T) -> BySide<T> {
        BySide(Side::BOTH.map(value))
    }

    /// Light's value, then Dark's.
    pub const fn new(light: T, dark: T) -> BySide<T> {
        BySide([light, dark])
    }

    /// `own` for `side`, and `others` for its opponent.
    #[inline]
    pub(crate) fn seen_by(side: Side, own: T, others: T) -> BySide<T> {
        BySide(if side == Side::Light { [own, others] } else { [others, own] })
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
