//! What the server's messages change.

use std::time::Duration;

use gridhall_protocol::{
    ChatLine, ErrorCode, Left, Message, OfferKind, Over, Presence, Queued, Rated, Refusal, Request,
    Room, RoomCode, Status,
};

use super::act::OPENING;
use super::{App, Effect, Tone};
use crate::net::is_ban;
use crate::screen::{Action, Overlay, Reviewing, Screen, Table};
use crate::{Event, words};

const MOST_CHAT: usize = 200;

fn append(chat: &mut Vec<ChatLine>, line: ChatLine) {
    chat.push(line);
    chat.drain(..chat.len().saturating_sub(MOST_CHAT));
}

impl App {
    pub(crate) fn event(&mut self, event: Event) {
        match event {
            Event::Reconnecting(cause) => self.offline = Some(cause.to_string()),
            Event::Message(message) => self.message(message),
        }
        self.tick(self.now);
    }

    fn message(&mut self, message: Message) {
        match (message, &mut self.screen) {
            (Message::Welcome(welcome), _) => self.welcomed(welcome),
            (Message::Room(room), _) => self.enter(*room),
            (Message::Error(refusal), _) if is_ban(&refusal) => self.banned(refusal.message),
            (Message::Error(refusal), _) => self.refused(refusal),
            (
                Message::Record { file_name: name, text, .. }
                | Message::GameRecord { file_name: name, text, .. },
                _,
            ) => {
                self.effects.push(Effect::SaveFile { name, text });
            }
            (Message::Queued(Queued { timeout_ms, .. }), Screen::Seeking { since, until, .. }) => {
                (*since, *until) =
                    (self.now, self.now + Duration::from_millis(timeout_ms.min(1 << 32)));
            }
            (Message::QuickTimeout, Screen::Seeking { quick, .. }) => {
                let screen = Screen::NobodyFound(quick.clone());
                self.show(screen);
                self.ring();
            }
            (Message::Bots { game, bots, .. }, Screen::Form(form))
                if game == form.spec.to_string() =>
            {
                if let Some(first) =
                    bots.first().filter(|_| bots.iter().all(|b| b.name != form.bot))
                {
                    form.bot = first.name.clone();
                }
                form.bots = bots;
            }
            (Message::Absent(absent), _) => self.absent(absent),
            (Message::Lobby(lobby), _) => self.lobby_came(lobby),
            (Message::Registered { player, .. }, _) => self.registered(player),
            (Message::PasswordChanged, _) => self.password_changed(),
            (Message::LoggedOut, _) => self.logged_out(),
            (Message::OthersLoggedOut { devices, .. }, _) => self.others_logged_out(devices),
            (Message::Blocked { players, .. }, _) => self.now_blocking(players),
            (Message::Challenged(challenge), _) => self.challenged(*challenge),
            (Message::ChallengeEnded { challenge_id, reason, .. }, _) => {
                self.challenge_ended(challenge_id, reason)
            }
            (Message::Profile(profile), _) => self.profile_came(profile),
            (Message::Leaderboard(board), _) => self.leaders_came(board),
            (Message::History(page), _) => self.page_came(page),
            (Message::Game(game), _) => self.game_came(*game),
            (Message::Reviewing { game_id, done, total, .. }, _) => {
                self.review_came(game_id, Reviewing::Working { done, total })
            }
            (Message::Review { game_id, review, .. }, _) => {
                self.review_came(game_id, Reviewing::Done(review))
            }
            (Message::Chatted { code: None, line, .. }, Screen::Lobby(known)) => {
                append(known.chat.get_or_insert_default(), line)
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
                let afresh = (!table.moved(moved, now)).then_some(Request::new_watch(ours));
                afresh.into_iter().for_each(|request| self.send(request));
            }
            Message::Over(Over { code, result, score, clock, .. }) if code == ours => {
                table.room.score = score;
                table.over(result, clock, now);
                self.remember();
                self.overlay.take_if(|overlay| matches!(overlay, Overlay::Confirm { .. }));
            }
            Message::Rated(Rated { code, ratings, .. }) if code == ours => {
                for (seated, rating) in table.room.players.iter_mut().flatten().zip(ratings) {
                    seated.rating = Some(rating);
                }
            }
            Message::Hint { code, epoch, ply, advice, .. } if code == ours => {
                table.hint_came(epoch, ply, advice)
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
            Message::Presence(Presence { code, seat, online, claim_in_ms, .. }) if code == ours => {
                table.presence(seat, online, claim_in_ms, now);
            }
            Message::Watchers { code, count, .. } if code == ours => table.room.watchers = count,
            Message::Chatted { code, line, .. } if code == Some(ours) => {
                append(&mut table.room.chat, line)
            }
            Message::Left(Left { code, .. }) if code == ours => {
                self.forget(code);
                self.close_screen();
                self.explain(Tone::Problem, format!("the server has closed room {code}"));
            }
            _ => {}
        }
    }

    fn enter(&mut self, room: Room) {
        let code = room.code;
        self.end_absence(code);
        let mut table = match Table::new(room, self.now) {
            Ok(table) => table,
            Err(cause) => {
                self.send(Request::new_leave(code));
                self.close_screen();
                return self.say(Tone::Problem, cause);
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
            self.leave_room();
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
        self.forget(code);
        self.here().games.splice(..0, about.map(|about| (code, about)));
    }

    /// Takes a room off the list of unfinished games.
    pub(super) fn forget(&mut self, code: RoomCode) {
        self.here().games.retain(|(other, _)| *other != code);
        if matches!(self.screen, Screen::Home | Screen::Games) {
            self.clamp_row();
        }
    }

    fn refused(&mut self, refusal: Refusal) {
        self.busy = None;
        if let Some(dialog) = self.signing_in() {
            return dialog.refused(refusal);
        }
        // If the refusal was of something else, their answers still come and are still shown.
        self.table_mut().into_iter().for_each(|table| table.hint.stop_awaiting());
        if self.awaits_review() {
            self.set_review(None);
        }
        let resent = matches!(refusal.error, ErrorCode::Unavailable | ErrorCode::RateLimited);
        match (&mut self.screen, refusal.error, refusal.code) {
            (_, ErrorCode::RoomFull, Some(code)) => {
                let text = "Both seats are taken. Would you like to watch?";
                return self.confirm(
                    "That room is full",
                    text,
                    Action::Send(Request::new_watch(code)),
                );
            }
            // A private room is hidden once its game is over, from a watcher who was cut off too.
            (Screen::Room(table), ErrorCode::RoomNotFound, code)
                if table.seat().is_none() && code.is_none_or(|code| code == table.room.code) =>
            {
                let news = format!(
                    "the game in room {} is over, and can no longer be watched",
                    table.room.code
                );
                self.close_screen();
                return self.explain(Tone::News, news);
            }
            (Screen::Room(table), ErrorCode::RoomNotFound, code)
                if code.is_none_or(|code| code == table.room.code) =>
            {
                self.close_screen();
            }
            (Screen::Room(table), ..) if refusal.id.is_some() && !resent => table.roll_back(),
            (Screen::Seeking { .. }, ..) => self.close_screen(),
            (Screen::Challenging(waiting), ..) if waiting.time.is_empty() => self.close_screen(),
            _ => {}
        }
        if let (ErrorCode::RoomNotFound, Some(code)) = (refusal.error, refusal.code) {
            self.end_absence(code);
            self.forget(code);
        }
        self.say(Tone::Problem, refusal.message);
    }
}
