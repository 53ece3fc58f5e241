//! What commands do, away from the board.

use crossterm::event::KeyCode;
use gridhall_protocol::Request;

use super::command::Command;
use super::{App, Effect};
use crate::language::t;
use crate::screen::{
    Action, Form, FormKind, Overlay, PlayerPage, PromptKind, Screen, SearchState, cycled,
};

pub(super) fn hosting_warning() -> &'static str {
    t!("This opens Gridhall on this computer to your network until you quit. Anyone who can \
         reach the computer can connect, and needs the code to enter your room.")
}

impl App {
    pub(super) fn command(&mut self, command: Command) {
        match (command, &self.screen) {
            (Command::Quit, _) => self.confirm_leave(Action::Quit),
            (Command::Return, _) => self.return_to_game(),
            (Command::NextGame, _) => self.next_game(),
            (Command::MyGames, _) => {
                self.stop_waiting();
                self.confirm_leave(Action::MyGames);
            }
            _ if self.overlay.is_some() => self.overlay_command(command),
            (Command::Help, _) => self.open(Overlay::Help),
            (Command::Rules, _) => self.perform(Action::Rules),
            (Command::Chat, _) => {
                let draft = self.tournament_page_mut().map(|page| std::mem::take(&mut page.draft));
                self.prompt(PromptKind::Chat, &draft.unwrap_or_default());
            }
            (Command::Jump, _) => self.prompt(PromptKind::MoveNumber, ""),
            (Command::Back, _) => self.back(),
            (Command::Find, _) => self.prompt(PromptKind::Username, ""),
            (Command::OpenChallenge, _) => self.open_first_challenge(),
            (Command::Block, _) => self.choose_whom_to_block(),
            (Command::Details, _) => self.show_details(),
            (Command::Challenge, _) => {
                self.chosen_player().into_iter().for_each(|it| self.perform(Action::Challenge(it)));
            }
            (Command::Dismiss, Screen::Room(state)) => self.ask_to_close(state.room.code),
            (_, Screen::MyGames) => self.my_games_command(command),
            (_, Screen::Tournament(_)) => self.tournament_command(command),
            (_, Screen::Room(_)) => self.room_command(command),
            (_, Screen::FinishedGame(_)) => self.view_command(command),
            (_, Screen::Analysis(_)) => self.board_command(command),
            (_, Screen::Editor(_)) => self.editor_command(command),
            (_, Screen::Puzzle(_)) => self.puzzle_command(command),
            _ if self.tree_view().is_some() => self.tree_command(command),
            (_, Screen::Replay(replay)) if !replay.listing => self.view_command(command),
            (Command::Arrow(0, by), Screen::Replay(_) | Screen::Lobby(_)) => {
                self.command(Command::Step(by.into()));
            }
            (Command::Arrow(0, by), _) => self.row = cycled(self.row, by, self.item_count()),
            (Command::Step(by), _) => {
                self.row = self.row.saturating_add_signed(by);
                self.clamp_row();
            }
            (Command::Arrow(by, _), Screen::History(_)) => self.turn_page(by),
            (Command::Arrow(by, _), Screen::Tournaments(_)) => self.turn_tournaments(by),
            (Command::Flip, Screen::Leaders(_)) => self.switch_leaders(),
            (Command::Arrow(by, _), Screen::Training(_)) => self.turn_found(by),
            (Command::Arrow(by, _), Screen::Leaders(_)) => self.other_leaders(by),
            (Command::Arrow(by, _), Screen::Lobby(lobby)) => {
                self.row = if by > 0 { self.first_person(lobby) } else { 0 };
                self.clamp_row();
            }
            (Command::Arrow(by, _), Screen::Form(form)) => {
                let adjacent = form.rows().into_iter().nth(self.row).and_then(|row| row.adjacent);
                adjacent
                    .into_iter()
                    .for_each(|adjacent| self.fill(adjacent[usize::from(by > 0)].clone()));
            }
            (Command::Select, Screen::Form(form)) => self.submit(*form.clone()),
            (Command::Select, _) => {
                self.chosen_action().into_iter().for_each(|it| self.perform(it))
            }
            _ => {}
        }
    }

    /// Says `hello` anew, with the name and avatar as they now are.
    pub(super) fn reconnect(&mut self) {
        self.effects.push(Effect::Connect(self.server.clone(), self.first_place.take()));
    }

    /// A form with the values that were last used.
    pub(super) fn form(&self, kind: FormKind) -> Form {
        let mut form = Form::new(kind, &self.saved, self.has_account());
        form.tournament.name =
            self.me.iter().map(|me| t!("{name}'s tournament", name = me.name)).collect();
        form
    }

