//! The latest chat of the lobby and of each room.

use gridhall_protocol::{ChatLine, PlayerId, Refusal};

use super::sql::{Result, Row, to_json};
use super::{Head, Store};
use crate::room::Person;

/// How many lines are kept: of the lobby, of a room's players, and of its watchers.
pub(crate) const CHAT_KEPT: usize = 50;

impl Store {
    /// Oldest first.
    pub(crate) async fn lobby_chat(&self) -> Result<Vec<ChatLine>, Refusal> {
        self.read(|db| db.all("SELECT person, text, FALSE FROM lobby_chat ORDER BY id", (), line))
            .await
    }

    pub(crate) async fn save_lobby_chat(&self, line: &ChatLine) -> Result<(), Refusal> {
        let (player, person, text) = columns(line);
        let insert = "INSERT INTO lobby_chat (player, person, text) VALUES (?1, ?2, ?3)";
        let trim = "DELETE FROM lobby_chat
                    WHERE id NOT IN (SELECT id FROM lobby_chat ORDER BY id DESC LIMIT ?1)";
        self.write_in_turn(move |db| {
            db.run(insert, (player, &person, &text))?;
            db.run(trim, [CHAT_KEPT as i64]).map(drop)
        })
        .await
    }

    /// The players' and the watchers' together, oldest first.
    pub(crate) async fn room_chat(&self, head: Head) -> Result<Vec<ChatLine>, Refusal> {
        let latest = |aside| {
            format!(
                "SELECT id FROM room_chat WHERE room = ?1 AND aside = {aside} ORDER BY id DESC LIMIT ?2"
            )
        };
        let query = format!(
            "SELECT person, text, aside FROM room_chat
             WHERE room = ?1 AND (id IN ({}) OR id IN ({})) ORDER BY id",
            latest(true),
            latest(false)
        );
        self.read(move |db| db.all(&query, [head.room, CHAT_KEPT as i64], line)).await
    }

    pub(crate) async fn save_room_chat(&self, head: Head, line: &ChatLine) -> Result<(), Refusal> {
        let ((player, person, text), aside) = (columns(line), line.aside);
        let insert =
            "INSERT INTO room_chat (room, aside, player, person, text) VALUES (?1, ?2, ?3, ?4, ?5)";
        let trim = "DELETE FROM room_chat WHERE room = ?1 AND aside = ?2 AND id NOT IN (
                        SELECT id FROM room_chat WHERE room = ?1 AND aside = ?2
                        ORDER BY id DESC LIMIT ?3)";
        self.write(move |db| {
            db.run(insert, (head.room, aside, player, &person, &text))?;
            db.run(trim, (head.room, aside, CHAT_KEPT as i64)).map(drop)
        })
        .await
    }

    pub(crate) async fn erase_room_chat(&self, head: Head, of: PlayerId) -> Result<(), Refusal> {
        let delete = "DELETE FROM room_chat WHERE room = ?1 AND player = ?2";
        self.write(move |db| db.run(delete, (head.room, of)).map(drop)).await
    }
}

fn columns(line: &ChatLine) -> (PlayerId, String, String) {
    (line.from.id, to_json(&Person::from(&line.from)), line.text.clone())
}

fn line(row: &Row) -> Result<ChatLine> {
    Ok(ChatLine::new((&row.json::<Person>(0)?).into(), row.get(1)?, row.get(2)?))
}
