//! The commands at a board. They are capitals, because small letters begin a typed move.

use crossterm::event::KeyCode::Char;
use gridhall_protocol::{OfferKind, Status};

use super::App;
use super::binding::{Binding, arrows, paging, select};
use super::command::Command;
use crate::games::MoveInput;
use crate::language::t;
use crate::screen::RoomState;

pub(super) fn kicks() -> Binding {
    let way = |place: usize| Command::Kick(place as i8 % 3 - 1, place as i8 / 3 - 1);
    let keys = ["qweasdzxc", "789456123"].into_iter().flat_map(|pad| pad.chars().enumerate());
    let keys = keys.filter(|&(place, _)| place != 4).map(|(place, key)| (Char(key), way(place)));
    Binding::group(
        "qwe ad zxc",
        keys,
        t!("kick"),
        t!("Kick the ball that way; so does the number pad"),
    )
}

pub(super) fn step_binding() -> Binding {
    arrows("←→", t!("step"), t!("Step through the moves; so do h and l"))
}

pub(super) fn play_on() -> Binding {
    Binding::new(
        "P",
        Command::PlayOn,
        t!("play on"),
        t!("Play on from this position, against a bot"),
    )
}

/// What any board offers. `label` is for the keys that step, where the arrows do not.
pub(super) fn browse_bindings(label: &'static str) -> Vec<Binding> {
    let steps = [(',', -1), ('.', 1), ('[', -1), (']', 1)];
    let steps = steps.map(|(key, by)| (Char(key), Command::Step(by)));
    let steps = Binding::group(", .", steps, label, t!("Step back and on through the moves"));
    let others = [
        Binding::new("F", Command::Flip, "", t!("Turn the board round")),
        Binding::new("I", Command::Rules, t!("rules"), t!("Read the rules")),
    ];
    [steps].into_iter().chain(paging(10)).chain(others).collect()
}

impl App {
    pub(super) fn review_bindings(&self) -> Vec<Binding> {
        let about = t!("Have the bot find the mistakes and better moves");
        let mut all = Vec::from_iter(
            self.may_review().then(|| Binding::new("V", Command::Review, t!("review"), about)),
        );
        let has_mistakes = match self.tree_view() {
            Some(tree) => !tree.mistakes(None).is_empty(),
            None => self.view().is_some_and(|view| !view.mistakes().is_empty()),
        };
        if has_mistakes {
            let about = t!("Go to the next mistake, and see the better move");
            all.extend([
                Binding::new("m", Command::Mistake(1), t!("next mistake"), about),
                Binding::new("M", Command::Mistake(-1), "", t!("Go to the previous mistake")),
                Binding::new(
                    "o",
                    Command::OwnMistake,
                    "",
                    t!("Go to the next by the side at the bottom"),
                ),
            ]);
        }
        all
    }

    /// From a finished game to the analysis board, or to a drill of its mistakes.
    pub(super) fn training_bindings(&self) -> Vec<Binding> {
        let all = [
            Binding::new(
                "A",
                Command::Analyse,
                t!("analyse"),
                t!("Open the game on the analysis board"),
            ),
            Binding::new(
                "L",
                Command::Learn,
                t!("learn"),
                t!("Learn from your mistakes, as puzzles"),
            ),
        ];
        all.into_iter().filter(|_| self.finished_game().is_some()).collect()
    }

