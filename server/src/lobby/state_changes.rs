//! What the matchmaker and the rooms do to the lobby's seeks, challenges and listings.

use std::sync::Arc;

use gridhall_protocol::{ChallengeEnd, ListedRoom, Message, PlayerId, Refusal, RoomCode};
use uuid::Uuid;

use super::challenges::OpenChallenge;
use super::seeks::Seek;
use super::{LISTED, Lobby, State};
use crate::players::Connection;
use crate::rooms::LobbyEvent;

impl Lobby {
    pub(crate) fn notify(&self, event: LobbyEvent) {
        match event {
            LobbyEvent::PlayerSeated(player) => self.cancel_pending(player),
            LobbyEvent::OpenRoomsChanged => self.note_open_rooms_changed(),
            LobbyEvent::Listed(code, room) => self.change(|state| state.rooms.list(code, room)),
            LobbyEvent::Absent(player, absent) => {
                let State { absences, online, .. } = &mut *self.state.lock();
                absences.set(player, absent, online);
            }
        }
    }

    /// Ends whatever else might seat a player whose game is starting.
    pub(super) fn cancel_pending(&self, player: PlayerId) {
        self.cancel_seek(player, None);
        let State { challenges, online, .. } = &mut *self.state.lock();
        challenges.withdraw(player, online);
    }

    pub(super) fn add_seek(&self, seek: Seek) {
        self.change(|state| state.seeks.push(seek));
    }

    /// The waiting rooms that suit a seek, the nearest in rating first.
    pub(super) fn rooms_for(&self, seek: &Seek) -> Vec<RoomCode> {
        let state = self.state.lock();
        let gap = |room: &ListedRoom| Some((seek.gap_to_room(room, &state.online)?, room.code));
        let mut rooms: Vec<_> = state.rooms.fillable().filter_map(gap).collect();
        rooms.sort_unstable();
        rooms.into_iter().take(LISTED).map(|(_, code)| code).collect()
    }

    pub(super) fn is_waiting(&self, code: RoomCode) -> bool {
        self.state.lock().rooms.if_fillable(code).is_some()
    }

    /// Removes the seek that this room suits best, if it is listed as waiting.
    pub(super) fn take_seek_for_room(&self, code: RoomCode) -> Option<Seek> {
        self.take_nearest(|state, seek| {
            seek.gap_to_room(state.rooms.if_fillable(code)?, &state.online)
        })
    }

    /// Removes the seek that suits this one best.
    pub(super) fn take_partner_for(&self, seek: &Seek) -> Option<Seek> {
        self.take_nearest(|state, other| seek.gap_to_seek(other, &state.online))
    }

    /// Removes a connection's seek if some room or other seek suits it by now.
    pub(super) fn take_seek_if_met(&self, seeker: &Arc<Connection>) -> Option<Seek> {
        self.take_nearest(|state, seek| {
            let rooms = state.rooms.fillable().map(|room| seek.gap_to_room(room, &state.online));
            let seeks = state.seeks.iter().map(|other| seek.gap_to_seek(other, &state.online));
            Arc::ptr_eq(&seek.seeker, seeker).then(|| rooms.chain(seeks).flatten().next())?
        })
    }

    pub(crate) fn take_seek_of(&self, seeker: &Arc<Connection>) -> Option<Seek> {
        self.take_nearest(|_, seek| Arc::ptr_eq(&seek.seeker, seeker).then_some(0))
    }

    /// Ends a player's seek, and tells the connection that made it unless that is `asker`.
    pub(super) fn cancel_seek(&self, player: PlayerId, asker: Option<&Arc<Connection>>) {
        let seek = self.take_nearest(|_, seek| (seek.seeker.id == player).then_some(0));
        if let Some(Seek { seeker, .. }) = seek
            && !asker.is_some_and(|asker| Arc::ptr_eq(asker, &seeker))
        {
            seeker.send(&Message::Cancelled);
        }
    }

    /// Tells both players. It takes the place of the challenger's last one.
    pub(super) fn add_challenge(&self, challenge: OpenChallenge) -> Result<(), Refusal> {
        let State { challenges, online, .. } = &mut *self.state.lock();
        challenges.add(challenge, online)
    }

    pub(super) fn is_challenger(&self, id: Uuid, player: PlayerId) -> bool {
        self.state.lock().challenges.is_by(id, player)
    }

    /// Removes a challenge that `player` has made or got. Nobody is told before
    /// [`Lobby::close_challenge`].
    pub(super) fn take_challenge(&self, id: Uuid, player: PlayerId) -> Option<OpenChallenge> {
        self.state.lock().challenges.take(id, player)
    }

    pub(super) fn close_challenge(&self, challenge: &OpenChallenge, reason: ChallengeEnd) {
        challenge.close(reason, &self.state.lock().online);
    }

    /// Ends any challenge between a player and someone whom they now block.
    pub(super) fn end_challenges_between(&self, by: PlayerId, whom: PlayerId) {
        let State { challenges, online, .. } = &mut *self.state.lock();
        challenges.end_between(by, whom, online);
    }

    /// Removes the oldest of the seeks with the least `gap`.
    fn take_nearest(&self, gap: impl Fn(&State, &Seek) -> Option<u32>) -> Option<Seek> {
        let mut state = self.state.lock();
        let gaps =
            state.seeks.iter().zip(0..).filter_map(|(seek, i)| Some((gap(&state, seek)?, i)));
        let (_, index) = gaps.min()?;
        self.changed.notify_one();
        Some(state.seeks.remove(index))
    }
}
