//! The network in floating point, and its fitting.

use std::array::from_fn;
use std::hint::black_box;

use rand::Rng;
use rand::rngs::SmallRng;

use super::adam::Adam;
use super::samples::{Sample, Samples};
use crate::assessment::expected;
use crate::network::{HIDDEN, Network, NetworkShape, Row, SUM_ONE, WEIGHT_ONE, WIDTH, vectorised};

const BATCH: usize = 1024;
const RATE: f32 = 0.0025;

type Lanes = [f32; WIDTH];

/// Every weight, or a gradient for each. The features' rows come first, and then [`TAIL`] more.
#[derive(Clone)]
struct Rows(Vec<Lanes>);

/// The sums' bias, two rows for each hidden unit, and one for those units' bias and output.
const TAIL: usize = 2 + 2 * HIDDEN;

/// A row of [`Rows`] counted back from its end.
const BIAS: usize = TAIL;
const LAST: usize = 1;
const fn hidden(unit: usize, view: usize) -> usize {
    TAIL - 1 - 2 * unit - view
}

impl Rows {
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
    weights: Rows,
    adam: Adam,
}

/// What the layers held for one position.
struct Pass {
    active: [Lanes; 2],
    levels: [f32; HIDDEN],
    expected: f32,
}

#[inline(always)]
fn add_scaled(sum: &mut Lanes, lanes: &Lanes, factor: f32) {
    *sum = from_fn(|lane| sum[lane] + factor * lanes[lane]);
}

impl Model {
    fn new(rows: Vec<Lanes>) -> Model {
        Model { adam: Adam::new(rows.len() * WIDTH), weights: Rows(rows) }
    }

    /// One that corrects next to nothing.
    pub(super) fn random(shape: NetworkShape, rng: &mut SmallRng) -> Model {
        let mut row = |size: f32| from_fn(|_| rng.random_range(-size..size));
        let mut rows: Vec<Lanes> = (0..shape.features).map(|_| row(0.05)).collect();
        rows.push([0.3; WIDTH]);
        rows.extend((0..2 * HIDDEN).map(|_| row(0.15)));
        rows.push(from_fn(|lane| if lane < HIDDEN { 0.5 } else { [0.2, -0.2][lane % 2] }));
        Model::new(rows)
    }

    pub(super) fn of(network: &Network) -> Model {
        let real = |row: &Row, one: i32| row.0.map(|weight| f32::from(weight) / one as f32);
        let mut last = Row([0; WIDTH]);
        last.0[..2 * HIDDEN].copy_from_slice([network.hidden_bias, network.output].as_flattened());
        let sums = network.features.iter().chain([&network.bias]).map(|row| real(row, SUM_ONE));
        let later = network.hidden.as_flattened().iter().chain([&last]);
        Model::new(sums.chain(later.map(|row| real(row, WEIGHT_ONE))).collect())
    }

    pub(super) fn rounded(&self, commands: Vec<String>, move_features: Vec<i16>) -> Network {
        let whole = |lanes: &Lanes, one: i32| Row(lanes.map(|w| (w * one as f32).round() as i16));
        let later = |rows| whole(self.weights.back(rows), WEIGHT_ONE);
        let features = &self.weights.0[..self.weights.0.len() - TAIL];
        Network {
            commands,
            features: features.iter().map(|lanes| whole(lanes, SUM_ONE)).collect(),
            bias: whole(self.weights.back(BIAS), SUM_ONE),
            hidden: from_fn(|unit| from_fn(|view| later(hidden(unit, view)))),
            hidden_bias: from_fn(|unit| later(LAST).0[unit]),
            output: from_fn(|unit| later(LAST).0[HIDDEN + unit]),
            move_features,
        }
    }

    /// The root mean square error of its expected scores.
    pub(super) fn error(&self, samples: &Samples) -> f32 {
        let mut sum = 0.0;
        vectorised(
            #[inline(always)]
            || {
                for index in 0..samples.len() {
                    let sample = samples.get(index);
                    sum += f64::from(self.forward(&sample).expected - sample.target).powi(2);
                }
            },
        );
        (sum / samples.len().max(1) as f64).sqrt() as f32
    }

    /// Learns from `count` positions drawn from `rounds`, with a decaying learning rate.
    pub(super) fn fit(&mut self, rounds: &[&Samples], count: usize, pace: f32, rng: &mut SmallRng) {
        let (mut gradients, batches) =
            (Rows(vec![[0.0; WIDTH]; self.weights.0.len()]), count / BATCH);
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
                        self.backward(sample, &mut gradients);
                    }
                    let weights = self.weights.0.as_flattened_mut();
                    self.adam.step(weights, gradients.0.as_flattened_mut(), rate);
                },
            );
        }
    }

    #[inline(always)]
    fn forward(&self, sample: &Sample<'_>) -> Pass {
        let mut active = [*self.weights.back(BIAS); 2];
        for (sum, view) in active.iter_mut().zip(sample.views) {
            let mut lanes = *sum;
            for &feature in view {
                add_scaled(&mut lanes, &self.weights.0[usize::from(feature)], 1.0);
            }
            *sum = from_fn(|lane| lanes[lane].clamp(0.0, 1.0));
        }
        let (last, mut levels, mut leads) = (self.weights.back(LAST), [0.0; _], sample.estimate);
        for (unit, level) in levels.iter_mut().enumerate() {
            // Eight running sums, since floats may not be reordered to fill a vector.
            let mut dots = [0.0; 8];
            for (view, active) in active.iter().enumerate() {
                let weights = self.weights.back(hidden(unit, view)).as_chunks::<8>().0;
                for (active, weights) in active.as_chunks::<8>().0.iter().zip(weights) {
                    dots = from_fn(|lane| dots[lane] + active[lane] * weights[lane]);
                }
            }
            // Or else the compiler fills its vectors across units, at four times the cost.
            let dots = black_box(dots);
            *level = (dots.iter().sum::<f32>() + last[unit]).max(0.0);
            leads += *level * last[HIDDEN + unit];
        }
        Pass { active, levels, expected: expected(leads) }
    }

    /// Adds the gradients of one position's cross-entropy.
    #[inline(always)]
    fn backward(&self, sample: &Sample<'_>, gradients: &mut Rows) {
        let Pass { active, levels, expected } = self.forward(sample);
        let (miss, mut blame) = (expected - sample.target, [[0.0; WIDTH]; 2]);
        for (unit, &level) in levels.iter().enumerate().filter(|(_, level)| **level > 0.0) {
            let share = miss * self.weights.back(LAST)[HIDDEN + unit];
            gradients.back_mut(LAST)[unit] += share;
            gradients.back_mut(LAST)[HIDDEN + unit] += miss * level;
            for view in 0..2 {
                add_scaled(gradients.back_mut(hidden(unit, view)), &active[view], share);
                add_scaled(&mut blame[view], self.weights.back(hidden(unit, view)), share);
            }
        }
        for view in 0..2 {
            let is_live = |lane: usize| (active[view][lane] > 0.0) & (active[view][lane] < 1.0);
            let blame = from_fn(|lane| if is_live(lane) { blame[view][lane] } else { 0.0 });
            add_scaled(gradients.back_mut(BIAS), &blame, 1.0);
            for &feature in sample.views[view] {
                add_scaled(&mut gradients.0[usize::from(feature)], &blame, 1.0);
            }
        }
    }
}
