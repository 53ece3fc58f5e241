//! Challenges. One that needs its answer now has a screen to wait on; the others wait in My games,
//! and those to us in the header too.

use std::time::Duration;

use gridhall_games::{Game, Seat};
use gridhall_protocol::{Challenge, ChallengeEnd, Challenged, Player, Request, Uuid};

use super::{App, NoticeLevel};
use crate::games::ui;
use crate::labels;
use crate::language::t;
use crate::screen::{
    Action, Challenging, FormKind, OpenChallenge, Overlay, Screen, deadline_after, item,
};

fn answer(challenge_id: Uuid, accept: bool) -> Action {
    Action::Send(Request::new_answer_challenge(challenge_id, accept))
}

impl App {
    pub(super) fn set_up_challenge(&mut self, opponent: Player, by_username: bool) {
        let mut form = self.form(FormKind::Challenge);
        (form.opponent, form.by_username) = (Some(opponent), by_username);
        self.open_form(form);
    }

    pub(super) fn challenge(&mut self, opponent: Player, challenge: Challenge) {
        let is_stored = challenge.username.is_some()
            || challenge.clock.is_some_and(|it| it.per_move_ms.is_some());
        if is_stored {
            // The set-up stays until the answer, so that a refusal loses nothing.
            if self.busy.replace(t!("Waiting for the server…").into()).is_none() {
                self.send(Request::Challenge(challenge));
            }
            return;
        }
        let settings = labels::settings(&challenge.game, challenge.clock, challenge.rated);
        let waiting = Challenging { opponent, settings, time: self.now..self.now, id: None };
        // Skip the profile on the way back, so that Esc returns to the list in which the player was
        // found.
        self.back_stack.pop_if(|(screen, _)| matches!(screen, Screen::Player(_)));
        self.show(Screen::Challenging(Box::new(waiting)));
        self.send(Request::Challenge(challenge));
    }

    /// Does nothing until the server has sent the challenge's id: closing the screen earlier would
    /// leave the challenge open with no way to withdraw it.
    pub(super) fn withdraw(&mut self) {
        if let Screen::Challenging(waiting) = &self.screen
            && let Some(id) = waiting.id
        {
            self.perform(answer(id, false));
            self.close_screen();
        }
    }

    pub(super) fn challenged(&mut self, details: Challenged) {
        let (id, to, timeout_ms) = (details.challenge_id, details.to.clone(), details.timeout_ms);
        let challenge = OpenChallenge { is_ours: !self.is_me(to.id), details, received: self.now };
        if !challenge.is_ours && self.announced.insert(id) {
            self.ring_bell();
        }
        self.change_cards(|app| {
            app.challenges.retain(|old| old.details.challenge_id != id);
            app.challenges.push(challenge);
        });
        match &mut self.screen {
            Screen::Challenging(waiting)
                if waiting.opponent.id == to.id && waiting.id.is_none() =>
            {
                waiting.id = Some(id);
                waiting.time =
                    self.now..deadline_after(self.now, Some(timeout_ms)).unwrap_or(self.now);
            }
            Screen::Form(form)
                if self.busy.is_some()
                    && form.opponent.as_ref().is_some_and(|it| it.id == to.id) =>
            {
                self.show_my_games();
                self.row = self.item_count() - 1;
                let wait = labels::wait(Duration::from_millis(timeout_ms));
                self.notify(
                    NoticeLevel::Info,
                    t!("your challenge waits {wait} for {name}", wait, name = to.name),
                );
            }
            _ => {}
        }
    }

    /// The challenges to us that the top line shows.
    pub(crate) fn new_challenges(&self) -> impl Iterator<Item = &Challenged> {
        let to_us = self.challenges.iter().filter(|it| !it.is_ours).map(|it| &it.details);
        to_us.filter(|it| !self.postponed.contains(&it.challenge_id))
    }

    pub(super) fn open_first_challenge(&mut self) {
        let first = self.new_challenges().next().map(|it| it.challenge_id);
        first.into_iter().for_each(|id| self.open_challenge(id));
    }

