//! The lobby's latest chat.

use gridhall_protocol::{ChatLine, Refusal};

use crate::rooms::{CHAT_KEPT, chat_columns, read_chat_line};
use crate::store::Store;

impl Store {
    /// Oldest first.
    pub(crate) async fn lobby_chat(&self) -> Result<Vec<ChatLine>, Refusal> {
        self.read(|db| {
            db.all("SELECT person, text, FALSE FROM lobby_chat ORDER BY id", (), read_chat_line)
        })
        .await
    }

    pub(crate) async fn save_lobby_chat(&self, line: &ChatLine) -> Result<(), Refusal> {
        let (player, person, text) = chat_columns(line);
        let insert = "INSERT INTO lobby_chat (player, person, text) VALUES ($1, $2, $3)";
        let trim = "DELETE FROM lobby_chat
                    WHERE id NOT IN (SELECT id FROM lobby_chat ORDER BY id DESC LIMIT $1)";
        self.write_serialised(move |db| {
            db.run(insert, (player, &person, &text))?;
            db.run(trim, [CHAT_KEPT as i64]).map(drop)
        })
        .await
    }
}
