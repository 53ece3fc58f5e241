//! What a connection can ask of the lobby.

use std::sync::Arc;

use gridhall_protocol::{Challenge, ChatLine, Message, PlayerId, Refusal, RoomCode};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Lobby;
use crate::players::Connection;
use crate::rooms::GameSettings;

#[derive(Serialize, Deserialize)]
pub(crate) enum LobbyRequest {
    Arrive {
        follows: bool,
    },
    /// It has closed, while it followed these rooms.
    Depart {
        rooms: Vec<RoomCode>,
        has_sought: bool,
    },
    Follow(bool),
    /// A line that has been stored.
    Say(ChatLine),
    Seek(GameSettings),
    CancelPlayerSeek,
    CancelConnectionSeek,
    /// This room may have just been listed as waiting.
    Fill(RoomCode),
    Challenge(Challenge, GameSettings),
    AnswerChallenge {
        id: Uuid,
        accept: bool,
    },
    /// Joins this game's ladder, or leaves it.
    Ladder {
        game: String,
        on: bool,
    },
    /// Its player now blocks this one.
    Blocked(PlayerId),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum LobbyReply {
    Done,
    /// The seek is this waiting room.
    WaitsIn(RoomCode),
    /// The rooms to tell of a closed connection, and whether its player still counts as online.
    Departed(Vec<RoomCode>, bool),
}

impl Lobby {
    pub(crate) async fn request(
        self: &Arc<Self>,
        from: &Arc<Connection>,
        request: LobbyRequest,
    ) -> Result<LobbyReply, Refusal> {
        match self.request_hook.get() {
            Some(route) => route((Arc::clone(from), request)).await,
            None => self.handle(from, request).await,
        }
    }

    /// Handles the request on this node, without cluster routing.
    pub(crate) async fn handle(
        self: &Arc<Self>,
        from: &Arc<Connection>,
        request: LobbyRequest,
    ) -> Result<LobbyReply, Refusal> {
        match request {
            LobbyRequest::Arrive { follows } => self.arrive(from, follows),
            LobbyRequest::Depart { rooms, has_sought } => {
                if has_sought {
                    self.cancel_connection_seek(from).await;
                }
                let (rooms, is_online) = self.depart(from, rooms);
                return Ok(LobbyReply::Departed(rooms, is_online));
            }
            LobbyRequest::Follow(true) => {
                self.load_open_rooms().await;
                self.follow(from);
            }
            LobbyRequest::Follow(false) => self.unfollow(from),
            LobbyRequest::Say(line) => self.say(from, line),
            LobbyRequest::Seek(settings)
                if settings.clock.is_some_and(|it| it.per_move_ms.is_some()) =>
            {
                let waiting = self.seek_open_room(from, settings).await?;
                return Ok(waiting.map_or(LobbyReply::Done, LobbyReply::WaitsIn));
            }
            LobbyRequest::Seek(settings) => self.seek(from, settings).await?,
            LobbyRequest::CancelPlayerSeek => {
                self.cancel_player_seek(from).await;
                from.send(&Message::Cancelled);
            }
            LobbyRequest::CancelConnectionSeek => {
                if self.cancel_connection_seek(from).await {
                    from.send(&Message::Cancelled);
                }
            }
            LobbyRequest::Fill(code) => self.fill(code).await,
            LobbyRequest::Challenge(challenge, settings) => {
                self.challenge(from, &challenge, settings).await?
            }
            LobbyRequest::AnswerChallenge { id, accept } => {
                self.answer_challenge(from, id, accept).await?;
            }
            LobbyRequest::Ladder { game, on } => self.set_on_ladder(from, game, on),
            LobbyRequest::Blocked(whom) => {
                self.end_challenges_between(from.id, whom);
                self.end_stored_between(from.id, whom).await?;
            }
        }
        Ok(LobbyReply::Done)
    }
}
