//! What the server's messages change.

use std::time::Duration;

use gridhall_protocol::{
    ChatLine, ErrorCode, Message, OfferKind, Refusal, Request, Room, RoomCode, Status, Welcome,
};

use super::act::OPENING;
use super::app::{App, Effect, Tone};
use super::screen::{Action, Overlay, Screen};
use super::table::Table;
use crate::{Address, Event, words};

const MOST_CHAT: usize = 200;

fn append(chat: &mut Vec<ChatLine>, line: ChatLine) {
    chat.push(line);
    chat.drain(..chat.len().saturating_sub(MOST_CHAT));
}

impl App {
    /// A new connection is open, to a server or to our own.
    pub(crate) fn connected(&mut self, server: Option<Address>, welcome: Welcome) {
        if let Some(address) = &server {
            self.saved.last_server = Some(address.to_string());
        }
        (self.server, self.me, self.busy, self.from_lobby) = (server, None, None, false);
        (self.screen, self.row) = (Screen::Home, 0);
        self.welcomed(welcome);
    }

    fn welcomed(&mut self, welcome: Welcome) {
        let here = self.here();
        let forgotten = here.token.as_ref().is_some_and(|token| *token != welcome.token);
        let described = |code: RoomCode| {
            let known = here.games.iter().find(|(other, _)| *other == code);
            known.cloned().unwrap_or((code, "begun on another device".into()))
        };
        here.games = welcome.rooms.into_iter().map(described).collect();
        here.token = Some(welcome.token);
        self.me = Some(welcome.player.id);
        let was_offline = self.offline.take().is_some();
        if forgotten {
            self.say(
                Tone::Problem,
                "this server no longer knows you, so you are a new player here",
            );
        } else if was_offline {
            self.say(Tone::News, "connected again");
        }
    }

    pub(crate) fn event(&mut self, event: Event) {
        match event {
            Event::Reconnecting(cause) => self.offline = Some(cause.to_string()),
            Event::Message(message) => self.message(message),
        }
        self.tick(self.now);
    }

    fn message(&mut self, message: Message) {
        let chosen =
            matches!(message, Message::Lobby(_)).then(|| self.items(self.row..self.row + 1));
        match (message, &mut self.screen) {
            (Message::Welcome(welcome), _) => self.welcomed(welcome),
            (Message::Room(room), _) => self.enter(*room),
            (Message::Error(refusal), _) => self.refused(refusal),
            (Message::Record { file_name: name, text, .. }, _) => {
                self.effects.push(Effect::SaveFile { name, text });
            }
            (Message::Queued { timeout_ms }, Screen::Seeking { since, until, .. }) => {
                (*since, *until) =
                    (self.now, self.now + Duration::from_millis(timeout_ms.min(1 << 32)));
            }
            (Message::QuickTimeout, Screen::Seeking { quick, .. }) => {
                let screen = Screen::NobodyFound(quick.clone());
                self.show(screen);
                self.ring();
            }
            (Message::Bots { game, bots }, Screen::Form(form)) if game == form.spec.to_string() => {
                if let Some(first) =
                    bots.first().filter(|_| bots.iter().all(|b| b.name != form.bot))
                {
                    form.bot = first.name.clone();
                }
                form.bots = bots;
            }
            (Message::Lobby(mut lobby), Screen::Lobby(known)) => {
                known.1 = lobby.chat.take().unwrap_or_else(|| std::mem::take(&mut known.1));
                known.0 = lobby;
                // The list shifts, and Enter must still open what was chosen.
                let (items, chosen) = (self.items(0..usize::MAX), chosen.unwrap_or_default());
                let same =
                    items.iter().position(|item| chosen.iter().any(|c| c.action == item.action));
                self.row = same.unwrap_or(self.row.min(items.len().saturating_sub(1)));
            }
            (Message::Chatted { code: None, line }, Screen::Lobby(known)) => {
                append(&mut known.1, line)
            }
            (message, _) => self.room_event(message),
        }
    }

