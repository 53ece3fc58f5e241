//! Keeping the nodes' uptimes in step. Any room may have a player on any node, so while one node is
//! silent the time stands still on all, until it is heard again or its lease has ended.

use std::time::Duration;

use crate::node_id::NodeId;
use crate::notes::Note;
use crate::peers::Peers;
use crate::uptime::{Need, Time, Uptime};

const PULSE_EVERY: Duration = Duration::from_millis(100);

/// How long after a node's last pulse the time stops.
const SILENCE: Duration = Duration::from_millis(300);

pub(super) async fn send_pulses(peers: &Peers, uptime: &Uptime) {
    loop {
        await_pulses(peers, uptime);
        if uptime.is_in_order() {
            let pulse = Note::Pulse(uptime.now());
            peers.others().into_iter().for_each(|node| peers.send(node, &pulse));
        }
        tokio::time::sleep(PULSE_EVERY).await;
    }
}

pub(super) fn hear_pulse(peers: &Peers, uptime: &Uptime, from: NodeId, time: Time) {
    peers.note_pulse(from);
    uptime.catch_up(time);
    await_pulses(peers, uptime);
}

fn await_pulses(peers: &Peers, uptime: &Uptime) {
    uptime.expect_by(Need::Peers, peers.oldest_pulse().map(|at| at + SILENCE));
}
