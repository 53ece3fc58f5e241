//! A client that has said hello, as rooms and the lobby know it. On any node but its own it is a
//! stand-in, which passes on whatever it is told.

mod directory;
mod identity;
mod interests;

use std::sync::Arc;

use gridhall_protocol::{Message, PlayerId};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

pub(crate) use directory::{Directory, Refresh, Whom};
pub(crate) use identity::banned;
use interests::Interests;
pub(crate) use interests::{Seeking, Tiding};

use crate::cluster::NodeId;
use crate::config::Limits;
use crate::outbox::Outbox;
use crate::quota::Allowance;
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
    pub(crate) offers: Allowance,
    interests: Mutex<Interests>,
}

/// What a connection is made from.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Particulars {
    pub(crate) number: u64,
    pub(crate) identity: Identity,
    pub(crate) token: TokenHash,
    pub(crate) detail: bool,
    pub(crate) site: Option<String>,
}

/// A connection as one node describes it to another.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Card {
    node: NodeId,
    particulars: Particulars,
    is_closed: bool,
}

impl Connection {
    fn new(particulars: Particulars, outbox: Arc<Outbox>, limits: &Limits) -> Arc<Connection> {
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
            offers: Allowance::new(limits.offers),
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
