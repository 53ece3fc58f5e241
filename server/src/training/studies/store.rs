//! Studies, their chapters, chat and followers in the store.

use std::time::Duration;

use gridhall_protocol::training::{Analysis, Chapter, ListedStudy, Study};
use gridhall_protocol::{ChatLine, ErrorCode, Player, PlayerId, Refusal};
use uuid::Uuid;

use crate::players::read_player;
use crate::rooms::{CHAT_KEPT, chat_columns, read_chat_line};
use crate::store::{Db, Result, Row, Store, to_json, unix_seconds};

/// Of one account.
const MAX_STUDIES: i64 = 500;
const MAX_MEGABYTES: i64 = 50;
const MAX_FOLLOWERS_LISTED: u32 = 200;

/// A study without its chapters' moves.
pub(crate) struct StudyRow {
    pub(super) id: Uuid,
    pub(super) owner: Player,
    pub(super) name: String,
    pub(super) shared: bool,
    /// 0 until it is stored.
    version: i64,
    pub(super) chapters: Vec<Chapter>,
    pub(super) chapter: Uuid,
    pub(super) chapter_version: i64,
    pub(super) moves: Vec<String>,
    pub(super) handed_to: Option<Player>,
    pub(super) followers: Vec<Player>,
    /// Those whom the owner blocks.
    blocked: Vec<PlayerId>,
}

/// The first two are about the chapter on the board.
pub(crate) enum ChapterChange {
    Add { name: String, json: String },
    Replace(String),
    Rename(Uuid, String),
    Delete(Uuid),
}

impl StudyRow {
    pub(super) fn new(owner: Player, name: String) -> StudyRow {
        let (shared, version, chapters, chapter, chapter_version) = Default::default();
        let (id, (moves, handed_to, followers, blocked)) = (Uuid::new_v4(), Default::default());
        StudyRow {
            id,
            owner,
            name,
            shared,
            version,
            chapters,
            chapter,
            chapter_version,
            moves,
            handed_to,
            followers,
            blocked,
        }
    }

    pub(super) fn admits(&self, player: PlayerId) -> bool {
        player == self.owner.id || self.shared && !self.blocked.contains(&player)
    }

    pub(super) fn view(&self, site: &str) -> Study {
        Study {
            study_id: self.id,
            name: self.name.clone(),
            link: format!("{site}/study/{}", self.id),
            owner: self.owner.clone(),
            shared: self.shared,
            version: self.version as u64,
            chapters: self.chapters.clone(),
            chapter_id: self.chapter,
            moves: self.moves.clone(),
            analysis: None,
            handed_to: self.handed_to.clone(),
            followers: self.followers.iter().filter(|it| self.admits(it.id)).cloned().collect(),
        }
    }
}

/// A banned owner's is not found.
fn read_study(db: &Db, id: Uuid) -> Result<Option<StudyRow>> {
    let query = "SELECT owner, studies.name, shared, studies.version, chapter, chapters.version, moves, handed_to
                 FROM studies JOIN players ON players.id = owner JOIN chapters ON chapters.id = chapter
                 WHERE studies.id = $1 AND NOT banned";
    let Some(row) = db.first(query, [id], |row| Ok(Row(row.0.clone())))? else { return Ok(None) };
    let Some(owner) = read_player(db, row.get(0)?)? else { return Ok(None) };
    let chapters = "SELECT id, name FROM chapters WHERE study = $1 ORDER BY number";
    let followers = "SELECT DISTINCT player FROM study_followers WHERE study = $1 AND until > $2
                     ORDER BY player LIMIT $3";
    let followers = db.all(followers, (id, unix_seconds(), MAX_FOLLOWERS_LISTED), Row::one)?;
    let players = |ids: Vec<PlayerId>| -> Result<Vec<Player>> {
        ids.into_iter().filter_map(|id| read_player(db, id).transpose()).collect()
    };
    Ok(Some(StudyRow {
        id,
        blocked: db.all("SELECT blocked FROM blocks WHERE player = $1", [owner.id], Row::one)?,
        owner,
        name: row.get(1)?,
        shared: row.get(2)?,
        version: row.get(3)?,
        chapters: db.all(chapters, [id], |row| {
            Ok(Chapter { chapter_id: row.get(0)?, name: row.get(1)? })
        })?,
        chapter: row.get(4)?,
        chapter_version: row.get(5)?,
        moves: row.json(6)?,
        handed_to: players(row.get::<Option<_>>(7)?.into_iter().collect())?.pop(),
        followers: players(followers)?,
    }))
}

