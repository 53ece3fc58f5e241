//! Reaching the connections that have `my_rooms` on, wherever they are.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use gridhall_protocol::{Message, Notification, PlayerId};
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

use super::connections::Connections;

/// What such a connection must hear of.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum PlayerEvent {
    /// Unless it `is_stored`, the store still says to ask the room itself.
    RoomChanged {
        is_stored: bool,
    },
    Notification(Box<Notification>),
}

/// Wakes whatever sends a connection its `my_rooms`.
#[derive(Default)]
pub(crate) struct Feed {
    changed: Notify,
    is_stale: AtomicBool,
    is_ended: AtomicBool,
}

impl Feed {
    /// False once it has ended.
    pub(crate) async fn changed(&self) -> bool {
        self.changed.notified().await;
        !self.has_ended()
    }

    /// With `is_stored`, the store must be read again.
    pub(crate) fn note_change(&self, is_stored: bool) {
        self.is_stale.fetch_or(is_stored, Ordering::SeqCst);
        self.changed.notify_one();
    }

    /// Whether the store has changed since the last call.
    pub(crate) fn take_stale(&self) -> bool {
        self.is_stale.swap(false, Ordering::SeqCst)
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.is_ended.load(Ordering::SeqCst)
    }

    pub(super) fn end(self: Arc<Self>) {
        self.is_ended.store(true, Ordering::SeqCst);
        self.changed.notify_one();
    }
}

impl Connections {
    pub(crate) fn notify(&self, player: PlayerId, event: &PlayerEvent) {
        if let Some(elsewhere) = self.event_hook.get() {
            elsewhere((player, event.clone()));
        }
        self.notify_here(player, event);
    }

    /// Like [`Connections::notify`], for the connections to this node only.
    pub(crate) fn notify_here(&self, player: PlayerId, event: &PlayerEvent) {
        self.for_each_of(player, |connection| match (connection.feed(), event) {
            (Some(feed), &PlayerEvent::RoomChanged { is_stored }) => feed.note_change(is_stored),
            (Some(_), PlayerEvent::Notification(notification)) => {
                connection.send(&Message::Notification(notification.clone()));
            }
            (None, _) => {}
        });
    }

    /// For when events may have been lost.
    pub(crate) fn refresh_feeds(&self) {
        self.all().iter().filter_map(|it| it.feed()).for_each(|feed| feed.note_change(true));
    }
}
