//! Listing tournaments and their results without loading them.

use gridhall_protocol::tournament::{ListedTournament, Placing, TournamentSummary};
use gridhall_protocol::{Player, PlayerId, Refusal};
use uuid::Uuid;

use crate::players::{names, read_player};
use crate::store::{Db, Result, Row, Store, parse_cursor};
use crate::tournaments::state::People;

const PAGE: usize = 20;
const MAX_UNFINISHED: i64 = 200;

/// Which tournaments a list has.
#[derive(Clone, Copy)]
pub(crate) enum Scope {
    Public,
    /// The public ones, and all that this player is involved in.
    SeenBy(PlayerId),
    /// The public ones that this player is involved in.
    Of(PlayerId),
}

/// A line of a finished tournament's standings.
pub(crate) struct ResultRow {
    pub(crate) id: PlayerId,
    /// Unless they are a guest or an account.
    pub(crate) name: Option<String>,
    pub(crate) is_bot: bool,
    pub(crate) points: f64,
}

const RESULT: &str =
    "SELECT player, name, bot, points FROM tournament_results WHERE tournament = $1";

impl ResultRow {
    fn read(row: &Row) -> Result<ResultRow> {
        Ok(ResultRow {
            id: row.get(0)?,
            name: row.get(1)?,
            is_bot: row.get(2)?,
            points: row.get(3)?,
        })
    }

    pub(crate) fn player(&self, db: &Db) -> Result<Player> {
        Ok(read_player(db, self.id)?.unwrap_or_else(|| match &self.name {
            Some(name) => People::stand_in(self.id, name, self.is_bot),
            None => names::deleted(self.id, self.is_bot),
        }))
    }
}

/// Oldest first, each with its results once it has finished.
pub(crate) fn season_results(
    db: &Db,
    season: Uuid,
) -> Result<Vec<(TournamentSummary, Vec<ResultRow>)>> {
    let query = "SELECT summary FROM tournaments WHERE season = $1 AND coalesce(finished, 1) > 0 ORDER BY number";
    let with_results = |summary: TournamentSummary| {
        let results =
            db.all(&format!("{RESULT} ORDER BY line"), [summary.tournament_id], ResultRow::read)?;
        Ok((summary, results))
    };
    db.all(query, [season], |row| row.json(0))?.into_iter().map(with_results).collect()
}

impl Store {
    /// A page, and the `next` of the one after it. The first also has the unfinished ones.
    pub(crate) async fn tournaments(
        &self,
        scope: Scope,
        next: Option<&str>,
    ) -> Result<(Vec<ListedTournament>, Option<String>), Refusal> {
        let next = parse_cursor(next)?;
        let (player, filter) = match scope {
            Scope::Public => (PlayerId(Uuid::nil()), "public"),
            Scope::SeenBy(player) => (player, "(public OR involved)"),
            Scope::Of(player) => (player, "public AND involved"),
        };
        let select = format!(
            "SELECT summary, coalesce(involved, FALSE), rank, points, finished FROM tournaments
             LEFT JOIN tournament_players AS entered ON entered.tournament = id AND entered.player = $1
             LEFT JOIN tournament_results AS placed ON placed.tournament = id AND placed.player = $1
             WHERE {filter}"
        );
        let unfinished =
            format!("{select} AND finished IS NULL ORDER BY 2 DESC, number DESC LIMIT $2");
        let finished =
            format!("{select} AND finished > 0 AND finished < $2 ORDER BY finished DESC LIMIT $3");
        self.read(move |db| {
            let mut page =
                db.all(&finished, (player, next.unwrap_or(i64::MAX), PAGE as i64 + 1), listed)?;
            let following = page.get(PAGE).and_then(|_| page[PAGE - 1].1);
            page.truncate(PAGE);
            for (tournament, _) in &mut page {
                let id = tournament.summary.tournament_id;
                let first = db.first(&format!("{RESULT} AND line = 0"), [id], ResultRow::read)?;
                tournament.winner = first.map(|first| first.player(db)).transpose()?;
            }
            if next.is_none() {
                page.splice(..0, db.all(&unfinished, (player, MAX_UNFINISHED), listed)?);
            }
            Ok((page.into_iter().map(|line| line.0).collect(), following.map(|it| it.to_string())))
        })
        .await
    }
}

/// With its place in the order of finishing.
fn listed(row: &Row) -> Result<(ListedTournament, Option<i64>)> {
    let placing = row.get::<Option<u32>>(2)?.zip(row.get::<Option<f64>>(3)?);
    let placing =
        placing.map(|(rank, points)| Placing { rank: rank as usize, points: points.into() });
    Ok((
        ListedTournament { summary: row.json(0)?, involved: row.get(1)?, placing, winner: None },
        row.get(4)?,
    ))
}
