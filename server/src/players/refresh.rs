//! Making what the store says of a player hold for their open connections.

use gridhall_protocol::{Message, PlayerId, Refusal};
use serde::{Deserialize, Serialize};

use super::accounts::Accounts;
use super::names;

/// Has some connections read their identities again, and then sends them `message`.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Refresh {
    pub(crate) target: RefreshTarget,
    pub(crate) message: Option<Message>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum RefreshTarget {
    Player(PlayerId),
    /// The guests whose names have this look.
    GuestsLike(String),
    Everyone,
}

impl RefreshTarget {
    /// Those who are marked as guests once this is an account's name.
    pub(crate) fn guests_like(username: &str) -> RefreshTarget {
        RefreshTarget::GuestsLike(names::look(username))
    }
}

impl Accounts {
    pub(crate) async fn refresh(
        &self,
        target: RefreshTarget,
        message: Option<Message>,
    ) -> Result<(), Refusal> {
        let refresh = Refresh { target, message };
        if let Some(elsewhere) = self.connections.refresh_hook.get() {
            elsewhere(refresh.clone()).await;
        }
        self.refresh_here(&refresh).await
    }

    /// Like [`Accounts::refresh`], for the connections to this node only.
    pub(crate) async fn refresh_here(&self, refresh: &Refresh) -> Result<(), Refusal> {
        let connections = match refresh.target {
            RefreshTarget::Player(player) => self.connections.of(player),
            _ => self.connections.all(),
        };
        for connection in connections {
            tokio::task::consume_budget().await;
            if let (RefreshTarget::GuestsLike(look), player) =
                (&refresh.target, connection.player())
                && (player.registered || names::look(&player.name) != *look)
            {
                continue;
            }
            connection.refresh(&self.store).await?;
            if let Some(message) = refresh.message.as_ref().filter(|_| !connection.is_proxy()) {
                connection.send(message);
            }
            self.on_refresh.get().inspect(|listener| listener(()));
        }
        Ok(())
    }
}
