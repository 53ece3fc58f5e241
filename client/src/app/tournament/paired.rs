//! From any screen to one's board, and from there back to the standings.

use crossterm::event::KeyCode;
use gridhall_protocol::{MyRoom, Request, Room, Status};

use crate::app::input::DOUBLE_PRESS;
use crate::app::{App, NoticeLevel};
use crate::labels;
use crate::language::t;
use crate::screen::{Overlay, PromptKind, RoomState, Tab};

impl App {
    /// Whether it is a tournament game of ours that should take the screen. Each does so once.
    pub(in crate::app) fn is_new_pairing(&self, room: &Room) -> bool {
        let is_ours = room.tournament.is_some() && room.seat.is_some();
        // A game over days can wait for the end of the one that is being played.
        let is_free = !self.room_state().is_some_and(RoomState::is_playing);
        (is_ours && room.status == Status::Playing && !self.paired.contains(&room.game_id))
            && (room.live || (is_free && room.moves.is_empty()))
    }

    /// Asks for the live ones that began while this window had no connection.
    pub(in crate::app) fn join_missed_pairings(&mut self, rooms: &[MyRoom]) {
        for room in rooms.iter().filter(|it| it.tournament.is_some() && it.live) {
            if room.status == Status::Playing && !self.paired.contains(&room.game_id) {
                self.send(Request::new_join(room.code));
            }
        }
    }

    pub(in crate::app) fn go_to_board(&mut self, room: Room) {
        let overlay = self.overlay.take();
        if let Some(page) = self.tournament_page_mut() {
            if let Some(Overlay::Prompt { kind: PromptKind::Chat, input, .. }) = &overlay {
                page.draft = input.value().into();
            }
            page.tab = Tab::Standings;
            self.go_to_own_row();
        }
        let last_game = self
            .room_state()
            .and_then(|state| Some(labels::outcome(state.room.result.as_ref()?, state.room.seat?)));
        let was_typing = matches!(
            overlay,
            Some(Overlay::Prompt { .. } | Overlay::SignIn(_) | Overlay::Interruption { .. })
        );
        let is_interrupted = was_typing || self.room_state().is_some_and(RoomState::is_playing);
        let about = room.tournament.as_ref().map(labels::tournament::game).unwrap_or_default();
        self.stop_waiting();
        self.ring_bell();
        self.notice = None;
        self.enter(room);
        if let Some(outcome) = last_game {
            self.notify(NoticeLevel::Info, t!("{outcome}. Your next game has begun.", outcome));
        }
        // Keys that were meant for the last screen must not move here.
        if is_interrupted {
            self.open(Overlay::Interruption { title: t!("Your game has begun"), text: about });
        } else if self.last_input.is_some_and(|at| self.now < at + DOUBLE_PRESS) {
            self.last_key = Some((KeyCode::Enter, self.now));
        }
    }

    /// Goes back to the tournament, once our game there has been over for a moment.
    pub(in crate::app) fn return_to_standings(&mut self) {
        let now = self.now;
        let is_busy = self.overlay.is_some() || self.offline.is_some() || self.busy.is_some();
        let Some(state) = self.room_state_mut() else { return };
        if state.standings_at.take_if(|at| *at <= now || is_busy).is_some()
            && let Some(id) = state.tournament_id().filter(|_| !is_busy)
        {
            self.open_tournament(id);
        }
    }

    /// The player is doing something with the finished game.
    pub(in crate::app) fn stay_in_room(&mut self) {
        self.room_state_mut().into_iter().for_each(|state| state.standings_at = None);
    }
}
