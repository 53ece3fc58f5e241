//! What the bot would play in our place.

use gridhall_games::Cell;
use gridhall_protocol::{Advice, Request};

use super::review::cells;
use super::table::Table;

/// A new epoch brings a new table, so only the number of moves can make it out of date.
pub(super) struct Hint {
    ply: usize,
    /// `None` while the bot thinks.
    advice: Option<Advice>,
}

impl Table {
    fn ply(&self) -> usize {
        self.desk.game.plies().len()
    }

    pub(crate) fn awaits_hint(&self) -> bool {
        self.hint.as_ref().is_some_and(|hint| hint.advice.is_none() && hint.ply == self.ply())
    }

    /// `None` if this position has its hint, or soon will.
    pub(super) fn ask_for_hint(&mut self) -> Result<Option<Request>, String> {
        self.check_turn()?;
        self.desk.looking = None;
        if self.awaits_hint() || self.advice().is_some() {
            return Ok(None);
        }
        self.hint = Some(Hint { ply: self.ply(), advice: None });
        Ok(Some(Request::Hint(self.game_ref())))
    }

    pub(super) fn hint_came(&mut self, epoch: u32, ply: usize, advice: Advice) {
        if epoch == self.room.epoch && ply == self.ply() {
            self.hint = Some(Hint { ply, advice: Some(advice) });
        }
    }

    pub(super) fn stop_awaiting_hint(&mut self) {
        self.hint.take_if(|hint| hint.advice.is_none());
    }

    /// The hint's text and path. One of several bounces lasts for as long as it is followed.
    pub(crate) fn advice(&self) -> Option<(String, Vec<Cell>)> {
        let Hint { ply, advice } = self.hint.as_ref()?;
        let (Advice { moves, path, .. }, since) =
            (advice.as_ref()?, self.desk.game.plies().get(*ply..)?);
        let (followed, left) = moves.split_at_checked(since.len())?;
        let holds = !left.is_empty() && since.iter().map(|ply| &ply.text).eq(followed);
        holds.then(|| (left.concat(), cells(path.get(since.len()..).unwrap_or_default())))
    }
}
