//! The twelve levels from a child's first opponent to `max`.

use gridhall_games::{Game, Spec};

use crate::engine::digest;
use crate::level::Effort;
use crate::player::Scale;
use crate::search::{Score, SearchOptions};

pub(crate) const NAMES: [&str; 12] = [
    "level-1", "level-2", "level-3", "level-4", "level-5", "level-6", "level-7", "level-8",
    "level-9", "level-10", "level-11", "level-12",
];

/// How well a level below the last plays, from 0 to about 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Skill(pub(crate) u8);

impl Skill {
    /// That of the level at this index. `arena/examples/ladder.rs` spaces the skills evenly.
    pub(crate) fn of(index: usize, spec: Spec) -> Option<Skill> {
        let skills: [u8; 11] = match spec {
            Spec::Draughts(_) => [0, 16, 23, 30, 38, 44, 50, 56, 62, 73, 90],
            Spec::Soccer(_) => [0, 9, 17, 24, 32, 41, 49, 57, 66, 75, 84],
            Spec::Halma(_) => [10, 19, 27, 35, 43, 50, 58, 65, 75, 88, 105],
            _ => [8, 17, 23, 31, 41, 50, 56, 62, 69, 81, 92],
        };
        skills.get(index).copied().map(Skill)
    }

    /// Its skill in this game. A race adds up so many small gains that a slightly better player would
    /// always win, so there a level has good games and bad ones, as a person does.
    pub(crate) fn in_game(self, game: &Game) -> Skill {
        const SPREAD: u8 = 12;
        if !matches!(game.spec(), Spec::Halma(_)) {
            return self;
        }
        let opening: Vec<_> = game.plies().iter().take(6).map(|ply| &ply.text).collect();
        let form = digest((opening, game.turn())) % u64::from(2 * SPREAD + 1);
        Skill((self.0 + form as u8).saturating_sub(SPREAD))
    }

    fn share(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    /// How often it plays a turn with no idea behind it, as a child does.
    pub(crate) fn aimless(self) -> f64 {
        0.5 * (1.0 - self.share() / 0.25).max(0.0)
    }

    /// How often it plays what looks good at a glance, as a beginner does, without looking ahead.
    pub(crate) fn lapses(self) -> f64 {
        ((0.7 - self.share()) / 0.55).clamp(0.0, 1.0).powi(2)
    }

    /// A weaker one looks less far ahead, and misjudges more.
    pub(crate) fn effort(self, scale: Scale) -> Effort {
        let nodes = 10.0 * 4000f64.powf(self.share());
        let noise = f64::from(scale.lead) * (0.03 + 1.5 * (1.0 - self.share()).powi(3));
        let options = SearchOptions { selective: true, proves: self.0 >= 50 };
        Effort { nodes: Some(nodes as u64), noise: noise as Score, options }
    }
}
