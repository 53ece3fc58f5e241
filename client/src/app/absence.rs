//! The countdowns of the games that we are away from, which show above any screen.

use std::time::Duration;

use gridhall_protocol::{Absent, GameResult, Request, RoomCode, SeatIndex};

use super::App;
use super::account::BEGUN_ELSEWHERE;
use crate::screen::{Absence, AbsenceState, Action, Screen, deadline_after};

/// How long a result stays at least, so that a player who is typing does not wipe it unread.
const RESULT_TIME: Duration = Duration::from_secs(10);

fn outcome(result: &GameResult, mine: SeatIndex) -> &'static str {
    match (result.winner, result.reason.as_str()) {
        (None, "aborted") => "Called off",
        (None, _) => "Drawn",
        (Some(winner), _) if winner == mine => "You won",
        (Some(_), "timeout") => "You lost on time",
        (Some(_), _) => "You lost",
    }
}

impl App {
    pub(super) fn absent(&mut self, Absent { code, seat, claim_in_ms, result, .. }: Absent) {
        let was_counting = self.end_absence(code).is_some_and(|old| old.claim_at().is_some());
        // The room is on the screen: after a reconnect, `Connection` has already sent `join` for
        // it.
        if self.room_state().is_some_and(|state| state.room.code == code) {
            return;
        }
        let state = match (result, deadline_after(self.now, claim_in_ms)) {
            (Some(result), _) => {
                AbsenceState::Ended { outcome: outcome(&result, seat), at: self.now }
            }
            (None, Some(claim_at)) => AbsenceState::Counting { claim_at },
            (None, None) => return,
        };
        let known = self.unfinished().iter().find(|(other, _)| *other == code);
        let about = known.map_or(BEGUN_ELSEWHERE, |(_, about)| about).to_owned();
        let absence = Absence { code, about, state };
        let is_counting = absence.claim_at().is_some();
        if !is_counting {
            self.remove_unfinished(code);
        }
        if !(was_counting && is_counting) {
            self.ring_bell();
        }
        self.absences.push(absence);
        self.absences.sort_by_key(|it| (it.claim_at().is_none(), it.claim_at()));
    }

    pub(super) fn end_absence(&mut self, code: RoomCode) -> Option<Absence> {
        self.absences.extract_if(.., |absence| absence.code == code).next()
    }

    /// The player has pressed a key, and so is there to have seen the result in the banner.
    pub(super) fn dismiss_result(&mut self) {
        if let Some(&Absence { state: AbsenceState::Ended { at, .. }, .. }) = self.absences.first()
            && at + RESULT_TIME <= self.now
        {
            self.absences.remove(0);
        }
    }

    /// Opens the game in the banner.
    pub(super) fn return_to_game(&mut self) {
        let Some(code) = self.absences.first().map(|absence| absence.code) else { return };
        let join = Action::Send(Request::new_join(code));
        self.overlay = None;
        if self.wants_selection() {
            return self.confirm_leave(join);
        }
        // A search or a challenge left standing would start another game.
        if matches!(self.screen, Screen::Seeking { .. } | Screen::Challenging(_)) {
            self.back();
        }
        self.perform(join);
    }
}
