//! What messages about the room on the screen change.

use gridhall_protocol::{Left, Message, Over, Presence, Rated, Request};

use super::messages::append;
use super::{App, NoticeLevel};
use crate::language::t;
use crate::screen::Overlay;

impl App {
    pub(super) fn room_event(&mut self, message: Message) {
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
}
