//! Hub's positions and moves. A capture names its start, its end and then the pieces it takes,
//! where ours names its landing squares.

use gridhall_games::draughts::{Colour, Rules};
use gridhall_games::{Game, MoveError, Position, Spec, Trace, quoted};

const RULES: Rules = Rules::International;
pub(crate) const GAME: Spec = Spec::Draughts(RULES);
const SQUARES: usize = 50;

/// The side to move, then a letter for each square.
pub(super) fn write_position(game: &Game) -> String {
    let Game::Draughts(play) = game else { unreachable!("an entrant is checked against its game") };
    let board = play.position();
    let letter = |seat| if RULES.colour(seat) == Colour::White { 'W' } else { 'B' };
    let squares = (1..).map_while(|number| RULES.numbered(number));
    let squares = squares.map(|square| match board.piece(square.cell()) {
        Some(piece) if piece.king => letter(piece.seat),
        Some(piece) => letter(piece.seat).to_ascii_lowercase(),
        None => 'e',
    });
    std::iter::once(letter(board.turn())).chain(squares).collect()
}

pub(super) fn read_position(text: &str) -> Result<Game, Box<dyn std::error::Error>> {
    let (turn, squares) = text.split_at_checked(1).unwrap_or_default();
    if !matches!(turn, "W" | "B")
        || squares.len() != SQUARES
        || squares.contains(|c| !"wbWBe".contains(c))
    {
        return Err("a position is W or B, then w, b, W, B or e for each of 50 squares".into());
    }
    let [white, black] = ['W', 'B'].map(|side| {
        let own = (1..).zip(squares.chars()).filter(|(_, piece)| piece.eq_ignore_ascii_case(&side));
        let write = |(square, piece)| format!("{}{square}", if piece == side { "K" } else { "" });
        own.map(write).collect::<Vec<_>>().join(",")
    });
    Ok(Game::starting_at(GAME, Some(&format!("{turn}:W{white}:B{black}")))?)
}

/// The start, the end and the pieces taken, those in rising order.
fn squares(trace: &Trace) -> Vec<u8> {
    let cells = trace.path.first().into_iter().chain(trace.path.last()).chain(&trace.taken);
    in_order(cells.filter_map(|&cell| Some(RULES.number(RULES.square(cell)?))).collect())
}

fn in_order(mut squares: Vec<u8>) -> Vec<u8> {
    squares.get_mut(2..).unwrap_or_default().sort_unstable();
    squares
}

pub(super) fn write_move(trace: &Trace) -> String {
    let squares: Vec<_> = squares(trace).iter().map(u8::to_string).collect();
    squares.join(if trace.taken.is_empty() { "-" } else { "x" })
}

/// Our text for the legal move that Hub's `text` names.
pub(super) fn read_move(game: &Game, text: &str) -> Result<String, MoveError> {
    let named: Result<Vec<u8>, _> = text.split(['-', 'x']).map(str::parse).collect();
    let unreadable = |_| MoveError::Unreadable(format!("{} is not a move", quoted(text)));
    let named = in_order(named.map_err(unreadable)?);
    if named.len() == 2 {
        return game.check(text);
    }
    let fits = |own: &String| game.trace(own).is_ok_and(|trace| squares(&trace) == named);
    let illegal = || MoveError::Illegal("no legal capture takes those pieces".into());
    game.legal_moves().into_iter().find(fits).ok_or_else(illegal)
}
