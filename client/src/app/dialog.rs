//! What commands do in a dialog.

use gridhall_games::Game;
use gridhall_protocol::{Request, text};

use super::command::Command;
use super::{App, Effect, NoticeLevel};
use crate::games::families;
use crate::language::t;
use crate::screen::{Overlay, PromptKind, Screen, cycled, parse_start};
use crate::{Address, BadAddress, Destination};

impl App {
    pub(super) fn overlay_command(&mut self, command: Command) {
        match (command, self.overlay.take()) {
            (Command::Back, Some(Overlay::Prompt { kind: PromptKind::FirstName, .. })) => {
                self.reconnect();
            }
            (Command::Select, Some(Overlay::Confirm { action, .. })) => self.perform(action),
            (Command::Select, Some(Overlay::Prompt { kind, input, .. })) => {
                match self.answer(kind, input.value().trim()) {
                    Err(problem) => {
                        self.open(Overlay::Prompt { kind, input, problem: Some(problem) })
                    }
                    Ok(()) => self.submitted = kind.is_looked_up().then_some((kind, input)),
                }
            }
            (Command::Select, Some(Overlay::Choice { items, row, .. })) => {
                items.into_iter().nth(row).into_iter().for_each(|item| self.perform(item.action));
            }
            (Command::Arrow(0, by), Some(Overlay::Choice { title, text, items, row })) => {
                let row = cycled(row, by, items.len());
                self.open(Overlay::Choice { title, text, items, row });
            }
            (Command::Select, Some(Overlay::SignIn(mut dialog))) => {
                dialog.enter().into_iter().for_each(|request| self.send(request));
                self.open(Overlay::SignIn(dialog));
            }
            (Command::Arrow(0, by), Some(Overlay::SignIn(mut dialog))) => {
                dialog.step(by);
                self.open(Overlay::SignIn(dialog));
            }
            (Command::Back | Command::Select, _) => {}
            (Command::Arrow(by, 0), Some(Overlay::Rules(spec))) => {
                let all = families();
                let place = all.iter().position(|other| other.family() == spec.family());
                self.open(Overlay::Rules(all[cycled(place.unwrap_or(0), by, all.len())]));
            }
            (_, overlay) => {
                let back = matches!(overlay, Some(Overlay::Prompt { .. }));
                self.overlay = overlay;
                match command {
                    Command::Arrow(_, by) => self.scroll_by(by.into()),
                    Command::Step(by) => {
                        self.scroll_by(if back { by.saturating_neg() } else { by })
                    }
                    _ => {}
                }
            }
        }
    }

    /// Opens the prompt again as it was typed, if that is what has led nowhere.
    pub(crate) fn answer_failed(&mut self, problem: String) {
        let is_free = self.overlay.as_ref().is_none_or(
            |overlay| matches!(overlay, Overlay::Prompt { input, .. } if input.value().is_empty()),
        );
        match self.submitted.take().filter(|_| is_free) {
            Some((kind, input)) => {
                self.open(Overlay::Prompt { kind, input, problem: Some(problem) })
            }
            None => self.notify(NoticeLevel::Problem, problem),
        }
    }

