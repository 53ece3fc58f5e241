//! Setting up a position. In a game without pieces, the ball is kicked to it.

use gridhall_games::{Cell, Game, Seat};

use crate::games::{MoveInput, Piece, Placement, SetUp, ui};
use crate::language::t;
use crate::screen::game_view::GameView;
use crate::screen::picker::Picker;

pub(crate) struct Editor {
    /// The standard start, or the ball's path.
    pub(crate) view: GameView,
    pub(crate) picker: Picker,
    pub(crate) pieces: Placement,
    pub(crate) turn: Seat,
    /// Which kind of piece a click puts down.
    pub(crate) kind: usize,
    pub(crate) is_changed: bool,
}

impl Editor {
    pub(crate) fn new(game: &Game, bottom: Seat) -> Editor {
        let (view, turn) = (GameView::new(Game::new(game.spec()), bottom), game.turn());
        let (picker, pieces) = Default::default();
        let mut editor = Editor { view, picker, pieces, turn, kind: 0, is_changed: false };
        editor.load(game);
        editor
    }

    /// `None` in a game without pieces.
    pub(crate) fn set_up(&self) -> Option<&dyn SetUp> {
        self.view.ui().set_up()
    }

    pub(crate) fn kinds(&self) -> Vec<(Piece, String)> {
        self.set_up().map(SetUp::kinds).unwrap_or_default()
    }

    pub(crate) fn load(&mut self, game: &Game) {
        match ui(game).set_up() {
            Some(set_up) => (self.pieces, self.turn) = set_up.placement(),
            None => self.view = GameView::new(game.clone(), self.view.bottom),
        }
        self.picker.reset_cursor(&self.view.game);
    }

    /// The position as a start, or why it is impossible.
    pub(crate) fn game(&self) -> Result<Game, String> {
        let text = match self.set_up() {
            Some(set_up) => set_up.position_text(&self.pieces, self.turn),
            None => self.view.game.position_text(),
        };
        let game = Game::starting_at(self.view.game.spec(), Some(&text));
        game.map_err(|cause| {
            self.set_up().into_iter().fold(cause.to_string(), |why, it| it.explain(why))
        })
    }

    /// Puts the chosen piece on `cell`, or takes it off if it is there.
    pub(crate) fn put(&mut self, cell: Cell) -> Result<(), String> {
        self.picker.cursor = Some(cell);
        let Some(&(piece, _)) = self.kinds().get(self.kind) else { return Ok(()) };
        if self.view.ui().cell_name(cell).is_none() {
            return Err(t!("no piece can stand there").into());
        }
        if self.pieces.insert(cell, piece) == Some(piece) {
            self.pieces.remove(&cell);
        }
        // Where each move adds a stone, their numbers say whose turn it is.
        if self.view.ui().move_input() == MoveInput::Cell && self.game().is_err() {
            self.turn = !self.turn;
            self.turn = if self.game().is_ok() { self.turn } else { !self.turn };
        }
        self.is_changed = true;
        Ok(())
    }

    /// Changes the ball's path. An error changes nothing.
    pub(crate) fn kick(&mut self, step: Option<&str>) -> Result<(), String> {
        let mut game = self.view.game.clone();
        match step {
            Some(step) => drop(game.play(step).map_err(|cause| cause.to_string())?),
            None => drop(game.undo()),
        }
        self.load(&game);
        self.is_changed = true;
        Ok(())
    }
}
