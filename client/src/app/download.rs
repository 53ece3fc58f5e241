//! Saving all of the player's games, which come a page at a time.

use gridhall_protocol::{RecordPart, Request};

use super::{App, Effect, NoticeLevel};
use crate::language::t;

impl App {
    pub(super) fn download_games(&mut self) {
        if self.download.is_none() {
            self.download = Some(Default::default());
            self.notify(NoticeLevel::Info, t!("downloading…"));
            self.send(Request::new_my_records(None));
        }
    }

    pub(super) fn on_my_records(&mut self, parts: Vec<RecordPart>, next: Option<String>) {
        let Some(mut files) = self.download.take() else { return };
        for RecordPart { file_name, text } in parts {
            *files.entry(file_name).or_default() += &text;
        }
        if next.is_some() {
            self.download = Some(files);
            return self.send(Request::new_my_records(next));
        }
        if files.is_empty() {
            self.notify(NoticeLevel::Info, t!("you have no finished game yet"));
        }
        self.effects.extend(files.into_iter().map(|(name, text)| Effect::SaveFile { name, text }));
    }
}
