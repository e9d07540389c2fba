//! The evaluation: for each board and stage, a small integer network fitted by self-play.

use std::sync::LazyLock;

use super::features::{Features, INPUTS, PLANES, POINTS, STAGES};
use super::score::{MAX_ESTIMATE, Value};
use crate::{Position, Rules};

/// The units of the first layer.
pub const WIDE: usize = 64;
/// The units of the second layer.
pub const NARROW: usize = 16;
/// The weights of one stage, a signed byte each: every input's row of `WIDE`, every narrow unit's
/// row of `WIDE`, the narrow units' biases, and their weights in the output.
pub const STAGE_WEIGHTS: usize = INPUTS * WIDE + NARROW * WIDE + NARROW + NARROW;
/// What stands for 1.0 in the first layer's weights and in both layers' activations.
pub const INPUT_SCALE: i32 = 128;
/// What stands for 1.0 in the other weights.
pub const HIDDEN_SCALE: i32 = 64;
/// The estimate of a position whose odds are e to 1.
pub const LOGIT: i32 = 100;

type Row = [i16; WIDE];

/// Rows are added a vector at a time, which is quicker when none straddles a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned(Row);

/// The evaluation for one board.
pub struct Network {
    stages: Vec<Stage>,
}

struct Stage {
    /// For each square of each plane, the summed rows of every subset of its eight points.
    squares: Box<[[Aligned; 256]; PLANES * 3]>,
    tallies: Vec<Aligned>,
    narrow: [Aligned; NARROW],
    biases: [i32; NARROW],
    output: [i32; NARROW],
}

impl Network {
    /// The fitted network for `rules`. Three needs none: the search sees to the end of it.
    pub(super) fn built_in(rules: Rules) -> Option<&'static Network> {
        static SIX: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("weights/six.bin")));
        static NINE: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("weights/nine.bin")));
        static TWELVE: LazyLock<Network> =
            LazyLock::new(|| Network::new(include_bytes!("weights/twelve.bin")));
        match rules {
            Rules::Three | Rules::ThreeDiagonal => None,
            Rules::Six => Some(&SIX),
            Rules::Nine | Rules::NineNoFlying => Some(&NINE),
            Rules::Twelve | Rules::TwelveNoFlying => Some(&TWELVE),
        }
    }

    /// Unpacks a weights file.
    pub fn new(weights: &[u8; STAGES * STAGE_WEIGHTS]) -> Network {
        Network { stages: weights.chunks(STAGE_WEIGHTS).map(Stage::new).collect() }
    }

    /// The mover's prospects in a position where the game goes on.
    pub(super) fn evaluate(&self, position: &Position) -> Value {
        let features = Features::of(position);
        let stage = &self.stages[usize::from(features.stage)];
        stage.output(&stage.first_layer(&features)).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}

impl Stage {
    fn new(weights: &[u8]) -> Stage {
        let (rows, last) = weights.as_chunks::<WIDE>();
        let row = |index: usize| Aligned(rows[index].map(|byte| byte.cast_signed().into()));
        let single = |index: usize| i32::from(last[index].cast_signed());

        let mut squares = vec![[Aligned([0; WIDE]); 256]; PLANES * 3];
        for (square, sums) in squares.iter_mut().enumerate() {
            for subset in 1..256_usize {
                sums[subset] = sums[subset & (subset - 1)];
                add(&mut sums[subset].0, &row(8 * square + subset.trailing_zeros() as usize));
            }
        }
        Stage {
            squares: squares.try_into().ok().expect("it was made with this length"),
            tallies: (PLANES * POINTS..INPUTS).map(row).collect(),
            narrow: std::array::from_fn(|unit| row(INPUTS + unit)),
            biases: std::array::from_fn(|unit| single(unit) * INPUT_SCALE),
            output: std::array::from_fn(|unit| single(NARROW + unit)),
        }
    }

    #[inline]
    fn first_layer(&self, features: &Features) -> Row {
        let mut sums = [0; WIDE];
        for (squares, plane) in self.squares.as_chunks::<3>().0.iter().zip(features.planes) {
            for (subsets, subset) in squares.iter().zip(plane.to_le_bytes()) {
                add(&mut sums, &subsets[usize::from(subset)]);
            }
        }
        for tally in features.tallies {
            add(&mut sums, &self.tallies[usize::from(tally)]);
        }
        sums.map(|sum| sum.max(0))
    }

    #[inline]
    fn output(&self, wide: &Row) -> Value {
        let mut sum = 0;
        for unit in 0..NARROW {
            let activation = (self.biases[unit] + dot(wide, &self.narrow[unit])).max(0) / HIDDEN_SCALE;
            sum += i64::from(activation * self.output[unit]);
        }
        (sum * i64::from(LOGIT) / i64::from(INPUT_SCALE * HIDDEN_SCALE)) as Value
    }
}

#[inline]
fn add(sums: &mut Row, row: &Aligned) {
    for (sum, weight) in sums.iter_mut().zip(&row.0) {
        *sum = sum.wrapping_add(*weight);
    }
}

#[inline]
fn dot(activations: &Row, row: &Aligned) -> i32 {
    let products = activations.iter().zip(&row.0).map(|(&a, &b)| i32::from(a) * i32::from(b));
    products.fold(0, i32::wrapping_add)
}
