use std::ops::{BitAnd, BitOr, Sub};

/// A place where a man can stand. Its name depends on the [`Board`](super::Board).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point(pub(crate) u8);

/// A set of points, as a bitboard. `a - b` is the difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Points(pub(crate) u32);

impl Points {
    /// No points.
    pub const NONE: Points = Points(0);

    /// Whether `point` is one of them.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        self.0 >> point.0 & 1 != 0
    }

    /// How many there are.
    #[inline]
    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each point. The order is always the same, but is not the order of their names.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Point> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let point = (rest != 0).then(|| Point(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(point)
        })
    }
}

impl From<Point> for Points {
    #[inline]
    fn from(point: Point) -> Points {
        Points(1 << point.0)
    }
}

impl From<Option<Point>> for Points {
    #[inline]
    fn from(point: Option<Point>) -> Points {
        point.map_or(Points::NONE, Points::from)
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Points {
        points.into_iter().fold(Points::NONE, |set, point| set | point)
    }
}

impl<T: Into<Points>> BitOr<T> for Points {
    type Output = Points;

    #[inline]
    fn bitor(self, other: T) -> Points {
        Points(self.0 | other.into().0)
    }
}

impl BitAnd for Points {
    type Output = Points;

    #[inline]
    fn bitand(self, other: Points) -> Points {
        Points(self.0 & other.0)
    }
}

impl<T: Into<Points>> Sub<T> for Points {
    type Output = Points;

    #[inline]
    fn sub(self, other: T) -> Points {
        Points(self.0 & !other.into().0)
    }
}
