use std::hash::Hash;

use serde::{Deserialize, Serialize};

/// A running process. One that is started again is another node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct NodeId(pub(crate) i64);

impl NodeId {
    pub(crate) fn random() -> NodeId {
        NodeId(rand::random_range(1..i64::MAX))
    }
}
