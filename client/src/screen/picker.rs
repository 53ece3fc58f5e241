//! Entering a move by pointing at cells.

use gridhall_games::{Cell, Game, Seat};

use crate::board::Highlights;
use crate::games::{MoveInput, Route, ui};
use crate::language::t;

#[derive(Default)]
pub(crate) struct Picker {
    pub(crate) cursor: Option<Cell>,
    chosen: Vec<Cell>,
}

impl Picker {
    /// Forgets a half-entered move. False if there was none.
    pub(crate) fn clear(&mut self) -> bool {
        !std::mem::take(&mut self.chosen).is_empty()
    }

    /// The cell that the piece in hand has hopped to.
    pub(crate) fn last_hop(&self) -> Option<Cell> {
        self.chosen.get(1..)?.last().copied()
    }

    /// Whether the piece in hand may end its move where it is.
    pub(crate) fn may_stop(&self, game: &Game) -> bool {
        self.last_hop().is_some() && ui(game).optional_hops(&self.chosen).is_some()
    }

    /// Puts the cursor somewhere useful as a turn begins.
    pub(super) fn reset_cursor(&mut self, game: &Game) {
        // A piece that was picked for a premove stays in the hand, if it can move.
        if self.chosen.len() == 1 && !self.targets(&ui(game).routes()).is_empty() {
            return;
        }
        self.chosen.clear();
        self.cursor = match ui(game).move_input() {
            MoveInput::Cell => {
                let (columns, rows) = ui(game).size();
                let only = || match &ui(game).routes()[..] {
                    [(way, _)] => way.first().copied(),
                    _ => None,
                };
                self.cursor.or_else(only).or(Some(Cell::new(columns / 2, rows / 2)))
            }
            MoveInput::Ball(ball) => Some(ball),
            MoveInput::Piece => {
                let from = self.cursor.unwrap_or(Cell::new(3, 3));
                let far = |to: &Cell| to.column.abs_diff(from.column) + to.row.abs_diff(from.row);
                ui(game).routes().iter().map(|(way, _)| way[0]).min_by_key(far).or(self.cursor)
            }
        };
    }

    /// The move, once `cell` completes one. The error teaches the rule.
    pub(crate) fn pick(&mut self, game: &Game, cell: Cell) -> Result<Option<String>, String> {
        self.cursor = Some(cell);
        let (routes, so_far) = (ui(game).routes(), std::mem::take(&mut self.chosen));
        let longer = [&so_far[..], &[cell]].concat();
        let from = |stops: &[Cell]| {
            routes.iter().filter(|(way, _)| way.starts_with(stops)).collect::<Vec<_>>()
        };
        if let Some(hops) = ui(game).optional_hops(&so_far)
            && let Some((_, text)) = routes.iter().find(|(way, _)| *way == [so_far[0], cell])
        {
            let goes_on = ui(game).optional_hops(&longer).is_some_and(|next| !next.is_empty());
            if hops.contains(&cell) && goes_on {
                self.chosen = longer;
                return Ok(None);
            }
            return Ok(Some(text.clone()));
        }
        if let Some((_, text)) = routes.iter().find(|(way, _)| *way == longer) {
            return Ok(Some(text.clone()));
        }
        if !from(&longer).is_empty() {
            self.choose(longer, &routes);
            return Ok(None);
        }
        if so_far.last() == Some(&cell) {
            return Ok(None);
        }
        // The last square alone will do for a capture, where it leaves no doubt.
        let ending: Vec<_> =
            from(&so_far).into_iter().filter(|(way, _)| way.ends_with(&[cell])).collect();
        if let Some((_, text)) = ending.first().filter(|_| !so_far.is_empty()) {
            if ending.iter().all(|(_, other)| other == text) {
                return Ok(Some(text.clone()));
            }
            self.chosen = so_far;
            return Err(t!("several captures end there: enter yours hop by hop").into());
        }
        if !from(&[cell]).is_empty() {
            self.choose(vec![cell], &routes);
            return Ok(None);
        }
        let legal = game.check(&ui(game).attempt(&longer)?).map_err(|cause| cause.to_string())?;
        Err(t!("type it as {legal}", legal))
    }

    /// While it is not `seat`'s turn: the move to try later, once `cell` completes one.
    pub(super) fn pick_ahead(
        &mut self,
        game: &Game,
        seat: Seat,
        cell: Cell,
    ) -> Result<Option<String>, String> {
        self.cursor = Some(cell);
        let (ui, so_far) = (ui(game), std::mem::take(&mut self.chosen));
        match (ui.move_input(), &so_far[..]) {
            (MoveInput::Cell, _) if ui.owner(cell).is_none() => Ok(ui.cell_name(cell)),
            (MoveInput::Piece, &[from]) if from == cell => Ok(None),
            (MoveInput::Piece, &[from]) if ui.owner(cell) != Some(seat) => {
                ui.attempt(&[from, cell]).map(Some)
            }
            (MoveInput::Piece, _) if ui.owner(cell) == Some(seat) => {
                self.chosen = vec![cell];
                Ok(None)
            }
            _ => Err(t!("it is not your turn").into()),
        }
    }

    /// The cursor and the piece in hand alone, for while it is not our turn.
    pub(super) fn waiting_highlights(&self) -> Highlights {
        Highlights { cursor: self.cursor, chosen: self.chosen.clone(), ..Highlights::default() }
    }

    fn choose(&mut self, stops: Vec<Cell>, routes: &[Route]) {
        self.chosen = stops;
        if let [first, rest @ ..] = &self.targets(routes)[..]
            && rest.iter().all(|target| target == first)
        {
            self.cursor = Some(*first);
        }
    }

    fn targets(&self, routes: &[Route]) -> Vec<Cell> {
        let open = routes.iter().filter(|(way, _)| way.starts_with(&self.chosen));
        open.filter_map(|(way, _)| way.get(self.chosen.len()).copied()).collect()
    }

    /// What to show the player whose turn it is.
    pub(crate) fn highlights(&self, game: &Game) -> Highlights {
        let (mut highlights, ui) = (self.waiting_highlights(), ui(game));
        match ui.move_input() {
            MoveInput::Cell if ui.choices().is_empty() => {}
            MoveInput::Cell => highlights.cursor = None,
            MoveInput::Piece if self.chosen.is_empty() => {
                highlights.movable = self.targets(&ui.routes())
            }
            MoveInput::Piece if self.may_stop(game) => {
                highlights.targets = ui.optional_hops(&self.chosen).unwrap_or_default()
            }
            MoveInput::Piece | MoveInput::Ball(_) => {
                highlights.targets = self.targets(&ui.routes())
            }
        }
        if let (&[from], Some(to)) = (&self.chosen[..], self.cursor) {
            highlights.way = ui.way(from, to);
        }
        highlights
    }
}
