//! Training samples, packed so that millions of positions fit in memory.

use crate::network::{Feature, Views};

/// Positions with what they turned out to be worth, and choices with the move that was best.
#[derive(Default)]
pub(super) struct Samples {
    features: Vec<Feature>,
    positions: Vec<Stored>,
    pub(super) choices: Vec<Choice>,
}

struct Stored {
    start: usize,
    lengths: [u16; 2],
    estimate: f32,
    target: f32,
}

/// A position, for the side to move.
pub(super) struct Sample<'a> {
    pub(super) views: [&'a [Feature]; 2],
    /// The game's own, in leads.
    pub(super) estimate: f32,
    /// The expected score, from 0 to 1.
    pub(super) target: f32,
}

/// Each move's features, the best move's first.
pub(super) struct Choice {
    pub(super) move_features: Vec<Feature>,
    pub(super) moves: usize,
}

impl Samples {
    pub(super) fn len(&self) -> usize {
        self.positions.len()
    }

    /// Adds a position whose target is yet to be set.
    pub(super) fn add(&mut self, views: &Views, estimate: f32) {
        let (start, lengths) = (self.features.len(), views.each_ref().map(|v| v.len() as u16));
        self.features.extend(views.iter().flatten());
        self.positions.push(Stored { start, lengths, estimate, target: 0.5 });
    }

    pub(super) fn set_target(&mut self, index: usize, target: f32) {
        self.positions[index].target = target;
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> Sample<'_> {
        let Stored { start, lengths, estimate, target } = self.positions[index];
        let (first, rest) = self.features[start..].split_at(lengths[0].into());
        Sample { views: [first, &rest[..lengths[1].into()]], estimate, target }
    }

    pub(super) fn followed_by(mut self, other: Samples) -> Samples {
        let moved = |stored: Stored| Stored { start: stored.start + self.features.len(), ..stored };
        self.positions.extend(other.positions.into_iter().map(moved));
        self.features.extend(other.features);
        self.choices.extend(other.choices);
        self
    }
}
