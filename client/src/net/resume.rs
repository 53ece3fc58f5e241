//! What a connection must remember to carry on over a new link. No I/O and no clock.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use gridhall_protocol::{
    Envelope, ErrorCode, Left, Message, Over, Queued, Refusal, Request, Room, RoomCode, Status,
    Welcome,
};

use super::topic::Topic;

#[derive(Default)]
pub(super) struct Resume {
    rooms: BTreeMap<RoomCode, Followed>,
    /// The player's unfinished rooms, to tell a new one in a `welcome` from an old one.
    known: BTreeSet<RoomCode>,
    /// A `create` or `quick` that has brought no room yet.
    opening: Option<Envelope>,
    /// The id of the latest `login`.
    login: Option<u64>,
    lobby: bool,
    last_id: u64,
    /// What to send now.
    pub(super) outbox: Vec<Envelope>,
}

#[derive(Default)]
struct Followed {
    seated: bool,
    /// `None` until the first `room`.
    seen: Option<Seen>,
    /// The id of the `join` or `watch` that awaits its `room`.
    asking: Option<u64>,
    unacknowledged: VecDeque<SentMove>,
    /// The server could not do something just now.
    retry: bool,
}

#[derive(Clone, Copy)]
struct Seen {
    seq: u64,
    epoch: u32,
}

struct SentMove {
    ply: usize,
    epoch: Option<u32>,
    envelope: Envelope,
}

/// Whether the same request may succeed a little later.
pub(crate) fn is_transient(refusal: &Refusal) -> bool {
    matches!(refusal.error, ErrorCode::Unavailable | ErrorCode::RateLimited)
}

impl Followed {
    fn moves(&self) -> impl Iterator<Item = Envelope> {
        self.unacknowledged.iter().map(|sent| sent.envelope.clone())
    }
}

impl Resume {
    /// Takes a request from the application. False if a lost link would lose it.
    pub(super) fn request(&mut self, mut request: Request) -> bool {
        self.stamp_epoch(&mut request);
        let mut envelope = Envelope::new(Topic::id_for(&request), request);
        let mut kept = true;
        match envelope.request {
            Request::Join { code, .. } | Request::Watch { code, .. } => {
                let seated = matches!(envelope.request, Request::Join { .. });
                self.rooms.entry(code).or_default().seated |= seated;
                self.request_room(code);
                return true;
            }
            Request::Move { game, ply, .. } if self.rooms.contains_key(&game.code) => {
                envelope.id = Some(self.new_id().into());
                let sent = SentMove { ply, epoch: game.epoch, envelope: envelope.clone() };
                self.rooms.entry(game.code).or_default().unacknowledged.push_back(sent);
            }
            Request::Create(_) | Request::Quick(_) => {
                envelope.id = Some(self.new_id().into());
                self.opening = Some(envelope.clone());
            }
            Request::Login(_) => {
                self.login = Some(self.new_id());
                (envelope.id, kept) = (self.login.map(Into::into), false);
            }
            Request::Cancel => self.opening = None,
            Request::Leave { code, .. } => drop(self.rooms.remove(&code)),
            Request::Dismiss { code, .. } => {
                self.rooms.remove(&code);
                kept = false;
            }
            Request::Lobby { on, .. } => self.lobby = on,
            _ => kept = false,
        }
        self.outbox.push(envelope);
        kept
    }

    fn stamp_epoch(&self, request: &mut Request) {
        use Request::{Abort, Answer, Claim, Hint, Move, Offer, Pause, Resign, Restart};
        if let Move { game, .. }
        | Offer { game, .. }
        | Answer { game, .. }
        | Pause { game, .. }
        | Resign(game)
        | Abort(game)
        | Claim(game)
        | Hint(game)
        | Restart(game) = request
        {
            let seen = self.rooms.get(&game.code).and_then(|room| room.seen);
            game.epoch = game.epoch.or(seen.map(|seen| seen.epoch));
        }
    }

    fn new_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    /// Asks for a full `room` message, with `join` or `watch`.
    fn request_room(&mut self, code: RoomCode) {
        let id = self.new_id();
        let room = self.rooms.entry(code).or_default();
        room.asking = Some(id);
        let request = if room.seated { Request::new_join(code) } else { Request::new_watch(code) };
        self.outbox.push(Envelope::new(Some(id.into()), request));
    }

    /// The connection changes player, so all but the lobby subscription is dropped.
    pub(super) fn forget_player(&mut self) {
        *self = Resume { lobby: self.lobby, last_id: self.last_id, ..Resume::default() };
    }

