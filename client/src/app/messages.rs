//! What the server's messages change.

use gridhall_protocol::{
    ChatLine, ErrorCode, Left, Message, Over, Presence, Rated, Refusal, Request, Status,
};

use super::{App, Awaited, Effect, NoticeLevel};
use crate::Event;
use crate::language::t;
use crate::net::is_ban;
use crate::screen::{Action, Overlay, ReviewState, Screen, with_ladder};

const MAX_CHAT: usize = 200;

pub(super) fn append(chat: &mut Vec<ChatLine>, line: ChatLine) {
    chat.push(line);
    chat.drain(..chat.len().saturating_sub(MAX_CHAT));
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
        let Some(message) = self.training_message(message) else { return };
        match (message, &mut self.screen) {
            (Message::Welcome(welcome), _) => self.welcomed(welcome),
            (Message::Room(room), _) => self.on_room(*room),
            (Message::Error(refusal), _) if is_ban(&refusal) => self.banned(refusal.message),
            (Message::Error(refusal), _) => self.refused(refusal),
            (
                Message::Record { file_name: name, text, .. }
                | Message::GameRecord { file_name: name, text, .. },
                _,
            ) => {
                self.effects.push(Effect::SaveFile { name, text });
            }
            (Message::Queued(queued), _) => self.queued(queued),
            (Message::QuickTimeout, _) => self.search_timed_out(),
            (Message::MyRooms { rooms, .. }, _) => self.on_my_rooms(rooms),
            (Message::Notification(notification), _) => self.on_notification(*notification),
            (Message::Bots { game, bots, ladder, matched, .. }, Screen::Form(form))
                if game == form.spec.to_string() =>
            {
                let first = bots.first().map(|bot| bot.name.clone());
                form.bots = with_ladder(bots, &ladder, Some(&matched));
                if let Some(first) = first.filter(|_| form.bots.iter().all(|b| b.name != form.bot))
                {
                    form.bot = first;
                }
            }
            (Message::Bots { bots, ladder, .. }, Screen::Tournament(_)) => {
                self.offer_bots(with_ladder(bots, &ladder, None))
            }
            (Message::Tournament(tournament), _) => self.on_tournament(*tournament),
            (Message::Tournaments { tournaments, next, .. }, _) => {
                self.on_tournaments(tournaments, next)
            }
            (Message::TournamentChat { tournament_id, lines, whole, .. }, _) => {
                self.on_tournament_chat(tournament_id, lines, whole)
            }
            (Message::Absent(absent), _) => self.absent(absent),
            (Message::Lobby(lobby), Screen::Search(_)) => self.on_search_lobby(lobby),
            (Message::Lobby(lobby), _) => self.on_lobby(lobby),
            (Message::Registered { player, .. }, _) => self.registered(player),
            (Message::PasswordChanged, _) => self.password_changed(),
            (Message::LoggedOut, _) => self.logged_out(),
            (Message::Deleted, _) => self.is_deleted = true,
            (Message::MyRecords { parts, next, .. }, _) => self.on_my_records(parts, next),
            (Message::Site(site), _) => self.on_site(site),
            (Message::Muted { left_ms, .. }, _) => self.on_muted(left_ms),
            (Message::Role { role, reports, .. }, _) => self.on_role(role, reports),
            (Message::Reported, _) => self.on_moderated(t!("the moderators will see your report")),
            (Message::Moderated, _) => self.on_moderated(t!("done")),
            (Message::Moderation(data), _) => self.on_moderation(*data),
            (Message::Inspected { status, lines, .. }, _) => self.on_inspected(status, &lines),
            (Message::PasswordReset { player, password, .. }, _) => {
                self.on_password_reset(player, password)
            }
            (Message::OthersLoggedOut { devices, .. }, _) => self.others_logged_out(devices),
            (Message::Blocked { players, .. }, _) => self.on_blocked(players),
            (Message::MyBots { bots, .. }, _) => self.on_my_bots(bots),
            (Message::BotToken { player, token, .. }, _) => self.on_bot_token(player, token),
            (Message::Challenged(challenge), _) => self.challenged(*challenge),
            (Message::ChallengeEnded { challenge_id, reason, .. }, _) => {
                self.challenge_ended(challenge_id, reason)
            }
            (Message::Profile(profile), _) => self.on_profile(profile),
            (Message::Leaderboard(board), _) => self.on_leaderboard(board),
            (Message::History(page), _) => self.on_history(page),
            (Message::Game(game), _) => self.on_past_game(*game),
            (Message::Reviewing { game_id, done, total, .. }, _) => {
                self.on_review(game_id, ReviewState::Working { done, total })
            }
            (Message::Review { game_id, review, .. }, _) => {
                self.on_review(game_id, ReviewState::Done(review))
            }
            (Message::Chatted { code: None, line, .. }, Screen::Lobby(known)) => {
                append(known.chat.get_or_insert_default(), line)
            }
            (message, _) => self.room_event(message),
        }
    }

    fn room_event(&mut self, message: Message) {
        let now = self.now;
        let Some(state) = self.room_state_mut() else { return };
        let ours = state.room.code;
        match message {
            Message::Moved(moved) if moved.code == ours => {
                let afresh = (!state.moved(moved, now)).then_some(Request::new_watch(ours));
                afresh.into_iter().for_each(|request| self.send(request));
            }
            Message::Over(Over { code, result, score, clock, .. }) if code == ours => {
                state.room.score = score;
                state.over(result, clock, now);
                self.update_my_games();
                // Nothing from during the game may hide its result.
                self.notice = None;
                self.overlay.take_if(|overlay| matches!(overlay, Overlay::Confirm { .. }));
            }
            Message::Rated(Rated { code, ratings, .. }) if code == ours => {
                for (seated, rating) in state.room.players.iter_mut().flatten().zip(ratings) {
                    seated.rating = Some(rating);
                }
            }
            Message::Hint { code, epoch, ply, advice, .. } if code == ours => {
                state.on_hint(epoch, ply, advice)
            }
            Message::Offered { code, offer, .. } if code == ours => {
                state.room.offer = Some(offer);
                if state.offer_to_me().is_some() {
                    self.notice = None;
                    self.ring_bell();
                }
            }
            Message::Declined { code, what, withdrawn, .. } if code == ours => {
                state.offer_ended(what, withdrawn, now);
            }
            Message::Presence(Presence { code, seat, online, claim_in_ms, .. }) if code == ours => {
                state.presence(seat, online, claim_in_ms, now);
            }
            Message::Watchers { code, count, .. } if code == ours => state.room.watchers = count,
            Message::Chatted { code, line, .. } if code == Some(ours) => {
                append(&mut state.room.chat, line)
            }
            Message::Left(Left { code, player_deleted, .. }) if code == ours => {
                let tournament = state.tournament_id();
                self.forget_room(code);
                self.close_screen();
                let text = match tournament {
                    _ if player_deleted => {
                        t!("a player has been deleted, and their room with them").into()
                    }
                    Some(_) => t!("that board has been closed").into(),
                    None => t!("the server has closed room {code}", code),
                };
                tournament.into_iter().for_each(|id| self.open_tournament(id));
                self.notify_sticky(NoticeLevel::Problem, text);
            }
            _ => {}
        }
    }

    fn refused(&mut self, refusal: Refusal) {
        (self.busy, self.download) = (None, None);
        // The connection has asked again for the rooms that we were in.
        if self.is_shut_out() && refusal.error == ErrorCode::AccountRequired {
            return;
        }
        // The connection gives an id only to a request that names or creates a room.
        self.awaited.take_if(|awaited| {
            refusal.id.is_some()
                || matches!(awaited, Awaited::Accepted | Awaited::Tournament(_))
                || awaited.is_for_training()
        });
        self.abandoned_create &= refusal.id.is_none();
        if let Some(dialog) = self.signing_in() {
            return dialog.refused(refusal);
        }
        // A refusal does not say which request failed, so stop waiting for a hint or a review. If
        // it was another request, their answers still arrive and are shown.
        self.room_state_mut().into_iter().for_each(|state| state.hint.stop_awaiting());
        if self.awaits_review() {
            self.set_review(None);
        }
        let resent = matches!(refusal.error, ErrorCode::Unavailable | ErrorCode::RateLimited);
        match (&mut self.screen, refusal.error, refusal.code) {
            (_, ErrorCode::RoomFull, Some(code)) => {
                let text = t!("Both seats are taken. Would you like to watch?");
                return self.confirm(
                    t!("That room is full"),
                    text,
                    Action::Send(Request::new_watch(code)),
                );
            }
            // A private room is hidden once its game is over, from a watcher who was cut off too.
            (Screen::Room(state), ErrorCode::RoomNotFound, code)
                if state.seat().is_none() && code.is_none_or(|code| code == state.room.code) =>
            {
                let news = t!(
                    "the game in room {code} is over, and can no longer be watched",
                    code = state.room.code
                );
                self.close_screen();
                return self.notify_sticky(NoticeLevel::Info, news);
            }
            (Screen::Room(state), ErrorCode::RoomNotFound, code)
                if code.is_none_or(|code| code == state.room.code) =>
            {
                let (code, was_waiting) = (state.room.code, state.room.status == Status::Waiting);
                self.close_screen();
                if was_waiting {
                    self.forget_room(code);
                    let news = t!("your waiting room {code} has expired or been closed", code);
                    return self.notify_sticky(NoticeLevel::Info, news);
                }
            }
            (Screen::Room(state), ..) if refusal.id.is_some() && !resent => state.roll_back(),
            (Screen::Tournament(_), ErrorCode::TournamentNotFound, _) => {
                self.close_screen();
                return self
                    .notify_sticky(NoticeLevel::Problem, t!("that tournament has been deleted"));
            }
            (Screen::Search(_), ..) => self.close_screen(),
            (Screen::Challenging(waiting), ..) if waiting.time.is_empty() => self.close_screen(),
            _ => {}
        }
        if let (ErrorCode::RoomNotFound, Some(code)) = (refusal.error, refusal.code) {
            self.forget_room(code);
        }
        self.answer_failed(refusal.message);
    }
}
