//! Learning the order of moves: a softmax over each move's summed feature weights.

use super::samples::Choice;
use crate::network::POLICY_ONE;

const RATE: f32 = 0.15;

pub(super) struct MovePolicy {
    weights: Vec<f32>,
    /// AdaGrad's sum of squared gradients for each feature, so that a rare one takes longer steps.
    squared_gradients: Vec<f32>,
}

impl MovePolicy {
    pub(super) fn new(rounded: &[i16]) -> MovePolicy {
        let weights = rounded.iter().map(|&weight| f32::from(weight) / POLICY_ONE as f32).collect();
        MovePolicy { weights, squared_gradients: vec![1.0; rounded.len()] }
    }

    pub(super) fn rounded(&self) -> Vec<i16> {
        self.weights.iter().map(|weight| (weight * POLICY_ONE as f32).round() as i16).collect()
    }

    pub(super) fn fit(&mut self, choices: &[Choice], pace: f32) {
        let mut odds = Vec::new();
        for choice in choices {
            let moves = choice.move_features.chunks(choice.move_features.len() / choice.moves);
            let sum = |move_features: &[u16]| {
                move_features
                    .iter()
                    .map(|&move_feature| self.weights[usize::from(move_feature)])
                    .sum()
            };
            odds.clear();
            odds.extend(moves.clone().map(sum).map(f32::exp));
            let total: f32 = odds.iter().sum();
            for (index, move_features) in moves.enumerate() {
                let gradient = odds[index] / total - f32::from(index == 0);
                for move_feature in
                    move_features.iter().map(|&move_feature| usize::from(move_feature))
                {
                    self.squared_gradients[move_feature] += gradient * gradient;
                    self.weights[move_feature] -=
                        RATE * pace * gradient / self.squared_gradients[move_feature].sqrt();
                }
            }
        }
    }
}