    /// Starts on a new link. A new player has no seats, and can only watch the old one's rooms.
    pub(super) fn welcomed(&mut self, welcome: &Welcome, same_player: bool) {
        self.outbox.clear();
        for room in self.rooms.values_mut().filter(|room| !same_player && room.seen.is_some()) {
            room.seated = false;
            room.unacknowledged.clear();
        }
        if let Some(opening) = &self.opening {
            match welcome.rooms.iter().find(|code| !self.known.contains(code)) {
                // It had worked, and only the answer was lost.
                Some(&code) => {
                    self.opening = None;
                    self.rooms.entry(code).or_default().seated = true;
                }
                None => self.outbox.push(opening.clone()),
            }
        }
        self.known = welcome.rooms.iter().copied().collect();
        for code in self.rooms.keys().copied().collect::<Vec<_>>() {
            self.request_room(code);
        }
        if self.lobby {
            self.outbox.push(Request::new_lobby(true).into());
        }
    }

    /// Takes a message from the server. False if the application should not see it.
    pub(super) fn message(&mut self, message: &Message) -> bool {
        match message {
            Message::Room(room) => self.replace(room),
            Message::Moved(moved) => {
                // Also when it is a repeat: that is how a resent move is acknowledged.
                if let Some(room) = self.rooms.get_mut(&moved.code)
                    && room.asking.is_none()
                {
                    room.unacknowledged.retain(|sent| sent.ply != moved.ply);
                }
                return self.is_next(moved.code, moved.seq);
            }
            Message::Over(Over { code, seq, .. }) => {
                self.known.remove(code);
                return self.is_next(*code, *seq);
            }
            Message::Offered { code, seq, .. } | Message::Declined { code, seq, .. } => {
                return self.is_next(*code, *seq);
            }
            // A room that was left and asked for again is still wanted.
            Message::Left(Left { code, .. })
                if self.rooms.get(code).is_some_and(|r| r.asking.is_some()) =>
            {
                return false;
            }
            Message::Left(Left { code, .. }) => drop(self.rooms.remove(code)),
            // A seek that has become a waiting room is stored, and must not be sent again.
            Message::QuickTimeout | Message::Queued(Queued { code: Some(_), .. }) => {
                self.opening = None
            }
            // Our other connections open rooms too.
            Message::MyRooms { rooms, .. } if self.opening.is_none() => {
                self.known.extend(rooms.iter().map(|room| room.code));
            }
            Message::Error(refusal) => return self.refused(refusal),
            Message::Pong | Message::Working | Message::Other => return false,
            _ => {}
        }
        true
    }

    fn replace(&mut self, room: &Room) {
        if !self.rooms.contains_key(&room.code) {
            self.opening = None;
        }
        if room.seat.is_some() && room.status != Status::Over {
            self.known.insert(room.code);
        }
        let followed = self.rooms.entry(room.code).or_default();
        followed.seated = room.seat.is_some();
        followed.seen = Some(Seen { seq: room.seq, epoch: room.epoch });
        followed.unacknowledged.retain(|sent| {
            let same_game = sent.epoch.is_none_or(|epoch| epoch == room.epoch);
            same_game && sent.ply >= room.moves.len() && room.status == Status::Playing
        });
        if followed.asking.take().is_some() {
            self.outbox.extend(followed.moves());
        }
    }

    fn is_next(&mut self, code: RoomCode, seq: u64) -> bool {
        let Some(room) = self.rooms.get_mut(&code) else { return false };
        let Some(seen) = &mut room.seen else { return false };
        if seq == seen.seq + 1 {
            seen.seq = seq;
            return true;
        }
        if seq > seen.seq && room.asking.is_none() {
            self.request_room(code);
        }
        false
    }

    fn refused(&mut self, refusal: &Refusal) -> bool {
        let Some(id) = refusal.id.as_ref().and_then(|id| id.as_u64()) else { return true };
        if self.login == Some(id)
            || self.opening.take_if(|opening| opening.id == refusal.id).is_some()
        {
            return true;
        }
        // Only the first move counts: those behind it are refused because it was.
        let Some((&code, room)) = self.rooms.iter_mut().find(|(_, room)| {
            let first_move = room.unacknowledged.front();
            room.asking == Some(id) || first_move.is_some_and(|m| m.envelope.id == refusal.id)
        }) else {
            return false;
        };
        if is_transient(refusal) && room.seen.is_some() {
            room.retry = true;
        } else if room.asking == Some(id) {
            self.rooms.remove(&code);
        } else {
            room.unacknowledged.clear();
        }
        true
    }

    pub(super) fn wants_retry(&self) -> bool {
        self.rooms.values().any(|room| room.retry)
    }

    /// Sends again what the server could not do before.
    pub(super) fn retry(&mut self) {
        let mut unanswered = Vec::new();
        for (&code, room) in self.rooms.iter_mut().filter(|(_, room)| room.retry) {
            room.retry = false;
            match room.asking {
                Some(_) => unanswered.push(code),
                None => self.outbox.extend(room.moves()),
            }
        }
        unanswered.into_iter().for_each(|code| self.request_room(code));
    }
}