    fn answer(&mut self, kind: PromptKind, typed: &str) -> Result<(), String> {
        let bad = |cause: BadAddress| cause.to_string();
        let name = || text::name(typed).map_err(|refusal| refusal.message);
        let title = || text::title(typed).map_err(|refusal| refusal.message);
        match (kind, &mut self.screen) {
            (
                PromptKind::Move
                | PromptKind::Chat
                | PromptKind::MoveNumber
                | PromptKind::Invite
                | PromptKind::Username
                | PromptKind::Opponent
                | PromptKind::Tournament
                | PromptKind::Entrant
                | PromptKind::Names
                | PromptKind::Rounds
                | PromptKind::Invitation
                | PromptKind::AnyPlayer
                | PromptKind::Uses
                | PromptKind::BotName
                | PromptKind::Organiser,
                _,
            ) if typed.is_empty() => {}
            (PromptKind::Move, _) => return self.play_typed(typed),
            (PromptKind::Training(prompt), _) => return self.training_typed(prompt, typed),
            (PromptKind::MoveNumber, _) => return self.go_to_move(typed),
            (PromptKind::Chat, _) if self.offline.is_some() => {
                return Err(t!("no connection").into());
            }
            (PromptKind::Chat, _) => {
                let text = text::chat(typed).map_err(|refusal| refusal.message)?;
                self.send(match (self.tournament_page(), self.study()) {
                    (Some(page), _) => Request::new_tournament_chat(page.id(), text),
                    (_, Some(state)) => Request::new_study_chat(state.id(), text),
                    _ => Request::new_chat(self.room_state().map(|state| state.room.code), text),
                });
            }
            (PromptKind::FirstName, _) => {
                if !typed.is_empty() {
                    self.saved.name = name()?;
                }
                self.reconnect();
            }
            (PromptKind::Name, Screen::Form(form)) => {
                form.name = name()?;
                self.row += 1;
            }
            (PromptKind::Position, Screen::Form(form)) => {
                let start = Some(typed).filter(|typed| !typed.is_empty());
                let game =
                    Game::starting_at(form.spec, start).map_err(|cause| cause.to_string())?;
                if game.outcome().is_some() {
                    return Err(t!("the game is already over in that position").into());
                }
                form.position = game.start_text().unwrap_or_default();
                self.row = form.rows().len();
            }
            (PromptKind::TournamentName, Screen::Form(form)) => {
                form.tournament.name = title()?;
                self.row += 1;
            }
            (PromptKind::Start, Screen::Form(form)) => {
                let now = self.wall_time.to_zoned(self.zone.clone());
                form.tournament.start =
                    (!typed.is_empty()).then(|| parse_start(typed, &now)).transpose()?;
                self.row += 1;
            }
            (PromptKind::Season, Screen::Form(form)) => {
                form.tournament.season = if typed.is_empty() { String::new() } else { title()? };
                self.row += 1;
            }
            (PromptKind::Invite, _) => self.effects.push(match typed.parse().map_err(bad)? {
                Destination::Room(invite) => Effect::OpenInvite(invite),
                Destination::Tournament(link) => Effect::OpenTournament(link),
                Destination::Invitation(link) => Effect::OpenInvitation(link),
                Destination::Study(link) => Effect::OpenStudy(link),
            }),
            (PromptKind::Invitation, _) => {
                self.effects.push(Effect::OpenInvitation(typed.parse().map_err(bad)?))
            }
            (
                PromptKind::Report(_)
                | PromptKind::AnyPlayer
                | PromptKind::SiteName
                | PromptKind::Notice
                | PromptKind::Uses,
                _,
            ) => return self.moderate_typed(kind, typed),
            (PromptKind::Tournament, _) => {
                self.effects.push(Effect::OpenTournament(typed.parse().map_err(bad)?))
            }
            (PromptKind::BotName, _) => return self.create_bot(typed),
            (PromptKind::Entrant, _) => return self.find_entrant(typed),
            (PromptKind::Names, _) => return self.add_names(typed),
            (PromptKind::Rename(entrant), _) => return self.rename_entrant(entrant, typed),
            (PromptKind::Rounds, _) => return self.change_rounds(typed),
            (PromptKind::Organiser, _) => return self.add_organiser(typed),
            (PromptKind::Server, _) => {
                let server = (!typed.is_empty()).then(|| typed.parse::<Address>());
                self.effects.push(Effect::Connect(server.transpose().map_err(bad)?, None));
            }
            (PromptKind::Username, _) => {
                self.find_player(text::account_name(typed).map_err(|refusal| refusal.message)?);
            }
            (PromptKind::Opponent, _) => {
                let username = text::account_name(typed).map_err(|refusal| refusal.message)?;
                self.send(Request::new_profile(Some(username)));
            }
            (
                PromptKind::Name
                | PromptKind::Position
                | PromptKind::TournamentName
                | PromptKind::Start
                | PromptKind::Season,
                _,
            ) => {}
        }
        Ok(())
    }
}