/// Refuses what would take an account past its limits. A chapter may always shrink.
fn check_quota(db: &Db, study: &StudyRow, json: &str) -> Result<Result<(), Refusal>> {
    let query = "SELECT count(DISTINCT study), CAST(coalesce(sum(bytes), 0) AS BIGINT)
                 FROM studies JOIN chapters ON study = studies.id WHERE owner = $1";
    let (studies, bytes): (i64, i64) =
        db.first(query, [study.owner.id], Row::pair)?.unwrap_or_default();
    let before = db.first("SELECT bytes FROM chapters WHERE id = $1", [study.chapter], Row::one)?;
    let growth = json.len() as i64 - before.unwrap_or(0i64);
    let limit = match study.version {
        0 if studies >= MAX_STUDIES => format!("{MAX_STUDIES} studies"),
        _ if growth > 0 && bytes + growth > MAX_MEGABYTES * 1_000_000 => {
            format!("{MAX_MEGABYTES} MB of studies")
        }
        _ => return Ok(Ok(())),
    };
    Ok(Err(Refusal::new(
        ErrorCode::TooLarge,
        format!("an account has at most {limit}; delete one first"),
    )))
}

fn save(
    db: &Db,
    study: &StudyRow,
    chapter: Option<&ChapterChange>,
) -> Result<Result<bool, Refusal>> {
    if let Some(ChapterChange::Add { json, .. } | ChapterChange::Replace(json)) = chapter
        && let Err(refusal) = check_quota(db, study, json)?
    {
        return Ok(Err(refusal));
    }
    let (id, version, moves) = (study.id, study.version + 1, to_json(&study.moves));
    let insert = "INSERT INTO studies SELECT $1, id, '', FALSE, 0, 0, $1, '', NULL FROM players WHERE id = $2";
    if study.version == 0 {
        db.run(insert, (id, study.owner.id))?;
    }
    let update = "UPDATE studies SET version = $2, name = $3, shared = $4, changed = $5, chapter = $6, moves = $7,
                      handed_to = (SELECT id FROM players WHERE id = $8)
                  WHERE id = $1 AND version + 1 = $2";
    let handed_to = study.handed_to.as_ref().map(|player| player.id);
    let values =
        (id, version, &study.name, study.shared, unix_seconds(), study.chapter, moves, handed_to);
    if db.run(update, values)? == 0 {
        return Ok(Ok(false));
    }
    match chapter {
        Some(ChapterChange::Add { name, json }) => db.run(
            "INSERT INTO chapters VALUES ($1, $2, $3, $3, $4, $5, $6)",
            (study.chapter, id, version, name, json.len() as i64, json),
        ),
        Some(ChapterChange::Replace(json)) => db.run(
            "UPDATE chapters SET version = $2, bytes = $3, json = $4 WHERE id = $1",
            (study.chapter, version, json.len() as i64, json),
        ),
        Some(ChapterChange::Rename(id, name)) => {
            db.run("UPDATE chapters SET name = $2 WHERE id = $1", (*id, name))
        }
        Some(ChapterChange::Delete(id)) => db.run("DELETE FROM chapters WHERE id = $1", [*id]),
        None => Ok(0),
    }
    .map(|_| Ok(true))
}

impl Store {
    pub(crate) async fn study(&self, id: Uuid) -> Result<Option<StudyRow>, Refusal> {
        self.read(move |db| read_study(db, id)).await
    }

