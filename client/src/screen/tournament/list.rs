//! A page of the server's tournaments, or of one player's.

use gridhall_protocol::tournament::{ListedTournament, TournamentStatus};
use gridhall_protocol::{Player, Request};
use jiff::tz::TimeZone;

use crate::labels::{self, tournament as words};
use crate::language::t;
use crate::screen::{Action, Item, item};

#[derive(Default)]
pub(crate) struct TournamentList {
    /// Whose results these are.
    pub(crate) player: Option<Player>,
    /// The paging cursor of each page after the first, up to this one.
    pub(crate) cursors: Vec<String>,
    /// Running, coming and past. `None` until they have come.
    pub(crate) tournaments: Option<Vec<ListedTournament>>,
    pub(crate) next: Option<String>,
}

impl TournamentList {
    pub(crate) fn request(&self) -> Request {
        let username = self.player.as_ref().map(|player| player.name.clone());
        Request::new_tournaments(username, self.cursors.last().cloned())
    }

    pub(crate) fn fill(&mut self, mut tournaments: Vec<ListedTournament>, next: Option<String>) {
        tournaments.sort_by_key(|it| match it.summary.status {
            TournamentStatus::Running => 0,
            TournamentStatus::Open => 1,
            TournamentStatus::Finished => 2,
        });
        (self.tournaments, self.next) = (Some(tournaments), next);
    }

    pub(crate) fn all(&self) -> &[ListedTournament] {
        self.tournaments.as_deref().unwrap_or_default()
    }

    pub(crate) fn items(&self, zone: &TimeZone) -> Vec<Item> {
        self.all().iter().map(|listed| self.item(listed, zone)).collect()
    }

    fn item(&self, listed: &ListedTournament, zone: &TimeZone) -> Item {
        let it = &listed.summary;
        let when = match (it.status, it.starts_at) {
            (TournamentStatus::Open, Some(at)) => labels::date_and_time(at, zone),
            (TournamentStatus::Finished, Some(at)) if it.round > 0 => labels::date(at, zone),
            _ => words::progress(it),
        };
        let note = match listed.placing {
            Some(own) => t!(
                "{place} of {entrants} · {when}",
                place = words::ordinal(own.rank),
                entrants = it.entrants,
                when
            ),
            None if listed.involved && self.player.is_none() => t!("yours · {when}", when),
            None => when,
        };
        Item {
            note,
            ..item(&it.name, words::system(it.system), Action::Tournament(it.tournament_id))
        }
    }

    /// What a row has no room for.
    pub(crate) fn about(&self, index: usize) -> Option<String> {
        let ListedTournament { summary, placing, winner, .. } = self.all().get(index)?;
        let parts = [
            Some(words::settings(summary)),
            Some(match placing {
                Some(placing) => words::placing(*placing, summary.entrants),
                None => words::entrants(summary),
            }),
            winner.as_ref().map(|winner| t!("won by {name}", name = labels::player(winner))),
        ];
        Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
    }
}
