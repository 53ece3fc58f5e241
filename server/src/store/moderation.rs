//! What the operator does to players.

use gridhall_protocol::{PlayerId, Refusal};

use super::columns::{Statements, key, player_id, to_json};
use super::{Identity, Store, games, players};

/// A player as the operator finds them.
pub(crate) struct KnownPlayer {
    pub(crate) identity: Identity,
    /// In Unix seconds.
    pub(crate) joined: i64,
}

impl Store {
    /// The players whose name holds `text`: first those who are `online`, then the accounts, then
    /// the guests, each from the newest.
    pub(crate) async fn find_players(
        &self,
        text: String,
        online: Vec<PlayerId>,
        most: u32,
    ) -> Result<Vec<KnownPlayer>, Refusal> {
        let query = "SELECT id, joined FROM players WHERE instr(lower(name), lower(?1))
                     ORDER BY id IN (SELECT unhex(value, '-') FROM json_each(?2)) DESC,
                              id IN (SELECT player FROM accounts) DESC, joined DESC
                     LIMIT ?3";
        let values = (text, to_json(&online), most);
        self.read(move |db| {
            let mut known = Vec::new();
            for (id, joined) in db.all(query, values, |row| Ok((player_id(row)?, row.get(1)?)))? {
                known.extend(
                    players::identity(db, id)?.map(|identity| KnownPlayer { identity, joined }),
                );
            }
            Ok(known)
        })
        .await
    }

    /// The players of exactly this name; two are enough to show that it is ambiguous.
    pub(crate) async fn players_named(&self, name: String) -> Result<Vec<PlayerId>, Refusal> {
        self.read(move |db| {
            db.all("SELECT id FROM players WHERE name = ?1 LIMIT 2", [name], player_id)
        })
        .await
    }

    pub(crate) async fn is_banned(&self, player: PlayerId) -> Result<bool, Refusal> {
        self.read(move |db| db.has("SELECT 1 FROM players WHERE id = ?1 AND banned", [key(player)]))
            .await
    }

    pub(crate) async fn ban(&self, player: PlayerId, on: bool) -> Result<(), Refusal> {
        let update = "UPDATE players SET banned = ?2 WHERE id = ?1";
        self.write(move |db| db.run(update, (key(player), on)).map(drop)).await
    }

    /// `until` is in Unix seconds.
    pub(crate) async fn mute(&self, player: PlayerId, until: i64) -> Result<(), Refusal> {
        let update = "UPDATE players SET muted_until = ?2 WHERE id = ?1";
        self.write(move |db| db.run(update, (key(player), until)).map(drop)).await
    }

    /// Deletes all that is kept of a player outside the rooms' events.
    pub(crate) async fn delete_player(&self, player: PlayerId) -> Result<(), Refusal> {
        self.write(move |db| {
            for table in ["tokens", "accounts", "ratings", "unfinished", "visits"] {
                db.execute(&format!("DELETE FROM {table} WHERE player = ?1"), [key(player)])?;
            }
            db.execute("DELETE FROM blocks WHERE ?1 IN (player, blocked)", [key(player)])?;
            db.execute(
                "DELETE FROM lobby_chat WHERE person ->> 'id' = ?1",
                [player.0.to_string()],
            )?;
            db.execute("DELETE FROM players WHERE id = ?1", [key(player)])?;
            games::forget(db, player)
        })
        .await
    }
}