    fn room_event(&mut self, message: Message) {
        let now = self.now;
        let Some(table) = self.table_mut() else { return };
        let ours = table.room.code;
        match message {
            Message::Moved(moved) if moved.code == ours => {
                let afresh = (!table.moved(moved, now)).then_some(Request::Watch { code: ours });
                afresh.into_iter().for_each(|request| self.send(request));
            }
            Message::Over { code, result, score, clock, .. } if code == ours => {
                table.room.score = score;
                table.over(result, clock, now);
                self.remember();
                self.overlay.take_if(|overlay| matches!(overlay, Overlay::Confirm { .. }));
            }
            Message::Offered { code, offer, .. } if code == ours => {
                table.room.offer = Some(offer);
                if table.offer_to_me().is_some() {
                    self.notice = None;
                    self.ring();
                }
            }
            Message::Declined { code, what, .. } if code == ours => {
                table.room.offer = None;
                let what = match what {
                    OfferKind::Draw => "draw",
                    OfferKind::Takeback => "takeback",
                    OfferKind::Rematch => "rematch",
                };
                self.say(Tone::News, format!("the {what} was declined"));
            }
            Message::Presence { code, seat, online, claim_in_ms } if code == ours => {
                table.presence(seat, online, claim_in_ms, now);
            }
            Message::Chatted { code, line } if code == Some(ours) => {
                append(&mut table.room.chat, line)
            }
            Message::Left { code } if code == ours => {
                self.close_screen();
                self.say(Tone::News, format!("room {code} has closed"));
            }
            _ => {}
        }
    }

    fn enter(&mut self, room: Room) {
        let code = room.code;
        let mut table = match Table::new(room, self.now) {
            Ok(table) => table,
            Err(cause) => {
                self.send(Request::Leave { code });
                self.close_screen();
                return self
                    .say(Tone::Problem, format!("this client cannot show that game: {cause}"));
            }
        };
        let (status, friend) = (table.room.status, table.seat().is_some() && !table.is_solo());
        let old = self.table().map(|old| (old.room.code, old.room.game_id, old.room.status));
        self.table().inspect(|old| table.inherit(old));
        let begins = status == Status::Playing && old != Some((code, table.room.game_id, status));
        if old.is_some_and(|(old, ..)| old == code) {
            (self.screen, self.busy) = (Screen::Room(Box::new(table)), None);
            // A question about the game before must not be answered for this one.
            self.overlay.take_if(|overlay| begins && matches!(overlay, Overlay::Confirm { .. }));
        } else {
            old.into_iter().for_each(|(code, ..)| self.send(Request::Leave { code }));
            self.show(Screen::Room(Box::new(table)));
            if friend && status != Status::Over && self.server.is_none() && !self.hosting {
                self.confirm("Let your friend back in?", OPENING, Action::Host(None));
            }
        }
        if friend && begins {
            self.ring();
        }
        if friend && status != Status::Over {
            self.effects.push(Effect::Publish(code));
        }
        self.remember();
    }

    /// Keeps the list of unfinished games true of the room on the screen.
    fn remember(&mut self) {
        let Some(table) = self.table() else { return };
        let (code, game) = (table.room.code, words::game(table.desk.game.spec()));
        let about = match table.seat().map(|mine| table.player(!mine)) {
            _ if table.room.status == Status::Over => None,
            None => None,
            Some(_) if table.room.hotseat => Some(format!("{game} at one keyboard")),
            Some(None) => Some(format!("{game}, waiting")),
            Some(Some(other)) => Some(format!("{game} against {}", other.name)),
        };
        let games = &mut self.here().games;
        games.retain(|(other, _)| *other != code);
        games.splice(..0, about.map(|about| (code, about)));
    }

    fn refused(&mut self, refusal: Refusal) {
        self.busy = None;
        let resent = matches!(refusal.error, ErrorCode::Unavailable | ErrorCode::RateLimited);
        match (&mut self.screen, refusal.error, refusal.code) {
            (_, ErrorCode::RoomFull, Some(code)) => {
                let text = "Both seats are taken. Would you like to watch?";
                return self.confirm(
                    "That room is full",
                    text,
                    Action::Send(Request::Watch { code }),
                );
            }
            (Screen::Room(table), ErrorCode::RoomNotFound, code)
                if code.is_none_or(|code| code == table.room.code) =>
            {
                self.close_screen();
            }
            (Screen::Room(table), ..) if refusal.id.is_some() && !resent => table.roll_back(),
            (Screen::Seeking { .. }, ..) => self.close_screen(),
            _ => {}
        }
        if refusal.error == ErrorCode::RoomNotFound {
            self.here().games.retain(|(code, _)| Some(*code) != refusal.code);
        }
        self.say(Tone::Problem, refusal.message);
    }
}
