//! Granting a connection's wish in the lobby, on whichever node that is.

use std::sync::Arc;

use gridhall_protocol::{Message, Refusal};

use crate::connection::Connection;
use crate::hub::Hub;
use crate::notes::{Call, Reply, Wish};

impl Hub {
    pub(crate) async fn ask_lobby(
        &self,
        from: &Arc<Connection>,
        wish: Wish,
    ) -> Result<Reply, Refusal> {
        match self.services.remote_lobby() {
            Some((peers, node)) => peers.call(node, Call::Lobby(from.card(peers.me), wish)).await,
            None => self.grant(from, wish).await,
        }
    }

    /// Does it in this node's lobby.
    pub(crate) async fn grant(&self, from: &Arc<Connection>, wish: Wish) -> Result<Reply, Refusal> {
        let (lobby, matchmaker) = (&self.services.lobby, &self.matchmaker);
        match wish {
            Wish::Arrive { follows } => lobby.arrive(from, follows),
            Wish::Depart { rooms, has_sought } => {
                if has_sought {
                    matchmaker.withdraw(from).await;
                }
                let (rooms, is_online) = lobby.depart(from, rooms);
                return Ok(Reply::Departed(rooms, is_online));
            }
            Wish::Follow(true) => lobby.follow(from),
            Wish::Follow(false) => lobby.unfollow(from),
            Wish::Say(line) => lobby.say(from, line),
            Wish::Seek(terms) => matchmaker.seek(from, terms).await?,
            Wish::Cancel => {
                matchmaker.cancel(from).await;
                from.send(&Message::Cancelled);
            }
            Wish::Withdraw => {
                if matchmaker.withdraw(from).await {
                    from.send(&Message::Cancelled);
                }
            }
            Wish::Fill(code) => matchmaker.fill(code).await,
            Wish::Challenge(challenge, terms) => matchmaker.challenge(from, &challenge, terms)?,
            Wish::AnswerChallenge { id, accept } => {
                matchmaker.answer_challenge(from, id, accept).await?
            }
            Wish::Part(whom) => lobby.part(from.id, whom),
        }
        Ok(Reply::Done)
    }
}
