//! The geometry of the boards.
//!
//! Each square takes one byte of a bitboard, the outermost first, numbered clockwise from its top
//! left corner. A step along a square is then a rotation of each byte, and a step between squares
//! is a shift by eight. Three's grid is one square with its centre as point 8.
//!
//! ```text
//! 0 ------ 1 ------ 2
//! |  8 --- 9 -- 10  |
//! |  | 16 17 18  |  |
//! 7 15 23    19 11  3
//! |  | 22 21 20  |  |
//! | 14 -- 13 -- 12  |
//! 6 ------ 5 ------ 4
//! ```

use super::{Coordinate, Point, Points};

const SQUARE: u32 = 0xFF;
const EVERY_SQUARE: u32 = 0x01_01_01;
const MIDPOINTS: u32 = 0xAA * EVERY_SQUARE;
const CENTRE: u32 = 1 << 8;

/// The points of a board and the lines between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    squares: u8,
    points: u32,
    /// The points of the outer square from which a line, a spoke, leads inward.
    spokes: u32,
}

impl Board {
    pub(crate) const GRID: Board = Board { squares: 1, points: SQUARE | CENTRE, spokes: 0xAA };
    pub(crate) const GRID_WITH_DIAGONALS: Board = Board { spokes: SQUARE, ..Board::GRID };
    pub(crate) const TWO_SQUARES: Board = Board { squares: 2, points: 0xFF_FF, spokes: 0xAA };
    pub(crate) const THREE_SQUARES: Board = Board { squares: 3, points: 0xFF_FF_FF, spokes: 0xAA };
    pub(crate) const THREE_SQUARES_WITH_DIAGONALS: Board = Board { spokes: SQUARE, ..Board::THREE_SQUARES };

    /// Every point.
    #[inline(always)]
    pub const fn points(self) -> Points {
        Points(self.points)
    }

    /// The number of files, and of ranks.
    pub const fn size(self) -> u8 {
        2 * self.squares + 1
    }

    /// The points one step along a line from any of `points`.
    #[inline(always)]
    pub fn neighbours(self, points: impl Into<Points>) -> Points {
        let set = points.into().0;
        if self.has_centre() {
            let square = set & SQUARE;
            let inward = only_if(set & self.spokes != 0, CENTRE);
            let outward = only_if(set & CENTRE != 0, self.spokes);
            return Points(clockwise(square) | anticlockwise(square) | inward | outward);
        }
        let on_spokes = set & (self.spokes * EVERY_SQUARE);
        Points((clockwise(set) | anticlockwise(set) | on_spokes << 8 | on_spokes >> 8) & self.points)
    }

    /// In how many ways one of `men` can slide to an `empty` point.
    #[cfg(not(target_family = "wasm"))]
    #[inline(always)]
    pub(crate) fn count_slides(self, men: Points, empty: Points) -> u8 {
        if self.has_centre() {
            return men.iter().map(|man| (self.neighbours(man) & empty).len()).sum();
        }
        let on_spokes = men.0 & (self.spokes * EVERY_SQUARE);
        let count = |reached| (Points(reached) & empty).len();
        count(clockwise(men.0)) + count(anticlockwise(men.0)) + count(on_spokes << 8) + count(on_spokes >> 8)
    }

    /// Those of `men` that stand in a mill.
    #[inline(always)]
    pub fn in_mills(self, men: Points) -> Points {
        men & self.completing(men)
    }

    /// The points, empty or not, that make a mill with two of `men`.
    #[inline(always)]
    pub(crate) fn completing(self, men: Points) -> Points {
        let men = men.0;
        if self.has_centre() {
            let square = men & SQUARE;
            let opposite = u32::from((square as u8).rotate_left(4)) & self.spokes;
            let centre = only_if(square & opposite != 0, CENTRE);
            return Points(completing_sides(square) | centre | only_if(men & CENTRE != 0, opposite));
        }
        Points((completing_sides(men) | self.completing_spokes(men)) & self.points)
    }

