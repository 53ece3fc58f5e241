//! Numbered messages to and from the other nodes. Those of one pair arrive in order or not at all.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use async_nats::{Client, Subscriber};
use futures_util::future::join_all;
use gridhall_protocol::{ErrorCode, Refusal};
use parking_lot::Mutex;
use tokio::sync::{Notify, oneshot};

use super::message::{PeerMessage, PeerReply, PeerRequest};
use super::nats::{self, NatsError, SUBJECT_ROOT};
use crate::store::NodeId;

/// NATS takes 1 MiB by default, which leaves room for one large message more.
const PACKET_BYTES: usize = 256 * 1024;

/// Past this much for one node, messages are dropped as if NATS had lost them.
const MAX_PACKETS: usize = 64;

const TIMEOUT: Duration = Duration::from_secs(3);

pub(crate) struct Peers {
    pub(super) me: NodeId,
    nats: Client,
    /// A packet's subject goes on with its receiver and its sender.
    subject: String,
    state: Mutex<State>,
    queued: Notify,
}

#[derive(Default)]
struct State {
    links: HashMap<NodeId, Link>,
    /// The longest-standing first.
    roster: Vec<NodeId>,
    calls: u64,
}

struct Link {
    since: Instant,
    last_heartbeat: Option<Instant>,
    sent: u64,
    received: u64,
    /// Each is the number of its first message and then the messages, a line each.
    packets: Vec<Vec<u8>>,
    awaited: HashMap<u64, oneshot::Sender<Result<PeerReply, Refusal>>>,
}

/// What has come from one node.
pub(super) struct Packet {
    pub(super) from: NodeId,
    /// Whether messages before these were lost.
    pub(super) follows_gap: bool,
    pub(super) messages: Vec<PeerMessage>,
}

pub(super) fn out_of_reach() -> Refusal {
    let message = "the server cannot reach another of its machines just now; try again";
    Refusal::new(ErrorCode::Unavailable, message)
}

impl State {
    fn link(&mut self, node: NodeId) -> &mut Link {
        self.links.entry(node).or_insert_with(|| {
            let (packets, awaited) = Default::default();
            Link {
                since: Instant::now(),
                last_heartbeat: None,
                sent: 0,
                received: 0,
                packets,
                awaited,
            }
        })
    }
}

impl Peers {
    /// Also gives the packets that come for this node.
    pub(super) async fn join(
        urls: &str,
        cluster: &str,
        me: NodeId,
    ) -> Result<(Arc<Peers>, Subscriber), NatsError> {
        let (nats, subject) = (nats::connect(urls).await?, format!("{SUBJECT_ROOT}.{cluster}"));
        let inbox =
            nats.subscribe(format!("{subject}.{}.*", me.0)).await.map_err(NatsError::new)?;
        nats.flush().await.map_err(NatsError::new)?;
        let (state, queued) = Default::default();
        Ok((Arc::new(Peers { me, nats, subject, state, queued }), inbox))
    }

    pub(super) fn nats(&self) -> &Client {
        &self.nats
    }

    pub(super) fn is_connected(&self) -> bool {
        nats::is_connected(&self.nats)
    }

    pub(super) fn note_heartbeat(&self, from: NodeId) {
        self.state.lock().link(from).last_heartbeat = Some(Instant::now());
    }

    /// Whether games go on at another node.
    pub(super) fn hears_heartbeat(&self) -> bool {
        let state = self.state.lock();
        let mut heartbeats = state.links.values().filter_map(|link| link.last_heartbeat);
        heartbeats.any(|at| at.elapsed() < Duration::from_secs(1))
    }

    /// When the longest silent of the other nodes that hold a lease was last heard.
    pub(super) fn oldest_heartbeat(&self) -> Option<Instant> {
        let state = self.state.lock();
        let links = state.roster.iter().filter_map(|node| state.links.get(node));
        links.map(|link| link.last_heartbeat.unwrap_or(link.since)).min()
    }

    /// The node that holds the lobby, if it is another.
    pub(super) fn lobby(&self) -> Option<NodeId> {
        self.state.lock().roster.first().copied().filter(|&node| node != self.me)
    }

    pub(super) fn others(&self) -> Vec<NodeId> {
        self.state.lock().links.keys().copied().collect()
    }

    /// Takes the nodes that lived at some time after `asked_at`, and gives those that have gone.
    pub(super) fn set_roster(&self, roster: Vec<NodeId>, asked_at: Instant) -> Vec<NodeId> {
        let mut state = self.state.lock();
        for &node in roster.iter().filter(|&&node| node != self.me) {
            state.link(node);
        }
        let has_gone =
            |node: &NodeId, link: &mut Link| !roster.contains(node) && link.since < asked_at;
        let gone = state.links.extract_if(has_gone).map(|(node, _)| node).collect();
        state.roster = roster;
        gone
    }

