//! Tournaments' events, and keeping in step with them the tables that find a tournament.

use gridhall_protocol::tournament::{TournamentStatus, TournamentSummary};
use gridhall_protocol::{ErrorCode, PlayerId, Refusal, RoomCode};
use uuid::Uuid;

use crate::store::{Db, Result, Row, Store, Time, to_json};
use crate::tournaments::state::{Entry, Event, Settings, Tournament};

const MAX_UNFINISHED: i64 = 20;
const MAX_IN_SEASON: usize = 100;

/// Where a tournament's stored commits end. The next goes on from it, or not at all.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Head {
    pub(crate) generation: i64,
    pub(crate) commits: i64,
}

/// More of a tournament's events and all that follows from them, to be stored together or not at all.
pub(crate) struct Commit {
    base: Head,
    at: Time,
    events: String,
    summary: TournamentSummary,
    deadline: Option<Time>,
    starts_at: Option<i64>,
    new_games: Vec<Uuid>,
    /// Those that are no longer due.
    old_games: Vec<Uuid>,
    /// Those who are new to it, or whose being involved has changed.
    players: Vec<(PlayerId, bool)>,
    /// Each line's entrant, rank and points. Given when they may have changed.
    results: Option<Vec<(Entry, usize, f64)>>,
}

impl Commit {
    /// `before` is `None` for the first.
    pub(crate) fn new(
        (before, head): (Option<&Tournament>, Head),
        at: Time,
        events: &[Event],
        after: &Tournament,
    ) -> Commit {
        let (were_due, are_due) =
            (before.map(Tournament::due_games).unwrap_or_default(), after.due_games());
        let (had, has) = (before.map(Tournament::players).unwrap_or_default(), after.players());
        let gone =
            had.keys().filter(|player| !has.contains_key(player)).map(|&player| (player, false));
        let changed = has.iter().filter(|&(player, now)| had.get(player) != Some(now));
        let is_finished = |state: &Tournament| state.status() == TournamentStatus::Finished;
        let results = match is_finished(after) {
            true => {
                let lines = after.standings().into_iter();
                Some(
                    lines.map(|it| (after.entry(it.entrant).clone(), it.rank, it.points)).collect(),
                )
            }
            false => before.is_some_and(is_finished).then(Vec::new),
        };
        Commit {
            base: head,
            at,
            events: to_json(&events),
            summary: after.summary(),
            deadline: after.deadline(),
            starts_at: after.starts_by_itself_at().map(|at| at as i64),
            new_games: are_due.keys().filter(|id| !were_due.contains_key(id)).copied().collect(),
            old_games: were_due.keys().filter(|id| !are_due.contains_key(id)).copied().collect(),
            players: changed.map(|(&player, &now)| (player, now)).chain(gone).collect(),
            results,
        }
    }

    /// False if another has come first.
    fn perform(&self, db: &Db) -> Result<bool> {
        let (id, Head { generation, commits }) = (self.summary.tournament_id, self.base);
        let advance =
            "UPDATE tournaments SET commits = commits + 1, summary = $4, due = $5, starts = $6
                       WHERE id = $1 AND generation = $2 AND commits = $3";
        let summary = to_json(&self.summary);
        if db.run(advance, (id, generation, commits, summary, self.deadline, self.starts_at))? == 0
        {
            return Ok(false);
        }
        let append = "INSERT INTO tournament_commits VALUES ($1, $2, $3, $4)";
        db.run(append, (id, commits + 1, self.at, &self.events))?;
        for &game in &self.new_games {
            db.run("INSERT INTO tournament_games VALUES ($1, $2, TRUE, NULL, NULL)", [game, id])?;
        }
        for &game in &self.old_games {
            // One that is being played stays until its room has been closed.
            let delete = "DELETE FROM tournament_games WHERE id = $1 AND (code IS NULL OR result IS NOT NULL)";
            if db.run(delete, [game])? == 0 {
                db.run("UPDATE tournament_games SET pending = TRUE WHERE id = $1", [game])?;
            }
        }
        for &(player, is_involved) in &self.players {
            let save = "INSERT INTO tournament_players VALUES ($1, $2, $3)
                        ON CONFLICT (tournament, player) DO UPDATE SET involved = $3";
            db.run(save, (id, player, is_involved))?;
        }
        self.results.iter().try_for_each(|results| self.replace_results(db, results))?;
        Ok(true)
    }

