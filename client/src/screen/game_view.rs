use std::fmt::Display;

use gridhall_games::{Cell, Game, Seat};
use gridhall_protocol::Mistake;

use super::review::{ReviewState, cells};
use crate::games::{GameUi, ui};
use crate::language::{t, translated};

/// A game on the screen, and which of its positions is being looked at.
pub(crate) struct GameView {
    pub(crate) game: Game,
    /// How many moves have been shown. Bounces arrive together and are shown one by one.
    pub(crate) shown: usize,
    /// An earlier position, by its number of moves.
    pub(crate) viewed_ply: Option<usize>,
    pub(crate) bottom: Seat,
    pub(crate) review: Option<ReviewState>,
}

/// Fails on a game or move that only a newer client knows.
pub(crate) fn replay_game(
    spec: &str,
    start: Option<&str>,
    moves: &[String],
) -> Result<Game, String> {
    let cannot = |cause: &dyn Display| {
        t!("this client cannot show that game: {cause}", cause = translated(cause))
    };
    let spec = spec.parse().map_err(|cause| cannot(&cause))?;
    Game::replay(spec, start, moves).map_err(|cause| cannot(&cause))
}

impl GameView {
    pub(crate) fn new(game: Game, bottom: Seat) -> GameView {
        GameView { shown: game.plies().len(), game, viewed_ply: None, bottom, review: None }
    }

    pub(crate) fn ply(&self) -> usize {
        self.viewed_ply.unwrap_or(self.shown)
    }

    pub(crate) fn is_catching_up(&self) -> bool {
        self.shown < self.game.plies().len()
    }

    /// Whose turn it is in the position on the screen.
    pub(crate) fn mover(&self) -> Seat {
        self.game.plies().get(self.ply()).map_or(self.game.turn(), |next| next.seat)
    }

    pub(crate) fn go_to_ply(&mut self, ply: usize) {
        self.viewed_ply = (ply < self.shown).then_some(ply);
    }

    pub(crate) fn step(&mut self, by: isize) {
        self.go_to_ply(self.ply().saturating_add_signed(by));
    }

    pub(super) fn rewind(&mut self, ply: usize) {
        self.game.rewind(ply);
        let viewed_ply = self.viewed_ply;
        self.shown = self.shown.min(ply);
        self.go_to_ply(viewed_ply.unwrap_or(usize::MAX));
    }

    /// The turns shown so far: each one's side, its text, and the number of moves after it.
    pub(crate) fn turns(&self) -> Vec<(Seat, String, usize)> {
        let mut end = 0;
        let turns = self.game.plies()[..self.shown].chunk_by(|a, b| a.seat == b.seat);
        turns
            .map(|turn| {
                end += turn.len();
                let moves = Vec::from_iter(turn.iter().map(|ply| ply.text.clone()));
                (turn[0].seat, self.ui().turn_text(&moves), end)
            })
            .collect()
    }

    pub(crate) fn ui(&self) -> &dyn GameUi {
        ui(&self.game)
    }

    pub(crate) fn awaits_review(&self) -> bool {
        matches!(self.review, Some(ReviewState::Working { .. }))
    }

    pub(crate) fn mistakes(&self) -> &[Mistake] {
        match &self.review {
            Some(ReviewState::Done(review)) => &review.mistakes,
            _ => &[],
        }
    }

    /// The one that was made in the position after `ply` moves.
    pub(crate) fn mistake_at(&self, ply: usize) -> Option<&Mistake> {
        self.mistakes().iter().find(|mistake| mistake.ply == ply)
    }

    /// Where the better move goes, in a position in which a mistake was made.
    pub(crate) fn better_path(&self) -> Vec<Cell> {
        self.mistake_at(self.ply()).map(|mistake| cells(&mistake.better.path)).unwrap_or_default()
    }

    /// To the position of the next or the previous mistake, of both sides or of one, round past the
    /// ends.
    pub(crate) fn go_to_mistake(&mut self, by: isize, side: Option<Seat>) {
        let wanted =
            self.mistakes().iter().filter(|it| side.is_none_or(|side| side == it.seat.into()));
        let (here, mut plies) = (self.ply(), wanted.map(|mistake| mistake.ply));
        let there = match by > 0 {
            true => plies.clone().find(|&ply| ply > here).or(plies.next()),
            false => plies.clone().rfind(|&ply| ply < here).or(plies.next_back()),
        };
        self.go_to_ply(there.unwrap_or(here));
    }
}
