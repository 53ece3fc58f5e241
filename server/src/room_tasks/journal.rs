//! A room and its stored events, kept in step.

use gridhall_games::Seat;
use gridhall_protocol::{
    ErrorCode, Message, PlayerId, Rated, Refusal, RoomCode, SeatRating, Status,
};

use super::mail::interrupted;
use crate::node_id::NodeId;
use crate::room::{Damaged, Entry, Event, Notice, Ratings, Room};
use crate::store::{Append, Head, Standing, Store, Whereabouts};
use crate::uptime::Time;

pub(super) struct Journal {
    room: Room,
    head: Head,
    /// As the store has it.
    standing: Standing,
    ratings: Ratings,
    /// Events that the room has applied and nobody may hear of yet.
    staged: Vec<Entry>,
    notices: Vec<Notice>,
    is_lost: bool,
}

pub(super) enum Loaded {
    Here(Box<Journal>),
    At(NodeId),
    Nowhere,
}

fn standing(room: &Room) -> Standing {
    let players = Seat::BOTH.map(|seat| room.player_in(seat));
    Standing { game_id: room.game_id(), status: room.status(), players }
}

/// They are only shown, so a room can do without them.
async fn ratings(store: &Store, room: &Room) -> Ratings {
    if !room.is_rated() {
        return Ratings::default();
    }
    let (Standing { game_id, players, .. }, spec) = (standing(room), room.game().spec());
    Box::pin(store.ratings_in_game(game_id, spec.to_string(), players)).await.unwrap_or_default()
}

fn fold(code: RoomCode, entries: &[Entry]) -> Result<Room, Refusal> {
    Room::fold(code, entries).map_err(|cause: Damaged| {
        tracing::error!(%code, %cause, "a room's events do not add up");
        Refusal::new(ErrorCode::Unavailable, format!("room {code} is damaged: {cause}"))
    })
}

impl Journal {
    pub(super) async fn load(store: &Store, code: RoomCode) -> Result<Loaded, Refusal> {
        let (head, entries, orphaned_at) = match store.take_room(code).await? {
            Whereabouts::Here { head, entries, orphaned_at } => (head, entries, orphaned_at),
            Whereabouts::At(node) => return Ok(Loaded::At(node)),
            Whereabouts::Nowhere => return Ok(Loaded::Nowhere),
            Whereabouts::Unowned { .. } => return Err(interrupted()),
        };
        let mut journal = Journal::new(store, fold(code, &entries)?, head).await;
        if let Some(Time(since)) = orphaned_at {
            journal.stage(store.now(), [Event::Suspended { since }]);
            let entries = std::mem::take(&mut journal.staged);
            journal.write(store, entries).await?;
        }
        Ok(Loaded::Here(Box::new(journal)))
    }

    /// Stores a new room.
    pub(super) async fn open(
        store: &Store,
        code: RoomCode,
        opened: Event,
    ) -> Result<Journal, Refusal> {
        let entries = vec![Entry { at: store.now(), event: opened }];
        let room = fold(code, &entries)?;
        let (standing, finished) = (Some(standing(&room)), room.finished().map(Box::new));
        let append = Append { code, after: None, entries, standing, finished, resumed: None };
        let head = store.append(append).await?;
        Ok(Journal::new(store, room, head).await)
    }

    async fn new(store: &Store, room: Room, head: Head) -> Journal {
        let (standing, ratings) = (standing(&room), ratings(store, &room).await);
        let (staged, notices) = (Vec::new(), Vec::new());
        Journal { room, head, standing, ratings, staged, notices, is_lost: false }
    }

    /// With the staged events applied. Nothing of it may be shown before they are committed.
    pub(super) fn room(&self) -> &Room {
        &self.room
    }

    pub(super) fn standing(&self) -> Standing {
        self.standing
    }

    pub(super) fn ratings(&self) -> Ratings {
        self.ratings
    }

    /// The standing that the staged events lead to, if it is another.
    pub(super) fn staged_standing(&self) -> Option<Standing> {
        Some(standing(&self.room)).filter(|&staged| staged != self.standing)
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
            && let Err(refusal) = self.write(store, entries).await
        {
            Box::pin(self.reload(store)).await;
            return Err(refusal);
        }
        Ok(std::mem::take(&mut self.notices))
    }

    pub(super) async fn erase_chat(
        &mut self,
        store: &Store,
        player: PlayerId,
    ) -> Result<(), Refusal> {
        store.erase_chat(self.head, player).await?;
        self.reload(store).await;
        Ok(())
    }

    async fn reload(&mut self, store: &Store) {
        match Journal::load(store, self.room.code()).await {
            // If the head differs, a commit that seemed to fail did not, and nobody has been told.
            Ok(Loaded::Here(stored)) if stored.head == self.head => *self = *stored,
            _ => self.is_lost = true,
        }
    }

    async fn write(&mut self, store: &Store, entries: Vec<Entry>) -> Result<(), Refusal> {
        let (code, before, standing) = (self.room.code(), self.standing, standing(&self.room));
        if self.room.is_closed() {
            return Box::pin(store.delete_room(self.head, standing)).await;
        }
        let has_changed = standing != before;
        let is_resumed = before.status == Status::Over && before.game_id == standing.game_id;
        let append = Append {
            code,
            after: Some(self.head),
            entries,
            standing: (has_changed || standing.status == Status::Waiting).then_some(standing),
            finished: has_changed.then(|| self.room.finished().map(Box::new)).flatten(),
            resumed: (has_changed && is_resumed).then_some(standing.game_id),
        };
        self.head = store.append(append).await?;
        self.standing = standing;
        if has_changed {
            self.ratings = ratings(store, &self.room).await;
            if let [Some(first @ SeatRating { change: Some(_), .. }), Some(second)] = self.ratings {
                self.notices.push(Notice::Plain(Message::Rated(Rated::new(code, [first, second]))));
            }
        }
        Ok(())
    }
}
