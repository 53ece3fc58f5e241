//! Kingma and Ba's optimiser, with weight decay.

const BETA1: f32 = 0.9;
const BETA2: f32 = 0.998;
const DECAY: f32 = 0.1;
/// A weight whose gradients are smaller than this, as a rare feature's are, takes shorter steps.
const EPSILON: f32 = 0.01;
/// Keeps an unused feature's moments from decaying to subnormal floats, which are slow.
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

    /// Takes one step of gradient descent, and clears `gradients`.
    #[inline(always)]
    pub(super) fn step(&mut self, weights: &mut [f32], gradients: &mut [f32], rate: f32) {
        self.steps = self.steps.saturating_add(1);
        let bias_correction = (1.0 - BETA2.powi(self.steps)).sqrt();
        let moments = self.mean.iter_mut().zip(&mut self.square);
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradients).zip(moments) {
            *mean = BETA1 * *mean + (1.0 - BETA1) * *gradient + FLOOR;
            *square = BETA2 * *square + (1.0 - BETA2) * *gradient * *gradient + FLOOR;
            let stride = bias_correction * *mean / (square.sqrt() + EPSILON) + DECAY * *weight;
            (*weight, *gradient) = (*weight - rate * stride, 0.0);
        }
    }
}
