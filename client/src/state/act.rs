//! What commands do, away from the board.

use gridhall_games::Game;
use gridhall_protocol::{Request, Status, text};

use super::app::{App, Effect, Tone};
use super::command::Command;
use super::form::{Form, Purpose, families};
use super::screen::{Action, Overlay, Question, Screen};
use crate::{Address, BadAddress};

pub(super) const OPENING: &str = "This opens Gridhall on this computer to your network until you \
    quit. Anyone who can reach the computer can connect, and needs the code to enter your room.";

impl App {
    pub(super) fn command(&mut self, command: Command) {
        match (command, &self.screen) {
            (Command::Quit, _) => self.depart(Action::Quit),
            _ if self.overlay.is_some() => self.overlay_command(command),
            (Command::Help, _) => self.open(Overlay::Help),
            (Command::Rules, _) => self.act(Action::Rules),
            (Command::Chat, _) => self.ask(Question::Chat, ""),
            (Command::Jump, _) => self.ask(Question::MoveNumber, ""),
            (Command::Back, _) => self.back(),
            (_, Screen::Room(_)) => self.table_command(command),
            (_, Screen::Replay(replay)) if !replay.listing => self.review_command(command),
            (Command::Go(0, by), Screen::Replay(_) | Screen::Lobby(_)) => {
                self.command(Command::Step(by.into()));
            }
            (Command::Go(0, by), _) => {
                let count = self.item_count().max(1);
                self.row = (self.row + count).saturating_add_signed(by.into()) % count;
            }
            (Command::Step(by), _) => {
                self.row =
                    self.row.saturating_add_signed(by).min(self.item_count().saturating_sub(1));
            }
            (Command::Go(by, _), Screen::Form(form)) => {
                let turns = form.rows().into_iter().nth(self.row).and_then(|row| row.turns);
                turns.into_iter().for_each(|turns| self.fill(turns[usize::from(by > 0)].clone()));
            }
            (Command::Select, Screen::Form(form)) => self.submit(*form.clone()),
            (Command::Select, _) => {
                self.items(self.row..self.row + 1)
                    .into_iter()
                    .for_each(|item| self.act(item.action));
            }
            _ => {}
        }
    }

    fn overlay_command(&mut self, command: Command) {
        match (command, self.overlay.take()) {
            (Command::Back, Some(Overlay::Prompt { question: Question::FirstName, .. })) => {
                self.reconnect();
            }
            (Command::Select, Some(Overlay::Confirm { action, .. })) => self.act(action),
            (Command::Select, Some(Overlay::Prompt { question, input, .. })) => {
                if let Err(problem) = self.answer(question, input.value().trim()) {
                    self.open(Overlay::Prompt { question, input, problem: Some(problem) });
                }
            }
            (Command::Back | Command::Select, _) => {}
            (Command::Go(by, 0), Some(Overlay::Rules(spec))) => {
                let all = families();
                let place = all.iter().position(|other| other.family() == spec.family());
                let next = (place.unwrap_or(0) + all.len()).saturating_add_signed(by.into());
                self.open(Overlay::Rules(all[next % all.len()]));
            }
            (_, overlay) => {
                let back = matches!(overlay, Some(Overlay::Prompt { .. }));
                self.overlay = overlay;
                match command {
                    Command::Go(_, by) => self.scroll_by(by.into()),
                    Command::Step(by) => {
                        self.scroll_by(if back { by.saturating_neg() } else { by })
                    }
                    _ => {}
                }
            }
        }
    }

    fn answer(&mut self, question: Question, typed: &str) -> Result<(), String> {
        let bad = |cause: BadAddress| cause.to_string();
        let name = || text::name(typed).map_err(|refusal| refusal.message);
        match (question, &mut self.screen) {
            (Question::Move | Question::Chat | Question::MoveNumber | Question::Invite, _)
                if typed.is_empty() => {}
            (Question::Move, _) => {
                self.play_typed(typed).unwrap_or_else(|problem| self.say(Tone::Problem, problem));
            }
            (Question::MoveNumber, _) => return self.go_to_move(typed),
            (Question::Chat, _) if self.offline.is_some() => return Err("no connection".into()),
            (Question::Chat, _) => {
                let text = text::chat(typed).map_err(|refusal| refusal.message)?;
                self.send(Request::Chat { code: self.table().map(|table| table.room.code), text });
            }
            (Question::FirstName, _) => {
                if !typed.is_empty() {
                    self.saved.name = name()?;
                }
                self.reconnect();
            }
            (Question::Name, Screen::Form(form)) => {
                form.name = name()?;
                self.row += 1;
            }
            (Question::Position, Screen::Form(form)) => {
                let start = Some(typed).filter(|typed| !typed.is_empty());
                let game =
                    Game::starting_at(form.spec, start).map_err(|cause| cause.to_string())?;
                if game.outcome().is_some() {
                    return Err("the game is already over in that position".into());
                }
                form.position = game.start_text().unwrap_or_default();
                self.row = form.rows().len();
            }
            (Question::Invite, _) => self.effects.push(Effect::Follow(typed.parse().map_err(bad)?)),
            (Question::Server, _) => {
                let server = (!typed.is_empty()).then(|| typed.parse::<Address>());
                self.effects.push(Effect::Connect(server.transpose().map_err(bad)?, None));
            }
            (Question::Name | Question::Position, _) => {}
        }
        Ok(())
    }

    /// Says `hello` anew, with the name and avatar as they now are.
    fn reconnect(&mut self) {
        self.effects.push(Effect::Connect(self.server.clone(), self.first_room.take()));
    }

