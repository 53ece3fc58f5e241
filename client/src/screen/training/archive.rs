//! The archive's search: its form, and the games that it has found.

use gridhall_games::{Game, Seat};
use gridhall_protocol::{Ending, GameSummary, Request, Search};
use jiff::tz::TimeZone;

use super::action::{TrainingAction, TrainingPrompt};
use crate::games::{families, ui};
use crate::labels;
use crate::language::t;
use crate::screen::action::Action;
use crate::screen::list::{Item, item};

fn any() -> &'static str {
    t!("any")
}

/// Its games, and the next one's cursor.
type Page = (Vec<GameSummary>, Option<String>);

pub(crate) struct FoundGames {
    pub(crate) filter: Search,
    /// The paging cursor of each page after the first, up to this one.
    pub(crate) cursors: Vec<String>,
    /// Or why there is none. `None` until that has come.
    pub(crate) page: Option<Result<Page, String>>,
}

impl FoundGames {
    pub(crate) fn request(&self) -> Request {
        let next = self.cursors.last().cloned();
        Request::SearchGames(Box::new(Search { next, ..self.filter.clone() }))
    }

    pub(crate) fn games(&self) -> &[GameSummary] {
        self.page.iter().flatten().next().map_or(&[], |(games, _)| games)
    }

    pub(crate) fn next(&self) -> Option<&String> {
        self.page.as_ref()?.as_ref().ok()?.1.as_ref()
    }
}

pub(super) fn game_item(game: &GameSummary, zone: &TimeZone) -> Item {
    let [first, second] = game.players.each_ref().map(labels::player);
    let score = match (game.result.winner.map(Seat::from), game.result.reason.as_str()) {
        (Some(Seat::First), _) => "1–0",
        (Some(Seat::Second), _) => "0–1",
        (None, "unknown") => " * ",
        (None, "no_show") => "0–0",
        (None, _) => "½–½",
    };
    let (label, open) = (format!("{score} {first} – {second}"), Request::new_game(game.id));
    let about = labels::occasion(game);
    Item { note: labels::game_date(game, zone), ..item(label, about, Action::Send(open)) }
}

fn result_name(result: Option<Ending>) -> &'static str {
    match result {
        None => any(),
        Some(Ending::First) => t!("the first player won"),
        Some(Ending::Second) => t!("the second player won"),
        Some(Ending::Draw) => t!("a draw"),
        Some(Ending::Won) => t!("that player won"),
        Some(Ending::Lost) => t!("that player lost"),
    }
}

fn change(filter: Search) -> Action {
    Action::Training(TrainingAction::Filter(Box::new(filter)))
}

pub(crate) fn result_choices(filter: &Search) -> Vec<Item> {
    let own = [Ending::Won, Ending::Lost].into_iter().filter(|_| filter.player.is_some());
    let all = own.chain([Ending::First, Ending::Second, Ending::Draw]).map(Some);
    let choice =
        |result| item(result_name(result), "", change(Search { result, ..filter.clone() }));
    [None].into_iter().chain(all).map(choice).collect()
}

/// Each family, and the game with the options of the last set-up.
pub(crate) fn game_choices(filter: &Search, last: &str) -> Vec<Item> {
    let families = families().into_iter().map(|spec| spec.family());
    let games = families.chain(last.contains(':').then_some(last)).map(|it| Some(it.to_owned()));
    let choice = |game| {
        let filter = Search { game, start: None, moves: None, ..filter.clone() };
        item(game_name(&filter), "", change(filter))
    };
    [None].into_iter().chain(games).map(choice).collect()
}

fn game_name(filter: &Search) -> String {
    match filter.game.as_deref().map(|game| (game, game.parse())) {
        None => any().into(),
        Some((game, Ok(spec))) if filter.moves.is_none() && !game.contains(':') => {
            ui(&Game::new(spec)).name().into()
        }
        Some((game, _)) => labels::spec(game),
    }
}

pub(super) fn form_items(filter: &Search) -> Vec<Item> {
    let typed = |label, value: &Option<String>, prompt| {
        item(label, value.as_deref().unwrap_or(any()), Action::from(prompt))
    };
    let mut items = vec![
        item(t!("Search"), "", Action::Training(TrainingAction::Find)),
        typed(t!("Player"), &filter.player, TrainingPrompt::Player),
        item(
            t!("Result"),
            result_name(filter.result),
            Action::Training(TrainingAction::ChooseResult),
        ),
        typed(t!("Event"), &filter.event, TrainingPrompt::Event),
        typed(t!("From"), &filter.from, TrainingPrompt::From),
        typed(t!("To"), &filter.to, TrainingPrompt::To),
        item(t!("Game"), game_name(filter), Action::Training(TrainingAction::ChooseGame)),
    ];
    let anywhere = change(Search { start: None, moves: None, ..filter.clone() });
    let position = item(t!("Position"), t!("the analysis board's; Enter drops it"), anywhere);
    items.extend(filter.moves.is_some().then_some(position));
    items
}
