//! Finding players, and what is done to them.

use std::collections::HashSet;

use gridhall_protocol::moderation::Role;
use gridhall_protocol::{Avatar, Player, PlayerId, Refusal};
use uuid::Uuid;

use crate::archive::{erase_from_game, games_naming};
use crate::players::{HashedPassword, Identity, add_account, may_be_username, read_identity};
use crate::store::{Db, Row, Store, unix_seconds};

/// A player as the operator finds them.
pub(crate) struct KnownPlayer {
    pub(crate) identity: Identity,
    /// In Unix seconds.
    pub(crate) joined: i64,
}

impl Store {
    /// The players whose name holds `text`: first those who are `online`, then the accounts and
    /// the guests, each from the newest.
    pub(crate) async fn find_players(
        &self,
        text: String,
        online: HashSet<PlayerId>,
        most: u32,
    ) -> Result<Vec<KnownPlayer>, Refusal> {
        let matching = "SELECT id, joined FROM players WHERE lower(name) LIKE lower($1) ESCAPE '!'";
        let (this_one, everyone) = (
            format!("{matching} AND id = $2"),
            format!(
                "{matching} ORDER BY id IN (SELECT player FROM accounts) DESC, joined DESC LIMIT $2"
            ),
        );
        let pattern =
            format!("%{}%", text.replace('!', "!!").replace('%', "!%").replace('_', "!_"));
        self.read(move |db| {
            let (mut found, mut known) = (Vec::new(), Vec::new());
            for &id in &online {
                if found.len() < most as usize {
                    found.extend(db.first(&this_one, (&pattern, id), Row::pair)?);
                }
            }
            let others = db.all(&everyone, (&pattern, most), Row::pair)?;
            found.extend(others.into_iter().filter(|(id, _)| !online.contains(id)));
            for (id, joined) in found.into_iter().take(most as usize) {
                known.extend(
                    read_identity(db, id)?.map(|identity| KnownPlayer { identity, joined }),
                );
            }
            Ok(known)
        })
        .await
    }

    /// Those with a role, and then the muted and the banned, from the newest.
    pub(crate) async fn notable_players(&self, most: u32) -> Result<Vec<Identity>, Refusal> {
        let query = "SELECT id FROM players LEFT JOIN roles ON player = id
                     WHERE (role IS NOT NULL OR banned OR muted_until > $1) AND NOT deleting
                     ORDER BY coalesce(role, 0) DESC, joined DESC LIMIT $2";
        self.read(move |db| {
            let ids = db.all(query, (unix_seconds(), most), Row::one)?;
            ids.into_iter().filter_map(|id| read_identity(db, id).transpose()).collect()
        })
        .await
    }

    /// The moderators and the admins who are not banned.
    pub(crate) async fn staff(&self) -> Result<Vec<(PlayerId, Role)>, Refusal> {
        let query =
            "SELECT player, role FROM roles CROSS JOIN players WHERE id = player AND NOT banned";
        self.read(move |db| db.all(query, (), Row::pair)).await
    }

    pub(crate) async fn set_role(&self, player: PlayerId, role: Role) -> Result<(), Refusal> {
        self.write_serialised(move |db| {
            db.run("DELETE FROM roles WHERE player = $1", [player])?;
            if role != Role::Member {
                let insert = "INSERT INTO roles SELECT player, $2 FROM accounts WHERE player = $1";
                db.run(insert, (player, role as u32))?;
            }
            Ok(())
        })
        .await
    }

    pub(crate) async fn add_account(
        &self,
        name: String,
        password: HashedPassword,
    ) -> Result<Player, Refusal> {
        let (id, avatar) = (PlayerId(Uuid::new_v4()), Avatar::ALL[0].name.into());
        let player = Player { id, name, avatar, bot: false, registered: true, deleted: false };
        let insert = "INSERT INTO players (id, name, avatar, bot) VALUES ($1, $2, $3, FALSE)";
        self.write_serialised(move |db| {
            let allowed = may_be_username(db, &player.name)?;
            if allowed.is_ok() {
                db.run(insert, (id, &player.name, &player.avatar))?;
                add_account(db, id, &player.name, &password)?;
            }
            Ok(allowed.map(|()| player.clone()))
        })
        .await?
    }

    /// The players of exactly this name; two are enough to show that it is ambiguous.
    pub(crate) async fn players_named(&self, name: String) -> Result<Vec<PlayerId>, Refusal> {
        self.read(move |db| {
            db.all("SELECT id FROM players WHERE name = $1 LIMIT 2", [name], Row::one)
        })
        .await
    }

    pub(crate) async fn is_banned(&self, player: PlayerId) -> Result<bool, Refusal> {
        self.read(move |db| db.has("SELECT 1 FROM players WHERE id = $1 AND banned", [player]))
            .await
    }

    /// A ban takes their reports with it, except those about anyone who can ban.
    pub(crate) async fn ban(&self, player: PlayerId, on: bool) -> Result<(), Refusal> {
        let reports = "DELETE FROM reports
                       WHERE reporter = $1 AND $2 AND player NOT IN (SELECT player FROM roles)";
        self.write_serialised(move |db| {
            db.run("UPDATE players SET banned = $2 WHERE id = $1 AND NOT deleting", (player, on))?;
            db.run(reports, (player, on)).map(drop)
        })
        .await
    }

    /// Of a player and their bots, whom it gives.
    pub(crate) async fn begin_deletion(&self, player: PlayerId) -> Result<Vec<PlayerId>, Refusal> {
        let update = "UPDATE players SET banned = TRUE, deleting = TRUE
                      WHERE id = $1 OR id IN (SELECT player FROM bot_accounts WHERE owner = $1)
                      RETURNING id";
        self.write_serialised(move |db| db.all(update, [player], Row::one)).await
    }

    pub(crate) async fn being_deleted(&self) -> Result<Vec<PlayerId>, Refusal> {
        self.read(|db| db.all("SELECT id FROM players WHERE deleting", (), Row::one)).await
    }

    /// `until` is in Unix seconds.
    pub(crate) async fn mute(&self, player: PlayerId, until: i64) -> Result<(), Refusal> {
        let update = "UPDATE players SET muted_until = $2 WHERE id = $1";
        self.write_serialised(move |db| db.run(update, (player, until)).map(drop)).await
    }

    /// Deletes all that is kept of a player outside the rooms.
    pub(crate) async fn delete_player(&self, player: PlayerId) -> Result<(), Refusal> {
        let named_in = self.read(move |db| games_naming(db, player)).await?;
        // A few at a time, since each has its rows in the index and moves wait meanwhile.
        for games in named_in.chunks(20).map(<[_]>::to_vec) {
            let erase =
                move |db: &Db| games.iter().try_for_each(|&it| erase_from_game(db, it, player));
            self.write_serialised(erase).await?;
        }
        self.write_serialised(move |db| {
            for table in
                ["tokens", "accounts", "ratings", "played", "player_rooms", "visits", "lobby_chat"]
            {
                db.run(&format!("DELETE FROM {table} WHERE player = $1"), [player])?;
            }
            db.run("DELETE FROM blocks WHERE $1 IN (player, blocked)", [player])?;
            for column in ["actor", "player"] {
                let update = format!("UPDATE moderation_log SET {column} = $2 WHERE {column} = $1");
                db.run(&update, [player.0, Uuid::nil()])?;
            }
            db.run("DELETE FROM players WHERE id = $1", [player]).map(drop)
        })
        .await
    }
}
