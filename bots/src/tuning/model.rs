//! The network in floating point, and its fitting.

use std::array::from_fn;
use std::hint::black_box;

use rand::Rng;
use rand::rngs::SmallRng;

use super::adam::Adam;
use super::samples::{Sample, Samples};
use crate::assessment::expected;
use crate::network::{
    Block, HIDDEN, MAX_BLOCKS, Network, NetworkShape, Row, SUM_ONE, WEIGHT_ONE, WIDTH, vectorised,
};

const BATCH: usize = 1024;
const RATE: f32 = 0.0025;

type Lanes = [f32; WIDTH];

/// A block's weights, or a gradient for each. The features' rows come first, and then [`TAIL`] more.
#[derive(Clone)]
struct Rows(Vec<Lanes>);

/// The sums' bias, two rows for each hidden unit, and one for those units' bias and output, of which
/// only the first block's counts.
const TAIL: usize = 2 + 2 * HIDDEN;

/// A row of [`Rows`] counted back from its end.
const BIAS: usize = TAIL;
const LAST: usize = 1;
const fn hidden(unit: usize, view: usize) -> usize {
    TAIL - 1 - 2 * unit - view
}

impl Rows {
    /// Its hidden units' weights are as large as `weight`.
    fn random(features: usize, weight: f32, rng: &mut SmallRng) -> Rows {
        let mut row = |size: f32| from_fn(|_| rng.random_range(-size..size));
        let mut rows: Vec<Lanes> = (0..features).map(|_| row(0.05)).collect();
        rows.push([0.3; WIDTH]);
        rows.extend((0..2 * HIDDEN).map(|_| row(weight)));
        rows.push(from_fn(|lane| if lane < HIDDEN { 0.5 } else { [0.2, -0.2][lane % 2] }));
        Rows(rows)
    }

    #[inline(always)]
    fn back(&self, rows: usize) -> &Lanes {
        &self.0[self.0.len() - rows]
    }

    #[inline(always)]
    fn back_mut(&mut self, rows: usize) -> &mut Lanes {
        let index = self.0.len() - rows;
        &mut self.0[index]
    }
}

pub(super) struct Model {
    blocks: Vec<Rows>,
    /// One for each block.
    optimisers: Vec<Adam>,
}

/// What the layers held for one position.
struct Pass {
    active: [[Lanes; 2]; MAX_BLOCKS],
    levels: [f32; HIDDEN],
}

impl Pass {
    const EMPTY: Pass = Pass { active: [[[0.0; _]; _]; _], levels: [0.0; _] };
}

#[inline(always)]
fn add_scaled(sum: &mut Lanes, lanes: &Lanes, factor: f32) {
    *sum = from_fn(|lane| sum[lane] + factor * lanes[lane]);
}

impl Model {
    fn new(blocks: Vec<Rows>) -> Model {
        let optimisers = blocks.iter().map(|rows| Adam::new(rows.0.len() * WIDTH)).collect();
        Model { blocks, optimisers }
    }

    /// One of one block, which corrects next to nothing.
    pub(super) fn random(shape: NetworkShape, rng: &mut SmallRng) -> Model {
        Model::new(vec![Rows::random(shape.features, 0.15, rng)])
    }

    pub(super) fn of(network: &Network) -> Model {
        let real = |row: &Row, one: i32| row.0.map(|weight| f32::from(weight) / one as f32);
        let mut last = Row([0; WIDTH]);
        last.0[..2 * HIDDEN].copy_from_slice([network.hidden_bias, network.output].as_flattened());
        let rows = |block: &Block| {
            let sums = block.features.iter().chain([&block.bias]).map(|row| real(row, SUM_ONE));
            let later = block.hidden.as_flattened().iter().chain([&last]);
            Rows(sums.chain(later.map(|row| real(row, WEIGHT_ONE))).collect())
        };
        Model::new(network.blocks.iter().map(rows).collect())
    }

    /// Adds blocks, which change next to nothing at first, until there are `count`.
    pub(super) fn widen(&mut self, count: usize, rng: &mut SmallRng) {
        let (mut blocks, features) = (self.blocks.clone(), self.blocks[0].0.len() - TAIL);
        blocks.extend((blocks.len()..count).map(|_| Rows::random(features, 0.01, rng)));
        *self = Model::new(blocks);
    }

    pub(super) fn rounded(&self, commands: Vec<String>, move_features: Vec<i16>) -> Network {
        let whole = |lanes: &Lanes, one: i32| Row(lanes.map(|w| (w * one as f32).round() as i16));
        let block = |rows: &Rows| Block {
            features: rows.0[..rows.0.len() - TAIL].iter().map(|it| whole(it, SUM_ONE)).collect(),
            bias: whole(rows.back(BIAS), SUM_ONE),
            hidden: from_fn(|unit| {
                from_fn(|view| whole(rows.back(hidden(unit, view)), WEIGHT_ONE))
            }),
        };
        let last = whole(self.blocks[0].back(LAST), WEIGHT_ONE);
        Network {
            commands,
            blocks: self.blocks.iter().map(block).collect(),
            hidden_bias: from_fn(|unit| last.0[unit]),
            output: from_fn(|unit| last.0[HIDDEN + unit]),
            move_features,
        }
    }

