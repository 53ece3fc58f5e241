use super::budget::Budget;
use super::score::Score;

/// How far there is left to search, in fractions of a turn.
pub(crate) type Depth = i32;

/// One side's turn.
pub(crate) const PLY: Depth = 4;

/// A turn worth searching.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate<M> {
    pub(crate) mv: M,
    /// What the table, killers and history know it by. A clash only spoils the order.
    pub(crate) id: u16,
    /// Higher is tried first. History adds up to 2,048 either way.
    pub(crate) rank: i32,
    /// Whether it is never pruned or reduced for coming late.
    pub(crate) sharp: bool,
}

/// A game's pruning and reduction parameters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pruning {
    /// The most that a score is expected to fall for each turn searched.
    pub(crate) margin: Score,
    /// The most that it is expected to rise, if that is known.
    pub(crate) razor: Option<Score>,
    /// Whether a move is nearly always better than none, so that passing tests a position.
    pub(crate) passes: bool,
    /// How far above beta a shallow search must come to stand for one of `n` turns, if that is
    /// known: `probcut.0 + probcut.1 * n`.
    pub(crate) probcut: Option<(Score, Score)>,
    /// Whether ranks are learned odds, so that a move far down them deserves less.
    pub(crate) trusts_ranks: bool,
    /// Quiet moves tried with `n` turns left: `breadth.0 + breadth.1 * n * n`.
    pub(crate) breadth: (usize, usize),
    /// Moves searched in full before the rest are reduced.
    pub(crate) unreduced: usize,
    /// Move `m` of `n` turns is reduced by `reduction.0 + reduction.1 * ln m * ln n / 4`.
    pub(crate) reduction: (Depth, Depth),
    /// The rank that a killer move gains.
    pub(crate) killer: i32,
    /// Whether a thread leaves for last a move that another is searching.
    pub(crate) defers: bool,
}

impl Pruning {
    /// What a game's own settings start from.
    pub(crate) const CAUTIOUS: Pruning = Pruning {
        margin: 100,
        razor: None,
        passes: false,
        probcut: None,
        trusts_ranks: false,
        breadth: (usize::MAX, 0),
        unreduced: 3,
        reduction: (2, 9),
        killer: 400,
        defers: false,
    };
}

/// A position as the search sees it. Every move is a whole turn, so the sides alternate. Each
/// thread of a search has a clone, in which the same moves can be played.
pub(crate) trait Searchable: Clone + Send {
    type Move: Copy + Send;

    fn pruning(&self) -> Pruning;

    fn hash(&self) -> u64;

    /// The hash once `mv` is played, if that is quick to tell. It only saves waiting for memory.
    fn hash_after(&self, _mv: Self::Move) -> Option<u64> {
        None
    }

    /// The result, if it is certain without searching.
    fn terminal_score(&mut self) -> Option<Score>;

    /// Whether the position is too unsettled to evaluate, so that search goes on past its depth.
    /// Asked only after [`Searchable::terminal_score`] gave nothing.
    fn is_forced(&self) -> bool {
        false
    }

    /// Whether the side to move must see to a threat, so that search may go on for one more turn.
    /// Asked only after [`Searchable::terminal_score`] gave nothing.
    fn is_threatened(&self) -> bool {
        false
    }

    /// An estimate, within `MAX_ESTIMATE`. Asked only after [`Searchable::terminal_score`] gave
    /// nothing.
    fn evaluate(&mut self) -> Score;

    /// A win found by the game's own narrow search.
    fn prove_win(&mut self, _budget: &mut Budget<'_>) -> Option<Score> {
        None
    }

    /// Appends the moves worth searching: at least one, unless the game is over.
    fn generate(&mut self, moves: &mut Vec<Candidate<Self::Move>>);

    /// The same for a selective search of this `depth`, in a game with too many to list.
    fn generate_for(&mut self, _depth: Depth, moves: &mut Vec<Candidate<Self::Move>>) {
        self.generate(moves);
    }

    /// The depth that a move uses up when it is one of `choices`.
    fn cost(&self, choices: usize) -> Depth {
        if choices == 1 { 0 } else { PLY }
    }

    fn play(&mut self, mv: Self::Move);

    /// Takes back `mv`, the last move played.
    fn undo(&mut self, mv: Self::Move);

    /// Gives the turn to the other side, or back. Asked only of a game whose pruning `passes`.
    fn pass(&mut self) {}
}
