//! What the tags mean.

use super::lexer::with_dashes;
use super::split::PdnGame;
use crate::draughts::Rules;
use crate::error::quoted;
use crate::record::parsed::Header;
use crate::record::{RecordError, Verdict};
use crate::{PerSeat, Seat, Spec};

/// The number that PDN gives these rules.
pub(super) fn game_type(rules: Rules) -> &'static str {
    match rules {
        Rules::International => "20",
        Rules::English => "21",
        Rules::Russian => "25",
        Rules::Brazilian => "26",
    }
}

/// The tag that names each seat's player.
pub(super) fn player_tags(spec: Spec) -> PerSeat<&'static str> {
    let black_starts = spec == Spec::Draughts(Rules::English);
    PerSeat(if black_starts { ["Black", "White"] } else { ["White", "Black"] })
}

/// The game that the tags name, if they do.
pub(super) fn spec(pdn: &PdnGame) -> Result<Option<Spec>, RecordError> {
    if let Some(value) = pdn.tag("gametype").filter(|&value| value != "?") {
        let number = value.split(',').next().unwrap_or(value).trim();
        let rules = Rules::ALL.iter().copied().find(|&rules| game_type(rules) == number);
        let known =
            Rules::ALL.iter().map(|&rules| format!("{} ({})", game_type(rules), rules.name()));
        let cause = || {
            format!(
                "GameType {} is none of {}",
                quoted(number),
                known.collect::<Vec<_>>().join(", ")
            )
        };
        return rules.map(|r| Some(r.into())).ok_or_else(|| pdn.tag_error("gametype", cause()));
    }
    let variant = pdn.tag("variant").unwrap_or_default().to_ascii_lowercase();
    if Spec::FAMILIES.iter().any(|&family| variant.split(':').next() == Some(family)) {
        return variant.parse().map(Some).map_err(|cause| pdn.tag_error("variant", cause));
    }
    Ok(Rules::ALL.iter().copied().find(|rules| variant.starts_with(rules.name())).map(Spec::from))
}

pub(super) fn header(pdn: &PdnGame, spec: Spec) -> Header {
    let text = |name: &str| pdn.tag(&name.to_ascii_lowercase()).unwrap_or_default().to_owned();
    let scores = [pdn.tag("result"), pdn.end];
    let reason = match text("termination") {
        reason if reason.eq_ignore_ascii_case("normal") => String::new(),
        reason if reason.eq_ignore_ascii_case("time forfeit") => "timeout".into(),
        reason => reason,
    };
    Header {
        players: PerSeat(player_tags(spec).0.map(text)),
        event: text("event"),
        date: text("date"),
        result: scores.into_iter().flatten().find_map(verdict).unwrap_or_default(),
        reason,
    }
}

/// A score gives the first seat's points first, also where that seat is Black. Where both sides
/// get points, as in `1-1` or `4-6`, the game was drawn.
fn verdict(score: &str) -> Option<Verdict> {
    let score = with_dashes(score);
    let (first, second) = score.split_once('-')?;
    let scored = |points: &str| points.contains(|c: char| c.is_numeric()).then(|| points != "0");
    match (scored(first)?, scored(second)?) {
        (true, true) => Some(Verdict::Draw),
        (true, false) => Some(Verdict::Win(Seat::First)),
        (false, true) => Some(Verdict::Win(Seat::Second)),
        (false, false) => None,
    }
}