    pub(super) fn open_form(&mut self, form: Form) {
        self.show(Screen::Form(Box::new(form)));
    }

    /// Changes the form, and asks for the bots if its game is new.
    fn fill(&mut self, form: Form) {
        let known = matches!(&self.screen, Screen::Form(old) if old.spec == form.spec);
        self.screen = Screen::Form(Box::new(form));
        self.apply_language();
        if !known {
            self.refresh();
        }
    }

    fn submit(&mut self, form: Form) {
        if let Some(kind) = form.rows().get(self.row).and_then(|row| row.prompt) {
            return self.prompt(kind, &form.text(kind));
        }
        match form.kind {
            FormKind::Settings => self.back(),
            kind if kind.is_for_training() => self.submit_training(&form),
            kind => {
                let request = form.request();
                (self.saved.game, self.saved.clock) = (form.spec.to_string(), form.clock);
                if form.is_competitive() {
                    self.saved.free_opening = form.free_opening;
                }
                (self.saved.bot, self.saved.rated) = (form.bot, form.rated);
                match (request, form.opponent) {
                    (Request::Challenge(challenge), Some(to)) => self.challenge(to, challenge),
                    (request, _) if kind == FormKind::Invite && !self.hosting => {
                        self.confirm(
                            t!("Open to the network?"),
                            hosting_warning(),
                            Action::Host(Some(request)),
                        );
                    }
                    (request, _) => self.request(request),
                }
            }
        }
    }

    pub(super) fn back(&mut self) {
        match &mut self.screen {
            Screen::Home | Screen::Banned(_) | Screen::MembersOnly => {
                self.effects.push(Effect::StopConnecting)
            }
            Screen::Challenging(_) => self.withdraw(),
            Screen::Form(form) if form.kind == FormKind::Settings => {
                let saved = &mut self.saved;
                (saved.name, saved.avatar) = (form.name.clone(), form.avatar.clone());
                (saved.bell, saved.language) = (form.bell, form.language.map(|it| it.tag().into()));
                self.show(Screen::Home);
                self.reconnect();
            }
            Screen::Search(search) if matches!(search.state, SearchState::Looking(_)) => {
                self.send(Request::Cancel);
                self.perform(Action::Leave);
            }
            Screen::Room(state) => {
                if !state.picker.clear()
                    && state.premove.take().is_none()
                    && state.view.viewed_ply.take().is_none()
                {
                    let is_done = state.seat().is_some() && state.room.result.is_some();
                    let standings = state.tournament_id().filter(|_| is_done);
                    self.confirm_leave(standings.map_or(Action::Leave, Action::Tournament));
                }
            }
            Screen::Replay(replay) if !replay.listing && replay.games.len() > 1 => {
                (replay.listing, self.row) = (true, replay.index);
            }
            Screen::Replay(_) => self.perform(Action::Quit),
            Screen::Analysis(_) => self.leave_analysis(),
            Screen::Editor(_) => self.leave_editor(),
            Screen::Puzzle(_) => self.leave_puzzle(),
            _ => self.perform(Action::Leave),
        }
    }

    /// Closes any dialog, and ends a search or a challenge that would start another game now.
    pub(super) fn stop_waiting(&mut self) {
        self.overlay = None;
        if matches!(self.screen, Screen::Search(_) | Screen::Challenging(_)) {
            self.back();
        }
    }

    /// Leaves or quits, after a confirmation if that has a cost. A second quit counts as confirming.
    pub(super) fn confirm_leave(&mut self, action: Action) {
        let quits = action == Action::Quit;
        let asked =
            quits && matches!(self.overlay, Some(Overlay::Confirm { action: Action::Quit, .. }));
        let unsaved = self.unsaved_work().filter(|_| quits);
        let warning = match self.room_state().filter(|state| state.is_playing()) {
            _ if unsaved.is_some() => unsaved.unwrap_or_default(),
            Some(state) if quits && state.is_solo() => {
                t!("The game is kept, and \"Carry on\" brings you back to it.")
            }
            Some(_) if quits && self.server.is_none() => {
                t!("The game is kept, but it runs on this computer: your friend is cut off until \
                     you carry on.")
            }
            Some(state) if state.is_live() && state.tournament_id().is_some() => {
                t!("The game goes on without you. If you stay away on your turn, you may forfeit \
                     it.")
            }
            Some(state) if state.is_live() => {
                t!("The game goes on without you. If you stay away on your turn, your opponent \
                     may be able to claim it.")
            }
            _ => return self.perform(action),
        };
        match asked {
            true => self.perform(action),
            false => self.confirm(if quits { t!("Quit?") } else { t!("Leave?") }, warning, action),
        }
    }

