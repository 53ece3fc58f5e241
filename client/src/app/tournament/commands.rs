//! What commands do on a tournament's screen.

use gridhall_protocol::Request;
use gridhall_protocol::tournament::{Absence, Board, EntrantRef, GameOutcome, Standing, System};

use crate::app::App;
use crate::app::command::{Command, TournamentCommand as Do};
use crate::labels::{self, tournament as words};
use crate::language::t;
use crate::screen::{
    Action, Entry, Item, Overlay, PromptKind, Tab, TournamentPage, cycled, item, seats,
};

impl App {
    pub(in crate::app) fn tournament_command(&mut self, command: Command) {
        let Some(page) = self.tournament_page() else { return };
        match command {
            Command::Arrow(0, by) => self.row = cycled(self.row, by, self.item_count()),
            Command::Arrow(by, _) => {
                let tabs = page.tabs();
                let place = tabs.iter().position(|&tab| tab == page.tab).unwrap_or(0);
                self.run(Do::Tab(tabs[cycled(place, by, tabs.len())]));
            }
            Command::Step(by) => {
                self.row = self.row.saturating_add_signed(by);
                self.clamp_row();
            }
            Command::Select => self.open_row(),
            Command::Tournament(command) => self.run(command),
            _ => {}
        }
    }

    fn run(&mut self, command: Do) {
        let Some(page) = self.tournament_page() else { return };
        let (me, own) = (EntrantRef::new(page.id(), None), self.own_standing());
        match command {
            Do::Tab(tab) => self.turn_to(|page| page.tab = tab),
            Do::Round(by) => self.turn_to(|page| page.turn_round(by)),
            Do::Find => self.prompt(PromptKind::Entrant, ""),
            Do::Mine => self.go_to_own_row(),
            Do::OwnGame => {
                let code = own.and_then(|own| page.room_of(own.entrant));
                code.into_iter().for_each(|code| self.request(Request::new_join(code)));
            }
            Do::Enter => self.send(Request::Enter(me)),
            Do::Withdraw => {
                let text = match page.is(System::Swiss) || page.is(System::Arena) {
                    true => t!("You are not paired until you return. A game in play goes on."),
                    false => t!("Once it has begun, you forfeit each game until you return."),
                };
                self.confirm(t!("Withdraw?"), text, Action::Send(Request::Withdraw(me)));
            }
            Do::Bye if own.is_some_and(|own| own.absence == Some(Absence::Bye)) => {
                self.send(Request::new_request_bye(me, false));
            }
            Do::Bye => {
                let text =
                    t!("It scores as a draw, but nothing in the last round or after two such.");
                let request = Request::new_request_bye(me, true);
                self.confirm(t!("Sit the next round out?"), text, Action::Send(request));
            }
            Do::Start => self.ask_to_start(),
            Do::Add => self.add_entrants(),
            Do::Organise => self.open_organiser_menu(),
            Do::Result => self.choose_game_to_score(),
            Do::Score(outcome) => self.score_due_game(outcome),
        }
    }

    fn turn_to(&mut self, turn: impl FnOnce(&mut TournamentPage)) {
        self.tournament_page_mut().map(turn);
        self.go_to_own_row();
    }

    /// To the next row that has such a name.
    pub(in crate::app) fn find_entrant(&mut self, typed: &str) -> Result<(), String> {
        let Some(page) = self.tournament_page_mut() else { return Ok(()) };
        if matches!(page.tab, Tab::Changes | Tab::About) {
            page.tab = Tab::Standings;
        }
        let Some(page) = self.tournament_page() else { return Ok(()) };
        let (part, entries) = (typed.to_lowercase(), page.entries());
        let mut named = page.tournament.standings.iter().collect::<Vec<_>>();
        named.retain(|it| it.player.name.to_lowercase().contains(&part));
        let mut rows = (1..=entries.len()).map(|by| (self.row + by) % entries.len());
        let row = rows.find(|&row| named.iter().any(|it| entries[row].has(it.entrant)));
        self.row = row.ok_or(t!("nobody here has that in their name"))?;
        Ok(())
    }

