//! Questions about rooms that the store answers, so that no room is loaded for them.

use std::sync::Arc;

use gridhall_protocol::{ListedRoom, PlayerId, Refusal, RoomCode};

use super::registry::Rooms;
use super::request::{RoomRequest, interrupted, no_such_room};
use super::state::Summary;
use super::store::RoomRow;

impl Rooms {
    /// What anyone who has its code may know. A finished private room is not found.
    pub(crate) async fn peek(self: &Arc<Self>, code: RoomCode) -> Result<ListedRoom, Refusal> {
        let summary = self.summary(code).await?;
        if summary.is_over && !summary.public {
            return Err(no_such_room(code));
        }
        let ratings = self.store.ratings_in_room(&summary).await;
        Ok(summary.listing(code, ratings))
    }

    pub(crate) async fn summary(self: &Arc<Self>, code: RoomCode) -> Result<Summary, Refusal> {
        let row = async || self.store.room_row(code).await?.ok_or(no_such_room(code));
        if let RoomRow { summary: Some(summary), is_due: false } = row().await? {
            return Ok(summary);
        }
        // A task of its own, since an HTTP client may go before it is done.
        let rooms = Arc::clone(self);
        let woken = tokio::spawn(async move { rooms.request(code, RoomRequest::Deadline).await });
        let refusal = woken.await.ok().and_then(Result::err);
        row().await?.summary.ok_or_else(|| refusal.unwrap_or_else(interrupted))
    }

    /// A player's unfinished rooms, newest first, without one whose flag has only just fallen.
    pub(crate) async fn unfinished(
        self: &Arc<Self>,
        player: PlayerId,
    ) -> Result<Vec<RoomCode>, Refusal> {
        for code in self.store.due_rooms_of(player).await? {
            self.request(code, RoomRequest::Deadline).await.ok();
        }
        self.store.unfinished_rooms(player).await
    }
}
