//! What the server's messages change.

use gridhall_protocol::{ChatLine, Message};

use super::{App, Effect};
use crate::Event;
use crate::language::t;
use crate::net::is_ban;
use crate::screen::{ReviewState, Screen, with_ladder};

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
}