    /// Shows a form, and asks for the bots if its game is new.
    fn fill(&mut self, form: Form) {
        let known = matches!(&self.screen, Screen::Form(old) if old.spec == form.spec);
        if form.purpose == Purpose::Bot && !known {
            self.send(Request::Bots { game: form.spec.to_string() });
        }
        self.screen = Screen::Form(Box::new(form));
    }

    fn submit(&mut self, form: Form) {
        let on_text = form.rows().get(self.row).is_some_and(|row| row.turns.is_none());
        match form.purpose {
            Purpose::Settings if on_text => self.ask(Question::Name, &form.name),
            Purpose::Settings => self.back(),
            _ if on_text => self.ask(Question::Position, &form.position),
            purpose => {
                let request = form.request();
                (self.saved.game, self.saved.clock) = (form.spec.to_string(), form.clock);
                self.saved.bot = form.bot;
                if purpose == Purpose::Invite && !self.hosting {
                    self.confirm("Open to the network?", OPENING, Action::Host(Some(request)));
                } else {
                    self.act(Action::Send(request));
                }
            }
        }
    }

    fn back(&mut self) {
        match &mut self.screen {
            Screen::Home => self.effects.push(Effect::StopConnecting),
            Screen::Form(form) if form.purpose == Purpose::Settings => {
                let saved = &mut self.saved;
                (saved.name, saved.avatar) = (form.name.clone(), form.avatar.clone());
                saved.bell = form.bell;
                self.show(Screen::Home);
                self.reconnect();
            }
            Screen::Seeking { .. } => {
                self.send(Request::Cancel);
                self.act(Action::Leave);
            }
            Screen::Room(table) => {
                if !table.picker.clear() && table.desk.looking.take().is_none() {
                    self.depart(Action::Leave);
                }
            }
            Screen::Replay(replay) if !replay.listing && replay.games.len() > 1 => {
                (replay.listing, self.row) = (true, replay.index);
            }
            Screen::Replay(_) => self.act(Action::Quit),
            _ => self.act(Action::Leave),
        }
    }

    /// Leaves or quits, after asking if a game is on. Asking to quit twice is an answer.
    fn depart(&mut self, action: Action) {
        let asked = matches!(self.overlay, Some(Overlay::Confirm { action: Action::Quit, .. }));
        let quits = action == Action::Quit;
        let warning = match self.table() {
            Some(table) if table.is_live() && table.is_solo() => {
                "The game is kept, and \"Carry on\" brings you back to it."
            }
            Some(table) if table.is_live() && quits && self.server.is_none() => {
                "The game is kept, but it runs on this computer: your friend is cut off until \
                 you carry on."
            }
            Some(table) if table.is_live() => {
                "The game goes on without you, and after a minute your opponent may claim it."
            }
            Some(table)
                if table.room.status == Status::Waiting && table.seat().is_some() && !quits =>
            {
                "This closes the room, and its code stops working."
            }
            _ => return self.act(action),
        };
        match asked {
            true => self.act(action),
            false => self.confirm(if quits { "Quit?" } else { "Leave?" }, warning, action),
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Open(purpose) => {
                self.show(Screen::Home);
                self.fill(Form::new(purpose, &self.saved));
            }
            Action::BotInstead(quick) => {
                (self.saved.game, self.saved.clock) = (quick.game, quick.clock);
                self.act(Action::Open(Purpose::Bot));
            }
            Action::Ask(Question::Server) if self.server.is_none() => {
                self.ask(Question::Server, &self.saved.last_server.clone().unwrap_or_default());
            }
            Action::Ask(question) => self.ask(question, ""),
            Action::Games => self.show(Screen::Games),
            Action::Lobby => self.show(Screen::Lobby(Box::default())),
            Action::Rules => {
                let usual = Form::new(Purpose::Bot, &self.saved).spec;
                let spec = self.desk_mut().map_or(usual, |desk| desk.game.spec());
                self.open(Overlay::Rules(spec));
            }
            Action::Send(request) => self.request(request),
            Action::Host(then) => self.effects.push(Effect::Host(then)),
            Action::View(index) => {
                if let Screen::Replay(replay) = &mut self.screen {
                    replay.view(index);
                }
            }
            Action::Leave => {
                if let Some(code) = self.table().map(|table| table.room.code) {
                    self.send(Request::Leave { code });
                }
                self.close_screen();
            }
            Action::Quit => self.effects.push(Effect::Quit),
        }
    }

    /// Back to where the player came from.
    pub(super) fn close_screen(&mut self) {
        if let Some(room) = self.table().map(|table| &table.room)
            && room.status == Status::Waiting
        {
            let code = room.code;
            self.here().games.retain(|(other, _)| *other != code);
        }
        let to_lobby =
            std::mem::take(&mut self.from_lobby) && !matches!(self.screen, Screen::Lobby(_));
        self.show(if to_lobby { Screen::Lobby(Box::default()) } else { Screen::Home });
    }

    /// Sends a request. One that leads to a room holds back the next such until it is answered.
    pub(crate) fn request(&mut self, request: Request) {
        use Request::{Create, Join, Quick, Watch};
        if matches!(request, Create(_) | Join { .. } | Watch { .. } | Quick(_)) {
            if self.busy.is_some() {
                return;
            }
            self.from_lobby |= matches!(self.screen, Screen::Lobby(_));
            match &request {
                Quick(quick) => {
                    self.show(Screen::Seeking {
                        quick: quick.clone(),
                        since: self.now,
                        until: self.now,
                    });
                }
                _ => self.busy = Some("Waiting for the server…".into()),
            }
        }
        self.send(request);
    }
}