    /// The root mean square error of its expected scores.
    pub(super) fn error(&self, samples: &Samples) -> f32 {
        let (mut sum, mut pass) = (0.0, Pass::EMPTY);
        vectorised(
            #[inline(always)]
            || {
                for index in 0..samples.len() {
                    let sample = samples.get(index);
                    sum += f64::from(self.forward(&sample, &mut pass) - sample.target).powi(2);
                }
            },
        );
        (sum / samples.len().max(1) as f64).sqrt() as f32
    }

    /// Learns from `count` positions drawn from `rounds`, with a decaying learning rate.
    pub(super) fn fit(&mut self, rounds: &[&Samples], count: usize, pace: f32, rng: &mut SmallRng) {
        let zeros = Rows(vec![[0.0; WIDTH]; self.blocks[0].0.len()]);
        let (mut gradients, mut pass) = (vec![zeros; self.blocks.len()], Pass::EMPTY);
        let batches = count / BATCH;
        for batch in 0..batches {
            let draw = |_| {
                let round = rounds[rng.random_range(0..rounds.len())];
                round.get(rng.random_range(0..round.len()))
            };
            let samples: Vec<_> = (0..BATCH).map(draw).collect();
            let rate = RATE * pace * (1.0 - batch as f32 / batches as f32);
            vectorised(
                #[inline(always)]
                || {
                    for sample in &samples {
                        self.backward(sample, &mut pass, &mut gradients);
                    }
                    let blocks = self.blocks.iter_mut().zip(&mut gradients);
                    for ((rows, gradients), adam) in blocks.zip(&mut self.optimisers) {
                        adam.step(rows.0.as_flattened_mut(), gradients.0.as_flattened_mut(), rate);
                    }
                },
            );
        }
    }

    /// The expected score.
    #[inline(always)]
    fn forward(&self, sample: &Sample<'_>, Pass { active, levels }: &mut Pass) -> f32 {
        for (rows, active) in self.blocks.iter().zip(&mut *active) {
            for (sum, view) in active.iter_mut().zip(sample.views) {
                let mut lanes = *rows.back(BIAS);
                for &feature in view {
                    add_scaled(&mut lanes, &rows.0[usize::from(feature)], 1.0);
                }
                *sum = from_fn(|lane| lanes[lane].clamp(0.0, 1.0));
            }
        }
        let (last, mut leads) = (self.blocks[0].back(LAST), sample.estimate);
        for (unit, level) in levels.iter_mut().enumerate() {
            // Eight running sums, since floats may not be reordered to fill a vector.
            let mut dots = [0.0; 8];
            for (rows, active) in self.blocks.iter().zip(&*active) {
                for (view, active) in active.iter().enumerate() {
                    let weights = rows.back(hidden(unit, view)).as_chunks::<8>().0;
                    for (active, weights) in active.as_chunks::<8>().0.iter().zip(weights) {
                        dots = from_fn(|lane| dots[lane] + active[lane] * weights[lane]);
                    }
                }
                // Or else the compiler fills its vectors across units, at four times the cost.
                dots = black_box(dots);
            }
            *level = (dots.iter().sum::<f32>() + last[unit]).max(0.0);
            leads += *level * last[HIDDEN + unit];
        }
        expected(leads)
    }

    /// Adds the gradients of one position's cross-entropy.
    #[inline(always)]
    fn backward(&self, sample: &Sample<'_>, pass: &mut Pass, gradients: &mut [Rows]) {
        let (miss, mut shares) = (self.forward(sample, pass) - sample.target, [0.0; HIDDEN]);
        for (unit, &level) in pass.levels.iter().enumerate().filter(|(_, level)| **level > 0.0) {
            shares[unit] = miss * self.blocks[0].back(LAST)[HIDDEN + unit];
            gradients[0].back_mut(LAST)[unit] += shares[unit];
            gradients[0].back_mut(LAST)[HIDDEN + unit] += miss * level;
        }
        for ((rows, gradients), active) in self.blocks.iter().zip(gradients).zip(&pass.active) {
            for (view, active) in active.iter().enumerate() {
                let mut sum_gradient = [0.0; WIDTH];
                for (unit, &share) in shares.iter().enumerate().filter(|(_, it)| **it != 0.0) {
                    add_scaled(gradients.back_mut(hidden(unit, view)), active, share);
                    add_scaled(&mut sum_gradient, rows.back(hidden(unit, view)), share);
                }
                let is_live = |lane: usize| (active[lane] > 0.0) & (active[lane] < 1.0);
                let sum_gradient =
                    from_fn(|lane| if is_live(lane) { sum_gradient[lane] } else { 0.0 });
                add_scaled(gradients.back_mut(BIAS), &sum_gradient, 1.0);
                for &feature in sample.views[view] {
                    add_scaled(&mut gradients.0[usize::from(feature)], &sum_gradient, 1.0);
                }
            }
        }
    }
}
