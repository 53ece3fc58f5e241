//! The lobby's latest chat.

use gridhall_protocol::{ChatLine, Refusal};

use super::Store;
use super::sql::to_json;
use crate::room::Person;

/// How many lines are kept.
pub(crate) const LOBBY_CHAT_KEPT: usize = 50;

impl Store {
    /// Oldest first.
    pub(crate) async fn lobby_chat(&self) -> Result<Vec<ChatLine>, Refusal> {
        self.read(|db| {
            db.all("SELECT person, text FROM lobby_chat ORDER BY id", (), |row| {
                let from = (&row.json::<Person>(0)?).into();
                Ok(ChatLine::new(from, row.get(1)?, false))
            })
        })
        .await
    }

    pub(crate) async fn save_lobby_chat(&self, line: &ChatLine) -> Result<(), Refusal> {
        let values = (line.from.id, to_json(&Person::from(&line.from)), line.text.clone());
        let trim = "DELETE FROM lobby_chat
                    WHERE id NOT IN (SELECT id FROM lobby_chat ORDER BY id DESC LIMIT ?1)";
        self.write_in_turn(move |db| {
            db.run("INSERT INTO lobby_chat (player, person, text) VALUES (?1, ?2, ?3)", values)?;
            db.run(trim, [LOBBY_CHAT_KEPT as i64]).map(drop)
        })
        .await
    }
}
