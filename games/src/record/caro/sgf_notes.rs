//! Notes and tags as SGF's properties, both ways.

use super::parsed_game::from_top;
use super::sgf_syntax::{Property, value};
use crate::Cell;
use crate::record::note::{Note, clean_comment};

/// The properties that stand for PDN's marks 1 to 6.
const MARKS: [(&str, &str); 6] =
    [("TE", "1"), ("BM", "1"), ("TE", "2"), ("BM", "2"), ("IT", ""), ("DO", "")];
/// Our own property, for any other mark.
const MARK: &str = "XN";
/// Our own property, for a tag whose name no property can have: `XT[WhiteElo:1800]`.
const TAG: &str = "XT";

/// The properties that say what the game is and how it went, which no note or tag holds.
const OF_THE_GAME: &str = "FF GM CA SZ RU EV PC DT RO PB PW RE XR XL XS XC B W AB AW AE PL";
const OF_A_NOTE: &str = "C TE BM IT DO XN XT AR CR";

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known.eq_ignore_ascii_case(name))
}

/// Whether a property belongs in a note or among the tags.
pub(super) fn is_annotation(property: &Property) -> bool {
    !property.name.is_empty() && !is_among(OF_THE_GAME, property.name)
}

/// The name and the value of a property that no note has a field for.
pub(super) fn as_tag(property: &Property) -> Option<(String, String)> {
    let text = clean_comment(&property.text());
    match text.split_once(':').filter(|_| property.is(TAG)) {
        Some((name, text)) => Some((name.into(), text.into())),
        None if is_among(OF_A_NOTE, property.name) => None,
        None => Some((property.name.to_ascii_uppercase(), text)),
    }
}

pub(super) fn add_to_note(note: &mut Note, property: &Property, size: u8) {
    let text = property.value.trim();
    let (from, to) = text.split_once(':').unwrap_or((text, text));
    let ends = parse_point(from, size).ok().zip(parse_point(to, size).ok());
    let mark = |degree: &str| {
        let is_it =
            |&(name, value): &(&str, &str)| property.is(name) && ["", degree].contains(&value);
        MARKS.iter().position(is_it).map(|index| index as u8 + 1)
    };
    match (property.name.to_ascii_uppercase().as_str(), ends) {
        ("C", _) => note.say(&property.text()),
        ("AR", Some((from, to))) => note.arrows.push([from, to]),
        ("CR", Some((from, to))) if from.distance(to) <= 1 => {
            note.arrows.extend(rectangle(from, to).map(|cell| [cell; 2]));
        }
        // A few bytes for each larger rectangle would make hundreds of circles.
        ("CR", Some(_)) => note.properties.push(("CR".into(), text.into())),
        (MARK, _) => text.parse().into_iter().for_each(|mark| note.mark(mark)),
        _ => match mark(if text == "2" { "2" } else { "1" }) {
            Some(mark) => note.mark(mark),
            None => note.properties.extend(as_tag(property)),
        },
    }
}

pub(super) fn note_text(note: &Note, size: u8) -> String {
    let mark = |(index, &mark): (usize, &u8)| match MARKS.get(usize::from(mark).wrapping_sub(1)) {
        Some(&(name, value)) if index == 0 => (name, value.to_owned()),
        _ => (MARK, mark.to_string()),
    };
    let mut properties: Vec<_> = note.marks.iter().enumerate().map(mark).collect();
    let on_board = |cells: &&[Cell; 2]| cells.iter().all(|it| it.row < size && it.column < size);
    let (circles, arrows): (Vec<&[Cell; 2]>, Vec<_>) =
        note.arrows.iter().filter(on_board).partition(|[from, to]| from == to);
    let ends = |cells: &[Cell; 2]| cells.map(|cell| point(cell, size));
    properties.extend(arrows.into_iter().map(|it| ("AR", ends(it).join(":"))));
    properties.extend(circles.into_iter().map(|it| ("CR", point(it[0], size))));
    properties.extend(Some(("C", clean_comment(&note.comment))).filter(|it| !it.1.is_empty()));
    joined(&properties, "") + &tags_text(&note.properties, "")
}

/// `gap` goes before each name.
pub(super) fn tags_text(tags: &[(String, String)], gap: &str) -> String {
    let is_name = |name: &str| {
        let is_taken = is_among(OF_THE_GAME, name) || is_among(OF_A_NOTE, name) && name != "CR";
        !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase()) && !is_taken
    };
    let mut properties = Vec::new();
    for (name, text) in tags {
        properties.push(match is_name(name) {
            true => (name.as_str(), clean_comment(text)),
            false => (TAG, clean_comment(&format!("{name}:{text}"))),
        });
    }
    joined(&properties, gap)
}

/// A node has each name once, with all its values after it.
fn joined(properties: &[(&str, String)], gap: &str) -> String {
    let run = |run: &[(&str, String)]| {
        format!("{gap}{}{}", run[0].0, run.iter().map(|it| value(&it.1)).collect::<String>())
    };
    properties.chunk_by(|a, b| a.0 == b.0).map(run).collect()
}

pub(super) fn point(cell: Cell, size: u8) -> String {
    format!("{}{}", cell.letter(), char::from(b'a' + size - 1 - cell.row))
}

/// The cells of the rectangle that has these opposite corners, row by row from the bottom left.
pub(super) fn rectangle(a: Cell, b: Cell) -> impl Iterator<Item = Cell> {
    let span = |a: u8, b: u8| a.min(b)..=a.max(b);
    let row = move |row| span(a.column, b.column).map(move |column| Cell::new(column, row));
    span(a.row, b.row).flat_map(row)
}

/// Two letters, or a cell as some gomoku programs write it.
pub(super) fn parse_point(text: &str, size: u8) -> Result<Cell, String> {
    let index = |letter: u8| i64::from(letter.to_ascii_lowercase() - b'a');
    match (text.as_bytes(), Cell::parse(text)) {
        (_, Some(cell)) => {
            from_top(cell.column.into(), i64::from(size) - 1 - i64::from(cell.row), size)
        }
        (&[x, y], _) if x.is_ascii_alphabetic() && y.is_ascii_alphabetic() => {
            from_top(index(x), index(y), size)
        }
        ([], _) => Err("caro has no pass".into()),
        _ => Err("a point is two letters, such as hh".into()),
    }
}
