//! Challenges: ours, which has a screen to wait on, and other people's, which wait in the header.

use gridhall_games::Seat;
use gridhall_protocol::{Challenge, ChallengeEnd, Challenged, Player, Request, Uuid};

use super::{App, NoticeLevel};
use crate::labels;
use crate::screen::{Action, Challenging, Overlay, Screen, deadline_after, item};

fn answer(challenge_id: Uuid, accept: bool) -> Action {
    Action::Send(Request::new_answer_challenge(challenge_id, accept))
}

impl App {
    pub(super) fn challenge(&mut self, opponent: Player, challenge: Challenge) {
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

    pub(super) fn challenged(&mut self, challenge: Challenged) {
        if self.is_me(challenge.to.id) {
            self.challenges.retain(|old| old.from.id != challenge.from.id);
            self.challenges.push(challenge);
            self.ring_bell();
        } else if let Screen::Challenging(waiting) = &mut self.screen
            && waiting.opponent.id == challenge.to.id
        {
            waiting.id = Some(challenge.challenge_id);
            waiting.time =
                self.now..deadline_after(self.now, Some(challenge.timeout_ms)).unwrap_or(self.now);
        }
    }

    pub(super) fn open_challenge(&mut self) {
        let Some(challenge) = self.challenges.first() else { return };
        let Challenged { challenge_id, from, game, clock, rated, .. } = challenge;
        let kind = if *rated { "a rated" } else { "an unrated" };
        let clock = clock.map_or("no".into(), |it| format!("a {}", labels::time_control(it)));
        let (who, what) = (labels::player(from), labels::spec(game));
        let mut text = format!("{who} invites you to {kind} game of {what}, with {clock} clock.");
        if let (Some(theirs), Ok(spec)) = (challenge.seat, game.parse()) {
            text += &format!(" You would play {}.", labels::side(spec, !Seat::from(theirs)));
        }
        let cost = match self.room_state().filter(|state| state.is_live()) {
            Some(state) if state.is_solo() => "this game is kept for later",
            Some(_) => "this game goes on without you",
            None => "",
        };
        let items = vec![
            item("Accept", cost, answer(*challenge_id, true)),
            item("Decline", "", answer(*challenge_id, false)),
            self.block_item(from),
        ];
        // In a game, Enter is the key that moves: it must not leave the game by a slip.
        let row = usize::from(!cost.is_empty());
        self.open(Overlay::Choice { title: "A challenge", text, items, row });
    }

    /// Takes a challenge to us off the screen.
    pub(super) fn remove_challenge(&mut self, id: Uuid) -> Option<Challenged> {
        self.overlay.take_if(|overlay| {
            matches!(overlay, Overlay::Choice { items, .. } if items.iter().any(|it| it.action == answer(id, true)))
        });
        self.challenges.extract_if(.., |challenge| challenge.challenge_id == id).next()
    }

    pub(super) fn challenge_ended(&mut self, id: Uuid, reason: ChallengeEnd) {
        if let Some(Challenged { from, .. }) = self.remove_challenge(id)
            && matches!(reason, ChallengeEnd::Withdrawn | ChallengeEnd::Expired)
        {
            self.notify(
                NoticeLevel::Info,
                format!("the challenge from {} no longer stands", from.name),
            );
        }
        let Screen::Challenging(waiting) = &self.screen else { return };
        if waiting.id == Some(id) {
            let what = match reason {
                ChallengeEnd::Accepted => "was accepted",
                ChallengeEnd::Declined => "was declined",
                ChallengeEnd::Withdrawn => "was withdrawn",
                ChallengeEnd::Expired => "got no answer",
                _ => "has ended",
            };
            let news = format!("your challenge to {} {what}", waiting.opponent.name);
            self.close_screen();
            self.notify_sticky(NoticeLevel::Info, news);
            self.ring_bell();
        }
    }

    /// Challenges do not outlive a link.
    pub(super) fn drop_challenges(&mut self) {
        while let Some(challenge) = self.challenges.first() {
            self.remove_challenge(challenge.challenge_id);
        }
        if matches!(self.screen, Screen::Challenging(_)) {
            self.close_screen();
        }
    }
}
