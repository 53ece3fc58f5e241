//! What an organiser does, other than results.

use std::collections::HashSet;

use gridhall_protocol::tournament::{Absence, EntrantRef, Standing, System, TournamentStatus};
use gridhall_protocol::{BotInfo, Request, text};

use crate::app::App;
use crate::labels::{self, tournament as words};
use crate::language::{t, translated};
use crate::screen::{Action, Item, PromptKind, TournamentPage, bot_label, item, parse_names};

/// The longest names of so many still fit in one request.
const NAMES_AT_ONCE: usize = 50;

impl App {
    /// Whether we can add names or bots.
    pub(super) fn may_add(&self, page: &TournamentPage) -> bool {
        page.takes_entries() && !page.tournament.summary.rated
    }

    pub(super) fn ask_to_start(&mut self) {
        let Some(page) = self.tournament_page() else { return };
        let (Some(round), summary) = (page.next_round(), &page.tournament.summary) else { return };
        let text = match round {
            1 if page.is(System::Swiss) || page.is(System::Arena) => {
                t!(
                    "It begins with {players}. Others can still enter.",
                    players = words::entrants(summary)
                )
            }
            1 => {
                t!(
                    "It begins with {players}, and nobody can enter later.",
                    players = words::entrants(summary)
                )
            }
            _ => t!("Round {round} is paired from the results as they stand.", round),
        };
        let title =
            if round == 1 { t!("Start the tournament?") } else { t!("Start the next round?") };
        self.confirm(title, text, Action::Send(Request::new_start_round(page.id(), Some(round))));
    }

    pub(in crate::app) fn ask_to_end(&mut self) {
        let Some(page) = self.tournament_page() else { return };
        let text = match page.status() {
            TournamentStatus::Open => t!("It is called off, and that cannot be undone."),
            _ => t!("Nobody more is paired, and that cannot be undone. Games in play still count."),
        };
        let end = Action::Send(Request::new_end_tournament(page.id()));
        self.confirm(t!("End the tournament?"), text, end);
    }

    pub(in crate::app) fn add_entrants(&mut self) {
        let Some(page) = self.tournament_page_mut() else { return };
        if page.tournament.summary.over_the_board {
            return self.prompt(PromptKind::Names, "");
        }
        page.awaits_bots = true;
        let request = Request::new_bots(page.tournament.summary.game.clone());
        self.send(request);
    }

    pub(in crate::app) fn offer_bots(&mut self, mut bots: Vec<BotInfo>) {
        let is_free = self.overlay.is_none();
        let Some(page) = self.tournament_page_mut() else { return };
        if std::mem::take(&mut page.awaits_bots) && is_free {
            let entered = || page.tournament.standings.iter().map(|it| &it.player);
            bots.retain(|bot| !entered().any(|it| it.bot && it.name == bot.name));
            let add = |name| Action::Send(Request::new_add_entrants(page.id(), vec![], vec![name]));
            let items = bots.into_iter().map(|bot| {
                item(bot_label(&bot.name), translated(bot.about), add(bot.name.clone()))
            });
            let (text, items) = (t!("It plays like anyone else."), items.collect());
            self.open_menu(t!("Add a bot"), text, items);
        }
    }

    /// The prompt comes again, for the next name.
    pub(in crate::app) fn add_names(&mut self, typed: &str) -> Result<(), String> {
        let (Some(page), people) = (self.tournament_page(), parse_names(typed)?) else {
            return Ok(());
        };
        // Before any is sent, since a long list takes several requests.
        let mut taken = HashSet::new();
        let old = page.tournament.standings.iter().map(|it| &it.player.name);
        let mut names = old.chain(people.iter().map(|it| &it.name));
        if let Some(name) = names.find(|name| !taken.insert(name.to_lowercase())) {
            return Err(t!("two players cannot both be called {name}", name));
        }
        let id = page.id();
        for people in people.chunks(NAMES_AT_ONCE) {
            self.send(Request::new_add_entrants(id, people.to_vec(), vec![]));
        }
        self.prompt(PromptKind::Names, "");
        Ok(())
    }