    fn replace_results(&self, db: &Db, results: &[(Entry, usize, f64)]) -> Result<()> {
        let id = self.summary.tournament_id;
        let finished = match (self.summary.status, self.summary.round) {
            (TournamentStatus::Finished, 0) => "0",
            (TournamentStatus::Finished, _) => {
                "coalesce(finished, (SELECT coalesce(max(finished), 0) + 1 FROM tournaments))"
            }
            _ => "NULL",
        };
        db.run(&format!("UPDATE tournaments SET finished = {finished} WHERE id = $1"), [id])?;
        db.run("DELETE FROM tournament_results WHERE tournament = $1", [id])?;
        for (line, (entry, rank, points)) in (0i64..).zip(results) {
            let values =
                (id, entry.id, line, *rank as i64, *points, entry.name(), entry.is_house_bot());
            db.run("INSERT INTO tournament_results VALUES ($1, $2, $3, $4, $5, $6, $7)", values)?;
        }
        Ok(())
    }
}

impl Store {
    /// It joins the season of that name that its creator has, if that is as public as it is.
    pub(crate) async fn add_tournament(&self, settings: Settings) -> Result<Uuid, Refusal> {
        let (id, now) = (Uuid::new_v4(), self.now());
        self.write_serialised(move |db| {
            let mut settings = settings.clone();
            if let Some(message) = join_season(db, &mut settings)?.or(too_many_unfinished(db, &settings)?) {
                return Ok(Err(Refusal::new(ErrorCode::RateLimited, message)));
            }
            let insert = "INSERT INTO tournaments (id, number, creator, public, season)
                          VALUES ($1, (SELECT coalesce(max(number), 0) + 1 FROM tournaments), $2, $3, $4)";
            let season = settings.season.as_ref().map(|season| season.0);
            db.run(insert, (id, settings.creator, settings.public, season))?;
            let (state, created) = (Tournament::new(id, settings.clone()), Event::Created(settings.into()));
            Commit::new((None, Head::default()), now, &[created], &state).perform(db)?;
            Ok(Ok(id))
        })
        .await?
    }

    /// False if another has come first, and then nothing is stored.
    pub(crate) async fn commit_to_tournament(&self, commit: Commit) -> Result<bool, Refusal> {
        self.write_serialised(move |db| commit.perform(db)).await
    }

    /// For a game that is no longer due, once its room has been closed.
    pub(crate) async fn forget_tournament_game(&self, game: Uuid) -> Result<(), Refusal> {
        let delete = "DELETE FROM tournament_games WHERE id = $1";
        self.write_serialised(move |db| db.run(delete, [game]).map(drop)).await
    }

    /// Gives the rooms of its games in play, or `None` if there is no such tournament. Its finished
    /// games stay.
    pub(crate) async fn delete_tournament(
        &self,
        id: Uuid,
    ) -> Result<Option<Vec<RoomCode>>, Refusal> {
        let query = "SELECT code FROM tournament_games
                     WHERE tournament = $1 AND code IS NOT NULL AND result IS NULL";
        self.write_serialised(move |db| {
            let codes = db.all(query, [id], Row::one)?;
            Ok((db.run("DELETE FROM tournaments WHERE id = $1", [id])? > 0).then_some(codes))
        })
        .await
    }
}

fn too_many_unfinished(db: &Db, settings: &Settings) -> Result<Option<String>> {
    let query = "SELECT count(*) FROM tournaments WHERE creator = $1 AND finished IS NULL";
    let is_full = db.first(query, [settings.creator], Row::one)? >= Some(MAX_UNFINISHED);
    Ok(is_full.then(|| format!("you have {MAX_UNFINISHED} unfinished tournaments; end one first")))
}

/// Gives the reason if it cannot.
fn join_season(db: &Db, settings: &mut Settings) -> Result<Option<String>> {
    let Some((id, name)) = &mut settings.season else { return Ok(None) };
    let query = "SELECT summary FROM tournaments
                 WHERE creator = $1 AND public = $2 AND season IS NOT NULL AND coalesce(finished, 1) > 0";
    let earlier: Vec<TournamentSummary> =
        db.all(query, (settings.creator, settings.public), |row| row.json(0))?;
    let seasons = earlier.into_iter().filter_map(|summary| summary.season);
    let same: Vec<_> = seasons.filter(|it| it.name.to_lowercase() == name.to_lowercase()).collect();
    if let Some(season) = same.first() {
        (*id, *name) = (season.season_id, season.name.clone());
    }
    Ok((same.len() >= MAX_IN_SEASON)
        .then(|| format!("a season has at most {MAX_IN_SEASON} tournaments")))
}
