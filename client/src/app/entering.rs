//! Asking for a room, and what to do with one that comes.

use gridhall_protocol::{Request, Room, RoomCode, Status, Uuid};

use super::alerts::begun_news;
use super::dispatch::hosting_warning;
use super::{App, Effect, NoticeLevel, Place};
use crate::labels;
use crate::language::t;
use crate::screen::{Action, Overlay, RoomState, Screen, SearchState};

/// What has been asked for, and will take the screen.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Awaited {
    Room(RoomCode),
    Created,
    /// That of a challenge that we have accepted.
    Accepted,
    /// With no id, the one that we are creating.
    Tournament(Option<Uuid>),
    /// Of the finished game on the screen.
    Analysis,
    Study(Uuid),
    /// Our own, to save the analysis in one.
    Studies,
    NewStudy,
    NewChapter,
}

impl Awaited {
    pub(super) fn is_for_training(self) -> bool {
        use Awaited::{Analysis, NewChapter, NewStudy, Studies, Study};
        matches!(self, Analysis | Study(_) | Studies | NewStudy | NewChapter)
    }

    fn is_answered_by(self, room: &Room) -> bool {
        let is_ours_alone = room.status == Status::Waiting || room.solo;
        match self {
            Awaited::Room(code) => code == room.code,
            Awaited::Created => is_ours_alone && room.epoch == 0 && room.moves.is_empty(),
            Awaited::Accepted => !is_ours_alone && room.tournament.is_none(),
            _ => false,
        }
    }
}

impl App {
    pub(crate) fn go_to(&mut self, place: Place) {
        match place {
            Place::Invitation(id) => self.use_invitation(id),
            _ if self.is_shut_out() => self.first_place = Some(place),
            Place::Room(code) => self.request(Request::new_join(code)),
            Place::Tournament(id) => self.open_tournament(id),
            Place::Study(id) => self.open_study(id),
        }
    }

    /// Sends a request. One that leads to a room holds back the next such until it is answered.
    pub(crate) fn request(&mut self, request: Request) {
        use Request::{AnswerChallenge, Create, CreateTournament, Join, Quick, Watch};
        let awaited = match request {
            Create(_) | Join { .. } | Watch { .. } | Quick(_) if self.busy.is_some() => return,
            Quick(quick) => return self.start_search(quick),
            CreateTournament(_) => return self.await_answer(Awaited::Tournament(None), request),
            Create(_) => Some(Awaited::Created),
            Join { code, .. } | Watch { code, .. } => Some(Awaited::Room(code)),
            AnswerChallenge { challenge_id, accept, .. } => {
                self.remove_challenge(challenge_id);
                accept.then_some(Awaited::Accepted)
            }
            _ => None,
        };
        if awaited.is_some_and(|it| it != Awaited::Accepted) {
            self.busy = Some(t!("Waiting for the server…").into());
        }
        self.awaited = awaited.or(self.awaited);
        self.send(request);
    }

    /// Sends the request, unless the same answer is awaited already.
    pub(super) fn await_answer(&mut self, awaited: Awaited, request: Request) {
        if self.awaited.replace(awaited) != self.awaited {
            self.busy = Some(t!("Waiting for the server…").into());
            self.send(request);
        }
    }

    pub(super) fn on_room(&mut self, room: Room) {
        // A room that was called off before it opened must not stay in the lobby unseen.
        if self.abandoned_create
            && Awaited::Created.is_answered_by(&room)
            && !self.shows_room(room.code)
        {
            self.abandoned_create = false;
            return self.send(Request::new_dismiss(room.code));
        }
        if self.awaited.take_if(|it| it.is_answered_by(&room)).is_some() {
            self.busy = None;
            return self.enter(room);
        }
        if self.is_new_pairing(&room) {
            return self.go_to_board(room);
        }
        let begins = room.status == Status::Playing && room.moves.is_empty() && !room.solo;
        let is_wanted = match &self.screen {
            Screen::Room(state) if state.room.code == room.code => true,
            Screen::Room(state) if state.is_live() => false,
            _ if room.tournament.is_some() => false,
            Screen::Challenging(_) => begins,
            Screen::Search(search) if matches!(search.state, SearchState::Looking(_)) => begins,
            // The opponent is there now, and will not wait.
            _ => begins && room.live,
        };
        if is_wanted {
            let shown = self.room_state().map(|state| (state.room.game_id, state.room.status));
            if begins && shown != Some((room.game_id, room.status)) {
                self.ring_bell();
            }
            return self.enter(room);
        }
        self.send(Request::new_leave_keeping(room.code));
        if let Some(mine) = room.seat.filter(|_| begins) {
            let opponent =
                room.players[1 - mine.index()].as_ref().map(|it| it.player.name.as_str());
            let about = labels::own_game(&room.game, opponent, false);
            self.announce(
                room.code,
                labels::in_tournament(about, room.tournament.as_ref()),
                begun_news().into(),
            );
        }
    }

    pub(super) fn shows_room(&self, code: RoomCode) -> bool {
        self.room_state().is_some_and(|state| state.room.code == code)
    }

    pub(super) fn enter(&mut self, room: Room) {
        let code = room.code;
        self.paired.extend(room.tournament.as_ref().and(room.seat).map(|_| room.game_id));
        self.end_alert(code);
        let mut state = match RoomState::new(room, self.now) {
            Ok(state) => state,
            Err(cause) => {
                self.send(Request::new_leave_keeping(code));
                self.close_screen();
                return self.notify(NoticeLevel::Problem, cause);
            }
        };
        let (status, friend) = (state.room.status, state.seat().is_some() && !state.is_solo());
        self.room_state().inspect(|old| state.inherit(old));
        if self.shows_room(code) {
            // A question that was about the game as it stood must not outlive that.
            if self
                .room_state()
                .is_some_and(|old| (old.room.epoch, old.room.status) != (state.room.epoch, status))
            {
                self.overlay.take_if(|overlay| matches!(overlay, Overlay::Confirm { .. }));
                self.notice = None;
            }
            self.screen = Screen::Room(Box::new(state));
        } else {
            self.leave_room();
            self.show(Screen::Room(Box::new(state)));
            if friend && status != Status::Over && self.server.is_none() && !self.hosting {
                self.confirm(t!("Let your friend back in?"), hosting_warning(), Action::Host(None));
            }
        }
        if friend && status != Status::Over {
            self.effects.push(Effect::Publish(code));
        }
        self.update_my_games();
    }

    /// Stops following the room on the screen, if there is one. A waiting room stays open.
    pub(super) fn leave_room(&mut self) {
        self.update_my_games();
        let Some(room) = self.room_state().map(|state| &state.room) else { return };
        // After a live game, the opponent should not go on waiting for a rematch.
        let request = match room.status == Status::Over && room.live {
            true => Request::new_leave(room.code),
            false => Request::new_leave_keeping(room.code),
        };
        self.send(request);
    }
}