    pub(crate) async fn chapter(&self, study: Uuid, id: Uuid) -> Result<Option<Analysis>, Refusal> {
        let query = "SELECT json FROM chapters WHERE study = $1 AND id = $2";
        self.read(move |db| db.first(query, [study, id], |row| row.json(0))).await
    }

    pub(crate) async fn studies_of(&self, owner: PlayerId) -> Result<Vec<ListedStudy>, Refusal> {
        let query = "SELECT id, name, shared, (SELECT count(*) FROM chapters WHERE study = studies.id), changed
                     FROM studies WHERE owner = $1 ORDER BY changed DESC";
        let read = |row: &Row| {
            let (study_id, name, shared, chapters) =
                (row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?);
            Ok(ListedStudy { study_id, name, shared, chapters, changed: row.get::<i64>(4)? as u64 })
        };
        self.read(move |db| db.all(query, [owner], read)).await
    }

    /// Gives its new version, or `None` if another change has come since it was read.
    pub(super) async fn save_study(
        &self,
        study: StudyRow,
        chapter: Option<ChapterChange>,
    ) -> Result<Option<u64>, Refusal> {
        let version = study.version as u64 + 1;
        let is_saved =
            self.write_serialised(move |db| save(db, &study, chapter.as_ref())).await??;
        Ok(is_saved.then_some(version))
    }

    /// False if they have no such study.
    pub(super) async fn delete_study(&self, id: Uuid, owner: PlayerId) -> Result<bool, Refusal> {
        let delete = "DELETE FROM studies WHERE id = $1 AND owner = $2";
        Ok(self.write_serialised(move |db| db.run(delete, (id, owner))).await? > 0)
    }

    pub(super) async fn study_chat(&self, id: Uuid) -> Result<Vec<ChatLine>, Refusal> {
        let query = "SELECT person, text, FALSE FROM study_chat WHERE study = $1 ORDER BY number";
        self.read(move |db| db.all(query, [id], read_chat_line)).await
    }

    pub(super) async fn save_study_chat(&self, id: Uuid, line: &ChatLine) -> Result<(), Refusal> {
        let (player, person, text) = chat_columns(line);
        let insert = "INSERT INTO study_chat
                      SELECT studies.id, (SELECT coalesce(max(number), 0) + 1 FROM study_chat WHERE study = $1),
                             players.id, $3, $4
                      FROM studies, players WHERE studies.id = $1 AND players.id = $2 RETURNING number";
        let trim = "DELETE FROM study_chat WHERE study = $1 AND number <= $2";
        self.write_serialised(move |db| {
            let number: Option<i64> = db.first(insert, (id, player, &person, &text), Row::one)?;
            db.run(trim, (id, number.unwrap_or_default() - CHAT_KEPT as i64)).map(drop)
        })
        .await
    }

    /// Lists these followers for so long from now, and forgets those whose time has run out.
    pub(super) async fn register_followers(
        &self,
        id: Uuid,
        followers: Vec<(i64, PlayerId)>,
        span: Duration,
    ) -> Result<(), Refusal> {
        let insert = "INSERT INTO study_followers SELECT studies.id, $2, players.id, $4 FROM studies, players
                      WHERE studies.id = $1 AND players.id = $3
                      ON CONFLICT (study, number) DO UPDATE SET until = excluded.until";
        let now = unix_seconds();
        self.write_serialised(move |db| {
            db.run("DELETE FROM study_followers WHERE study = $1 AND until < $2", (id, now))?;
            let until = now + span.as_secs() as i64;
            followers.iter().try_for_each(|&(number, player)| {
                db.run(insert, (id, number, player, until)).map(drop)
            })
        })
        .await
    }

    pub(super) async fn remove_follower(&self, id: Uuid, number: i64) -> Result<(), Refusal> {
        let delete = "DELETE FROM study_followers WHERE study = $1 AND number = $2";
        self.write_serialised(move |db| db.run(delete, (id, number)).map(drop)).await
    }
}
