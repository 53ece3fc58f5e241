//! Who a client is.

use std::sync::Arc;

use gridhall_protocol::{
    Avatar, ErrorCode, Hello, Message, Player, PlayerId, Refusal, Token, VERSION, Welcome, text,
};
use uuid::Uuid;

use super::Peer;
use crate::connection::Connection;
use crate::hub::Hub;
use crate::outbox::Outbox;
use crate::quota::{Allowance, too_many};

/// Makes a new player or brings one back, and sends `welcome`.
pub(super) async fn welcome(
    hub: &Hub,
    peer: &Peer,
    outbox: &Arc<Outbox>,
    hello: Hello,
) -> Result<Arc<Connection>, Refusal> {
    if hello.protocol != VERSION {
        let message = format!("this server speaks protocol {VERSION}, not {}", hello.protocol);
        return Err(Refusal::new(ErrorCode::BadProtocol, message));
    }
    let store = &hub.services.store;
    let name = text::name(&hello.name)?;
    let avatar = hello.avatar.as_deref().map(known_avatar).transpose()?;
    let (player, token, rooms) = match hello.token {
        Some(token) => {
            let stored = store.player(&token).await?.ok_or_else(|| {
                Refusal::new(ErrorCode::BadToken, "this server does not know that token")
            })?;
            let avatar = avatar.unwrap_or_else(|| stored.avatar.clone());
            let player = Player { id: stored.id, name, avatar, bot: hello.bot };
            if (&player.name, &player.avatar) != (&stored.name, &stored.avatar) {
                // A failing disk must not lock anybody out, and their next hello says it again.
                store.save_player(player.clone(), &token).await.ok();
            }
            (player, token, hub.rooms.unfinished(stored.id).await?)
        }
        None => {
            peer.address.identities.take().map_err(too_many("new players from your address"))?;
            let avatar = avatar.unwrap_or_else(|| any_avatar(hello.bot).name.into());
            let player = Player { id: PlayerId(Uuid::new_v4()), name, avatar, bot: hello.bot };
            let token =
                Token(format!("{:032x}{:032x}", rand::random::<u128>(), rand::random::<u128>()));
            store.save_player(player.clone(), &token).await?;
            (player, token, Vec::new())
        }
    };
    outbox.send(&Message::Welcome(Welcome {
        protocol: VERSION,
        player: player.clone(),
        token,
        rooms,
    }));
    Ok(Arc::new(Connection {
        player,
        detail: hello.detail,
        site: peer.site.clone(),
        outbox: Arc::clone(outbox),
        offers: Allowance::new(hub.services.limits.offers),
        followed: Default::default(),
        unnoticed_match: Default::default(),
    }))
}

fn known_avatar(name: &str) -> Result<String, Refusal> {
    Avatar::named(name).map(|avatar| avatar.name.into()).ok_or_else(|| {
        let names: Vec<_> = Avatar::ALL.iter().map(|avatar| avatar.name).collect();
        let message = format!("there is no such avatar; the avatars are {}", names.join(", "));
        Refusal::new(ErrorCode::BadMessage, message)
    })
}

fn any_avatar(for_bot: bool) -> Avatar {
    use rand::seq::IteratorRandom;
    let suitable = Avatar::ALL.iter().filter(|&&avatar| (avatar == Avatar::ROBOT) == for_bot);
    suitable.choose(&mut rand::rng()).copied().unwrap_or(Avatar::ROBOT)
}
