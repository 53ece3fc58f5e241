//! What one node tells another of a client.

use gridhall_protocol::{Message, PlayerId, RoomCode};
use serde::{Deserialize, Serialize};

use crate::node_id::NodeId;
use crate::store::{Identity, TokenHash};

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
    pub(crate) node: NodeId,
    pub(crate) particulars: Particulars,
    pub(crate) is_closed: bool,
}

/// What a stand-in passes on to its client's node.
#[derive(Serialize, Deserialize)]
pub(crate) enum Tiding {
    Frame(String),
    Follows(RoomCode),
    Unfollows(RoomCode),
    Adrift(RoomCode),
    Matched(RoomCode),
    Seeks(bool),
}

/// An order to read some connections' identities again, and what to tell them then.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Refresh {
    pub(crate) whom: Whom,
    pub(crate) tell: Option<Message>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Whom {
    Player(PlayerId),
    /// The guests whose names have this look.
    GuestsLike(String),
    Everyone,
}
