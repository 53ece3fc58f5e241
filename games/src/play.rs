use crate::{MoveError, Outcome, Position, Reason, Seat, Trace};

/// A move that was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    /// Who played it.
    pub seat: Seat,
    /// Its canonical text.
    pub text: String,
}

/// A game under way: a position, the moves that led to it, and checked play.
#[derive(Clone, Debug)]
pub struct Play<P: Position> {
    position: P,
    plies: Vec<Ply>,
    steps: Vec<(P::Move, P::Undo)>,
    /// The hash before each move.
    earlier: Vec<u64>,
    outcome: Option<Outcome>,
}

impl<P: Position> Play<P> {
    /// A game that starts from `position`.
    pub(crate) fn new(position: P) -> Self {
        let outcome = position.outcome();
        Play { position, plies: Vec::new(), steps: Vec::new(), earlier: Vec::new(), outcome }
    }

    /// The position now.
    pub fn position(&self) -> &P {
        &self.position
    }

    /// The moves so far, as text.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The moves so far.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = P::Move> + ExactSizeIterator {
        self.steps.iter().map(|&(mv, _)| mv)
    }

    /// The hash of each earlier position, oldest first.
    pub fn earlier_hashes(&self) -> &[u64] {
        &self.earlier
    }

    /// How the game has ended, by any rule.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The legal moves; none once the game is over.
    pub fn legal_moves(&self) -> Vec<P::Move> {
        let mut moves = Vec::new();
        if self.outcome.is_none() {
            self.position.generate(&mut moves);
        }
        moves
    }

    /// The legal move that `text` names.
    pub fn check(&self, text: &str) -> Result<P::Move, MoveError> {
        match self.outcome {
            Some(_) => Err(MoveError::GameOver),
            None => self.position.parse_move(text.trim()),
        }
    }

    /// Plays a move of the current position's own making, even past a draw by repetition or move
    /// limit.
    pub fn push(&mut self, mv: P::Move) -> &Ply {
        self.plies.push(Ply { seat: self.position.turn(), text: self.position.move_text(mv) });
        self.earlier.push(self.position.hash());
        self.steps.push((mv, self.position.play(mv)));
        self.update_outcome();
        &self.plies[self.plies.len() - 1]
    }

    /// Takes back the last move.
    pub fn undo(&mut self) -> Option<Ply> {
        let (mv, undo) = self.steps.pop()?;
        self.position.undo(mv, undo);
        self.earlier.pop();
        self.update_outcome();
        self.plies.pop()
    }

    /// Where the last move went.
    pub(crate) fn last_trace(&self) -> Option<Trace> {
        let &(mv, undo) = self.steps.last()?;
        let mut before = self.position.clone();
        before.undo(mv, undo);
        Some(before.trace(mv))
    }

    fn update_outcome(&mut self) {
        let repeated = || self.is_third_occurrence().then_some(Outcome::draw(Reason::Repetition));
        self.outcome = self.position.outcome().or_else(repeated);
    }

    fn is_third_occurrence(&self) -> bool {
        // Move limits end a game long before a position this old could return. The bound keeps a
        // record that plays on past them linear.
        const MEMORY: usize = 200;
        let hash = self.position.hash();
        let recent = self.earlier.iter().rev().take(MEMORY);
        P::REPETITION_DRAWS && recent.filter(|&&earlier| earlier == hash).count() >= 2
    }
}
