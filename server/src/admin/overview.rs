//! What a moderator is shown.

use gridhall_protocol::moderation::{Invitation, Moderation, PlayerStatus, Role, Speaker};
use gridhall_protocol::{Message, Refusal};

use super::execute::Admin;
use super::site::invitation_link;
use crate::players::{Connection, Identity, no_such_player};

const MAX_LISTED: u32 = 50;
const MAX_LOGGED: u32 = 100;

fn status(identity: Identity) -> PlayerStatus {
    let muted_ms = identity.muted_ms();
    let Identity { player, role, is_banned: banned, .. } = identity;
    PlayerStatus { player, role, banned, muted_ms }
}

impl Admin {
    pub(crate) async fn overview(
        &self,
        to: &Connection,
        search: Option<String>,
    ) -> Result<Message, Refusal> {
        let (store, role) = (&self.store, self.require_role(to.id, Role::Moderator).await?);
        let players = match search.filter(|text| !text.trim().is_empty()) {
            Some(text) => {
                let found = store.find_players(text.trim().into(), [].into(), MAX_LISTED).await?;
                found.into_iter().map(|known| known.identity).collect()
            }
            None => store.notable_players(MAX_LISTED).await?,
        };
        let invitations = if role == Role::Admin { store.invitations().await? } else { Vec::new() };
        let site = self.accounts.connections.site_for(to);
        let invitation = |(id, uses, expires): (_, _, i64)| Invitation {
            invitation: id,
            link: invitation_link(&site, id),
            uses,
            expires: expires as u64,
        };
        let (registration, newcomers_muted_ms) = store.newcomers_settings().await?;
        Ok(Message::Moderation(Box::new(Moderation {
            reports: store.reports(role, MAX_LISTED).await?,
            players: players.into_iter().map(status).collect(),
            log: store.moderation_log(MAX_LOGGED).await?,
            invitations: invitations.into_iter().map(invitation).collect(),
            site: store.site().await?,
            registration,
            newcomers_muted_ms,
        })))
    }

    pub(crate) async fn inspect(
        &self,
        to: &Connection,
        speaker: Speaker,
    ) -> Result<Message, Refusal> {
        self.require_role(to.id, Role::Moderator).await?;
        let identity = self.store.identity_of(speaker.player).await?.ok_or_else(no_such_player)?;
        let lines = self.lines_read_by(to, speaker).await?;
        Ok(Message::Inspected { status: status(identity), lines })
    }
}