    pub(in crate::app) fn rename_entrant(
        &mut self,
        entrant: u32,
        typed: &str,
    ) -> Result<(), String> {
        let name = text::title(typed).map_err(|refusal| refusal.message)?;
        let id = self.tournament_page().map(TournamentPage::id);
        id.into_iter()
            .for_each(|id| self.send(Request::new_rename_entrant(id, entrant, name.clone())));
        Ok(())
    }

    pub(in crate::app) fn add_organiser(&mut self, typed: &str) -> Result<(), String> {
        let username = text::username(typed).map_err(|refusal| refusal.message)?;
        if let Some(page) = self.tournament_page() {
            self.send(Request::new_set_organiser(page.id(), username, true));
        }
        Ok(())
    }

    pub(in crate::app) fn change_rounds(&mut self, typed: &str) -> Result<(), String> {
        let rounds = typed.parse().map_err(|_| t!("write a whole number, such as 5"))?;
        if let Some(page) = self.tournament_page() {
            self.send(Request::new_change_tournament(page.id(), None, Some(rounds), None));
        }
        Ok(())
    }

    pub(super) fn open_organiser_menu(&mut self) {
        let Some(page) = self.tournament_page() else { return };
        let (it, id) = (&page.tournament, page.id());
        let mut items = vec![item(t!("Close"), "", Action::Nothing)];
        if self.may_add(page) {
            let label = if it.summary.over_the_board { t!("Add names") } else { t!("Add a bot") };
            items.push(item(label, "", Action::AddEntrants));
        }
        if page.pairs_more() && !page.is(System::Arena) {
            let label = if it.automatic {
                t!("Start rounds by hand")
            } else {
                t!("Let rounds start by themselves")
            };
            let change = Request::new_change_tournament(id, None, None, Some(!it.automatic));
            items.push(item(label, "", Action::Send(change)));
        }
        if page.is(System::Swiss) && page.status() != TournamentStatus::Finished {
            items.push(item(
                t!("Change the number of rounds"),
                "",
                Action::Ask(PromptKind::Rounds),
            ));
        }
        items.push(item(t!("Add an organiser"), "", Action::Ask(PromptKind::Organiser)));
        items.extend(it.organisers.iter().skip(1).map(|other| {
            let remove = Request::new_set_organiser(id, other.name.clone(), false);
            item(t!("Remove {name} as organiser", name = other.name), "", Action::Send(remove))
        }));
        if page.pairs_more() {
            items.push(item(t!("End the tournament"), "", Action::EndTournament));
        }
        let names: Vec<_> = it.organisers.iter().map(labels::player).collect();
        let text = t!("Organised by {names}.", names = names.join(", "));
        self.open_menu(t!("Organise"), text, items);
    }

    /// What we can do about an entrant, if we organise.
    pub(super) fn organiser_items(&self, page: &TournamentPage, standing: &Standing) -> Vec<Item> {
        let mut items = Vec::new();
        if !self.organises() {
            return items;
        }
        let who = EntrantRef::new(page.id(), Some(standing.entrant));
        let sending = |label, request| item(label, "", Action::Send(request));
        match standing.absence {
            _ if !page.pairs_more() => {}
            None | Some(Absence::Bye) => {
                let on = standing.absence.is_none();
                let label = if on { t!("Give a bye next round") } else { t!("Take the bye back") };
                items.extend(
                    page.is(System::Swiss)
                        .then(|| sending(label, Request::new_request_bye(who, on))),
                );
                items.push(sending(t!("Remove from the tournament"), Request::Withdraw(who)));
            }
            Some(_) => items.push(sending(t!("Bring back"), Request::Enter(who))),
        }
        if page.tournament.summary.over_the_board {
            items.push(item(
                t!("Correct the name"),
                "",
                Action::Ask(PromptKind::Rename(standing.entrant)),
            ));
        }
        items
    }
}
