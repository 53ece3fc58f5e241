//! The latest chat of each tournament.

use std::collections::HashSet;

use gridhall_protocol::{ChatLine, PlayerId, Refusal};
use uuid::Uuid;

use crate::rooms::{CHAT_KEPT, chat_columns, read_chat_line};
use crate::store::{Db, Result, Row, Store};

pub(super) fn lines_after(db: &Db, id: Uuid, number: i64) -> Result<Vec<(i64, ChatLine)>> {
    let query = "SELECT person, text, FALSE, number FROM tournament_chat
                 WHERE tournament = $1 AND number > $2 ORDER BY number";
    db.all(query, (id, number), |row| Ok((row.get(3)?, read_chat_line(row)?)))
}

impl Store {
    /// Gives the tournaments that had such lines. Their followers then get the whole chat again.
    pub(crate) async fn delete_tournament_chat(
        &self,
        player: PlayerId,
        text: Option<String>,
    ) -> Result<HashSet<Uuid>, Refusal> {
        let delete = "DELETE FROM tournament_chat WHERE player = $1 AND text = coalesce($2, text)
                      RETURNING tournament";
        self.write_serialised(move |db| {
            let ids = HashSet::from_iter(db.all(delete, (player, text.as_ref()), Row::one)?);
            for &id in &ids {
                db.run("UPDATE tournaments SET generation = generation + 1 WHERE id = $1", [id])?;
            }
            Ok(ids)
        })
        .await
    }

    pub(crate) async fn save_tournament_chat(
        &self,
        id: Uuid,
        line: &ChatLine,
    ) -> Result<(), Refusal> {
        let (player, person, text) = chat_columns(line);
        let insert = "INSERT INTO tournament_chat
                      SELECT id, (SELECT coalesce(max(number), 0) + 1 FROM tournament_chat WHERE tournament = $1), $2, $3, $4
                      FROM tournaments WHERE id = $1 RETURNING number";
        let trim = "DELETE FROM tournament_chat WHERE tournament = $1 AND number <= $2";
        self.write_serialised(move |db| {
            let number: Option<i64> = db.first(insert, (id, player, &person, &text), Row::one)?;
            db.run(trim, (id, number.unwrap_or_default() - CHAT_KEPT as i64)).map(drop)
        })
        .await
    }
}
