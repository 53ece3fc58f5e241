//! Learning the order of moves: a softmax over each move's summed cues.

use super::lessons::Choice;
use crate::network::CUE_ONE;

const RATE: f32 = 0.15;

pub(super) struct Cues {
    weights: Vec<f32>,
    /// Each cue's squared slopes, summed, so that a rare one learns in longer strides.
    experience: Vec<f32>,
}

impl Cues {
    pub(super) fn new(rounded: &[i16]) -> Cues {
        let weights = rounded.iter().map(|&weight| f32::from(weight) / CUE_ONE as f32).collect();
        Cues { weights, experience: vec![1.0; rounded.len()] }
    }

    pub(super) fn rounded(&self) -> Vec<i16> {
        self.weights.iter().map(|weight| (weight * CUE_ONE as f32).round() as i16).collect()
    }

    pub(super) fn fit(&mut self, choices: &[Choice], pace: f32) {
        let mut odds = Vec::new();
        for choice in choices {
            let moves = choice.cues.chunks(choice.cues.len() / choice.moves);
            let sum = |cues: &[u16]| cues.iter().map(|&cue| self.weights[usize::from(cue)]).sum();
            odds.clear();
            odds.extend(moves.clone().map(sum).map(f32::exp));
            let total: f32 = odds.iter().sum();
            for (index, cues) in moves.enumerate() {
                let slope = odds[index] / total - f32::from(index == 0);
                for cue in cues.iter().map(|&cue| usize::from(cue)) {
                    self.experience[cue] += slope * slope;
                    self.weights[cue] -= RATE * pace * slope / self.experience[cue].sqrt();
                }
            }
        }
    }
}
