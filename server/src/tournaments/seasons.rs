//! The table that sums a season's tournaments.

use std::cmp::Reverse;
use std::collections::HashMap;

use gridhall_protocol::tournament::{Points, Season, SeasonStanding};
use gridhall_protocol::{ErrorCode, PlayerId, Refusal};
use uuid::Uuid;

use super::store::{ResultRow, season_results};
use crate::store::{Db, Result, Store};

const MAX_LISTED: usize = 500;

/// What tells one line of the table from another.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Player(PlayerId),
    /// In lower case, and whether it is a bot's.
    Name(String, bool),
}

/// Someone's first result, and their points in each tournament.
type Line = (ResultRow, Vec<Option<f64>>);

fn total((_, results): &Line) -> Points {
    results.iter().flatten().sum::<f64>().into()
}

impl Store {
    pub(crate) async fn season(&self, id: Uuid) -> Result<Season, Refusal> {
        let missing = || Refusal::new(ErrorCode::TournamentNotFound, "no season has that id");
        self.read(move |db| season(db, id)).await?.ok_or_else(missing)
    }
}

fn season(db: &Db, id: Uuid) -> Result<Option<Season>> {
    let (tournaments, results): (Vec<_>, Vec<_>) = season_results(db, id)?.into_iter().unzip();
    let Some(season) = tournaments.first().and_then(|first| first.season.clone()) else {
        return Ok(None);
    };
    let mut standings: Vec<SeasonStanding> = Vec::new();
    for (place, line) in (1..=MAX_LISTED).zip(lines(results)) {
        let (points, player) = (total(&line), line.0.player(db)?);
        let rank = standings
            .last()
            .filter(|above| above.points == points)
            .map_or(place, |above| above.rank);
        let results = line.1.into_iter().map(|points| points.map(Into::into)).collect();
        standings.push(SeasonStanding { rank, player, points, results });
    }
    Ok(Some(Season { season, tournaments, standings }))
}

/// Best first.
fn lines(tournaments: Vec<Vec<ResultRow>>) -> Vec<Line> {
    let (mut lines, mut places, count) = (Vec::<Line>::new(), HashMap::new(), tournaments.len());
    for (column, results) in tournaments.into_iter().enumerate() {
        for result in results {
            let named =
                result.name.as_ref().map(|name| Identity::Name(name.to_lowercase(), result.is_bot));
            let points = result.points;
            let place =
                *places.entry(named.unwrap_or(Identity::Player(result.id))).or_insert_with(|| {
                    lines.push((result, vec![None; count]));
                    lines.len() - 1
                });
            lines[place].1[column] = Some(points);
        }
    }
    lines.sort_by_cached_key(|line| Reverse(total(line)));
    lines
}
