//! Making our moves in a room, now or ahead of our turn. Each gives the requests to send.

use gridhall_games::Cell;
use gridhall_protocol::Request;

use super::premove::{Premove, split_turn};
use super::room::RoomState;
use crate::games::MoveInput;
use crate::language::{plural, t, translated};

impl RoomState {
    /// Points at a cell. On the opponent's turn that also cancels a premove.
    pub(crate) fn pick(&mut self, cell: Cell) -> Result<Vec<Request>, String> {
        let game = &self.view.game;
        let picked = match self.seat().filter(|_| self.may_premove()) {
            Some(_) if self.premove.take().is_some_and(|it| it.cells(game).contains(&cell)) => None,
            Some(seat) => self.picker.pick_ahead(game, seat, cell)?,
            None => self.check_turn().and_then(|()| self.picker.pick(game, cell))?,
        };
        picked.map_or(Ok(Vec::new()), |text| self.play_turn(&text))
    }

    /// Any moves of one turn. Either all are played or none.
    pub(crate) fn play_turn(&mut self, text: &str) -> Result<Vec<Request>, String> {
        if self.may_premove() {
            self.premove = Some(Premove::new(&self.view.game, text)?);
            return Ok(Vec::new());
        }
        self.check_turn()?;
        let (mut trial, moves) = (self.view.game.clone(), split_turn(&self.view.game, text));
        for (done, text) in moves.iter().enumerate() {
            if trial.turn() != self.view.game.turn() {
                return Err(match self.view.ui().move_input() {
                    MoveInput::Cell => plural!(
                        "your turn ends after {count} move|your turn ends after {count} moves",
                        done
                    ),
                    _ => plural!(
                        "your turn ends after {count} step|your turn ends after {count} steps",
                        done
                    ),
                });
            }
            trial.play(text).map_err(|cause| cause.to_string())?;
        }
        moves.iter().map(|text| self.play(text)).collect()
    }

    /// Our turn has begun.
    pub(crate) fn play_premove(&mut self) -> Result<Vec<Request>, String> {
        let Some(Premove(text)) = self.premove.take() else { return Ok(Vec::new()) };
        self.play_turn(&text)
            .map_err(|why| t!("your premove was not played: {cause}", cause = translated(why)))
    }

    /// Shows our move at once, and gives the request that makes it.
    fn play(&mut self, text: &str) -> Result<Request, String> {
        self.check_turn()?;
        let ply = self.view.game.plies().len();
        let text = self.view.game.play(text).map_err(|cause| cause.to_string())?.text.clone();
        (self.view.shown, self.view.viewed_ply) = (ply + 1, None);
        self.picker.clear();
        let end = self.view.game.last_trace().and_then(|mut trace| trace.path.pop());
        self.picker.cursor = end.or(self.picker.cursor);
        self.reset_cursor();
        Ok(Request::new_move(self.game_ref(), ply, text))
    }
}
