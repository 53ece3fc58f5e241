//! What logging in and the operator's commands do to tournaments.

use std::sync::Arc;

use gridhall_protocol::{ErrorCode, PlayerId, Refusal};
use uuid::Uuid;

use super::registry::Tournaments;
use super::store::no_such_tournament;

impl Tournaments {
    /// Gives a guest's places to the account that they have logged in to.
    pub(crate) async fn pass_entries(
        self: &Arc<Self>,
        guest: PlayerId,
        account: PlayerId,
    ) -> Result<(), Refusal> {
        self.store.pass_entries(guest, account).await?.into_iter().for_each(|id| self.announce(id));
        Ok(())
    }

    /// Deletes a player's lines, or those of theirs that say `text`.
    pub(crate) async fn delete_chat(
        self: &Arc<Self>,
        player: PlayerId,
        text: Option<String>,
    ) -> Result<(), Refusal> {
        let changed = self.store.delete_tournament_chat(player, text).await?;
        changed.into_iter().for_each(|id| self.announce(id));
        Ok(())
    }

    /// Leaves no trace of a player but their results, and gives their opponents the games in play.
    pub(crate) async fn erase(self: &Arc<Self>, player: PlayerId) -> Result<(), Refusal> {
        for id in self.store.tournaments_naming(player).await? {
            match self.erase_from(id, player).await {
                Err(gone) if gone.error == ErrorCode::TournamentNotFound => {}
                outcome => outcome?,
            }
        }
        Ok(())
    }

    async fn erase_from(self: &Arc<Self>, id: Uuid, player: PlayerId) -> Result<(), Refusal> {
        let slot = self.slot(id);
        let mut replica = self.lock(&slot).await?;
        loop {
            self.catch_up(&mut replica).await?;
            let events = replica.state.expel(player);
            if events.is_empty() || self.commit(&mut replica, events).await? {
                break;
            }
        }
        self.store.erase_from_tournament(id, player).await?;
        self.announce(id);
        replica.sync(&self.store).await?;
        self.catch_up(&mut replica).await
    }

    /// Deletes a tournament, and closes the rooms of its games in play.
    pub(crate) async fn delete(self: &Arc<Self>, id: Uuid) -> Result<(), Refusal> {
        let codes = self.store.delete_tournament(id).await?.ok_or_else(no_such_tournament)?;
        self.announce(id);
        for code in codes {
            self.close_room(code).await?;
        }
        Ok(())
    }
}
