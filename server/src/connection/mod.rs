//! A client that has said hello, as rooms and the lobby know it. On any node but its own it is a
//! stand-in, which passes on whatever it is told.

mod directory;
mod identity;
mod interests;
mod outbox;

use std::sync::Arc;

use gridhall_protocol::{Message, PlayerId, RoomCode};
use parking_lot::Mutex;

pub(crate) use directory::Directory;
pub(crate) use identity::banned;
pub(crate) use interests::Seeking;
pub(crate) use outbox::{Frame, Outbox, frame, wake_gently};

use crate::node_id::NodeId;
use crate::notes::{Card, Particulars};
use crate::store::{Identity, TokenHash};

pub(crate) struct Connection {
    pub(crate) id: PlayerId,
    pub(crate) token: TokenHash,
    /// Tells it from its player's other connections on its node.
    number: u64,
    identity: Mutex<Identity>,
    /// Held while the identity is read, so that an older reading never replaces a newer.
    refreshing: tokio::sync::Mutex<()>,
    pub(crate) detail: bool,
    /// The server's address as this client reached it.
    pub(crate) site: Option<String>,
    pub(crate) outbox: Arc<Outbox>,
    interests: Mutex<Interests>,
}

/// What it follows and waits for.
#[derive(Default)]
struct Interests {
    /// The least recently used first, each with its node if that is another.
    followed: Vec<(RoomCode, Option<NodeId>)>,
    /// Those of them that have lost it, and whether it has been told so.
    adrift: Vec<(RoomCode, bool)>,
    /// The room that its latest quick match or challenge led to, until it acts there or opens another.
    unnoticed_match: Option<RoomCode>,
    is_seeking: bool,
    follows_lobby: bool,
}

impl Connection {
    fn new(particulars: Particulars, outbox: Arc<Outbox>) -> Arc<Connection> {
        let Particulars { number, identity, token, detail, site } = particulars;
        Arc::new(Connection {
            id: identity.player.id,
            token,
            number,
            identity: Mutex::new(identity),
            refreshing: Default::default(),
            detail,
            site,
            outbox,
            interests: Mutex::default(),
        })
    }

    /// A stand-in's client's node.
    pub(crate) fn home(&self) -> Option<NodeId> {
        self.outbox.home().map(|home| home.node)
    }

    pub(crate) fn card(&self, this_node: NodeId) -> Card {
        let Connection { number, token, detail, .. } = *self;
        let (identity, site) = (self.identity.lock().clone(), self.site.clone());
        Card {
            node: self.home().unwrap_or(this_node),
            particulars: Particulars { number, identity, token, detail, site },
            is_closed: self.outbox.is_closed(),
        }
    }

    pub(crate) fn send(&self, message: &Message) {
        self.outbox.send(message);
    }
}
