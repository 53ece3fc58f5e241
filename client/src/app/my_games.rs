//! My games: the server's list of our rooms, our challenges, and going from one game to the next.

use std::time::{Duration, Instant};

use gridhall_protocol::{MyRoom, Request, RoomCode, Status};

use super::command::Command;
use super::{App, NoticeLevel};
use crate::labels;
use crate::language::{plural, t};
use crate::screen::{
    Action, Card, CardId, Item, Overlay, PromptKind, Screen, describe, item, waits_for_us,
};

/// How far our countdown to a waiting room's end may lag the server's.
const EXPIRY_SLACK: Duration = Duration::from_secs(5);

pub(super) struct MyGames {
    /// In the server's order: our turn first.
    rooms: Vec<MyRoom>,
    received: Instant,
    /// The games that "next game" has passed over, to come back to once the others are done.
    skipped: Vec<RoomCode>,
}

impl MyGames {
    pub(super) fn new(now: Instant) -> MyGames {
        MyGames { rooms: Vec::new(), received: now, skipped: Vec::new() }
    }
}

impl App {
    /// Challenges to us, then the rooms, then our own challenges.
    pub(crate) fn cards(&self) -> Vec<Card<'_>> {
        let challenges =
            |ours| self.challenges.iter().filter(move |it| it.is_ours == ours).map(Card::Challenge);
        let rooms = self.my_games.rooms.iter().map(|room| Card::Room(room, self.my_games.received));
        challenges(false).chain(rooms).chain(challenges(true)).collect()
    }

    pub(crate) fn has_games(&self) -> bool {
        !(self.my_games.rooms.is_empty()
            && self.challenges.is_empty()
            && self.unfinished().is_empty())
    }

    /// Whether Ctrl-G and Ctrl-N work.
    pub(super) fn has_games_keys(&self) -> bool {
        let is_unnamed =
            matches!(self.overlay, Some(Overlay::Prompt { kind: PromptKind::FirstName, .. }));
        self.me.is_some() && !self.is_banned() && !self.is_shut_out() && !is_unnamed
    }

    /// How many people wait for our move or our answer.
    pub(crate) fn waiting_count(&self) -> usize {
        self.cards().into_iter().filter(|card| card.waits_for_us()).count()
    }

    /// For the terminal's window. It has no text of any user's.
    pub(crate) fn title(&self) -> String {
        match self.waiting_count() {
            0 => "Gridhall".into(),
            count => format!("({count}) Gridhall"),
        }
    }

    /// As in "2 wait for you · 1 result · 5 in all".
    pub(crate) fn games_summary(&self) -> String {
        let results = self.my_games.rooms.iter().filter(|room| room.result.is_some()).count();
        let parts = [
            Some(self.waiting_count())
                .filter(|&it| it > 0)
                .map(|it| t!("{count} waiting for you", count = it)),
            (results > 0).then(|| plural!("{count} result|{count} results", results)),
            Some(t!("{count} in all", count = self.cards().len())),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// The home screen's first items.
    pub(super) fn my_games_items(&self) -> Vec<Item> {
        let carry_on =
            self.most_urgent().map(|(_, about)| item(t!("Carry on"), about, Action::CarryOn));
        let all =
            self.has_games().then(|| item(t!("My games"), self.games_summary(), Action::MyGames));
        carry_on.into_iter().chain(all).collect()
    }

    /// Of the unfinished rooms. Until the server's list has come, the profile's will do.
    pub(super) fn most_urgent(&self) -> Option<(RoomCode, String)> {
        let unfinished = self.my_games.rooms.iter().filter(|room| room.status != Status::Over);
        let first = unfinished.min_by_key(|room| !waits_for_us(room));
        first.map(|room| (room.code, describe(room))).or(self.unfinished().first().cloned())
    }

    /// Keeps the cursor on what it was on, through a change to the cards.
    pub(super) fn change_cards<T>(&mut self, change: impl FnOnce(&mut App) -> T) -> T {
        let card = self.cards().get(self.row).map(|card| card.id());
        let is_home = matches!(self.screen, Screen::Home);
        let action = (is_home && self.row > 0).then(|| self.chosen_action()).flatten();
        let changed = change(self);
        let same = match self.screen {
            Screen::MyGames => self.cards().iter().position(|it| Some(it.id()) == card),
            Screen::Home => {
                self.items(0..usize::MAX).into_iter().position(|it| Some(it.action) == action)
            }
            _ => return changed,
        };
        self.row = same.unwrap_or(self.row);
        self.clamp_row();
        changed
    }

    pub(super) fn on_my_rooms(&mut self, rooms: Vec<MyRoom>) {
        let unfinished = rooms.iter().filter(|room| room.status != Status::Over);
        let mut games: Vec<_> = unfinished.map(|room| (room.code, describe(room))).collect();
        // In an order that moves do not change, so that they cost no write to the profile.
        games.sort();
        let started = self.posted_seek().filter(|&code| {
            rooms.iter().any(|room| room.code == code && room.status == Status::Playing)
        });
        self.report_expired_rooms(&rooms);
        self.join_missed_pairings(&rooms);
        self.change_cards(|app| {
            app.saved_server().games = games;
            (app.my_games.rooms, app.my_games.received) = (rooms, app.now);
        });
        started.into_iter().for_each(|code| self.request(Request::new_join(code)));
    }

    /// Says which waiting rooms have run out of time, and so are no longer among `rooms`.
    fn report_expired_rooms(&mut self, rooms: &[MyRoom]) {
        let expired = self.my_games.rooms.iter().filter(|old| {
            let left = Card::Room(old, self.my_games.received).time_left(self.now);
            old.status == Status::Waiting
                && left.is_some_and(|left| left < EXPIRY_SLACK)
                && rooms.iter().all(|room| room.code != old.code)
        });
        let names: Vec<_> =
            expired.map(|it| format!("{} ({})", it.code, labels::spec(&it.game))).collect();
        if !names.is_empty() {
            let rooms = names.join(", ");
            let news = match names.len() {
                1 => t!("nobody joined, and your waiting room has expired: {rooms}", rooms),
                _ => t!("nobody joined, and your waiting rooms have expired: {rooms}", rooms),
            };
            self.notify_sticky(NoticeLevel::Info, news);
        }
    }

    /// Notes how the room on the screen stands, since the server's list comes a moment later.
    pub(super) fn update_my_games(&mut self) {
        let Screen::Room(state) = &self.screen else { return };
        let (room, game) = (&state.room, &state.view.game);
        let (code, Some(mine)) = (room.code, state.seat()) else { return };
        if room.status == Status::Over {
            return self.forget_room(code);
        }
        for listed in self.my_games.rooms.iter_mut().filter(|listed| listed.code == code) {
            listed.your_turn = state.is_playing() && state.is_mine(game.turn());
            (listed.position, listed.offer) = (game.position_text(), room.offer);
        }
        let opponent = state.player(!mine).map(|player| player.name.as_str());
        let about = labels::own_game(&room.game, opponent, room.hotseat);
        let entry = (code, labels::in_tournament(about, room.tournament.as_ref()));
        if !self.unfinished().contains(&entry) {
            self.remove_unfinished(code);
            self.saved_server().games.insert(0, entry);
        }
    }

    /// Takes a room off the profile's list of unfinished games.
    pub(super) fn remove_unfinished(&mut self, code: RoomCode) {
        self.change_cards(|app| app.saved_server().games.retain(|(other, _)| *other != code));
    }

    /// Takes a room off every list.
    pub(super) fn forget_room(&mut self, code: RoomCode) {
        self.end_alert(code);
        self.remove_unfinished(code);
        self.change_cards(|app| app.my_games.rooms.retain(|room| room.code != code));
    }

    /// The other rooms that "next game" goes through: those that wait for us, and results.
    pub(crate) fn next_games(&self) -> impl Iterator<Item = RoomCode> {
        let here = self.room_state().map(|state| state.room.code);
        let rooms = self.my_games.rooms.iter().filter(|it| waits_for_us(it) || it.result.is_some());
        rooms.map(|room| room.code).filter(move |&code| Some(code) != here)
    }

    pub(super) fn next_game(&mut self) {
        let passed = self.room_state().filter(|it| it.is_my_turn()).map(|it| it.room.code);
        if self.next_games().all(|code| self.my_games.skipped.contains(&code)) {
            self.my_games.skipped.clear();
        }
        let Some(code) = self.next_games().find(|code| !self.my_games.skipped.contains(code))
        else {
            return self.notify(NoticeLevel::Info, t!("no other game is waiting for you"));
        };
        self.my_games.skipped.extend(passed);
        self.stop_waiting();
        self.confirm_leave(Action::Send(Request::new_join(code)));
    }

    pub(super) fn show_my_games(&mut self) {
        self.leave_room();
        self.show(Screen::MyGames);
        self.back_stack.retain(|(screen, _)| !matches!(screen, Screen::MyGames));
        self.alerts.retain(|alert| alert.claim_at().is_some());
    }

    pub(super) fn my_games_command(&mut self, command: Command) {
        match command {
            Command::Arrow(right, down) => {
                let by = isize::from(right) + isize::from(down) * self.card_columns as isize;
                self.row = self.row.checked_add_signed(by).unwrap_or(self.row);
            }
            Command::Step(by) => self.row = self.row.saturating_add_signed(by),
            Command::Select => return self.open_card(self.row),
            Command::Dismiss => return self.ask_to_dismiss(),
            _ => {}
        }
        self.clamp_row();
    }

    pub(super) fn open_card(&mut self, index: usize) {
        match self.cards().get(index).map(|card| card.id()) {
            Some(CardId::Room(code)) => self.request(Request::new_join(code)),
            Some(CardId::Challenge(id)) => self.open_challenge(id),
            None => {}
        }
    }

    /// What dismissing the chosen card is called, if it can be.
    pub(super) fn dismiss_label(&self) -> Option<&'static str> {
        match *self.cards().get(self.row)? {
            Card::Room(room, _) if room.status == Status::Waiting => Some(t!("close")),
            Card::Room(room, _) => (room.solo || room.result.is_some()).then_some(t!("dismiss")),
            Card::Challenge(it) => it.is_ours.then_some(t!("withdraw")),
        }
    }

    fn ask_to_dismiss(&mut self) {
        match self.cards().get(self.row) {
            Some(&Card::Room(room, _)) => match (room.status, room.code) {
                (Status::Waiting, code) => self.ask_to_close(code),
                (Status::Over, code) => self.dismiss(code),
                (Status::Playing, code) => {
                    let text = t!("{game} is given up for good.", game = describe(room));
                    self.confirm(t!("Dismiss the game?"), text, Action::Dismiss(code));
                }
            },
            _ => self.open_card(self.row),
        }
    }

    pub(super) fn ask_to_close(&mut self, code: RoomCode) {
        let text = t!("Its code, {code}, stops working.", code);
        self.confirm(t!("Close the room?"), text, Action::Dismiss(code));
    }

    pub(super) fn dismiss(&mut self, code: RoomCode) {
        self.send(Request::new_dismiss(code));
        if self.own_waiting_room().or(self.posted_seek()) == Some(code) {
            self.close_screen();
        }
        self.forget_room(code);
    }
}
