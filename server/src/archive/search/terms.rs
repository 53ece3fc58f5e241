//! What a game is found by. A term's text and its hash are a stored format.

use std::ops::RangeInclusive;

use gridhall_games::{Game, Spec, quoted};
use gridhall_protocol::training::PositionRef;
use gridhall_protocol::{Ending, ErrorCode, PlayerId, Refusal, Search, SeatIndex};
use sha2::{Digest, Sha256};

use crate::archive::finished::{GameFacts, Side};
use crate::archive::game_view::{self, UNKNOWN};

const ANY: &str = "any";
/// Of a name.
const MAX_WORDS: usize = 8;
/// The bits of a place that hold a game's number, which may be negative.
const NUMBER_BITS: u32 = 36;

/// Who may find a game: one of its players, or with `None` anyone.
pub(super) type Audience = Option<PlayerId>;

pub(super) fn hash(audience: Audience, term: &str) -> i64 {
    let audience = audience.map(|player| player.0).unwrap_or_default();
    let digest = Sha256::new_with_prefix(audience).chain_update(term).finalize();
    i64::from_be_bytes(std::array::from_fn(|index| digest[index]))
}

pub(super) fn audiences(facts: &GameFacts) -> Vec<Audience> {
    let mut players: Vec<_> = facts.players().filter(|it| !it.0.is_nil()).map(Some).collect();
    players.dedup();
    match (facts.is_unplayed(), facts.is_listed()) {
        (true, _) => Vec::new(),
        (false, true) => vec![None],
        (false, false) => players,
    }
}

/// A date as the number YYYYMMDD, with `unknown` for a part that it lacks.
fn day(date: &str, unknown: i64) -> Option<i64> {
    let mut parts: Vec<&str> = date.trim().split(['-', '.', '/']).collect();
    if parts.last().is_some_and(|last| last.len() == 4) {
        // With the year last, the order of the rest is not known.
        parts.drain(..parts.len() - 1);
    }
    let year = parts[0].parse().ok().filter(|year| (1000..=9999).contains(year))?;
    let part = |index: usize| parts.get(index)?.parse().ok().filter(|it| (1..=31).contains(it));
    Some(
        [1, 2].into_iter().fold(year, |day: i64, index| day * 100 + part(index).unwrap_or(unknown)),
    )
}

pub(super) fn day_of(facts: &GameFacts) -> i64 {
    let date = facts.imported.as_ref().map(|origin| origin.date.clone());
    day(&date.unwrap_or_else(|| game_view::date(facts.unix_seconds)), 0).unwrap_or(0)
}

/// What games are ordered by: the day, and then the number.
pub(super) fn place(day: i64, number: i64) -> i64 {
    (day << NUMBER_BITS) + number + (1 << (NUMBER_BITS - 1))
}

pub(super) fn number_at(place: i64) -> i64 {
    place % (1 << NUMBER_BITS) - (1 << (NUMBER_BITS - 1))
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|it| !it.is_empty());
    words.take(MAX_WORDS).map(str::to_lowercase).collect()
}

fn result_term(winner: Option<SeatIndex>) -> String {
    winner.map_or("drawn".into(), |seat| format!("won by seat {}", seat.index()))
}

pub(super) fn position_term(game: &Game) -> String {
    format!("position {} {}", game.spec(), game.position_text())
}

/// All but those of its positions.
pub(super) fn terms_of(facts: &GameFacts) -> Vec<String> {
    let family = facts.family();
    let mut terms = vec![ANY.into(), format!("family {family}"), format!("spec {}", facts.spec)];
    terms.extend((facts.reason != UNKNOWN).then(|| result_term(facts.winner)));
    terms.extend(words(facts.event().unwrap_or_default()).iter().map(|it| format!("event {it}")));
    for (seat, side) in SeatIndex::BOTH.into_iter().zip(&facts.sides) {
        let keys = match side {
            Side::Player { id, .. } if id.is_nil() => Vec::new(),
            Side::Player { id, .. } => vec![id.to_string()],
            Side::HouseBot(name) | Side::Named(name) => words(name),
        };
        let ending = facts.winner.map(|winner| if winner == seat { "winner" } else { "loser" });
        for role in ["player"].into_iter().chain(ending) {
            terms.extend(keys.iter().map(|key| format!("{role} {key}")));
        }
    }
    terms
}

