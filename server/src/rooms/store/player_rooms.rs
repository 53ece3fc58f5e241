//! Each player's unfinished rooms and unseen results.

use gridhall_protocol::{PlayerId, Refusal, RoomCode};

use crate::rooms::state::Entry;
use crate::store::{Db, Head, Result, Row, Store};

/// A room in one player's list.
pub(crate) struct PlayerRoom {
    pub(crate) player: PlayerId,
    pub(crate) is_solo: bool,
    pub(crate) has_ended: bool,
    /// `None` while it changes too often to be stored.
    pub(crate) entry: Option<Entry>,
}

/// A room's code, and its entry unless the room must be asked for that.
pub(crate) type ListedEntry = (RoomCode, Option<Entry>);

/// Past a thousand, the oldest solo games are left out.
const IN_ORDER: &str = "ORDER BY solo, ended, room DESC LIMIT 1000";

pub(super) fn replace(db: &Db, room: i64, code: RoomCode, rows: &[PlayerRoom]) -> Result<()> {
    db.run("DELETE FROM player_rooms WHERE room = $1", [room])?;
    for PlayerRoom { player, is_solo, has_ended, entry } in rows {
        let entry = entry.as_ref();
        let (rank, until) = (entry.map(|it| it.rank), entry.and_then(|it| it.until));
        let values =
            (*player, *is_solo, *has_ended, room, code, rank, until, entry.map(|it| &it.json));
        db.run("INSERT INTO player_rooms VALUES ($1, $2, $3, $4, $5, $6, $7, $8)", values)?;
    }
    Ok(())
}

impl Store {
    /// Whose lists have this room, each with whether its entry is stored.
    pub(crate) async fn listed_for(&self, head: Head) -> Result<Vec<(PlayerId, bool)>, Refusal> {
        let query = "SELECT player, json IS NOT NULL FROM player_rooms WHERE room = $1";
        self.read(move |db| db.all(query, [head.room], Row::pair)).await
    }

    pub(crate) async fn entries(&self, player: PlayerId) -> Result<Vec<ListedEntry>, Refusal> {
        let query = format!(
            "SELECT code, rank, until, json FROM player_rooms WHERE player = $1 {IN_ORDER}"
        );
        let read = |row: &Row| {
            let until = row.get(2)?;
            let stored = row.get::<Option<_>>(1)?.zip(row.get(3)?);
            Ok((row.get(0)?, stored.map(|(rank, json)| Entry { rank, until, json })))
        };
        self.read(move |db| db.all(&query, [player], read)).await
    }

    /// Newest first.
    pub(crate) async fn unfinished_rooms(
        &self,
        player: PlayerId,
    ) -> Result<Vec<RoomCode>, Refusal> {
        let query = format!(
            "SELECT room, code FROM player_rooms WHERE player = $1 AND NOT ended {IN_ORDER}"
        );
        let mut rooms = self.read(move |db| db.all(&query, [player], Row::pair::<i64, _>)).await?;
        rooms.sort_by_key(|&(room, _)| -room);
        Ok(rooms.into_iter().map(|(_, code)| code).collect())
    }

    /// A player's unfinished rooms in which another person plays or may join.
    pub(crate) async fn shared_rooms(&self, player: PlayerId) -> Result<Vec<RoomCode>, Refusal> {
        let query = "SELECT code FROM player_rooms
                     WHERE player = $1 AND solo = FALSE AND ended = FALSE LIMIT 1000";
        self.read(move |db| db.all(query, [player], Row::one)).await
    }

    /// The shared rooms of a player and those that they have watched, each with one of its players
    /// and that one's entry if it is stored.
    pub(crate) async fn own_and_watched_rooms(
        &self,
        player: PlayerId,
    ) -> Result<Vec<(RoomCode, PlayerId, Option<String>)>, Refusal> {
        let query = "SELECT code, player, json FROM player_rooms
                     WHERE player = $1 AND solo = FALSE AND ended = FALSE
                     UNION ALL
                     SELECT code, player_rooms.player, json FROM watched CROSS JOIN player_rooms
                     WHERE watched.player = $1 AND player_rooms.room = watched.room AND NOT ended";
        let read = |row: &Row| Ok((row.get(0)?, row.get(1)?, row.get(2)?));
        self.read(move |db| db.all(query, [player], read)).await
    }

    /// It forgets those of the player's whose games have ended.
    pub(crate) async fn add_watcher(
        &self,
        player: PlayerId,
        code: RoomCode,
    ) -> Result<(), Refusal> {
        let known = "SELECT 1 FROM watched JOIN rooms ON id = room WHERE player = $1 AND code = $2";
        if self.read(move |db| db.has(known, (player, code))).await? {
            return Ok(());
        }
        let forget = "DELETE FROM watched WHERE player = $1 AND NOT EXISTS (
                          SELECT 1 FROM player_rooms WHERE room = watched.room AND NOT ended)";
        let insert = "INSERT INTO watched SELECT players.id, rooms.id FROM players, rooms
                      WHERE players.id = $1 AND code = $2 ON CONFLICT DO NOTHING";
        self.write(move |db| db.run(forget, [player]).and_then(|_| db.run(insert, (player, code))))
            .await
            .map(drop)
    }

    /// Anyone's, newest first.
    pub(crate) async fn all_unfinished_rooms(&self, most: u32) -> Result<Vec<RoomCode>, Refusal> {
        let query = "SELECT code FROM player_rooms WHERE NOT ended GROUP BY room, code
                     ORDER BY room DESC LIMIT $1";
        self.read(move |db| db.all(query, [most], Row::one)).await
    }

    /// A player's rooms whose deadlines have come.
    pub(crate) async fn due_rooms_of(&self, player: PlayerId) -> Result<Vec<RoomCode>, Refusal> {
        let query = "SELECT code FROM player_rooms CROSS JOIN deadlines
                     WHERE player = $1 AND deadlines.room = player_rooms.room AND at <= $2";
        let now = self.now();
        self.read(move |db| {
            match db.has("SELECT 1 FROM deadlines WHERE at <= $1 LIMIT 1", [now])? {
                true => db.all(query, (player, now), Row::one),
                // Usually no deadline at all has come, which is quicker to check.
                false => Ok(Vec::new()),
            }
        })
        .await
    }
}
