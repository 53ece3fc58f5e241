//! How far a tournament is, and what that means for us.

use std::time::Instant;

use gridhall_protocol::tournament::{
    Absence, BracketMatch, Placing, Standing, System, TournamentStatus,
};
use ratatui::style::Style;

use crate::app::App;
use crate::labels::{self, tournament as words};
use crate::language::t;
use crate::screen::{Entry, Tab, TournamentPage};
use crate::text::sentence;
use crate::theme::{BAD, BOLD, GOOD, MUTED, PLAIN, WARM};

/// With the countdown that is running.
pub(super) fn progress(page: &TournamentPage, now: Instant) -> String {
    let (it, progress) = (&page.tournament, words::progress(&page.tournament.summary));
    let [next, end] = [it.next_round_in_ms, it.ends_in_ms].map(|ms| page.left(ms, now));
    match (page.status(), next, end.filter(|left| !left.is_zero())) {
        (TournamentStatus::Open, Some(left), _) => {
            t!("Starts in {time}", time = labels::time(left))
        }
        (TournamentStatus::Running, Some(left), _) => {
            t!("Round {round} in {time}", round = it.summary.round + 1, time = labels::time(left))
        }
        (TournamentStatus::Running, _, Some(left)) => t!("{time} left", time = labels::time(left)),
        (TournamentStatus::Running, ..) => {
            let stage = if page.is(System::Arena) { t!("Last games") } else { &progress };
            match page.boards_in_play() {
                0 => t!("{stage} · played", stage),
                boards => t!("{stage} · {boards} in play", stage, boards),
            }
        }
        _ => progress,
    }
}

pub(in crate::draw) fn status(app: &App, page: &TournamentPage) -> (String, Style) {
    let own = app.own_standing();
    if own.is_some_and(|own| page.room_of(own.entrant).is_some()) {
        return (t!("Your game is on: g goes to your board.").into(), BAD.bold());
    }
    if let Some(Entry::Change(change)) = page.entries().get(app.row) {
        return (page.describe(change), PLAIN);
    }
    if let Some(problem) = &page.tournament.problem {
        return (sentence(problem), BAD.bold());
    }
    match (page.status(), own) {
        _ if page.tab == Tab::About => {
            (t!("Here the mouse selects text, to copy the link.").into(), MUTED)
        }
        (TournamentStatus::Finished, _) => (result(page, own), BOLD),
        _ if app.organises() && page.next_round().is_some_and(|round| round > 1) => {
            (t!("All results are in: s starts the next round.").into(), GOOD.bold())
        }
        (_, Some(own)) => of_entrant(page, own),
        _ if page.tournament.ended_early => (t!("An organiser has ended it.").into(), PLAIN),
        _ if app.organises() => (t!("You organise this tournament.").into(), MUTED),
        _ if page.takes_entries() && !page.tournament.summary.over_the_board => {
            (t!("You have not entered.").into(), PLAIN)
        }
        _ => (String::new(), PLAIN),
    }
}

fn result(page: &TournamentPage, own: Option<&Standing>) -> String {
    let it = &page.tournament;
    if it.summary.round == 0 {
        return t!("It was called off.").into();
    }
    let winners: Vec<_> = it.standings.iter().take_while(|it| it.rank == 1).collect();
    let won = match winners[..] {
        [winner] => t!("{name} wins.", name = winner.player.name),
        _ => t!("{count} players share first place.", count = winners.len()),
    };
    own.into_iter()
        .fold(won, |won, own| won + " " + &t!("You are {placing}.", placing = placing(page, own)))
}

fn placing(page: &TournamentPage, own: &Standing) -> String {
    words::placing(Placing { rank: own.rank, points: own.points }, page.tournament.summary.entrants)
}

fn of_entrant(page: &TournamentPage, own: &Standing) -> (String, Style) {
    let it = &page.tournament;
    let mut byes = it.pairings.last().into_iter().flat_map(|round| &round.byes);
    let has_lost = |game: &BracketMatch| {
        game.entrants.contains(&Some(own.entrant))
            && game.winner.is_some_and(|it| it != own.entrant)
    };
    let text = match (own.absence, byes.find(|bye| bye.entrant == own.entrant)) {
        (Some(Absence::Removed), _) => t!("An organiser has removed you.").into(),
        (Some(Absence::Withdrawn), _) => t!("You have withdrawn.").into(),
        (Some(Absence::NoShows), _) => t!("You have missed two games, and are left out.").into(),
        (Some(Absence::Bye), _) => t!("You sit the next round out.").into(),
        _ if it.summary.round == 0 => t!("You are in, and will be taken to your board.").into(),
        _ if it.bracket.iter().flatten().any(has_lost) => t!("You are knocked out.").into(),
        (_, Some(bye)) => t!("This round you have {bye}.", bye = words::bye(bye.kind)),
        _ if page.is(System::Arena) && page.pairs_more() => {
            t!("You are {placing}. Waiting for an opponent…", placing = placing(page, own))
        }
        _ => t!("You are {placing}.", placing = placing(page, own)),
    };
    (text, if own.absence.is_some() { WARM.bold() } else { GOOD })
}
