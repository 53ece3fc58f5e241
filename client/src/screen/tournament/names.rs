//! The typed or pasted names of people who play over the board.

use gridhall_protocol::text;
use gridhall_protocol::tournament::NewEntrant;

use crate::language::{t, translated};

/// Between two people. A pasted line break becomes one.
pub(crate) const SEPARATOR: &str = ";";

/// Each name may be followed by a rating, also as the next field of a spreadsheet's row.
pub(crate) fn parse_names(typed: &str) -> Result<Vec<NewEntrant>, String> {
    let mut people: Vec<NewEntrant> = Vec::new();
    for field in typed.split(SEPARATOR).map(bare).filter(|field| !field.is_empty()) {
        let (rest, last) = field.rsplit_once([' ', ',']).unwrap_or(("", field));
        let (name, rating) = rating(last).map_or((field, None), |it| (bare(rest), Some(it)));
        match people.last_mut() {
            Some(person) if name.is_empty() && person.rating.is_none() => person.rating = rating,
            _ if name.is_empty() => return Err(t!("the rating {field} follows no name", field)),
            _ => {
                let name =
                    text::title(name).map_err(|why| format!("{}: {field}", translated(why)))?;
                people.push(NewEntrant::new(name, rating));
            }
        }
    }
    Ok(people)
}

/// Without the quotes and the empty cells that a spreadsheet puts around it.
fn bare(field: &str) -> &str {
    field.trim_matches(|symbol| text::is_invisible(symbol) || matches!(symbol, '"' | ','))
}

/// A shorter number is part of a name, as in "Team 2".
fn rating(word: &str) -> Option<u16> {
    word.trim_matches(['(', ')', '"']).parse().ok().filter(|it| (100..10_000).contains(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_reads_the_same_however_it_was_written() {
        let people = [("Nowak, Ola", Some(1820)), ("Team 2", None)];
        let people = people.map(|(name, rating)| NewEntrant::new(name.into(), rating));
        for typed in [
            "Nowak, Ola 1820; Team 2",
            "\u{feff}\"Nowak, Ola\",1820;;Team 2,;",
            "Nowak, Ola;1820;Team\u{a0}2",
            " Nowak,  Ola (1820) ;\"Team 2\",\"\"",
        ] {
            assert_eq!(parse_names(typed).unwrap(), people, "{typed}");
        }
    }

    #[test]
    fn a_bad_list_names_its_cause() {
        let long = "x".repeat(61);
        for (typed, cause) in [("1820", "no name"), (&long, "60")] {
            assert!(parse_names(typed).unwrap_err().contains(cause), "{typed}");
        }
    }
}
