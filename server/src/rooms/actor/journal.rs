//! A room and its stored events, kept in step.

use gridhall_games::Seat;
use gridhall_protocol::{
    ErrorCode, Message, PlayerId, Rated, Refusal, RoomCode, SeatRating, Status,
};
use uuid::Uuid;

use crate::rooms::registry::Rooms;
use crate::rooms::request::interrupted;
use crate::rooms::state::{Broadcast, Damaged, Event, Ratings, Room, TimedEvent};
use crate::rooms::store::{Append, from_stored, to_stored};
use crate::store::{Head, NodeId, RoomLocation, Store, Time};

pub(super) struct Journal {
    room: Room,
    head: Head,
    /// As the store has it.
    seating: Seating,
    /// As the store has it. It may be before the room's own, but never after.
    deadline: Option<Time>,
    ratings: Ratings,
    /// Events that the room has applied and nobody may hear of yet.
    staged: Vec<TimedEvent>,
    broadcasts: Vec<Broadcast>,
    is_lost: bool,
}

pub(super) enum Loaded {
    /// `was_orphaned` if it was last in the memory of a server that has gone.
    Here {
        journal: Box<Journal>,
        was_orphaned: bool,
    },
    /// It can only be deleted. Any other request gets the refusal.
    Damaged(Head, Refusal),
    At(NodeId),
    Nowhere,
}

/// The parts of a room's summary that can change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Seating {
    game_id: Uuid,
    pub(super) status: Status,
    pub(super) players: [Option<PlayerId>; 2],
}

fn seating(room: &Room) -> Seating {
    let players = Seat::BOTH.map(|seat| room.player_in(seat));
    Seating { game_id: room.game_id(), status: room.status(), players }
}

async fn ratings(store: &Store, room: &Room) -> Ratings {
    Box::pin(store.ratings_in_room(&room.summary())).await
}

fn damaged(code: RoomCode, cause: &Damaged) -> Refusal {
    tracing::error!(%code, %cause, "a room's events do not add up; `gridhall admin close` deletes it");
    Refusal::new(ErrorCode::Unavailable, format!("room {code} is damaged: {cause}"))
}

impl Journal {
    /// A room of 1.0 comes with its migration staged.
    pub(super) async fn load(store: &Store, code: RoomCode) -> Result<Loaded, Refusal> {
        let (location, was_orphaned) = store.take_room(code).await?;
        let (head, events, deadline) = match location {
            RoomLocation::Here { head, events, deadline } => (head, events, deadline),
            RoomLocation::At(node) => return Ok(Loaded::At(node)),
            RoomLocation::Nowhere => return Ok(Loaded::Nowhere),
            RoomLocation::Unowned { .. } => return Err(interrupted()),
        };
        let mut journal = match from_stored(&events).and_then(|entries| Room::fold(code, &entries))
        {
            Ok(room) => Journal::new(store, room, head, deadline).await,
            Err(cause) => return Ok(Loaded::Damaged(head, damaged(code, &cause))),
        };
        if !journal.room.is_migrated() {
            journal.stage(journal.room.last_event_at(), [Event::Migrated]);
        }
        Ok(Loaded::Here { journal: Box::new(journal), was_orphaned })
    }

    /// Stores a new room.
    pub(super) async fn open(
        Rooms { store, timing, .. }: &Rooms,
        code: RoomCode,
        opened: Event,
    ) -> Result<Journal, Refusal> {
        let entries = vec![TimedEvent { at: store.now(), event: opened }];
        let room = Room::fold(code, &entries).map_err(|cause| damaged(code, &cause))?;
        let deadline = room.earliest_deadline(timing);
        let append = Append {
            code,
            after: None,
            events: to_stored(&entries),
            summary: Some(Box::new(room.summary())),
            deadline: Some(deadline),
            finished: room.finished().map(Box::new),
            resumed: None,
        };
        let head = store.append(append).await?;
        Ok(Journal::new(store, room, head, deadline).await)
    }

