//! The connections that follow a room, and telling them what happens.

use std::collections::HashSet;
use std::sync::Arc;

use gridhall_games::{PerSeat, Seat};
use gridhall_protocol::{Message, PlayerId, RoomCode};

use crate::players::{Connection, Outbox};
use crate::rooms::request::Departure;
use crate::rooms::state::{Broadcast, Room};
use crate::store::Time;

#[derive(Default)]
pub(super) struct Subscribers {
    connections: Vec<Arc<Connection>>,
    /// The numbers of those that still seemed open when their player was said to be offline.
    closing: Vec<u64>,
    /// How many different people `connections` belong to.
    people: usize,
    /// Since when each seat's player has had no connection here.
    pub(super) away_since: PerSeat<Option<Time>>,
}

impl Subscribers {
    pub(super) fn is_empty(&self) -> bool {
        self.connections.is_empty()
    }

    pub(super) fn has(&self, connection: &Arc<Connection>) -> bool {
        self.connections.iter().any(|other| Arc::ptr_eq(other, connection))
    }

    pub(super) fn has_player(&self, player: PlayerId) -> bool {
        self.connections.iter().any(|connection| connection.id == player)
    }

    /// Whether a connection of theirs here is still open.
    pub(super) fn reaches(&self, player: PlayerId) -> bool {
        self.connections.iter().any(|it| it.id == player && !it.outbox.is_closed())
    }

    pub(super) fn has_a_player_of(&self, room: &Room) -> bool {
        let is_here = |seat| room.player_in(seat).is_some() && self.away_since[seat].is_none();
        Seat::BOTH.into_iter().any(is_here)
    }

    /// How many people follow the room without a seat.
    pub(super) fn watchers(&self, room: &Room) -> usize {
        let [first, second] = Seat::BOTH.map(|seat| room.player_in(seat));
        let players = [first, second.filter(|_| second != first)].into_iter().flatten();
        self.people - players.filter(|&player| self.has_player(player)).count()
    }

    /// Brings `away_since` up to date, and says which seats' players have come or gone.
    pub(super) fn note_presence(&mut self, room: &Room, now: impl Fn() -> Time) -> PerSeat<bool> {
        PerSeat::from_fn(|seat| {
            let is_away = room.player_in(seat).is_some_and(|player| !self.has_player(player));
            let has_changed = is_away != self.away_since[seat].is_some();
            if has_changed {
                self.away_since[seat] = is_away.then(&now);
            }
            has_changed
        })
    }

    pub(super) fn admit(&mut self, connection: &Arc<Connection>, code: RoomCode) {
        if connection.follow(code) && !self.has(connection) {
            self.remove_closed(connection.id);
            self.people += usize::from(!self.has_player(connection.id));
            self.connections.push(Arc::clone(connection));
        }
    }

    pub(super) fn remove(&mut self, connection: &Arc<Connection>) {
        self.remove_of(connection.id, |other| {
            Arc::ptr_eq(other, connection) || other.outbox.is_closed()
        });
    }

    /// Lets go of a closed connection, unless it `holds_seat` for a player who is still online.
    /// Word of two that close together may come in either order, and offline is the last word.
    pub(super) fn depart(&mut self, closed: &Connection, how: Departure, holds_seat: bool) {
        let is_stale = self.closing.contains(&closed.number);
        if how != Departure::StillOnline || !holds_seat || is_stale {
            self.remove_closed(closed.id);
        }
        let Subscribers { connections, closing, .. } = self;
        closing.retain(|&number| connections.iter().any(|it| it.number == number));
        if how == Departure::Offline {
            closing.extend(connections.iter().filter(|it| it.id == closed.id).map(|it| it.number));
        }
    }

    fn remove_closed(&mut self, player: PlayerId) {
        self.remove_of(player, |connection| connection.outbox.is_closed());
    }

    fn remove_of(&mut self, player: PlayerId, is_gone: impl Fn(&Arc<Connection>) -> bool) {
        let was_here = self.has_player(player);
        self.connections.retain(|connection| connection.id != player || !is_gone(connection));
        self.people -= usize::from(was_here && !self.has_player(player));
    }

