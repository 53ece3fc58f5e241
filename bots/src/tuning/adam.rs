//! Kingma and Ba's optimiser, with weight decay.

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.998;
const DECAY: f32 = 0.1;
/// A weight whose slopes are smaller than this, as a rare feature's are, takes shorter strides.
const CAUTION: f32 = 0.01;
/// Keeps the moments of a feature that never comes clear of the slow, subnormal numbers.
const FLOOR: f32 = 1e-15;

pub(super) struct Adam {
    mean: Vec<f32>,
    square: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub(super) fn new(weights: usize) -> Adam {
        Adam { mean: vec![0.0; weights], square: vec![0.0; weights], steps: 0 }
    }

    /// Moves `weights` down `slopes`, and clears those.
    #[inline(always)]
    pub(super) fn step(&mut self, weights: &mut [f32], slopes: &mut [f32], rate: f32) {
        self.steps = self.steps.saturating_add(1);
        let warmth = (1.0 - MEMORY.powi(self.steps)).sqrt();
        let moments = self.mean.iter_mut().zip(&mut self.square);
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(moments) {
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * *slope + FLOOR;
            *square = MEMORY * *square + (1.0 - MEMORY) * *slope * *slope + FLOOR;
            let stride = warmth * *mean / (square.sqrt() + CAUTION) + DECAY * *weight;
            (*weight, *slope) = (*weight - rate * stride, 0.0);
        }
    }
}