    async fn new(store: &Store, room: Room, head: Head, deadline: Option<Time>) -> Journal {
        let (seating, ratings) = (seating(&room), ratings(store, &room).await);
        let (staged, broadcasts) = (Vec::new(), Vec::new());
        Journal { room, head, seating, deadline, ratings, staged, broadcasts, is_lost: false }
    }

    /// With the staged events applied. Nothing of it may be shown before they are committed.
    pub(super) fn room(&self) -> &Room {
        &self.room
    }

    pub(super) fn seating(&self) -> Seating {
        self.seating
    }

    pub(super) fn ratings(&self) -> Ratings {
        self.ratings
    }

    /// The seating that the staged events lead to, if it is another.
    pub(super) fn staged_seating(&self) -> Option<Seating> {
        Some(seating(&self.room)).filter(|&staged| staged != self.seating)
    }

    /// Whether the room in memory may differ from the stored one.
    pub(super) fn is_lost(&self) -> bool {
        self.is_lost
    }

    pub(super) fn abandon(&mut self) {
        self.is_lost = true;
    }

    pub(super) fn head(&self) -> Head {
        self.head
    }

    pub(super) fn stage(&mut self, at: Time, events: impl IntoIterator<Item = Event>) {
        for event in events {
            let entry = TimedEvent { at, event };
            self.room.apply(&entry, &mut self.broadcasts).expect("a room's own events apply to it");
            self.staged.push(entry);
        }
    }

    /// Commits the staged events and gives what must be told of them, or goes back to what is
    /// stored.
    pub(super) async fn commit(&mut self, rooms: &Rooms) -> Result<Vec<Broadcast>, Refusal> {
        let entries = std::mem::take(&mut self.staged);
        if !entries.is_empty()
            && let Err(refusal) = self.write(rooms, entries).await
        {
            Box::pin(self.reload(&rooms.store)).await;
            return Err(refusal);
        }
        Ok(std::mem::take(&mut self.broadcasts))
    }

    pub(super) async fn set_deadline(
        &mut self,
        store: &Store,
        at: Option<Time>,
    ) -> Result<(), Refusal> {
        // If this fails it may yet be stored, so the next commit must store its own.
        self.deadline = None;
        store.set_deadline(self.head, at).await?;
        self.deadline = at;
        Ok(())
    }

    async fn reload(&mut self, store: &Store) {
        match Journal::load(store, self.room.code()).await {
            // If the head differs, a commit that seemed to fail did not, and nobody has been told.
            Ok(Loaded::Here { journal: stored, .. }) if stored.head == self.head => *self = *stored,
            _ => self.is_lost = true,
        }
    }

    async fn write(&mut self, rooms: &Rooms, entries: Vec<TimedEvent>) -> Result<(), Refusal> {
        let (Rooms { store, timing, .. }, room) = (rooms, &self.room);
        if room.is_closed() {
            return Box::pin(store.delete_room(self.head)).await;
        }
        let (code, before, seating) = (room.code(), self.seating, seating(room));
        let has_changed = seating != before;
        let is_resumed = before.status == Status::Over && before.game_id == seating.game_id;
        let is_migrating = entries[0].event == Event::Migrated;
        let deadline = match (self.deadline, room.deadline(timing)) {
            (Some(stored), Some(own)) if stored <= own && !has_changed => self.deadline,
            _ => room.earliest_deadline(timing),
        };
        let append = Append {
            code,
            after: Some(self.head),
            events: to_stored(&entries),
            summary: (has_changed || is_migrating).then(|| Box::new(room.summary())),
            deadline: (deadline != self.deadline).then_some(deadline),
            finished: has_changed.then(|| room.finished().map(Box::new)).flatten(),
            resumed: (has_changed && is_resumed).then_some(seating.game_id),
        };
        self.head = store.append(append).await?;
        (self.seating, self.deadline) = (seating, deadline);
        if has_changed {
            self.ratings = ratings(store, &self.room).await;
            if let [Some(first @ SeatRating { change: Some(_), .. }), Some(second)] = self.ratings {
                self.broadcasts.push(Broadcast::Plain(Message::Rated(Rated {
                    code,
                    ratings: [first, second],
                })));
            }
        }
        Ok(())
    }
}