    pub(super) fn perform(&mut self, action: Action) {
        match action {
            Action::Open(kind) => self.open_form(self.form(kind)),
            Action::Challenge(player) => {
                let is_lobby = |screen: &Screen| matches!(screen, Screen::Lobby(_));
                let is_online =
                    is_lobby(&self.screen) || self.back_stack.iter().any(|it| is_lobby(&it.0));
                let by_username = player.registered && !is_online;
                self.set_up_challenge(player, by_username);
            }
            Action::BotInstead(quick) => {
                (self.saved.game, self.saved.clock) = (quick.game, quick.clock);
                self.perform(Action::Open(FormKind::Bot));
            }
            Action::Ask(PromptKind::Server) if self.server.is_none() => {
                self.prompt(
                    PromptKind::Server,
                    &self.saved.last_server.clone().unwrap_or_default(),
                );
            }
            Action::Ask(kind @ PromptKind::Rename(entrant)) => {
                let name = self.tournament_page().map(|page| page.name(entrant).to_owned());
                self.prompt(kind, &name.unwrap_or_default());
            }
            Action::Ask(kind @ PromptKind::SiteName) => {
                self.prompt(kind, &self.site.name.clone().unwrap_or_default());
            }
            Action::Ask(kind @ PromptKind::Notice) => {
                self.prompt(kind, &self.site.notice.clone().unwrap_or_default());
            }
            Action::Ask(PromptKind::Training(prompt)) => self.ask_in_training(prompt),
            Action::Ask(kind) => self.prompt(kind, ""),
            Action::Training(action) => self.train(action),
            Action::Key(key) => {
                self.bound(KeyCode::Char(key)).into_iter().for_each(|it| self.command(it))
            }
            Action::MyGames => self.show_my_games(),
            Action::CarryOn => {
                self.most_urgent()
                    .into_iter()
                    .for_each(|(code, _)| self.request(Request::new_join(code)));
            }
            Action::Dismiss(code) => self.dismiss(code),
            Action::Postpone(id) => drop(self.postponed.insert(id)),
            Action::Nothing => {}
            Action::TakeInstead(request) => self.take_instead(request),
            Action::Lobby => self.show(Screen::Lobby(Box::default())),
            Action::Account => self.show(Screen::Account),
            Action::Begin(kind) => self.begin_sign_in(kind),
            Action::SignIn(kind) => self.sign_in(kind),
            Action::AskToLogOut(address) => self.ask_to_log_out(address),
            Action::LogOut(address) => self.log_out(&address),
            Action::Blocked => self.show(Screen::Blocked),
            Action::OwnBots => self.show(Screen::OwnBots(None)),
            Action::OwnBot(bot) => self.manage_bot(bot),
            Action::Player(player) => {
                let page = PlayerPage { player, ratings: None, bots: Vec::new() };
                self.show(Screen::Player(Box::new(page)));
            }
            Action::Leaders(game, bots) => self.open_leaders(game, bots),
            Action::History(player) => self.open_history(player),
            Action::Tournaments(player) => self.open_tournaments(player),
            Action::Tournament(id) => self.open_tournament(id),
            Action::AddEntrants => self.add_entrants(),
            Action::Result(game) => self.choose_result(game),
            Action::EndTournament => self.ask_to_end(),
            Action::Offline => self.effects.push(Effect::Connect(None, None)),
            Action::Rules => {
                let played = self.tournament_page().map(|page| &page.tournament.summary.game);
                let usual =
                    played.and_then(|it| it.parse().ok()).unwrap_or(self.form(FormKind::Bot).spec);
                let spec = self.view().map_or(usual, |view| view.game.spec());
                self.open(Overlay::Rules(spec));
            }
            Action::Send(request) => self.request(request),
            Action::AskToSend(title, text, request) => {
                self.confirm(title, text, Action::Send(request));
            }
            Action::Read(title, text) => self.show_text(title, text),
            Action::Moderation(view) => self.open_moderation(view),
            Action::DownloadGames => self.download_games(),
            Action::Host(then) => self.effects.push(Effect::Host(then)),
            Action::View(index) => match &mut self.screen {
                Screen::Replay(replay) => replay.open_game(index),
                _ => self.open_listed_record(index),
            },
            Action::Leave => {
                self.leave_room();
                self.close_screen();
            }
            Action::Quit => self.effects.push(Effect::Quit),
        }
    }
}
