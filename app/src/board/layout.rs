//! Where things are, in the SVG's own units.

use morris::{Board, Point};

pub const VIEW_BOX: &str = "-70 -70 740 740";
const MARGIN: f64 = 70.0;
const WIDTH: f64 = 740.0;
/// The points of every board lie on a grid with this spacing. `style/_board.scss` has a class for each
/// column and row of it. Men are placed by those, since the content security policy forbids `style`.
const PITCH: i32 = 50;

#[derive(Clone, Copy)]
pub struct Layout {
    pub board: Board,
    first: i32,
    step: i32,
}

impl Layout {
    pub fn new(board: Board) -> Layout {
        let (first, step) = match board.size() {
            3 => (1, 5),
            5 => (0, 3),
            _ => (0, 2),
        };
        Layout { board, first: first * PITCH, step: step * PITCH }
    }

    /// How far along either axis the file or rank `index` lies, counted from the top left.
    pub fn offset(self, index: u8) -> i32 {
        self.first + i32::from(index) * self.step
    }

    pub fn centre(self, point: Point) -> (i32, i32) {
        let at = self.board.coordinate(point);
        (self.offset(at.file()), self.offset(self.board.size() - 1 - at.rank()))
    }

    pub fn class(self, point: Point) -> String {
        let (x, y) = self.centre(point);
        format!("x{} y{}", x / PITCH, y / PITCH)
    }

    pub fn name(self, point: Point) -> String {
        self.board.coordinate(point).to_string()
    }

    /// How far from its centre a point can be hit: halfway to the next.
    pub fn reach(self) -> i32 {
        self.step / 2
    }

    /// Converts a share of the board's width or height to its units.
    pub fn from_fraction(fraction: f64) -> i32 {
        (fraction * WIDTH - MARGIN) as i32
    }

    pub fn point_at(self, (x, y): (i32, i32)) -> Option<Point> {
        let distance = |point| {
            let (px, py) = self.centre(point);
            (px - x).abs().max((py - y).abs())
        };
        self.board
            .points()
            .iter()
            .min_by_key(|&point| distance(point))
            .filter(|&point| distance(point) <= self.step * 3 / 4)
    }

    /// The next point in a direction: on the same file or rank if there is one, else the closest ahead.
    pub fn towards(self, from: Point, (dx, dy): (i32, i32)) -> Option<Point> {
        let (x, y) = self.centre(from);
        let ahead = self.board.points().iter().filter_map(|point| {
            let (px, py) = self.centre(point);
            let (along, aside) = ((px - x) * dx + (py - y) * dy, ((px - x) * dy + (py - y) * dx).abs());
            (along > 0).then_some(((aside > 0, along + aside), point))
        });
        ahead.min_by_key(|&(cost, _)| cost).map(|(_, point)| point)
    }
}
