//! All of a player's games as records, a page at a time. Damaged ones are left out, and logged.

use std::collections::BTreeMap;

use gridhall_protocol::{Message, Player, RecordPart, Refusal};

use super::queries::Archive;
use super::store::HISTORY_PAGE;

/// A page ends with the first page of history that reaches either.
const MAX_GAMES: usize = 200;
const MAX_BYTES: usize = 200_000;

impl Archive<'_> {
    pub(crate) async fn own_records(
        self,
        player: &Player,
        mut next: Option<String>,
    ) -> Result<Message, Refusal> {
        let (mut files, mut games) = (BTreeMap::<String, String>::new(), 0);
        while games < MAX_GAMES && files.values().map(String::len).sum::<usize>() < MAX_BYTES {
            let page = self.history(player.clone(), true, next.as_deref()).await?;
            for game in &page.games {
                let Some(record) = self.readable_record(game.id).await? else { continue };
                let (family, extension) = (record.game.spec().family(), record.extension());
                let text = files.entry(format!("my-{family}-games.{extension}")).or_default();
                *text += &format!("{record}\n");
            }
            (games, next) = (games + HISTORY_PAGE, page.next);
            if next.is_none() {
                break;
            }
        }
        let parts = files.into_iter().map(|(file_name, text)| RecordPart { file_name, text });
        Ok(Message::MyRecords { parts: parts.collect(), next })
    }
}
