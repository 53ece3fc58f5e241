//! Making a study, and changing one.

use gridhall_protocol::training::{Analysis, Edit, EditKind, NewChapter};
use gridhall_protocol::{ErrorCode, Message, PlayerId, Refusal, text};
use uuid::Uuid;

use super::store::{ChapterChange, StudyRow};
use super::{Studies, no_such_chapter, no_such_study};
use crate::players::Connection;
use crate::store::to_json;
use crate::training::board::off_the_runtime;

const MAX_CHAPTERS: usize = 64;
/// How often a change is decided anew, when another has come first.
const TRIES: usize = 8;

#[derive(Clone)]
pub(crate) enum StudyChange {
    Edit(Uuid, Box<Edit>),
    Settings { name: Option<String>, shared: Option<bool> },
    HandOver(Option<PlayerId>),
    AddChapter(Box<NewChapter>),
    RenameChapter(Uuid, String),
    DeleteChapter(Uuid),
}

/// Checks a chapter, and puts it on the board.
async fn add_chapter(study: &mut StudyRow, chapter: NewChapter) -> Result<ChapterChange, Refusal> {
    let name = text::title(&chapter.name)?;
    let json = off_the_runtime(move || {
        chapter.analysis.check_size()?;
        let canonical = Analysis::from(&chapter.analysis.record()?);
        canonical.check_size().map(|()| to_json(&canonical))
    });
    (study.chapter, study.moves) = (Uuid::new_v4(), Vec::new());
    Ok(ChapterChange::Add { name, json: json.await? })
}

impl Studies {
    pub(crate) async fn create(
        &self,
        owner: &Connection,
        name: &str,
        chapter: NewChapter,
    ) -> Result<Uuid, Refusal> {
        owner.require_account("a study")?;
        let mut study = StudyRow::new(owner.player(), text::title(name)?);
        let (id, chapter) = (study.id, add_chapter(&mut study, chapter).await?);
        self.store.save_study(study, Some(chapter)).await.map(|_| id)
    }

    pub(crate) async fn delete(&self, owner: &Connection, id: Uuid) -> Result<(), Refusal> {
        self.store.delete_study(id, owner.id).await?.then_some(()).ok_or_else(no_such_study)?;
        self.announce(id);
        Ok(())
    }

    pub(crate) async fn change(
        &self,
        from: &Connection,
        study_id: Uuid,
        change: StudyChange,
    ) -> Result<(), Refusal> {
        for _ in 0..TRIES {
            let mut study = self.read_for(from, study_id).await?;
            allow(&study, from.id, &change)?;
            let chapter = self.decide(&mut study, change.clone()).await?;
            if let Some(version) = self.store.save_study(study, chapter).await? {
                from.send(&Message::StudySaved { study_id, version });
                self.announce(study_id);
                return Ok(());
            }
        }
        Err(Refusal::new(ErrorCode::Unavailable, "the study keeps changing; try again"))
    }

    /// Changes `study` itself, and gives what is to become of a chapter.
    async fn decide(
        &self,
        study: &mut StudyRow,
        change: StudyChange,
    ) -> Result<Option<ChapterChange>, Refusal> {
        let index_of = |id| {
            study.chapters.iter().position(|it| it.chapter_id == id).ok_or_else(no_such_chapter)
        };
        Ok(match change {
            StudyChange::Edit(chapter, edit) => {
                let before =
                    self.store.chapter(study.id, chapter).await?.ok_or_else(no_such_chapter)?;
                let edited = off_the_runtime(move || {
                    let (record, moves) = edit.apply(&before.record()?)?;
                    let after = Analysis::from(&record);
                    Ok(((after != before).then(|| to_json(&after)), moves))
                });
                let json;
                (study.chapter, (json, study.moves)) = (chapter, edited.await?);
                json.map(ChapterChange::Replace)
            }
            StudyChange::Settings { name, shared } => {
                study.name = name.as_deref().map_or(Ok(study.name.clone()), text::title)?;
                study.shared = shared.unwrap_or(study.shared);
                study.handed_to.take_if(|_| !study.shared);
                None
            }
            StudyChange::HandOver(player) => {
                let follower = |id| study.followers.iter().find(|it| it.id == id).cloned();
                let gone =
                    || Refusal::new(ErrorCode::PlayerNotFound, "they do not follow the study");
                study.handed_to = player.map(|id| follower(id).ok_or_else(gone)).transpose()?;
                None
            }
            StudyChange::AddChapter(_) if study.chapters.len() >= MAX_CHAPTERS => {
                let message = format!("a study has at most {MAX_CHAPTERS} chapters");
                return Err(Refusal::new(ErrorCode::TooLarge, message));
            }
            StudyChange::AddChapter(chapter) => Some(add_chapter(study, *chapter).await?),
            StudyChange::RenameChapter(id, name) => {
                Some(ChapterChange::Rename(index_of(id).map(|_| id)?, text::title(&name)?))
            }
            StudyChange::DeleteChapter(id) => {
                let index = index_of(id)?;
                let next = study.chapters.get(if index > 0 { index - 1 } else { 1 });
                let next = next.ok_or_else(|| {
                    Refusal::new(ErrorCode::NotAllowed, "a study keeps its last chapter")
                })?;
                if study.chapter == id {
                    (study.chapter, study.moves) = (next.chapter_id, Vec::new());
                }
                Some(ChapterChange::Delete(id))
            }
        })
    }
}

fn allow(study: &StudyRow, player: PlayerId, change: &StudyChange) -> Result<(), Refusal> {
    let has_the_move = study.handed_to.as_ref().is_some_and(|it| it.id == player);
    match change {
        _ if study.owner.id == player => Ok(()),
        StudyChange::Edit(id, edit)
            if has_the_move && edit.what == EditKind::Play && *id == study.chapter =>
        {
            Ok(())
        }
        _ => Err(Refusal::new(ErrorCode::NotAllowed, "only the study's owner can do that")),
    }
}
