//! Reads SGF. A seat here stands for its usual colour, and `aa` is the top left cell.

use std::collections::HashSet;

use super::parsed_game::ParsedGame;
use super::sgf_notes::{add_to_note, as_tag, is_annotation, parse_point, rectangle};
use super::sgf_syntax::{Branch, Property, branches, starts_sgf};
use crate::caro::{Move, Rules};
use crate::error::quoted;
use crate::record::annotations::{Place, Variation};
use crate::record::cursor::Cursor;
use crate::record::parsed::{Header, RecordedMove};
use crate::record::{Record, RecordError, Verdict};
use crate::{Cell, PerSeat, Seat, Spec};

/// Each seat's letter.
pub(super) const COLOURS: PerSeat<&str> = PerSeat(["B", "W"]);
/// The reasons that a result can state, by their first letter.
pub(super) const REASONS: [(char, &str); 3] =
    [('R', "resign"), ('T', "timeout"), ('F', "abandoned")];
/// Our own property, for a reason that a result cannot state.
pub(super) const REASON: &str = "XR";
/// Our own property, for a game that both lost. To SGF that has no result.
pub(super) const BOTH_LOST: &str = "XL";
/// Our own property, for a choice in Swap2. It stands in the node of the stone before it.
pub(super) const CHOICE: &str = "XC";
/// Our own property, for the word that ends a set-up Swap2 position.
pub(super) const SIDES: &str = "XS";

pub(in crate::record) fn next_sgf(
    cursor: &mut Cursor,
    spec: Option<Spec>,
) -> Option<Result<Record, RecordError>> {
    loop {
        cursor.take_while(|c| c != '(');
        if starts_sgf(cursor.rest) {
            let line = cursor.line;
            return Some(
                branches(cursor).and_then(|all| parsed_game(&all, line, spec)?.finish(spec)),
            );
        }
        cursor.take_char()?;
    }
}

fn parsed_game<'a>(
    branches: &[Branch<'a>],
    line: usize,
    spec: Option<Spec>,
) -> Result<ParsedGame<'a>, RecordError> {
    let properties = &branches[0].properties;
    let find = |name: &str| properties.iter().find(|property| property.is(name));
    let text = |name: &str| find(name).map(Property::text).unwrap_or_default();
    if let Some(game) = find("GM").filter(|game| game.value.trim() != "4" && spec.is_none()) {
        let cause = format!("GM is {}, but caro and gomoku are GM[4]", quoted(game.value));
        return Err(RecordError::new(game.line, cause));
    }
    let usual = if let Some(Spec::Caro(rules)) = spec { rules } else { Rules::default() };
    let size = find("SZ").map_or(Ok(usual.size()), parse_size)?;
    let (result, reason) = parse_result(&text("RE"));
    let header = Header {
        players: PerSeat([text("PB"), text("PW")]),
        event: text("EV"),
        site: text("PC"),
        round: text("RO"),
        date: text("DT"),
        result: find(BOTH_LOST).map_or(result, |_| Verdict::BothLost),
        reason: find(REASON).map_or(reason.into(), Property::text),
        tags: properties.iter().filter_map(root_tag).collect(),
    };
    let (rules, sides) = (text("RU"), text(SIDES));
    let mut parsed_game =
        ParsedGame { line, size: Some(size), rules, sides, header, ..<_>::default() };
    let mut last_mover = None;
    for property in properties {
        parsed_game.place = property.place;
        add_play(&mut parsed_game, property, size, &mut last_mover)?;
    }
    add_annotations(&mut parsed_game, branches, size);
    Ok(parsed_game)
}

fn root_tag(property: &Property) -> Option<(String, String)> {
    (property.place <= 1 && is_annotation(property)).then(|| as_tag(property))?
}

fn add_annotations<'a>(parsed_game: &mut ParsedGame<'a>, branches: &[Branch<'a>], size: u8) {
    let annotations = &mut parsed_game.annotations;
    // For each branch, who had moved last as it began, and at each of its moves.
    let mut movers: Vec<Vec<(Place, Option<Seat>)>> = Vec::new();
    for (index, Branch { fork, properties }) in branches.iter().enumerate() {
        let mut last_mover = fork.and_then(|(parent, place)| {
            movers[parent][movers[parent].partition_point(|it| it.0 <= place) - 1].1
        });
        let (mut own, mut moves) = (vec![(0, last_mover)], Vec::new());
        for property in properties {
            let (Property { value, line, place, .. }, number) = (*property, moves.len() + 1);
            if let Some(text) = move_text(property, size, &mut last_mover) {
                moves.push(RecordedMove { text, original: value, line, number, place });
                own.push((place, last_mover));
            }
        }
        movers.push(own);
        if let Some((parent, place)) = *fork {
            let parent = parent.checked_sub(1);
            annotations.variations.push(Variation { parent, place, moves, ..Variation::default() });
        }
        for property in properties.iter().filter(|it| is_annotation(it) && root_tag(it).is_none()) {
            add_to_note(annotations.note(index.checked_sub(1), property.place), property, size);
        }
    }
}