    /// Makes this node known to the others, which may not have seen its lease yet.
    pub(super) fn greet(&self, roster: Vec<NodeId>) {
        self.set_roster(roster, Instant::now());
        self.send_all(&PeerMessage::Nothing);
    }

    pub(super) fn remove(&self, node: NodeId) {
        let mut state = self.state.lock();
        state.links.remove(&node);
        state.roster.retain(|&other| other != node);
    }

    pub(super) fn send_all(&self, message: &PeerMessage) {
        self.others().into_iter().for_each(|node| self.send(node, message));
    }

    pub(super) fn send(&self, to: NodeId, message: &PeerMessage) {
        let line = serde_json::to_vec(message).expect("a message has only string keys");
        let mut state = self.state.lock();
        let link = state.link(to);
        if link.packets.len() > MAX_PACKETS {
            link.packets.clear();
        }
        if link.packets.last().is_none_or(|packet| packet.len() > PACKET_BYTES) {
            link.packets.push(link.sent.to_string().into());
        }
        link.sent += 1;
        if let Some(packet) = link.packets.last_mut() {
            packet.push(b'\n');
            packet.extend(line);
        }
        self.queued.notify_one();
    }

    /// If it fails with `unavailable`, the call may yet have been carried out.
    pub(super) async fn call(&self, to: NodeId, call: PeerRequest) -> Result<PeerReply, Refusal> {
        if !self.is_connected() {
            // Its number is used up, so that the other node learns of the loss.
            self.send(to, &PeerMessage::Nothing);
            return Err(out_of_reach());
        }
        let (done, answer) = oneshot::channel();
        let number = {
            let mut state = self.state.lock();
            state.calls += 1;
            let number = state.calls;
            state.link(to).awaited.insert(number, done);
            number
        };
        self.send(to, &PeerMessage::Request(Some(number), Box::new(call)));
        let Ok(answer) = tokio::time::timeout(TIMEOUT, answer).await else {
            self.answered(to, number, Err(out_of_reach()));
            return Err(out_of_reach());
        };
        answer.map_err(|_| out_of_reach())?
    }

    /// Waits for every other node to do it, or to fail to.
    pub(super) async fn call_all(&self, call: impl Fn() -> PeerRequest) {
        join_all(self.others().into_iter().map(|node| self.call(node, call()))).await;
    }

    pub(super) fn answered(&self, by: NodeId, number: u64, answer: Result<PeerReply, Refusal>) {
        let mut state = self.state.lock();
        if let Some(done) = state.links.get_mut(&by).and_then(|link| link.awaited.remove(&number)) {
            done.send(answer).ok();
        }
    }

    pub(super) fn fail_calls(&self, to: NodeId) {
        if let Some(link) = self.state.lock().links.get_mut(&to) {
            link.awaited.clear();
        }
    }

    /// `None` for NATS's own word that a node is not listening, which fails the calls to it.
    pub(super) fn open(&self, received: &async_nats::Message) -> Option<Packet> {
        let from = NodeId(received.subject.rsplit('.').next()?.parse().ok()?);
        if received.status.is_some() {
            self.fail_calls(from);
            return None;
        }
        let mut lines = std::str::from_utf8(&received.payload).ok()?.lines();
        let first: u64 = lines.next()?.parse().ok()?;
        let messages: Result<Vec<PeerMessage>, _> = lines.map(serde_json::from_str).collect();
        let messages = messages
            .inspect_err(|cause| tracing::error!(%cause, "cannot read a node's message"))
            .ok()?;
        let next = first + messages.len() as u64;
        let expected = std::mem::replace(&mut self.state.lock().link(from).received, next);
        Some(Packet { from, follows_gap: first != expected, messages })
    }

    /// Whatever has queued up while some messages were sent goes in the next packet.
    pub(super) async fn keep_sending(&self) {
        loop {
            self.queued.notified().await;
            self.flush().await;
        }
    }

    /// Tells the others that this node has let go of everything.
    pub(super) async fn announce_shutdown(&self) {
        self.send_all(&PeerMessage::Shutdown);
        let sent = async {
            self.flush().await;
            self.nats.flush().await
        };
        tokio::time::timeout(Duration::from_secs(1), sent).await.ok();
    }

    async fn flush(&self) {
        let take = |(&to, link): (&NodeId, &mut Link)| (to, std::mem::take(&mut link.packets));
        let queued: Vec<_> = self.state.lock().links.iter_mut().map(take).collect();
        // In an outage they are dropped: sent late, they would do what players were told had failed.
        for (to, packets) in queued.into_iter().filter(|_| self.is_connected()) {
            let subject =
                |to: NodeId, from: NodeId| format!("{}.{}.{}", self.subject, to.0, from.0);
            for packet in packets {
                let (there, back) = (subject(to, self.me), subject(self.me, to));
                self.nats.publish_with_reply(there, back, packet.into()).await.ok();
            }
        }
    }
}
