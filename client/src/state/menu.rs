//! The items of each screen that is a list.

use std::ops::Range;

use gridhall_games::Seat;
use gridhall_games::record::{Record, RecordError, Verdict};
use gridhall_protocol::{Lobby, Quick, Request, Status};

use super::app::App;
use super::form::Purpose;
use super::screen::{Action, Question, Screen};
use crate::words;

pub(crate) struct Item {
    pub(crate) label: String,
    pub(crate) about: String,
    pub(super) action: Action,
}

fn item(label: impl Into<String>, about: impl Into<String>, action: Action) -> Item {
    Item { label: label.into(), about: about.into(), action }
}

impl App {
    pub(crate) fn item_count(&self) -> usize {
        match &self.screen {
            Screen::Replay(replay) => replay.games.len(),
            // The last row is the button.
            Screen::Form(form) => form.rows().len() + 1,
            _ => self.items(0..usize::MAX).len(),
        }
    }

    /// Some of the items; a file may hold too many games to describe them all.
    pub(crate) fn items(&self, range: Range<usize>) -> Vec<Item> {
        let all = match &self.screen {
            Screen::Home => self.home(),
            Screen::Games => self.games(),
            Screen::Lobby(lobby) => self.lobby(&lobby.0),
            Screen::NobodyFound(quick) => vec![
                item("Play a bot instead", "", Action::BotInstead(quick.clone())),
                item("Try again", "", Action::Send(Request::Quick(quick.clone()))),
                item("Back to the menu", "", Action::Leave),
            ],
            Screen::Replay(replay) => {
                return range.map_while(|at| Some(recorded(at, replay.games.get(at)?))).collect();
            }
            _ => Vec::new(),
        };
        all.into_iter().take(range.end).skip(range.start).collect()
    }

    fn home(&self) -> Vec<Item> {
        let mut items = match self.unfinished() {
            [] => Vec::new(),
            [(code, about)] => {
                vec![item("Carry on", about, Action::Send(Request::Join { code: *code }))]
            }
            all => vec![item("Carry on", format!("{} unfinished games", all.len()), Action::Games)],
        };
        let join = item("Join a game", "by its code or link", Action::Ask(Question::Invite));
        let alone = [
            item("Play a bot", "from easy to its very best", Action::Open(Purpose::Bot)),
            item("Two at one keyboard", "take turns here", Action::Open(Purpose::HotSeat)),
        ];
        if self.server.is_some() {
            items.extend([
                item("Quick match", "against whoever is looking", Action::Open(Purpose::Quick)),
                item("Create a room", "and get a code for a friend", Action::Open(Purpose::Room)),
                join,
                item("Lobby", "open rooms, live games and chat", Action::Lobby),
            ]);
            items.extend(alone);
            items.push(item("Change server", "or play offline", Action::Ask(Question::Server)));
        } else {
            items.extend(alone);
            items.extend([
                item("Invite a friend", "on your network", Action::Open(Purpose::Invite)),
                join,
                item("Play online", "on a Gridhall server", Action::Ask(Question::Server)),
            ]);
        }
        items.extend([
            item("Name and avatar", "and the bell", Action::Open(Purpose::Settings)),
            item("Rules", "of the four games", Action::Rules),
            item("Quit", "", Action::Quit),
        ]);
        items
    }

    fn games(&self) -> Vec<Item> {
        let resume = |&(code, ref about): &(_, String)| {
            item(format!("{code}"), about, Action::Send(Request::Join { code }))
        };
        self.unfinished().iter().map(resume).collect()
    }

    fn lobby(&self, lobby: &Lobby) -> Vec<Item> {
        let seeks = lobby.seeks.iter().filter(|seek| Some(seek.player.id) != self.me).map(|seek| {
            let quick = Quick { game: seek.game.clone(), clock: seek.clock, ..Quick::default() };
            let about = words::terms(&seek.game, seek.clock);
            item(format!("Play  {}", seek.player.name), about, Action::Send(Request::Quick(quick)))
        });
        let rooms = lobby.rooms.iter().map(|room| {
            let (code, players) = (room.code, room.players.iter().flatten());
            let names: Vec<_> = players.clone().map(|player| player.name.as_str()).collect();
            let (verb, request) = match room.status {
                _ if players.clone().any(|player| Some(player.id) == self.me) => {
                    ("Yours", Request::Join { code })
                }
                Status::Waiting => ("Join ", Request::Join { code }),
                _ => ("Watch", Request::Watch { code }),
            };
            let about = words::terms(&room.game, room.clock);
            item(format!("{verb} {}", names.join(" – ")), about, Action::Send(request))
        });
        seeks.chain(rooms).collect()
    }
}

fn recorded(index: usize, game: &Result<Record, RecordError>) -> Item {
    let (label, about) = match game {
        Err(cause) => ("cannot be read".into(), cause.to_string()),
        Ok(record) => {
            let side = |seat| words::side(record.game.spec(), seat);
            let name = |seat: Seat| match record.players[seat].as_str() {
                "" => side(seat),
                name => name,
            };
            let result = match record.result {
                Verdict::Win(seat) => format!("{} won", side(seat)),
                Verdict::Draw => "Drawn".into(),
                Verdict::Unfinished => "Unfinished".into(),
            };
            let about = [result.as_str(), &record.date, &record.event];
            let about: Vec<_> = about.into_iter().filter(|part| !part.is_empty()).collect();
            (Seat::BOTH.map(name).join(" – "), about.join(" · "))
        }
    };
    item(format!("{:>3}  {label}", index + 1), about, Action::View(index))
}
