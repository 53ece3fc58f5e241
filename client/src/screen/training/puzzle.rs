//! Solving puzzles one after another: the server's, or our own mistakes.

use gridhall_games::record::{Record, Tree};
use gridhall_games::{Game, Seat, Spec};
use gridhall_protocol::training::{Attempt, Puzzle, Verdict};
use gridhall_protocol::{Advice, Request, SeatRating, Uuid};

use crate::language::{t, translated};
use crate::screen::game_view::GameView;
use crate::screen::picker::Picker;
use crate::screen::premove::split_turn;

pub(crate) struct PuzzleState {
    pub(crate) source: PuzzleSource,
    /// `None` until the first has come, and between two.
    pub(crate) puzzle: Option<Puzzle>,
    pub(crate) view: GameView,
    pub(crate) picker: Picker,
    pub(crate) stage: Stage,
    /// What awaits its answer. A new link asks again.
    pub(crate) asked: Option<Request>,
    /// Ours, with its change once the puzzle has counted.
    pub(crate) rating: Option<SeatRating>,
    /// How many of the game's moves are known to be right.
    accepted: usize,
    solution: Vec<Advice>,
}

pub(crate) enum PuzzleSource {
    Game(Spec),
    Mistakes(Drill),
}

#[derive(Default)]
pub(crate) struct Drill {
    /// `None` for our latest games.
    pub(crate) game_id: Option<Uuid>,
    pub(crate) seen: Vec<String>,
    /// How many the reviews so far have found.
    pub(crate) count: usize,
    /// The games that we have asked to have reviewed.
    reviewed: Vec<Uuid>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Stage {
    Loading,
    /// In turns.
    Reviewing {
        done: usize,
        total: usize,
    },
    /// There is no puzzle, for this reason.
    Missing(String),
    /// No mistake is left.
    Finished,
    Begun,
    Right,
    /// That turn has been taken back.
    Wrong(Vec<String>),
    Solved,
    GivenUp,
}

impl PuzzleState {
    pub(crate) fn new(source: PuzzleSource, spec: Spec) -> PuzzleState {
        let mut state = PuzzleState {
            source,
            puzzle: None,
            view: GameView::new(Game::new(spec), Seat::First),
            picker: Picker::default(),
            stage: Stage::Loading,
            asked: None,
            rating: None,
            accepted: 0,
            solution: Vec::new(),
        };
        state.ask_for_next();
        state
    }

    pub(crate) fn ask_for_next(&mut self) {
        (self.puzzle, self.stage) = (None, Stage::Loading);
        self.asked = Some(match &self.source {
            PuzzleSource::Game(spec) => Request::new_puzzle(Some(spec.to_string()), None),
            PuzzleSource::Mistakes(drill) => Request::new_mistakes(drill.game_id),
        });
    }

    /// Asks for the first that has not been seen. A game is reviewed only once they have run out.
    pub(crate) fn on_mistakes(&mut self, ids: Vec<String>, unreviewed: &[Uuid]) {
        let PuzzleSource::Mistakes(drill) = &mut self.source else { return };
        drill.count = ids.len();
        let game = unreviewed.iter().find(|id| !drill.reviewed.contains(id));
        (self.stage, self.asked) = match (ids.into_iter().find(|id| !drill.seen.contains(id)), game)
        {
            (Some(id), _) => {
                drill.seen.push(id.clone());
                (Stage::Loading, Some(Request::new_puzzle(None, Some(id))))
            }
            (None, Some(&game)) => {
                drill.reviewed.push(game);
                (Stage::Reviewing { done: 0, total: 0 }, Some(Request::new_review(game)))
            }
            (None, None) => (Stage::Finished, None),
        };
    }

    pub(crate) fn on_puzzle(&mut self, puzzle: Puzzle) {
        let game = match puzzle.position.at.replay() {
            Ok(game) => game,
            Err(cause) => {
                return self
                    .refused(t!("this client cannot show it: {cause}", cause = translated(cause)));
            }
        };
        (self.accepted, self.rating) = (game.plies().len(), puzzle.your_rating);
        (self.view, self.picker) = (GameView::new(game.clone(), game.turn()), Picker::default());
        (self.puzzle, self.stage, self.asked) = (Some(puzzle), Stage::Begun, None);
        self.position_changed();
    }

