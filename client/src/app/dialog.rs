//! What commands do in a dialog.

use gridhall_games::Game;
use gridhall_protocol::{Request, text};

use super::command::Command;
use super::{App, Effect, Tone};
use crate::games::families;
use crate::screen::{Overlay, Question, Screen, cycled};
use crate::{Address, BadAddress};

impl App {
    pub(super) fn overlay_command(&mut self, command: Command) {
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
            (Command::Select, Some(Overlay::Choice { items, row, .. })) => {
                items.into_iter().nth(row).into_iter().for_each(|item| self.act(item.action));
            }
            (Command::Go(0, by), Some(Overlay::Choice { title, text, items, row })) => {
                let row = cycled(row, by, items.len());
                self.open(Overlay::Choice { title, text, items, row });
            }
            (Command::Select, Some(Overlay::SignIn(mut dialog))) => {
                dialog.enter().into_iter().for_each(|request| self.send(request));
                self.open(Overlay::SignIn(dialog));
            }
            (Command::Go(0, by), Some(Overlay::SignIn(mut dialog))) => {
                dialog.step(by);
                self.open(Overlay::SignIn(dialog));
            }
            (Command::Back | Command::Select, _) => {}
            (Command::Go(by, 0), Some(Overlay::Rules(spec))) => {
                let all = families();
                let place = all.iter().position(|other| other.family() == spec.family());
                self.open(Overlay::Rules(all[cycled(place.unwrap_or(0), by, all.len())]));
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
            (
                Question::Move
                | Question::Chat
                | Question::MoveNumber
                | Question::Invite
                | Question::Username,
                _,
            ) if typed.is_empty() => {}
            (Question::Move, _) => {
                self.play_typed(typed).unwrap_or_else(|problem| self.say(Tone::Problem, problem));
            }
            (Question::MoveNumber, _) => return self.go_to_move(typed),
            (Question::Chat, _) if self.offline.is_some() => return Err("no connection".into()),
            (Question::Chat, _) => {
                let text = text::chat(typed).map_err(|refusal| refusal.message)?;
                self.send(Request::new_chat(self.table().map(|table| table.room.code), text));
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
            (Question::Username, _) => {
                self.find_player(text::username(typed).map_err(|refusal| refusal.message)?);
            }
            (Question::Name | Question::Position, _) => {}
        }
        Ok(())
    }
}
