//! Acting on other nodes' notes, in the order that they come.

use std::sync::Arc;

use async_nats::Subscriber;
use futures_util::{StreamExt, poll};
use gridhall_protocol::Refusal;

use super::membership::{Membership, dismiss};
use super::pulse::hear_pulse;
use crate::hub::Hub;
use crate::node_id::NodeId;
use crate::notes::{Call, Departure, Note, Reply};
use crate::peers::Peers;

pub(super) async fn receive(hub: &Arc<Hub>, peers: &Arc<Peers>, mut inbox: Subscriber) {
    while let Some(message) = inbox.next().await {
        let Some(packet) = peers.open(&message) else { continue };
        if packet.follows_gap {
            tracing::warn!(
                node = packet.from.0,
                "notes from another node were lost; starting afresh"
            );
            Membership { hub, peers }.reset(packet.from);
        }
        for note in packet.notes {
            take(hub, peers, packet.from, note).await;
        }
    }
}

async fn take(hub: &Arc<Hub>, peers: &Arc<Peers>, from: NodeId, note: Note) {
    let (membership, directory) = (Membership { hub, peers }, &hub.services.directory);
    match note {
        Note::Nothing => {}
        Note::Pulse(time) => hear_pulse(peers, &hub.services.store.uptime, from, time),
        Note::Reset => membership.start_afresh_with(from),
        Note::Farewell => membership.reshuffle(|| {
            peers.remove(from);
            vec![from]
        }),
        Note::Call(number, call) => {
            let (hub, peers) = (Arc::clone(hub), Arc::clone(peers));
            let mut work = Box::pin(async move {
                let answer = serve(&hub, &peers, *call).await;
                if let Some(number) = number {
                    peers.send(from, &Note::Answer(number, answer));
                }
            });
            // Begun here, so that what needs no waiting is done before the next note.
            if poll!(tokio::task::unconstrained(&mut work)).is_pending() {
                tokio::spawn(work);
            }
        }
        Note::Answer(number, answer) => peers.answered(from, number, answer),
        Note::Tiding(player, number, tiding) => match directory.find(player, None, number) {
            Some(connection) => directory.hear(&connection, from, tiding),
            None => peers.send(from, &Note::Gone(player, number)),
        },
        Note::Gone(player, number) => {
            directory
                .find(player, Some(from), number)
                .iter()
                .for_each(|gone| dismiss(hub, gone, Departure::Offline));
        }
        Note::News(news) => hub.services.lobby.hear(Some(from), news),
    }
}

async fn serve(hub: &Hub, peers: &Arc<Peers>, call: Call) -> Result<Reply, Refusal> {
    let services = &hub.services;
    let meet = |card| services.directory.meet(card, peers);
    match call {
        Call::Room(code, errand) => hub.rooms.ask_here(code, errand.map(meet)).await,
        Call::Lobby(card, wish) => hub.grant(&meet(card), wish).await,
        Call::Refresh(refresh) => {
            services.refresh_without_fail(&refresh).await;
            Ok(Reply::Done)
        }
    }
}
