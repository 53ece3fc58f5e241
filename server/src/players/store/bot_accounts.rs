//! Bot accounts and their tokens. Each is an account that no password opens.

use gridhall_protocol::{Avatar, ErrorCode, OwnBot, Player, PlayerId, Refusal};
use uuid::Uuid;

use super::accounts::{add_account, may_be_username};
use super::identities::read_player;
use crate::players::identity::banned;
use crate::players::passwords::HashedPassword;
use crate::players::token::TokenHash;
use crate::store::{Db, Result, Row, Store};

const MAX_BOTS: usize = 10;

impl Store {
    /// In order of name, without those that are being deleted.
    pub(crate) async fn bots_of(&self, owner: PlayerId) -> Result<Vec<OwnBot>, Refusal> {
        self.read(move |db| bots_of(db, owner)).await
    }

    /// `name` is the whole of it, with the owner's.
    pub(crate) async fn add_bot(
        &self,
        owner: PlayerId,
        name: String,
        token: TokenHash,
    ) -> Result<Player, Refusal> {
        let (id, avatar) = (PlayerId(Uuid::new_v4()), Avatar::ROBOT.name.into());
        let bot = Player { id, name, avatar, bot: true, registered: true, deleted: false };
        let insert = "INSERT INTO players (id, name, avatar, bot) VALUES ($1, $2, $3, TRUE)";
        self.write_serialised(move |db| {
            // A ban or a deletion that has just begun would miss this bot.
            if !db.has("SELECT 1 FROM players WHERE id = $1 AND NOT banned", [owner])? {
                return Ok(Err(banned()));
            }
            if bots_of(db, owner)?.len() >= MAX_BOTS {
                let message = format!("you have {MAX_BOTS} bots; delete one first");
                return Ok(Err(Refusal::new(ErrorCode::RateLimited, message)));
            }
            let allowed = may_be_username(db, &bot.name)?;
            if allowed.is_ok() {
                db.run(insert, (id, &bot.name, &bot.avatar))?;
                add_account(db, id, &bot.name, &HashedPassword(String::new()))?;
                db.run("INSERT INTO bot_accounts VALUES ($1, $2)", [id, owner])?;
                db.run("INSERT INTO tokens VALUES ($1, $2)", (token.0, id))?;
            }
            Ok(allowed.map(|()| bot.clone()))
        })
        .await?
    }

    /// Ends its token, and gives it this one.
    pub(crate) async fn set_bot_token(
        &self,
        bot: PlayerId,
        token: Option<TokenHash>,
    ) -> Result<(), Refusal> {
        let insert = "INSERT INTO tokens SELECT $1, player FROM bot_accounts WHERE player = $2";
        self.write_serialised(move |db| {
            db.run("DELETE FROM tokens WHERE player = $1", [bot])?;
            token.iter().try_for_each(|token| db.run(insert, (token.0, bot)).map(drop))
        })
        .await
    }
}

fn bots_of(db: &Db, owner: PlayerId) -> Result<Vec<OwnBot>> {
    let query = "SELECT id, EXISTS (SELECT 1 FROM tokens WHERE tokens.player = id)
                 FROM bot_accounts CROSS JOIN players
                 WHERE owner = $1 AND id = player AND NOT deleting ORDER BY lower(name)";
    let mut bots = Vec::new();
    for (id, has_token) in db.all(query, [owner], Row::pair)? {
        bots.extend(read_player(db, id)?.map(|player| OwnBot { player, has_token }));
    }
    Ok(bots)
}