    /// To answer it, or to withdraw our own.
    pub(super) fn open_challenge(&mut self, id: Uuid) {
        let Some(open) = self.challenges.iter().find(|it| it.details.challenge_id == id) else {
            return;
        };
        let challenge = &open.details;
        if open.is_ours {
            let text = t!("{name} has not answered it yet.", name = challenge.to.name);
            return self.confirm(t!("Withdraw the challenge?"), text, answer(id, false));
        }
        let Challenged { challenge_id, from, game, clock, rated, .. } = challenge;

        let clock = match clock {
            Some(it) if it.per_move_ms.is_some() => labels::time_control(*it),
            Some(it) => t!("a {times} clock", times = labels::time_control(*it)),
            None => t!("no clock").into(),
        };
        let (who, what) = (labels::player(from), labels::spec(game));
        let mut text = match rated {
            true => {
                t!("{who} invites you to a rated game of {what}, with {clock}.", who, what, clock)
            }
            false => t!(
                "{who} invites you to an unrated game of {what}, with {clock}.",
                who,
                what,
                clock
            ),
        };
        if let (Some(theirs), Ok(spec)) = (challenge.seat, game.parse()) {
            let (start, mine) = (Game::new(spec), !Seat::from(theirs));
            text += &match ui(&start).role(mine) {
                Some(role) => t!(" You would {task}.", task = role.task),
                None => t!(" You would play {side}.", side = ui(&start).side(mine)),
            };
        }
        let cost = match self.room_state().filter(|state| state.is_playing()) {
            Some(state) if state.is_live() => t!("this game goes on without you"),
            Some(_) => t!("this game is kept for later"),
            None => "",
        };
        let items = vec![
            item(t!("Accept"), cost, answer(*challenge_id, true)),
            item(t!("Decline"), "", answer(*challenge_id, false)),
            item(t!("Later"), t!("it stays in My games"), Action::Postpone(id)),
            self.block_item(from),
        ];
        // In a game, Enter is the key that moves: a slip must not answer.
        let row = if cost.is_empty() { 0 } else { 2 };
        self.open(Overlay::Choice { title: t!("A challenge"), text, items, row });
    }

    /// Takes a challenge off the screen, with any dialog about it.
    pub(super) fn remove_challenge(&mut self, id: Uuid) -> Option<OpenChallenge> {
        self.overlay.take_if(|overlay| match overlay {
            Overlay::Choice { items, .. } => items.iter().any(|it| it.action == answer(id, true)),
            Overlay::Confirm { action, .. } => *action == answer(id, false),
            _ => false,
        });
        self.change_cards(|app| {
            app.challenges.extract_if(.., |it| it.details.challenge_id == id).next()
        })
    }

    pub(super) fn challenge_ended(&mut self, id: Uuid, reason: ChallengeEnd) {
        let Some(OpenChallenge { details, is_ours, .. }) = self.remove_challenge(id) else {
            return;
        };
        let is_awaited =
            matches!(&self.screen, Screen::Challenging(waiting) if waiting.id == Some(id));
        if is_awaited {
            self.close_screen();
        }
        let name = details.to.name;
        let news = match (is_ours, reason) {
            (false, ChallengeEnd::Withdrawn | ChallengeEnd::Expired) => {
                let news =
                    t!("the challenge from {name} no longer stands", name = details.from.name);
                return self.notify(NoticeLevel::Info, news);
            }
            (true, ChallengeEnd::Declined) => t!("your challenge to {name} was declined", name),
            (true, ChallengeEnd::Expired) => t!("your challenge to {name} got no answer", name),
            (true, _) if is_awaited => t!("your challenge to {name} has ended", name),
            _ => return,
        };
        self.notify_sticky(NoticeLevel::Info, news);
        self.ring_bell();
    }

    /// For a new link, on which the server repeats those that it has stored.
    pub(super) fn drop_challenges(&mut self) {
        while let Some(challenge) = self.challenges.first() {
            self.remove_challenge(challenge.details.challenge_id);
        }
        match self.screen {
            Screen::Challenging(_) => self.close_screen(),
            Screen::Form(ref form) if form.kind == FormKind::Challenge => self.busy = None,
            _ => {}
        }
    }
}
