use gridhall_games::{Game, Spec, caro, record};

/// What is wrong with a file of openings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpeningsError {
    /// A line is not the start of a game.
    #[error("line {0}: {1}")]
    Line(usize, String),
    /// It is not text.
    #[error(transparent)]
    NotText(#[from] record::RecordError),
    /// No line has a move.
    #[error("it has no openings")]
    Empty,
}

pub(super) fn parse(spec: Spec, file: &[u8]) -> Result<Vec<Game>, OpeningsError> {
    let mut openings = Vec::new();
    for (number, line) in (1..).zip(record::decode(file)?.lines()) {
        let line = line.split_once('#').map_or(line, |(moves, _)| moves).trim();
        if !line.is_empty() {
            openings.push(opening(spec, line).map_err(|cause| OpeningsError::Line(number, cause))?);
        }
    }
    if openings.is_empty() { Err(OpeningsError::Empty) } else { Ok(openings) }
}

fn opening(spec: Spec, line: &str) -> Result<Game, String> {
    let words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    let offsets: Result<Vec<i8>, _> = words.clone().map(str::parse).collect();
    let moves = match (spec, offsets) {
        (Spec::Caro(rules), Ok(offsets)) => cells(rules, &offsets)?,
        (Spec::Caro(_), Err(_)) => words.flat_map(split_cells).collect(),
        _ => words.map(str::to_owned).collect(),
    };
    let game = Game::replay(spec, None, moves).map_err(|cause| cause.to_string())?;
    match game.outcome() {
        Some(_) => Err("these moves end the game".into()),
        None => Ok(game),
    }
}

/// Cells may follow each other without a gap, as in c-gomoku-cli's `d3e5f6d7`.
fn split_cells(word: &str) -> impl Iterator<Item = String> {
    let cells = word.as_bytes().chunk_by(|a, b| !(a.is_ascii_digit() && b.is_ascii_alphabetic()));
    cells.map(|cell| String::from_utf8_lossy(cell).into())
}

/// Gomocup counts right and down from the centre.
fn cells(rules: caro::Rules, offsets: &[i8]) -> Result<Vec<String>, String> {
    let (pairs, []) = offsets.as_chunks() else {
        return Err("the last offset has an x and no y".into());
    };
    let (centre, size) = (rules.centre(), rules.size());
    let cell = |&[x, y]: &[i8; 2]| match centre.offset((x, y.saturating_neg()), size, size) {
        Some(cell) => Ok(cell.to_string()),
        None => Err(format!("the offset {x},{y} is off the board")),
    };
    pairs.iter().map(cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(file: impl AsRef<[u8]>) -> Result<Vec<String>, String> {
        let games =
            parse("caro".parse().unwrap(), file.as_ref()).map_err(|error| error.to_string())?;
        Ok(games.iter().map(|game| game.plies().iter().map(|ply| &*ply.text).collect()).collect())
    }

    #[test]
    fn moves_and_offsets_are_read_however_the_file_was_saved() {
        let text = "\u{feff}H8 i9\r\n\r\n# a note\ra1,\tb2 # another\n0,0, -7,7, 1,-2\nd3E15f6 d7";
        assert_eq!(read(text).unwrap(), ["h8i9", "a1b2", "h8a1i10", "d3e15f6d7"]);
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(utf16), read(text));
    }

    #[test]
    fn errors_name_their_line() {
        for (text, error) in [
            ("h8\r\n\r\nh8 h8", "line 3: move 2: h8 is already taken"),
            ("d3e5d3", "line 1: move 3: d3 is already taken"),
            ("0,0, 8,0", "line 1: the offset 8,0 is off the board"),
            ("0,0, 1", "line 1: the last offset has an x and no y"),
            ("a1 b1 a2 b2 a3 b3 a4 b4 a5", "line 1: these moves end the game"),
            ("# nothing\n", "it has no openings"),
        ] {
            assert_eq!(read(text).unwrap_err(), error);
        }
    }
}