    /// How many moves lead to the puzzle's position.
    pub(crate) fn start(&self) -> usize {
        self.puzzle.as_ref().map_or(0, |puzzle| puzzle.position.at.moves.len())
    }

    pub(crate) fn solver(&self) -> Seat {
        self.view.game.plies().get(self.start()).map_or(self.view.game.turn(), |ply| ply.seat)
    }

    pub(crate) fn is_open(&self) -> bool {
        matches!(self.stage, Stage::Begun | Stage::Right | Stage::Wrong(_))
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::GivenUp)
    }

    pub(crate) fn may_move(&self) -> bool {
        self.is_open() && self.asked.is_none()
    }

    fn moves_since(&self, ply: usize) -> Vec<String> {
        self.view.game.plies()[ply..].iter().map(|ply| ply.text.clone()).collect()
    }

    fn position_changed(&mut self) {
        (self.view.shown, self.view.viewed_ply) = (self.view.game.plies().len(), None);
        self.picker.clear();
        self.picker.reset_cursor(&self.view.game);
    }

    /// Any moves of our turn, or none of them. Once it is whole, the server is asked about it.
    pub(crate) fn play(&mut self, text: &str) -> Result<(), String> {
        let (mut game, solver) = (self.view.game.clone(), self.solver());
        for text in split_turn(&self.view.game, text) {
            if game.turn() != solver {
                return Err(t!("that is more than one turn").into());
            }
            game.play(&text).map_err(|cause| cause.to_string())?;
        }
        let is_whole = game.turn() != solver || game.outcome().is_some();
        self.view.game = game;
        self.position_changed();
        let id = self.puzzle.as_ref().filter(|_| is_whole).map(|puzzle| puzzle.puzzle_id.clone());
        self.asked = id.map(|id| Request::new_solve(id, self.moves_since(self.start())));
        Ok(())
    }

    /// Takes back what is not known to be right. False if there is nothing.
    pub(crate) fn take_back(&mut self) -> bool {
        let has_moved = self.view.game.plies().len() > self.accepted;
        self.view.game.rewind(self.accepted);
        self.position_changed();
        has_moved
    }

    pub(crate) fn refused(&mut self, why: String) {
        self.asked = None;
        if self.is_open() {
            self.take_back();
        } else {
            self.stage = Stage::Missing(why);
        }
    }

    fn play_turns(game: &mut Game, turns: &[Advice]) {
        turns.iter().flat_map(|turn| &turn.moves).all(|text| game.play(text).is_ok());
    }

    pub(crate) fn on_attempt(&mut self, attempt: Attempt) {
        let Attempt { verdict, reply, solution, rating, .. } = attempt;
        (self.asked, self.rating, self.solution) = (None, rating.or(self.rating), solution);
        self.stage = match verdict {
            Verdict::Wrong => Stage::Wrong(self.moves_since(self.accepted)),
            Verdict::Right => Stage::Right,
            Verdict::Solved => Stage::Solved,
            Verdict::GivenUp => Stage::GivenUp,
        };
        match verdict {
            Verdict::Wrong => self.view.game.rewind(self.accepted),
            Verdict::GivenUp => self.view.game = self.solved(),
            Verdict::Right | Verdict::Solved => {
                Self::play_turns(&mut self.view.game, reply.as_slice())
            }
        }
        self.accepted = self.view.game.plies().len();
        self.position_changed();
        if verdict == Verdict::GivenUp {
            self.view.go_to_ply(self.start());
        }
    }

    fn solved(&self) -> Game {
        let mut game = self.view.game.at_ply(self.start());
        Self::play_turns(&mut game, &self.solution);
        game
    }

    /// What is on the board, with the solution and the game's own mistake as variations.
    pub(crate) fn record(&self) -> Record {
        let mut record = Record::new(self.view.game.clone());
        let mut played = self.view.game.at_ply(self.start());
        Self::play_turns(&mut played, self.puzzle.as_ref().map_or(&[], |it| it.played.as_slice()));
        record.annotations = record.tree();
        for game in [self.solved(), played] {
            record.annotations.add_line(Tree::ROOT, game.plies());
        }
        record
    }
}
