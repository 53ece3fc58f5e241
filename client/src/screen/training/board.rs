//! The analysis board, alone or as a study's.

use gridhall_games::record::{NodeId, Record};
use gridhall_games::{Cell, Game, Seat};
use gridhall_protocol::Uuid;
use gridhall_protocol::training::{Edit, EditKind};

use super::engine::{Engine, Explorer};
use super::study::StudyState;
use super::tree_view::TreeView;
use crate::board::Highlights;
use crate::screen::game_view::GameView;
use crate::screen::picker::Picker;
use crate::screen::premove::split_turn;
use crate::screen::review::cells;

pub(crate) struct AnalysisBoard {
    pub(crate) tree: TreeView,
    pub(crate) picker: Picker,
    pub(crate) engine: Engine,
    pub(crate) explorer: Explorer,
    pub(crate) study: Option<StudyState>,
    /// The finished game that the main line is, for its review.
    pub(crate) game_id: Option<Uuid>,
    /// Whether it has changes that are in no file or study.
    pub(crate) is_unsaved: bool,
    /// While an arrow is being drawn: its start, once that is picked.
    pub(crate) arrow: Option<Option<Cell>>,
    /// The moves to the node whose comment is being typed. A study's board may move meanwhile.
    pub(crate) commented: Vec<String>,
}

impl AnalysisBoard {
    pub(crate) fn new(record: Record, bottom: Seat) -> AnalysisBoard {
        let mut board = AnalysisBoard {
            tree: TreeView::new(record, bottom),
            picker: Picker::default(),
            engine: Engine::default(),
            explorer: Explorer::default(),
            study: None,
            game_id: None,
            is_unsaved: false,
            arrow: None,
            commented: Vec::new(),
        };
        board.position_changed();
        board
    }

    fn position_changed(&mut self) {
        (self.engine.preview, self.arrow) = (None, None);
        self.picker.clear();
        self.picker.reset_cursor(&self.tree.view.game);
    }

    pub(crate) fn go_to(&mut self, node: NodeId) {
        self.tree.go_to(node);
        self.position_changed();
    }

    /// A half-entered move is kept if the position stays the same.
    pub(crate) fn replace(&mut self, record: Record, moves: &[String]) {
        let position = |game: &Game| (game.spec(), game.position_text());
        let before = position(&self.tree.view.game);
        if record.game.plies() != self.tree.record.game.plies() {
            self.game_id = None;
        }
        if record.game.spec() != self.tree.record.game.spec() {
            self.picker = Picker::default();
        }
        self.tree.replace(record, moves);
        if position(&self.tree.view.game) != before {
            self.position_changed();
        }
    }

    /// True if that has changed the record, and not only the place in it. An error changes nothing.
    pub(crate) fn apply(&mut self, edit: &Edit) -> Result<bool, String> {
        if let Some(node) = self.tree.tree.find(&edit.moves).filter(|_| edit.what == EditKind::Play)
        {
            self.go_to(node);
            return Ok(false);
        }
        let (record, moves) = edit.apply(&self.tree.record).map_err(|refusal| refusal.message)?;
        self.replace(record, &moves);
        Ok(true)
    }

    /// One at the node on the board.
    pub(crate) fn edit(&self, what: EditKind) -> Edit {
        Edit::new(what, self.tree.moves())
    }

    /// The edit that plays `text`, which may hold several moves.
    pub(crate) fn play(&self, text: &str) -> Result<Edit, String> {
        let (mut game, mut edit) = (self.tree.view.game.clone(), self.edit(EditKind::Play));
        for text in split_turn(&self.tree.view.game, text) {
            edit.moves.push(game.play(&text).map_err(|cause| cause.to_string())?.text.clone());
        }
        Ok(edit)
    }

    /// The edit that draws this arrow, or rubs it out if it is there.
    pub(crate) fn toggle_arrow(&self, arrow: [Cell; 2]) -> Edit {
        let mut arrows = self.tree.here().note.arrows.clone();
        if arrows.extract_if(.., |other| *other == arrow).count() == 0 {
            arrows.push(arrow);
        }
        let arrows = arrows.iter().map(|ends| ends.map(|cell| cell.to_string())).collect();
        Edit { arrows: Some(arrows), ..self.edit(EditKind::Annotate) }
    }

    /// The position of the engine's line that is looked at, with its next turn marked.
    pub(crate) fn preview(&self) -> Option<(GameView, Highlights)> {
        let (preview, mut game) = (self.engine.preview.as_ref()?, self.tree.view.game.clone());
        for text in preview.moves() {
            game.play_on(&text).ok()?;
        }
        let next = preview.turns.get(preview.shown);
        let advice = next.map(|turn| cells(&turn.path)).unwrap_or_default();
        Some((
            GameView::new(game, self.tree.view.bottom),
            Highlights { advice, ..Default::default() },
        ))
    }

    pub(crate) fn highlights(&self) -> Highlights {
        let game = &self.tree.view.game;
        if let Some(start) = self.arrow {
            let (cursor, chosen) = (self.picker.cursor, Vec::from_iter(start));
            return Highlights { cursor, chosen, ..Highlights::default() };
        }
        let best = self.engine.lines(game).first().and_then(|line| line.turns.first());
        let advice = best.map(|turn| cells(&turn.path)).unwrap_or_default();
        Highlights { advice, ..self.picker.highlights(game) }
    }
}
