//! A quick match, and the other players who want the same game on other terms.

use gridhall_protocol::{Lobby, Queued, Quick, Request, RoomCode, Status};

use super::App;
use super::lobby::{named, take_seek};
use crate::labels;
use crate::language::t;
use crate::screen::{Action, Item, Screen, Search, SearchState, deadline_after, item};

/// As in `caro` for `caro:size=9`.
fn family(spec: &str) -> &str {
    spec.split(':').next().unwrap_or_default()
}

impl App {
    pub(super) fn start_search(&mut self, quick: Quick) {
        self.send(Request::Quick(quick.clone()));
        let lobby = match &mut self.screen {
            Screen::Search(search) => std::mem::take(&mut search.lobby),
            _ => Lobby::default(),
        };
        let state = SearchState::Looking(self.now..self.now);
        self.show(Screen::Search(Box::new(Search { quick, state, lobby })));
    }

    pub(super) fn queued(&mut self, Queued { timeout_ms, code }: Queued) {
        let Screen::Search(search) = &mut self.screen else { return };
        let until = deadline_after(self.now, Some(timeout_ms)).unwrap_or(self.now);
        search.state = match code {
            Some(code) => SearchState::Posted { code, timeout_ms },
            None => SearchState::Looking(self.now..until),
        };
    }

    pub(super) fn search_timed_out(&mut self) {
        if let Screen::Search(search) = &mut self.screen {
            (search.state, self.row) = (SearchState::Ended, 0);
            self.ring_bell();
        }
    }

    /// The waiting room that the search on the screen has become.
    pub(super) fn posted_seek(&self) -> Option<RoomCode> {
        match &self.screen {
            Screen::Search(search) => match search.state {
                SearchState::Posted { code, .. } => Some(code),
                _ => None,
            },
            _ => None,
        }
    }

    pub(super) fn take_instead(&mut self, request: Request) {
        let Screen::Search(search) = &mut self.screen else { return };
        match std::mem::replace(&mut search.state, SearchState::Ended) {
            SearchState::Looking(_) => self.send(Request::Cancel),
            SearchState::Posted { code, .. } => self.send(Request::new_dismiss(code)),
            SearchState::Ended => {}
        }
        self.request(request);
    }

    /// The seeks and the waiting rooms of the same game that we could take.
    pub(crate) fn other_seeks(&self, Search { quick, lobby, .. }: &Search) -> Vec<Item> {
        let seeks = lobby.seeks.iter().map(|seek| {
            ((&seek.player, seek.rating), (&seek.game, seek.clock, seek.rated), take_seek(seek))
        });
        let waiting =
            lobby.rooms.iter().filter(|it| it.status == Status::Waiting && it.start.is_none());
        let rooms = waiting.filter_map(|room| {
            let mut seats = room.players.iter().zip(room.ratings);
            let owner = seats.find_map(|(player, rating)| Some((player.as_ref()?, rating)))?;
            Some((owner, (&room.game, room.clock, room.rated), Request::new_join(room.code)))
        });
        let suitable = seeks.chain(rooms).filter(|((player, _), (game, _, rated), _)| {
            let is_other = !self.is_me(player.id) && !self.blocks(player.id);
            is_other && family(game) == family(&quick.game) && (!rated || self.has_account())
        });
        suitable
            .map(|((player, rating), (game, clock, rated), request)| {
                let untimed = if clock.is_none() { t!(" · no clock") } else { "" };
                let about = labels::settings(game, clock, rated) + untimed;
                item(
                    t!("Play {name}", name = named(player, rating)),
                    about,
                    Action::TakeInstead(request),
                )
            })
            .collect()
    }

    /// Until the search has ended, the first is harmless: it is where a second Enter would land.
    pub(super) fn search_items(&self, search: &Search) -> Vec<Item> {
        let (mut items, quick) = (self.other_seeks(search), &search.quick);
        match search.state {
            SearchState::Looking(_) if items.is_empty() => {}
            SearchState::Looking(_) => {
                items.insert(0, item(t!("Keep waiting"), "", Action::Nothing))
            }
            SearchState::Posted { code, .. } => {
                items.insert(
                    0,
                    item(t!("Leave it waiting"), t!("it is in My games"), Action::Leave),
                );
                items.push(item(t!("Withdraw it"), "", Action::Dismiss(code)));
            }
            SearchState::Ended => items.extend([
                item(t!("Play a bot instead"), "", Action::BotInstead(quick.clone())),
                item(t!("Try again"), "", Action::Send(Request::Quick(quick.clone()))),
                item(t!("Go back"), "", Action::Leave),
            ]),
        }
        items
    }

    pub(super) fn on_search_lobby(&mut self, lobby: Lobby) {
        let chosen = self.chosen_action();
        let Screen::Search(search) = &mut self.screen else { return };
        search.lobby = lobby;
        // If the chosen seek has gone, Enter must not take the one that moves up.
        let same = self.items(0..usize::MAX).into_iter().position(|it| Some(it.action) == chosen);
        self.row = same.unwrap_or(0);
    }
}
