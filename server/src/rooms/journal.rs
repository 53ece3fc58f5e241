//! A room and its stored events, kept in step.

use gridhall_games::Seat;
use gridhall_protocol::{ErrorCode, Refusal, RoomCode, Status};

use crate::room::{Damaged, Entry, Event, Notice, Room};
use crate::store::{Head, Standing, Store};
use crate::uptime::Time;

pub(super) struct Journal {
    room: Room,
    head: Head,
    /// As the store has it.
    standing: Standing,
    /// Events that the room has applied and nobody may hear of yet.
    staged: Vec<Entry>,
    notices: Vec<Notice>,
    is_lost: bool,
}

fn standing(room: &Room) -> Standing {
    Standing { status: room.status(), players: Seat::BOTH.map(|seat| room.player_in(seat)) }
}

fn fold(code: RoomCode, entries: &[Entry]) -> Result<Room, Refusal> {
    Room::fold(code, entries).map_err(|cause: Damaged| {
        tracing::error!(%code, %cause, "a room's events do not add up");
        Refusal::new(ErrorCode::Unavailable, format!("room {code} is damaged: {cause}"))
    })
}

impl Journal {
    pub(super) async fn load(store: &Store, code: RoomCode) -> Result<Option<Journal>, Refusal> {
        let Some((head, entries)) = store.room(code).await? else { return Ok(None) };
        Ok(Some(Journal::new(fold(code, &entries)?, head)))
    }

    /// Stores a new room.
    pub(super) async fn open(
        store: &Store,
        code: RoomCode,
        opened: Event,
    ) -> Result<Journal, Refusal> {
        let entries = [Entry { at: store.now(), event: opened }];
        let room = fold(code, &entries)?;
        let head = store.append(code, None, &entries, Some(standing(&room))).await?;
        Ok(Journal::new(room, head))
    }

    fn new(room: Room, head: Head) -> Journal {
        let (staged, notices) = (Vec::new(), Vec::new());
        Journal { standing: standing(&room), room, head, staged, notices, is_lost: false }
    }

    /// With the staged events applied. Nothing of it may be shown before they are committed.
    pub(super) fn room(&self) -> &Room {
        &self.room
    }

    pub(super) fn standing(&self) -> Standing {
        self.standing
    }

    /// The standing that the staged events lead to, if it is another.
    pub(super) fn staged_standing(&self) -> Option<Standing> {
        Some(standing(&self.room)).filter(|&staged| staged != self.standing)
    }

    /// Whether the room is ahead of the store, which could not be read again either.
    pub(super) fn is_lost(&self) -> bool {
        self.is_lost
    }

    pub(super) fn stage(&mut self, at: Time, events: impl IntoIterator<Item = Event>) {
        for event in events {
            let entry = Entry { at, event };
            self.room.apply(&entry, &mut self.notices).expect("a room's own events apply to it");
            self.staged.push(entry);
        }
    }

    /// Commits the staged events and gives what must be told of them, or goes back to what is
    /// stored.
    pub(super) async fn commit(&mut self, store: &Store) -> Result<Vec<Notice>, Refusal> {
        let entries = std::mem::take(&mut self.staged);
        if !entries.is_empty()
            && let Err(refusal) = self.write(store, &entries).await
        {
            match Box::pin(Journal::load(store, self.room.code())).await {
                Ok(Some(stored)) => *self = stored,
                _ => self.is_lost = true,
            }
            return Err(refusal);
        }
        Ok(std::mem::take(&mut self.notices))
    }

    async fn write(&mut self, store: &Store, entries: &[Entry]) -> Result<(), Refusal> {
        let standing = standing(&self.room);
        if self.room.is_closed() {
            return store.delete_room(self.head, standing.players).await;
        }
        let is_news = standing != self.standing || standing.status == Status::Waiting;
        let (code, news) = (self.room.code(), is_news.then_some(standing));
        self.head = store.append(code, Some(self.head), entries, news).await?;
        self.standing = standing;
        Ok(())
    }
}