    fn open_row(&mut self) {
        let Some(page) = self.tournament_page() else { return };
        if let Some(Entry::Standing(standing)) = page.entries().get(self.row) {
            return self.open(self.entrant_menu(page, standing));
        }
        let Some((_, board)) = page.board_at(self.row) else { return };
        let mut items = self.games_to_open(page, board);
        match items.len() {
            0 if self.organises() => self.choose_game_to_score(),
            0 => {}
            1 => self.perform(items.remove(0).action),
            count => {
                let text = board.entrants.map(|entrant| page.name(entrant)).join(" – ");
                self.open(Overlay::Choice { title: t!("Games"), text, items, row: count - 1 });
            }
        }
    }

    /// What opens the board's game of that index, if it is played or was played here.
    fn game_action(&self, board: &Board, index: usize) -> Option<Action> {
        use GameOutcome::{Draw, FirstWins, SecondWins};
        let game = &board.games[index];
        let is_ours = self.own_standing().is_some_and(|it| board.entrants.contains(&it.entrant));
        Some(Action::Send(match game.outcome {
            None if is_ours => Request::new_join(game.code?),
            None => Request::new_watch(game.code?),
            Some(FirstWins | Draw | SecondWins) => Request::new_game(game.game_id?),
            Some(_) => return None,
        }))
    }

    pub(super) fn games_to_open(&self, page: &TournamentPage, board: &Board) -> Vec<Item> {
        let open = |index| Some(game_item(page, board, index, self.game_action(board, index)?));
        (0..board.games.len()).filter_map(open).collect()
    }

    fn entrant_menu(&self, page: &TournamentPage, standing: &Standing) -> Overlay {
        let Standing { entrant, player, .. } = standing;
        let mut items = vec![item(t!("Close"), "", Action::Nothing)];
        if player.registered {
            items.push(item(t!("Profile"), "", Action::Player(player.clone())));
        }
        items.extend(self.organiser_items(page, standing));
        for round in page.tournament.pairings.iter().rev() {
            let about = t!("round {round}", round = round.number);
            let about = if page.is(System::Arena) { "" } else { &about };
            let bye = round.byes.iter().find(|bye| bye.entrant == *entrant);
            items.extend(bye.map(|bye| {
                item(t!("Had {bye}", bye = words::bye(bye.kind)), about, Action::Nothing)
            }));
            for board in round.boards.iter().rev().filter(|it| it.entrants.contains(entrant)) {
                items.extend((0..board.games.len()).rev().map(|index| {
                    let action = self.game_action(board, index).unwrap_or(Action::Nothing);
                    item(game_of(page, *entrant, board, index), about, action)
                }));
            }
        }
        let rating =
            standing.rating.map(|it| t!(", rated {rating}", rating = it)).unwrap_or_default();
        let (name, points) = (labels::player(player), words::points(standing.points));
        let text = t!(
            "{name}: {points}, seed {seed}{rating}.",
            name,
            points,
            seed = standing.seed,
            rating
        );
        Overlay::Choice { title: t!("Player"), text, items, row: 0 }
    }
}

/// As in "Game 2, 1–0", with who sits where.
pub(super) fn game_item(
    page: &TournamentPage,
    board: &Board,
    index: usize,
    action: Action,
) -> Item {
    let result = board.games[index].outcome.map_or(t!("no result"), words::outcome);
    let names = seats(board, index).map(|entrant| page.name(entrant)).join(" – ");
    item(t!("Game {number}, {result}", number = index + 1, result), names, action)
}

/// As in "Beat Minh".
fn game_of(page: &TournamentPage, entrant: u32, board: &Board, index: usize) -> String {
    use GameOutcome::*;
    let [first, second] = seats(board, index);
    let (is_first, other) = if first == entrant { (true, second) } else { (false, first) };
    let name = page.name(other);
    match (board.games[index].outcome, is_first) {
        (None, _) => t!("Plays {name}", name),
        (Some(Draw), _) => t!("Drew with {name}", name),
        (Some(FirstWins), true) | (Some(SecondWins), false) => t!("Beat {name}", name),
        (Some(FirstWins | SecondWins), _) => t!("Lost to {name}", name),
        (Some(FirstByForfeit), true) | (Some(SecondByForfeit), false) => {
            t!("Won by forfeit against {name}", name)
        }
        (Some(_), _) => t!("Forfeited against {name}", name),
    }
}