    /// The points, empty or not, where one of `men` would make a mill by sliding there.
    #[inline(always)]
    pub(crate) fn completing_by_slide(self, men: Points) -> Points {
        if self.has_centre() {
            return self.completing_by_each_slide(men);
        }
        // The man must come from off the line, since the two on it have to stay.
        let men = men.0;
        let (from_before, from_after) = (clockwise(men), anticlockwise(men));
        let on_spokes = men & (self.spokes * EVERY_SQUARE);
        let from_across = on_spokes << 8 | on_spokes >> 8;
        let midpoints = from_before & from_after & MIDPOINTS & from_across;
        let last_corners = clockwise(men & from_before & MIDPOINTS) & (from_after | from_across);
        let first_corners = anticlockwise(men & from_after & MIDPOINTS) & (from_before | from_across);
        let spokes = self.completing_spokes(men) & (from_before | from_after);
        Points((midpoints | last_corners | first_corners | spokes) & self.points)
    }

    #[inline(never)]
    fn completing_by_each_slide(self, men: Points) -> Points {
        men.iter()
            .fold(Points::NONE, |found, man| found | (self.neighbours(man) & self.completing(men - man)))
    }

    /// The mills of `men` that pass through `point`: none, one, two or three.
    pub fn mills_through(self, men: Points, point: Point) -> Vec<Points> {
        let others = men - point;
        let pairs = others.iter().flat_map(|a| others.iter().filter(move |b| a.0 < b.0).map(move |b| [a, b]));
        let lines = pairs.map(|pair| Points::from_iter(pair) | point);
        lines.filter(|&line| men.contains(point) && self.in_mills(line) == line).collect()
    }

    /// Where `point` lies, which is also its name.
    pub fn coordinate(self, point: Point) -> Coordinate {
        const CLOCKWISE: [(i8, i8); 8] =
            [(-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0)];
        let (right, up) = CLOCKWISE[usize::from(point.0 % 8)];
        let radius = self.squares.saturating_sub(point.0 / 8) as i8;
        let from_middle = |direction: i8| self.squares.wrapping_add_signed(direction * radius);
        Coordinate { file: from_middle(right), rank: from_middle(up) }
    }

    /// The point at `coordinate`, if this board has one there.
    pub fn point(self, coordinate: Coordinate) -> Option<Point> {
        self.points().iter().find(|&point| self.coordinate(point) == coordinate)
    }

    /// The points of each rank from the top, left to right.
    pub fn ranks(self) -> impl Iterator<Item = Vec<Point>> {
        let rank =
            move |rank| (0..self.size()).filter_map(|file| self.point(Coordinate { file, rank })).collect();
        (0..self.size()).rev().map(rank)
    }

    /// The points that complete a line across three squares.
    #[inline(always)]
    const fn completing_spokes(self, men: u32) -> u32 {
        let (next, previous) = (men << 8 | men >> 16, men >> 8 | men << 16);
        next & previous & (self.spokes * EVERY_SQUARE)
    }

    #[inline(always)]
    const fn has_centre(self) -> bool {
        self.squares == 1
    }
}

#[inline(always)]
const fn clockwise(set: u32) -> u32 {
    (set << 1 & 0xFE_FE_FE) | (set >> 7 & 0x01_01_01)
}

#[inline(always)]
const fn anticlockwise(set: u32) -> u32 {
    (set >> 1 & 0x7F_7F_7F) | (set << 7 & 0x80_80_80)
}

/// The points that complete a side of a square: a midpoint between two men, or a corner after two.
#[inline(always)]
const fn completing_sides(men: u32) -> u32 {
    let (before, after) = (clockwise(men) & MIDPOINTS, anticlockwise(men) & MIDPOINTS);
    (before & after) | clockwise(men & before) | anticlockwise(men & after)
}

#[inline(always)]
const fn only_if(condition: bool, set: u32) -> u32 {
    if condition { set } else { 0 }
}
