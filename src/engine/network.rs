//! The evaluation: for each game and stage, a small integer network fitted by self-play.

use std::array::from_fn;
use std::sync::LazyLock;

use wide::{i16x8, i32x4};

use super::features::{Features, INPUTS, PLANES, POINTS, STAGES};
use super::score::{MAX_ESTIMATE, Value};
use crate::{Position, Variant};

/// The units of the first layer.
pub const WIDE: usize = 64;
/// The units of the second layer.
pub const NARROW: usize = 16;
/// The number of weights in one stage, a signed byte each. In file order: `WIDE` for each input, `WIDE` for
/// each second-layer unit, the second layer's biases, and its weights in the output.
pub const STAGE_WEIGHTS: usize = INPUTS * WIDE + NARROW * WIDE + NARROW + NARROW;
/// The fixed-point value of 1.0 in the first layer's weights and in both layers' activations.
pub const INPUT_SCALE: i32 = 128;
/// The fixed-point value of 1.0 in the other weights.
pub const HIDDEN_SCALE: i32 = 64;
/// The evaluation of a position whose log-odds are 1, that is, whose odds are e to 1.
pub const LOGIT: i32 = 100;

const SQUARES: usize = POINTS / 8;

/// A value for each first-layer unit, in SIMD vectors.
type Row = [i16x8; WIDE / 8];
/// A value for each second-layer unit, in SIMD vectors.
type NarrowRow = [i32x4; NARROW / 4];

/// The evaluation for one game.
pub struct Network {
    stages: Vec<Stage>,
}

/// The first layer's weights, summed in advance over one subset of a square's eight points, for each square
/// of each plane. One look-up per square is quicker than one addition per man.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Subset([Row; PLANES * SQUARES]);

struct Stage {
    subsets: Box<[Subset; 256]>,
    tallies: Vec<Row>,
    narrow: [Row; NARROW],
    biases: NarrowRow,
    output: NarrowRow,
}

impl Network {
    /// The name of the weights file for a game. Three needs none, since the search reaches the end of the game.
    pub fn file(variant: Variant) -> Option<String> {
        (!variant.rules().mill_wins()).then(|| format!("{}.bin", variant.name()))
    }

    /// The trained network for a game, under any of its switches.
    pub(super) fn built_in(variant: Variant) -> Option<&'static Network> {
        macro_rules! unpacked {
            ($file:literal) => {{
                static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!($file)));
                Some(&NETWORK)
            }};
        }
        match variant {
            Variant::Three => None,
            Variant::Six => unpacked!("weights/six.bin"),
            Variant::Nine => unpacked!("weights/nine.bin"),
            Variant::Twelve => unpacked!("weights/twelve.bin"),
            Variant::Lasker => unpacked!("weights/lasker.bin"),
            Variant::Morabaraba => unpacked!("weights/morabaraba.bin"),
        }
    }

    /// Unpacks a weights file.
    pub fn new(weights: &[u8; STAGES * STAGE_WEIGHTS]) -> Network {
        Network { stages: weights.chunks(STAGE_WEIGHTS).map(Stage::new).collect() }
    }

    /// The evaluation for the side to move. The game must not be over.
    pub(super) fn evaluate(&self, position: &Position) -> Value {
        let features = Features::of(position);
        let stage = &self.stages[usize::from(features.stage)];
        stage.output(&stage.first_layer(&features)).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}

impl Stage {
    fn new(weights: &[u8]) -> Stage {
        let (rows, last) = weights.as_chunks::<WIDE>();
        let row = |index: usize| -> Row {
            from_fn(|vector| {
                i16x8::from_array(from_fn(|lane| rows[index][8 * vector + lane].cast_signed().into()))
            })
        };
        let narrow_row = |start: usize| -> NarrowRow {
            from_fn(|vector| {
                i32x4::from_array(from_fn(|lane| last[start + 4 * vector + lane].cast_signed().into()))
            })
        };

        let mut subsets = vec![Subset::default(); 256];
        for points in 1..subsets.len() {
            let mut subset = subsets[points & (points - 1)];
            for (square, sums) in subset.0.iter_mut().enumerate() {
                add(sums, &row(8 * square + points.trailing_zeros() as usize));
            }
            subsets[points] = subset;
        }
        Stage {
            subsets: subsets.try_into().expect("it was made with this length"),
            tallies: (PLANES * POINTS..INPUTS).map(row).collect(),
            narrow: from_fn(|unit| row(INPUTS + unit)),
            biases: narrow_row(0).map(|biases| biases * INPUT_SCALE),
            output: narrow_row(NARROW),
        }
    }

    #[inline]
    fn first_layer(&self, features: &Features) -> Row {
        let mut sums = Row::default();
        for (plane, points) in features.planes.into_iter().enumerate() {
            for (square, points) in points.to_le_bytes().into_iter().take(SQUARES).enumerate() {
                add(&mut sums, &self.subsets[usize::from(points)].0[SQUARES * plane + square]);
            }
        }
        for tally in features.tallies {
            add(&mut sums, &self.tallies[usize::from(tally)]);
        }
        from_fn(|vector| sums[vector].max(i16x8::ZERO))
    }

    #[inline]
    fn output(&self, wide: &Row) -> Value {
        let mut sums = i32x4::ZERO;
        for (vector, [a, b, c, d]) in self.narrow.as_chunks::<4>().0.iter().enumerate() {
            // After transposing, adding the four vectors gives each of four units its total.
            let [a, b, c, d] = i32x4::transpose([dot(wide, a), dot(wide, b), dot(wide, c), dot(wide, d)]);
            let activations = (self.biases[vector] + a + b + c + d).max(i32x4::ZERO) >> HIDDEN_SCALE.ilog2();
            sums += activations * self.output[vector];
        }
        sums.reduce_add() / HIDDEN_SCALE * LOGIT / INPUT_SCALE
    }
}

#[inline]
fn add(sums: &mut Row, row: &Row) {
    for (sum, weights) in sums.iter_mut().zip(row) {
        *sum += *weights;
    }
}

/// The dot product, as four partial sums.
#[inline]
fn dot(a: &Row, b: &Row) -> i32x4 {
    a.iter().zip(b).fold(i32x4::ZERO, |sums, (a, b)| sums + a.dot(*b))
}