/// What a property plays in a variation. One that is out of turn or sets stones up is no legal move.
fn move_text(property: &Property, size: u8, last_mover: &mut Option<Seat>) -> Option<String> {
    let (value, illegal) = (property.value.trim(), || format!("{}[..]", property.name));
    match seat_of(property.name) {
        Some(_) if is_no_move(value) => None,
        Some(seat) if last_mover.replace(seat) == Some(seat) => Some(illegal()),
        Some(_) => Some(parse_point(value, size).map_or_else(|_| illegal(), |it| it.to_string())),
        None if property.is(CHOICE) => Some(value.into()),
        None => is_setup(property).then(illegal),
    }
}

/// Whether it adds black or white stones, or empties cells.
fn is_setup(property: &Property) -> bool {
    ["AB", "AW", "AE"].iter().any(|name| property.is(name))
}

fn is_no_move(value: &str) -> bool {
    ["resign", "swap"].iter().any(|word| value.eq_ignore_ascii_case(word))
}

fn parse_size(property: &Property) -> Result<u8, RecordError> {
    let value = property.value.trim();
    let (width, height) = value.split_once(':').unwrap_or((value, value));
    let size = width.parse().ok().filter(|size| width == height && Rules::SIZES.contains(size));
    size.ok_or_else(|| {
        let (least, most) = Rules::SIZES.into_inner();
        let cause = format!("SZ is {}, but a board is square, {least} to {most}", quoted(value));
        RecordError::new(property.line, cause)
    })
}

fn parse_result(text: &str) -> (Verdict, &'static str) {
    let text = text.trim().to_ascii_uppercase();
    let (side, how) = text.split_once('+').unwrap_or((&text, ""));
    let reason = REASONS.into_iter().find(|&(letter, _)| how.starts_with(letter));
    match seat_of(side) {
        Some(seat) => (Verdict::Win(seat), reason.map_or("", |(_, name)| name)),
        None if matches!(side, "0" | "DRAW" | "JIGO") => (Verdict::Draw, ""),
        None if side == "0-0" => (Verdict::BothLost, ""),
        None => (Verdict::Unfinished, ""),
    }
}

fn seat_of(colour: &str) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|&seat| colour.eq_ignore_ascii_case(COLOURS[seat]))
}

/// Takes in a move, a choice, a set-up stone or the side to move, and passes over any other property.
fn add_play<'a>(
    parsed_game: &mut ParsedGame<'a>,
    property: &Property<'a>,
    size: u8,
    last_mover: &mut Option<Seat>,
) -> Result<(), RecordError> {
    let Property { name, value, line, .. } = *property;
    let value = value.trim();
    if let Some(seat) = seat_of(name) {
        if is_no_move(value) {
            return Ok(());
        }
        let first = *parsed_game.first_mover.get_or_insert(seat);
        let in_turn = seat == last_mover.replace(seat).map_or(first, |last| !last);
        let out_of_turn = || Err(format!("{} moves out of turn", COLOURS[seat]));
        parsed_game.push(
            if in_turn { parse_point(value, size) } else { out_of_turn() },
            value,
            line,
        )?;
    } else if is_setup(property) {
        let refuse =
            |cause: &str| RecordError::new(line, format!("{name}, {}: {cause}", quoted(value)));
        if !parsed_game.moves.is_empty() {
            return Err(refuse("stones are set up in mid-game"));
        }
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let corner = |text| parse_point(text, size).map_err(|cause| refuse(&cause));
        let cells = rectangle(corner(from)?, corner(to)?);
        match seat_of(&name[1..]) {
            Some(seat) => parsed_game.stones.extend(cells.map(|cell| (cell, seat))),
            None => {
                let emptied: HashSet<Cell> = cells.collect();
                parsed_game.stones.retain(|(cell, _)| !emptied.contains(cell));
            }
        }
        if parsed_game.stones.len() > usize::from(size).pow(2) {
            return Err(refuse("there are more stones than cells"));
        }
    } else if property.is(CHOICE) {
        let choice = Move::choice(value).ok_or_else(|| "a choice is black, white or two".into());
        parsed_game.push(choice, value, line)?;
    } else if property.is("PL") && parsed_game.moves.is_empty() {
        parsed_game.first_mover = seat_of(value);
    }
    Ok(())
}