    pub(super) fn room_bindings(&self, state: &RoomState) -> Vec<Binding> {
        let mut all = Vec::new();
        let mut add = |on: bool, key_label, command, label, about| {
            all.extend(on.then(|| Binding::new(key_label, command, label, about)));
        };
        let (seated, solo, live) = (state.seat().is_some(), state.is_solo(), state.is_playing());
        let over = seated && state.room.status == Status::Over;
        let on = live && !state.room.paused;
        let asked = state.offer_to_me();
        add(asked.is_some(), "y", Command::Answer(true), t!("accept"), t!("Accept the offer"));
        add(asked.is_some(), "n", Command::Answer(false), t!("decline"), t!("Decline the offer"));
        let offered = state.my_offer();
        add(offered.is_some(), "W", Command::Withdraw, t!("withdraw"), t!("Withdraw your offer"));
        // Also during the countdown, or an early press would begin a move.
        add(
            state.seat().is_some_and(|mine| state.claim_in(!mine, self.now).is_some()),
            "C",
            Command::Claim,
            if state.may_claim(self.now) { t!("claim") } else { "" },
            t!("End the game: they have not moved"),
        );
        let is_casual = state.room.tournament.is_none();
        let label = if live { "" } else { t!("standings") };
        add(!is_casual, "T", Command::Standings, label, t!("Go to the tournament"));
        let may_rematch = over && is_casual && asked.or(offered) != Some(OfferKind::Rematch);
        add(
            may_rematch,
            "R",
            Command::Rematch,
            t!("rematch"),
            t!("Play again, with the sides swapped"),
        );
        add(live && !on, "P", Command::Pause, t!("go on"), t!("Go on with the game"));
        let may_abort = on && !solo && is_casual && state.is_opening();
        add(may_abort, "A", Command::Abort, t!("abort"), t!("Call the game off"));
        add(solo && on, "H", Command::Hint, t!("hint"), t!("Show what the bot would play"));
        add(solo && (on || over), "U", Command::Undo, t!("undo"), t!("Take back your last turn"));
        add(on, "R", Command::Resign, t!("resign"), t!("Resign"));
        add(on, "D", Command::Draw, if solo { "" } else { t!("draw") }, t!("Offer a draw"));
        let may_ask = on && !solo && is_casual && !state.room.rated;
        add(may_ask, "U", Command::Undo, t!("take back"), t!("Ask to take back your last turn"));
        add(on && solo, "P", Command::Pause, t!("pause"), t!("Hide the board and stop the time"));
        add(solo, "N", Command::Restart, t!("restart"), t!("Start afresh on the same sides"));
        add(
            true,
            "S",
            Command::Save,
            if live { "" } else { t!("save") },
            t!("Save the game as a file"),
        );
        add(
            !self.blockable().is_empty(),
            "B",
            Command::Block,
            "",
            t!("Block or report someone here"),
        );
        // In the key bar, what is about an offer or a claim comes first.
        let first = 2 * usize::from(asked.is_some())
            + usize::from(offered.is_some())
            + usize::from(state.may_claim(self.now));
        if asked.is_some() {
            // With Caps Lock on, these must not begin a typed move.
            all[0].keys.push((Char('Y'), Command::Answer(true)));
            all[1].keys.push((Char('N'), Command::Answer(false)));
        }
        if state.room.status == Status::Over {
            all.splice(first..first, self.review_bindings().into_iter().chain([step_binding()]));
            let save = all.iter().position(|it| it.key_label == "S").unwrap_or(all.len());
            let mut training = self.training_bindings().into_iter();
            all.splice(save..save, training.next());
            all.push(play_on());
            all.extend(training);
        }
        if on {
            let (kicked, place) = match state.view.ui().move_input() {
                MoveInput::Ball(_) => (true, t!("Kick the ball to the cursor; so does a click")),
                MoveInput::Cell => (false, t!("Play at the cursor; so does a click")),
                MoveInput::Piece => (false, t!("Pick a piece, then where it goes; so do clicks")),
            };
            let typing = if kicked {
                t!("Type a whole turn, in those letters or in digits")
            } else {
                t!("Type a move, or just begin to")
            };
            let enter = match (kicked, state.may_premove()) {
                (true, _) => "",
                _ if !state.choices().is_empty() => "",
                (false, true) => t!("premove"),
                (false, false) if state.is_my_turn() || solo => t!("play"),
                (false, false) => "",
            };
            let moves = [
                arrows("←↓↑→ hjkl", "", t!("Move the cursor")),
                select(enter, place),
                Binding::new(":", Command::Type, "", typing).or('/'),
            ];
            let choices = state.choices().into_iter();
            let choices = choices
                .map(|it| Binding::new(it.key, Command::Choose(it.text), it.label, it.about));
            all.splice(first..first, choices.chain(kicked.then(kicks)).chain(moves));
        }
        all
    }
}
