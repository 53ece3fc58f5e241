//! A study as the client follows it.

use gridhall_games::record::Record;
use gridhall_protocol::training::{Analysis, Edit, Study};
use gridhall_protocol::{ChatLine, PlayerId, Uuid};

use crate::language::{t, translated};

pub(crate) struct StudyState {
    /// As the server last sent it.
    pub(crate) study: Study,
    /// The chapter on the owner's board, without our changes that the server has yet to send back.
    confirmed: Record,
    pub(crate) chat: Vec<ChatLine>,
    /// The chapter in which a follower looks around, away from the owner's board.
    pub(crate) browsed: Option<Uuid>,
    /// The one that they have asked for.
    pub(crate) wanted: Option<Uuid>,
    /// The chapters so far, while they are fetched for a file.
    pub(crate) export: Option<Vec<Record>>,
}

fn read(analysis: &Analysis) -> Result<Record, String> {
    analysis.record().map_err(|cause| {
        t!("this client cannot show that chapter: {cause}", cause = translated(cause))
    })
}

impl StudyState {
    pub(crate) fn new(mut study: Study) -> Result<StudyState, String> {
        let confirmed = read(&study.analysis.take().unwrap_or_default())?;
        let (chat, browsed, wanted, export) = Default::default();
        Ok(StudyState { study, confirmed, chat, browsed, wanted, export })
    }

    pub(crate) fn update(&mut self, mut study: Study) -> Result<(), String> {
        if let Some(analysis) = study.analysis.take() {
            self.confirmed = read(&analysis)?;
        }
        self.study = study;
        Ok(())
    }

    pub(crate) fn id(&self) -> Uuid {
        self.study.study_id
    }

    /// The one on our screen.
    pub(crate) fn chapter_id(&self) -> Uuid {
        self.browsed.unwrap_or(self.study.chapter_id)
    }

    /// Its number from 1, and its name.
    pub(crate) fn chapter(&self) -> Option<(usize, &str)> {
        let mut all = (1..).zip(&self.study.chapters);
        all.find(|(_, it)| it.chapter_id == self.chapter_id()).map(|(n, it)| (n, it.name.as_str()))
    }

    pub(crate) fn is_handed_to(&self, player: PlayerId) -> bool {
        self.study.handed_to.as_ref().is_some_and(|it| it.id == player)
    }

    /// The owner's board once `edits` are made, and the moves to its position.
    pub(crate) fn after<'a>(&self, edits: impl Iterator<Item = &'a Edit>) -> (Record, Vec<String>) {
        let board = (self.confirmed.clone(), self.study.moves.clone());
        edits.fold(board, |board, edit| edit.apply(&board.0).unwrap_or(board))
    }
}
