//! Rooms' events, and the tables that find a room.

use std::sync::atomic::Ordering;

use gridhall_protocol::{PlayerId, Refusal, RoomCode, Status};
use uuid::Uuid;

use super::backend::Db;
use super::room_log::{Head, Whereabouts};
use super::sql::{Result, Row};
use super::{Store, games, postgres};
use crate::room::{Entry, Finished};
use crate::uptime::Time;

/// What a room can be looked up by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Standing {
    pub(crate) game_id: Uuid,
    pub(crate) status: Status,
    pub(crate) players: [Option<PlayerId>; 2],
}

/// More of a room's events and all that follows from them, to be stored together or not at all.
pub(crate) struct Append {
    pub(crate) code: RoomCode,
    /// `None` for a new room.
    pub(crate) after: Option<Head>,
    pub(crate) entries: Vec<Entry>,
    /// Given when it has changed, and always while the room is waiting.
    pub(crate) standing: Option<Standing>,
    /// The game that they end.
    pub(crate) finished: Option<Box<Finished>>,
    /// The ended game that they take up again.
    pub(crate) resumed: Option<Uuid>,
}

impl Store {
    /// Newest first.
    pub(crate) async fn unfinished_rooms(
        &self,
        player: PlayerId,
    ) -> Result<Vec<RoomCode>, Refusal> {
        let query = "SELECT code FROM unfinished JOIN rooms ON id = room WHERE player = ?1
                     ORDER BY room DESC LIMIT 1000";
        self.read(move |db| db.all(query, [player], Row::one)).await
    }

    /// Anyone's, newest first.
    pub(crate) async fn all_unfinished_rooms(&self, most: u32) -> Result<Vec<RoomCode>, Refusal> {
        let query = "SELECT code FROM rooms WHERE id IN (SELECT room FROM unfinished)
                     ORDER BY id DESC LIMIT ?1";
        self.read(move |db| db.all(query, [most], Row::one)).await
    }

    /// The rooms in which a player has sat or spoken.
    pub(crate) async fn visited_rooms(&self, player: PlayerId) -> Result<Vec<RoomCode>, Refusal> {
        let query = "SELECT code FROM visits JOIN rooms ON id = room WHERE player = ?1";
        self.read(move |db| db.all(query, [player], Row::one)).await
    }

    /// The waiting rooms with no event after `time`.
    pub(crate) async fn rooms_waiting_since(&self, time: Time) -> Result<Vec<RoomCode>, Refusal> {
        let query = "SELECT code FROM waiting CROSS JOIN rooms WHERE id = room AND since <= ?1";
        self.read(move |db| db.all(query, [time.0], Row::one)).await
    }

    /// Takes the room for this node if no other has it. It stays `Unowned` only if other nodes keep
    /// getting in the way.
    pub(crate) async fn take_room(&self, code: RoomCode) -> Result<Whereabouts, Refusal> {
        const TRIES: usize = 20;
        let mut found = self.read(move |db| db.find_room(code)).await?;
        for _ in 0..TRIES {
            let Whereabouts::Unowned { room, last_owner } = found else { break };
            let lease = self.lease_number.load(Ordering::SeqCst);
            self.write(move |db| postgres::claim_room(db, room, last_owner, lease)).await?;
            found = self.read(move |db| db.find_room(code)).await?;
        }
        Ok(found)
    }

    /// Lets any node take a room that has left this one's memory.
    pub(crate) async fn release_room(&self, head: Head) {
        if self.has_lease() {
            self.write(move |db| postgres::release_room(db, head)).await.ok();
        }
    }

    pub(crate) async fn append(&self, append: Append) -> Result<Head, Refusal> {
        self.write(move |db| append.perform(db)).await
    }

    /// Its finished games stay.
    pub(crate) async fn delete_room(&self, head: Head, standing: Standing) -> Result<(), Refusal> {
        self.write(move |db| {
            index(db, head.room, &Standing { status: Status::Over, ..standing }, Time::default())?;
            db.delete_events(head)?;
            db.run("DELETE FROM rooms WHERE id = ?1", [head.room]).map(drop)
        })
        .await
    }

    /// Overwrites what a player has said in a room.
    pub(crate) async fn erase_chat(&self, head: Head, player: PlayerId) -> Result<(), Refusal> {
        self.write(move |db| db.erase_chat(head, player)).await
    }
}

impl Append {
    fn perform(&self, db: &Db) -> Result<Head> {
        let before = self.after.map_or_else(|| db.add_room(self.code), Ok)?;
        let head = db.add_events(before, &self.entries)?;
        for player in self.entries.iter().flat_map(|entry| entry.event.players()) {
            db.run(
                "INSERT INTO visits VALUES (?1, ?2) ON CONFLICT DO NOTHING",
                (player, head.room),
            )?;
        }
        if let (Some(standing), Some(last)) = (&self.standing, self.entries.last()) {
            index(db, head.room, standing, last.at)?;
        }
        if let Some(game_id) = self.resumed {
            games::remove(db, game_id)?;
        }
        if let Some(finished) = &self.finished {
            games::add(db, finished)?;
        }
        Ok(head)
    }
}

fn index(db: &Db, room: i64, standing: &Standing, at: Time) -> Result<()> {
    let unfinished = match standing.status {
        Status::Over => "DELETE FROM unfinished WHERE player = ?1 AND room = ?2",
        _ => "INSERT INTO unfinished VALUES (?1, ?2) ON CONFLICT DO NOTHING",
    };
    for player in standing.players.into_iter().flatten() {
        db.run(unfinished, (player, room))?;
    }
    db.run("DELETE FROM waiting WHERE room = ?1", [room])?;
    if standing.status == Status::Waiting {
        db.run("INSERT INTO waiting VALUES (?1, ?2)", [room, at.0])?;
    }
    Ok(())
}