    pub(super) fn remove_all_closed(&mut self) {
        self.connections.retain(|connection| !connection.outbox.is_closed());
        let people: HashSet<_> = self.connections.iter().map(|connection| connection.id).collect();
        self.people = people.len();
    }

    pub(super) fn take_all(&mut self) -> Vec<Arc<Connection>> {
        self.people = 0;
        std::mem::take(&mut self.connections)
    }

    pub(super) fn tell_players(&self, room: &Room, message: &Message) {
        let players = self.connections.iter().filter(|known| room.seat_of(known.id).is_some());
        players.for_each(|player| player.send(message));
    }

    /// Tells the players, and gives the watchers' outboxes to flush. `whole` gives the room as one
    /// connection sees it.
    pub(super) fn tell(
        &self,
        room: &Room,
        broadcasts: &[Broadcast],
        whole: impl Fn(&Connection) -> Message,
    ) -> Vec<Arc<Outbox>> {
        // Each broadcast's JSON, without and with detail, made when it is first needed.
        let mut shared: Vec<[Option<String>; 2]> = vec![[None, None]; broadcasts.len()];
        let mut push_all = |connection: &Connection| {
            let (outbox, mut owes_flush) = (&connection.outbox, false);
            for (broadcast, json) in broadcasts.iter().zip(&mut shared) {
                owes_flush |= match broadcast {
                    Broadcast::Whole => outbox.push(&whole(connection).to_json()),
                    Broadcast::Chat(line) => {
                        let code = Some(room.code());
                        let chatted = || Message::Chatted { code, line: line.clone() }.to_json();
                        room.is_meant_for(line, connection.id)
                            && !connection.blocks(line.from.id)
                            && outbox.push(json[0].get_or_insert_with(chatted))
                    }
                    Broadcast::Erased(line) => {
                        room.is_meant_for(line, connection.id)
                            && outbox.push(&whole(connection).to_json())
                    }
                    Broadcast::Plain(message) => {
                        outbox.push(json[0].get_or_insert_with(|| message.to_json()))
                    }
                    Broadcast::Moved(ply) => {
                        let moved = || room.moved(*ply, connection.detail);
                        outbox.push(json[usize::from(connection.detail)].get_or_insert_with(moved))
                    }
                };
            }
            owes_flush
        };
        let is_player = |connection: &&Arc<Connection>| room.seat_of(connection.id).is_some();
        for player in self.connections.iter().filter(is_player) {
            push_all(player);
            player.outbox.flush();
        }
        let watchers = self.connections.iter().filter(|connection| !is_player(connection));
        watchers.filter(|watcher| push_all(watcher)).map(|it| Arc::clone(&it.outbox)).collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// A connection of the one player, whose client is at another node.
    fn proxy(number: u64) -> Arc<Connection> {
        let player = json!({"id": uuid::Uuid::nil(), "name": "Lan", "avatar": "fox", "bot": false});
        let identity = json!({
            "player": player, "blocked": [], "role": "member", "muted_until": 0,
            "is_banned": false, "is_deleted": false, "is_shut_out": false,
        });
        let info =
            json!({"number": number, "identity": identity, "token": vec![0; 32], "detail": false});
        Connection::new(serde_json::from_value(info).unwrap(), Outbox::proxy(drop))
    }

    #[test]
    fn a_player_whose_connections_close_together_is_away_whichever_is_heard_of_first() {
        let departures = [Departure::StillOnline, Departure::Offline];
        for order in [[0, 1], [1, 0]] {
            let (mut subscribers, proxies) = (Subscribers::default(), [proxy(1), proxy(2)]);
            proxies.iter().for_each(|it| subscribers.admit(it, RoomCode::from_random(1)));
            for index in order {
                assert!(!subscribers.is_empty());
                proxies[index].close();
                subscribers.depart(&proxies[index], departures[index], true);
            }
            assert!(subscribers.is_empty(), "{order:?}");
        }
    }
}
