//! The public rooms.

use std::collections::{BTreeMap, HashMap};

use gridhall_protocol::{ListedRoom, RoomCode, Status};

use crate::node_id::NodeId;

#[derive(Default)]
pub(super) struct Listings {
    pub(super) waiting: BTreeMap<RoomCode, ListedRoom>,
    playing: BTreeMap<RoomCode, ListedRoom>,
    /// The other nodes whose rooms those are.
    listed_by: HashMap<RoomCode, NodeId>,
}

impl Listings {
    /// Shows a room, or with `None` hides it.
    pub(super) fn list(
        &mut self,
        from: Option<NodeId>,
        code: RoomCode,
        listing: Option<Box<ListedRoom>>,
    ) {
        // A room's last node may be heard after its next.
        if listing.is_none() && self.listed_by.get(&code) != from.as_ref() {
            return;
        }
        self.waiting.remove(&code);
        self.playing.remove(&code);
        self.listed_by.remove(&code);
        let Some(room) = listing else { return };
        self.listed_by.extend(from.map(|node| (code, node)));
        let list =
            if room.status == Status::Waiting { &mut self.waiting } else { &mut self.playing };
        list.insert(code, *room);
    }

    pub(super) fn unlist_all_of(&mut self, node: NodeId) {
        for (code, _) in self.listed_by.extract_if(|_, by| *by == node) {
            self.waiting.remove(&code);
            self.playing.remove(&code);
        }
    }

    pub(super) fn shown(&self, most: usize) -> Vec<ListedRoom> {
        // Many waiting rooms must not hide every game in progress.
        let waiting = self.waiting.values().take(most - self.playing.len().min(most / 2));
        waiting.chain(self.playing.values()).take(most).cloned().collect()
    }
}
