//! All of a player's games as records, a page at a time. Damaged ones are left out, and logged.

use std::collections::BTreeMap;

use gridhall_protocol::{Message, Player, RecordPart, Refusal};

use super::queries::Archive;
use crate::store::parse_cursor;

/// A page ends with the first game that reaches either.
const MAX_GAMES: usize = 200;
const MAX_BYTES: usize = 200_000;

impl Archive<'_> {
    pub(crate) async fn own_records(
        self,
        player: &Player,
        next: Option<String>,
    ) -> Result<Message, Refusal> {
        let (mut files, mut next) =
            (BTreeMap::<String, String>::new(), parse_cursor(next.as_deref())?);
        for _ in 0..MAX_GAMES {
            // One at a time, since a few annotated games can fill a connection's buffer.
            let games;
            (games, next) = self.0.history(player.id, true, next, 1).await?;
            if let Some(game) = games.first()
                && let Some(record) = self.readable_record(game.id).await?
            {
                let (family, extension) = (record.game.spec().family(), record.extension());
                let text = files.entry(format!("my-{family}-games.{extension}")).or_default();
                *text += &format!("{record}\n");
            }
            if next.is_none() || files.values().map(String::len).sum::<usize>() >= MAX_BYTES {
                break;
            }
        }
        let parts = files.into_iter().map(|(file_name, text)| RecordPart { file_name, text });
        Ok(Message::MyRecords { parts: parts.collect(), next: next.map(|next| next.to_string()) })
    }
}
