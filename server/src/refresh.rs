//! Making what the store says of a player hold for their connections, on every node.

use std::time::Duration;

use gridhall_protocol::{Message, Refusal};

use crate::names;
use crate::notes::{Call, Refresh, Whom};
use crate::services::Services;

impl Services {
    /// Makes what the store now says of these players hold for their connections on every node, and
    /// then tells them something.
    pub(crate) async fn refresh(&self, whom: Whom, tell: Option<Message>) -> Result<(), Refusal> {
        let refresh = Refresh { whom, tell };
        if let Some(peers) = &self.peers {
            peers.call_all(|| Call::Refresh(refresh.clone())).await;
        }
        self.refresh_here(&refresh).await
    }

    /// For what another node has already stored, and nobody would ask for again.
    pub(crate) async fn refresh_without_fail(&self, refresh: &Refresh) {
        while self.refresh_here(refresh).await.is_err() {
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
    }

    async fn refresh_here(&self, Refresh { whom, tell }: &Refresh) -> Result<(), Refusal> {
        let connections = match whom {
            Whom::Player(player) => self.directory.of(*player),
            _ => self.directory.all(),
        };
        for connection in connections {
            tokio::task::consume_budget().await;
            if let (Whom::GuestsLike(look), player) = (whom, connection.player())
                && (player.registered || names::look(&player.name) != *look)
            {
                continue;
            }
            connection.refresh(&self.store).await?;
            tell.iter()
                .filter(|_| connection.home().is_none())
                .for_each(|told| connection.send(told));
            self.lobby.note_renaming();
        }
        Ok(())
    }
}
