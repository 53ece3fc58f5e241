//! The lobby's latest chat.

use gridhall_protocol::{ChatLine, Refusal};

use super::Store;
use super::columns::{Statements, json, to_json};
use crate::room::Person;

/// How many lines are kept.
pub(crate) const LOBBY_CHAT_KEPT: usize = 50;

impl Store {
    /// Oldest first.
    pub(crate) async fn lobby_chat(&self) -> Result<Vec<ChatLine>, Refusal> {
        self.read(|db| {
            db.all("SELECT person, text FROM lobby_chat ORDER BY id", [], |row| {
                let from = (&json::<Person>(row, 0)?).into();
                Ok(ChatLine { from, text: row.get(1)?, aside: false })
            })
        })
        .await
    }

    pub(crate) async fn save_lobby_chat(&self, line: &ChatLine) -> Result<(), Refusal> {
        let values = (to_json(&Person::from(&line.from)), line.text.clone());
        self.write(move |db| {
            db.run("INSERT INTO lobby_chat (person, text) VALUES (?1, ?2)", values)?;
            let last_to_go = db.last_insert_rowid() - LOBBY_CHAT_KEPT as i64;
            db.run("DELETE FROM lobby_chat WHERE id <= ?1", [last_to_go]).map(drop)
        })
        .await
    }
}
