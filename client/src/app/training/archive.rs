//! Searching the archive.

use gridhall_protocol::training::PositionRef;
use gridhall_protocol::{Ending, OPENING_PLIES, Search};
use jiff::civil::Date;

use crate::app::{App, NoticeLevel};
use crate::language::t;
use crate::screen::{FoundGames, TrainingPage, TrainingPrompt, game_choices, result_choices};

impl App {
    fn filter_mut(&mut self) -> Option<&mut Search> {
        if let TrainingPage::Filter(filter) = self.page_mut()? { Some(filter) } else { None }
    }

    pub(super) fn found_mut(&mut self) -> Option<&mut FoundGames> {
        if let TrainingPage::Found(found) = self.page_mut()? { Some(found) } else { None }
    }

    pub(super) fn set_filter(&mut self, filter: Search) {
        match self.filter_mut() {
            Some(shown) => *shown = filter,
            None => self.show_page(TrainingPage::Filter(filter)),
        }
        self.clamp_row();
    }

    pub(super) fn filter_field(&mut self, prompt: TrainingPrompt) -> Option<&mut Option<String>> {
        let filter = self.filter_mut()?;
        match prompt {
            TrainingPrompt::Player => Some(&mut filter.player),
            TrainingPrompt::Event => Some(&mut filter.event),
            TrainingPrompt::From => Some(&mut filter.from),
            TrainingPrompt::To => Some(&mut filter.to),
            _ => None,
        }
    }

    pub(super) fn filter_typed(
        &mut self,
        prompt: TrainingPrompt,
        typed: &str,
    ) -> Result<(), String> {
        let is_date =
            ["", "-01", "-01-01"].iter().any(|end| format!("{typed}{end}").parse::<Date>().is_ok());
        if matches!(prompt, TrainingPrompt::From | TrainingPrompt::To)
            && !typed.is_empty()
            && !is_date
        {
            return Err(t!("write a date as 2026-09-30, 2026-09 or 2026").into());
        }
        if let Some(field) = self.filter_field(prompt) {
            *field = (!typed.is_empty()).then(|| typed.into());
        }
        if let Some(filter) = self.filter_mut().filter(|filter| filter.player.is_none()) {
            filter.result.take_if(|result| matches!(result, Ending::Won | Ending::Lost));
        }
        Ok(())
    }

    pub(super) fn choose_ending(&mut self) {
        let items = self.filter_mut().map(|filter| result_choices(filter)).unwrap_or_default();
        self.open_menu(
            t!("Result"),
            t!("With a player, you can also ask for their wins or losses."),
            items,
        );
    }

    pub(super) fn choose_game(&mut self) {
        let last = self.saved.game.clone();
        let items = self.filter_mut().map(|it| game_choices(it, &last)).unwrap_or_default();
        self.open_menu(t!("Game"), "", items);
    }

    pub(super) fn find_games(&mut self) {
        let Some(filter) = self.filter_mut().cloned() else { return };
        self.show_page(TrainingPage::Found(FoundGames { filter, cursors: Vec::new(), page: None }));
    }

    /// The form, with the position on the board filled in.
    pub(super) fn find_position(&mut self) {
        let Some(view) = self.view() else { return };
        let PositionRef { game, start, moves } = PositionRef::from(&view.game);
        if moves.len() > OPENING_PLIES {
            self.notify(
                NoticeLevel::Info,
                t!(
                    "games are found by the positions of their first {most} moves",
                    most = OPENING_PLIES
                ),
            );
        }
        self.set_filter(Search {
            game: Some(game),
            start,
            moves: Some(moves),
            ..Search::default()
        });
    }

    pub(in crate::app) fn turn_found(&mut self, by: i8) {
        let Some(found) = self.found_mut() else { return };
        match found.next().cloned() {
            Some(next) if by > 0 => found.cursors.push(next),
            _ if by < 0 && found.page.is_some() && found.cursors.pop().is_some() => {}
            _ => return,
        }
        (found.page, self.row) = (None, 0);
        self.refresh();
    }
}
