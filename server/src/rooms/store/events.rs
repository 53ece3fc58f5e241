//! Rooms' events, and keeping in step with them the tables that find a room.

use gridhall_protocol::{ErrorCode, Notification, PlayerId, Refusal, RoomCode};
use uuid::Uuid;

use super::player_rooms::PlayerRoom;
use super::{open_rooms, player_rooms, tournament_games};
use crate::archive::{FinishedGame, add_game, remove_game};
use crate::players::{cancel_push, queue_push};
use crate::rooms::state::{Damaged, OpenRoom, Summary, TimedEvent};
use crate::store::{Db, Head, Result, Row, Store, StoredEvent, Time, to_json};

/// Whom to tell what, and when it is pushed.
pub(crate) type Push = (PlayerId, Notification, Time);

/// More of a room's events and all that follows from them, to be stored together or not at all.
pub(crate) struct Append {
    pub(crate) code: RoomCode,
    /// `None` for a new room.
    pub(crate) after: Option<Head>,
    pub(crate) events: Vec<StoredEvent>,
    /// Given when it has changed.
    pub(crate) summary: Option<Box<Summary>>,
    /// Given when it has changed.
    pub(crate) deadline: Option<Option<Time>>,
    /// The game that they end.
    pub(crate) finished: Option<Box<FinishedGame>>,
    /// The ended game that they take up again.
    pub(crate) resumed: Option<Uuid>,
    /// Given when its players' lists have changed.
    pub(crate) player_rooms: Option<Vec<PlayerRoom>>,
    /// Given when it has changed.
    pub(crate) open_room: Option<Option<OpenRoom>>,
    pub(crate) pushes: Vec<Push>,
    /// A player who needs no earlier push about the room.
    pub(crate) seen_by: Option<PlayerId>,
    /// The stored challenge that the room comes from.
    pub(crate) challenge: Option<Uuid>,
    /// The tournament's game that the room is opened for.
    pub(crate) tournament_game: Option<Uuid>,
}

pub(crate) fn to_stored(events: &[TimedEvent]) -> Vec<StoredEvent> {
    events.iter().map(|timed| StoredEvent { at: timed.at, json: to_json(&timed.event) }).collect()
}

/// From rows of a time and JSON each.
pub(crate) fn from_stored(rows: &[Row]) -> Result<Vec<TimedEvent>, Damaged> {
    let event = |row: &Row| Ok(TimedEvent { at: Time(row.get(0)?), event: row.json(1)? });
    rows.iter().map(event).collect::<Result<_>>().map_err(Damaged::new)
}

impl Store {
    pub(crate) async fn append(&self, append: Append) -> Result<Head, Refusal> {
        // The lobby waits for a game to start, and so would everyone after.
        let is_urgent = append.summary.is_some();
        let change = move |db: &Db| match append.tournament_game {
            Some(game) if !tournament_games::claim(db, game, append.code)? => Ok(None),
            _ => append.perform(db).map(Some),
        };
        self.write_at_pace(is_urgent, change).await?.ok_or_else(|| {
            Refusal::new(ErrorCode::NotAllowed, "that game has its room, or is no longer due")
        })
    }

    pub(crate) async fn set_deadline(&self, head: Head, at: Option<Time>) -> Result<(), Refusal> {
        self.write(move |db| set_deadline(db, head.room, at)).await
    }

    /// It reads none of the room's events, which may be damaged. Its finished games stay.
    pub(crate) async fn delete_room(&self, head: Head) -> Result<(), Refusal> {
        self.write(move |db| {
            for table in
                ["player_rooms", "open_rooms", "summaries", "deadlines", "room_chat", "watched"]
            {
                db.run(&format!("DELETE FROM {table} WHERE room = $1"), [head.room])?;
            }
            tournament_games::release(db, head.room)?;
            db.delete_events(head)?;
            db.run("DELETE FROM rooms WHERE id = $1", [head.room]).map(drop)
        })
        .await
    }
}

impl Append {
    fn perform(&self, db: &Db) -> Result<Head> {
        let before = self.after.map_or_else(|| db.add_room(self.code), Ok)?;
        let head = db.add_events(before, &self.events)?;
        if let Some(summary) = &self.summary {
            index(db, head.room, summary)?;
        }
        if let Some(rows) = &self.player_rooms {
            player_rooms::replace(db, head.room, self.code, rows)?;
        }
        if let Some(open) = &self.open_room {
            open_rooms::replace(db, head.room, open.as_ref())?;
        }
        if let Some(deadline) = self.deadline {
            set_deadline(db, head.room, deadline)?;
        }
        if let Some(game_id) = self.resumed {
            remove_game(db, game_id)?;
        }
        if let Some(finished) = &self.finished {
            add_game(db, finished)?;
            tournament_games::report(db, finished)?;
        }
        if let Some(player) = self.seen_by {
            cancel_push(db, player, self.code.as_str())?;
        }
        for (player, notification, due) in &self.pushes {
            queue_push(db, *player, notification, *due)?;
        }
        if let Some(id) = self.challenge {
            db.take_write_lock()?;
            db.run("DELETE FROM challenges WHERE id = $1", [id])?;
        }
        Ok(head)
    }
}

fn index(db: &Db, room: i64, summary: &Summary) -> Result<()> {
    let save = "INSERT INTO summaries VALUES ($1, $2) ON CONFLICT (room) DO UPDATE SET json = $2";
    db.run(save, (room, to_json(summary)))?;
    for player in summary.players().into_iter().flatten() {
        db.run("INSERT INTO visits VALUES ($1, $2) ON CONFLICT DO NOTHING", (player, room))?;
    }
    Ok(())
}

fn set_deadline(db: &Db, room: i64, at: Option<Time>) -> Result<()> {
    let save = "INSERT INTO deadlines VALUES ($1, $2) ON CONFLICT (room) DO UPDATE SET at = $2";
    match at {
        Some(at) => db.run(save, [room, at.0]).map(drop),
        None => db.run("DELETE FROM deadlines WHERE room = $1", [room]).map(drop),
    }
}