/// A search as terms.
pub(in crate::archive) struct Filter {
    /// A game must have all the terms of one of these.
    pub(super) choices: Vec<Vec<String>>,
    pub(super) days: RangeInclusive<i64>,
}

fn bad(message: impl Into<String>) -> Refusal {
    Refusal::new(ErrorCode::BadMessage, message)
}

fn given(text: &Option<String>) -> Option<&str> {
    text.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

fn bound(date: &Option<String>, unknown: i64) -> Result<Option<i64>, Refusal> {
    let is_plain = |date: &&str| {
        let whole = format!("{date}{}", "0000-01-01".get(date.len()..).unwrap_or_default());
        matches!(date.len(), 4 | 7 | 10) && whole.parse::<jiff::civil::Date>().is_ok()
    };
    let refusal =
        |date| bad(format!("{} is no date such as 2026-03-31, 2026-03 or 2026", quoted(date)));
    let parse = |date| {
        Some(date).filter(is_plain).and_then(|it| day(it, unknown)).ok_or_else(|| refusal(date))
    };
    given(date).map(parse).transpose()
}

impl Filter {
    /// `account` is the one whose username the search gives as its player, if there is one.
    pub(in crate::archive) fn new(
        search: &Search,
        account: Option<PlayerId>,
    ) -> Result<Filter, Refusal> {
        let named = |text: &str| Some(words(text)).filter(|words| !words.is_empty());
        let mut terms = Vec::new();
        if let Some(event) = given(&search.event) {
            let words = named(event).ok_or_else(|| bad("an event needs a letter or a digit"))?;
            terms.extend(words.iter().map(|word| format!("event {word}")));
        }
        terms.extend(game_term(search)?);
        let mut role = "player";
        match search.result {
            Some(Ending::First) => terms.push(result_term(Some(SeatIndex::Zero))),
            Some(Ending::Second) => terms.push(result_term(Some(SeatIndex::One))),
            Some(Ending::Draw) => terms.push(result_term(None)),
            Some(Ending::Won) => role = "winner",
            Some(Ending::Lost) => role = "loser",
            None => {}
        }
        let choices = match given(&search.player) {
            Some(player) => {
                let keys =
                    account.map(|id| vec![id.0.to_string()]).into_iter().chain(named(player));
                let with = |keys: Vec<String>| {
                    keys.iter().map(|key| format!("{role} {key}")).chain(terms.clone()).collect()
                };
                keys.map(with).collect()
            }
            None if role != "player" => return Err(bad("to have won or lost takes a `player`")),
            None if terms.is_empty() => vec![vec![ANY.into()]],
            None => vec![terms],
        };
        let (from, to) = (bound(&search.from, 0)?, bound(&search.to, 99)?);
        // A game without a date is before no day.
        Ok(Filter {
            choices,
            days: from.unwrap_or(i64::from(to.is_some()))..=to.unwrap_or(99_999_999),
        })
    }

    /// For a filter without a position.
    pub(in crate::archive) fn admits(&self, facts: &GameFacts) -> bool {
        let own = terms_of(facts);
        self.days.contains(&day_of(facts))
            && self.choices.iter().any(|terms| terms.iter().all(|term| own.contains(term)))
    }
}

fn game_term(Search { game, start, moves, .. }: &Search) -> Result<Option<String>, Refusal> {
    let term = match (given(game), start.is_some() || moves.is_some()) {
        (None, false) => return Ok(None),
        (None, true) => return Err(bad("a position needs its `game`")),
        (Some(game), true) => {
            let (start, moves) = (start.clone(), moves.clone().unwrap_or_default());
            position_term(&PositionRef { game: game.into(), start, moves }.replay()?)
        }
        (Some(game), false) => {
            let spec = game.parse::<Spec>();
            let spec = spec.map_err(|cause| Refusal::new(ErrorCode::BadGame, cause.to_string()))?;
            if game.contains(':') {
                format!("spec {spec}")
            } else {
                format!("family {}", spec.family())
            }
        }
    };
    Ok(Some(term))
}
