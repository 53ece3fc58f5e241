//! An account's bots, and their tokens.

use gridhall_protocol::{OwnBot, Player, Request, Token, text};

use super::App;
use crate::language::t;
use crate::screen::{Action, Item, PromptKind, Screen, item};

pub(super) fn bot_items(bots: Option<&[OwnBot]>) -> Vec<Item> {
    let own = bots.unwrap_or_default().iter().map(|bot| {
        let about = if bot.has_token { "" } else { t!("has no token") };
        item(&bot.player.name, about, Action::OwnBot(bot.clone()))
    });
    own.chain([item(t!("New bot"), "", Action::Ask(PromptKind::BotName))]).collect()
}

impl App {
    pub(super) fn on_my_bots(&mut self, bots: Vec<OwnBot>) {
        if let Screen::OwnBots(shown) = &mut self.screen {
            *shown = Some(bots);
            self.clamp_row();
        }
    }

    pub(super) fn create_bot(&mut self, typed: &str) -> Result<(), String> {
        let name = text::bot_name(typed).map_err(|refusal| refusal.message)?;
        self.send(Request::new_create_bot(name));
        Ok(())
    }

    pub(super) fn on_bot_token(&mut self, bot: Player, Token(token): Token) {
        self.submitted = None;
        let text = t!(
            "With this in GRIDHALL_BOT_TOKEN, `gridhall bot` plays as {name}. Copy it now, since \
             it is not shown again: {token}",
            name = bot.name,
            token
        );
        self.show_for_copying(t!("The bot's token"), text);
    }

    pub(super) fn manage_bot(&mut self, OwnBot { player, has_token }: OwnBot) {
        let (id, name) = (player.id, &player.name);
        let ask = |title, text: &str, request| Action::AskToSend(title, text.into(), request);
        let ends = t!("The token that {name} has now stops working, and it is disconnected.", name);
        let new_token = match has_token {
            true => ask(t!("Make a new token?"), &ends, Request::new_new_bot_token(id)),
            false => Action::Send(Request::new_new_bot_token(id)),
        };
        let revoke = ask(t!("Revoke the token?"), &ends, Request::new_revoke_bot_token(id));
        let gone = t!("{name} and its ratings are deleted for good.", name);
        let mut items = vec![
            item(t!("Profile"), t!("its ratings and games"), Action::Player(player.clone())),
            item(t!("New token"), "", new_token),
        ];
        items.extend(has_token.then(|| item(t!("Revoke its token"), "", revoke)));
        items.push(item(
            t!("Delete"),
            "",
            ask(t!("Delete the bot?"), &gone, Request::new_delete_bot(id)),
        ));
        self.open_menu(t!("Your bot"), player.name, items);
    }
}
