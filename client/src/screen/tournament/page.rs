//! A tournament as the client follows it.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use gridhall_protocol::tournament::{
    Board, BoardGame, BracketMatch, Change, Round, RoundBye, Standing, System, Tournament,
    TournamentStatus,
};
use gridhall_protocol::{ChatLine, PlayerId, RoomCode, Uuid};

use crate::labels::tournament as words;
use crate::language::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tab {
    Standings,
    Pairings,
    Bracket,
    Changes,
    About,
}

/// A row that the cursor can be on.
#[derive(Clone, Copy)]
pub(crate) enum Entry<'a> {
    Standing(&'a Standing),
    /// With its round.
    Board(usize, &'a Board),
    Bye(&'a RoundBye),
    Match(&'a BracketMatch),
    Change(&'a Change),
}

impl Entry<'_> {
    pub(crate) fn has(self, entrant: u32) -> bool {
        match self {
            Entry::Standing(standing) => standing.entrant == entrant,
            Entry::Board(_, board) => board.entrants.contains(&entrant),
            Entry::Bye(bye) => bye.entrant == entrant,
            Entry::Match(it) => it.entrants.contains(&Some(entrant)),
            Entry::Change(_) => false,
        }
    }

    /// Whether it is a later state of `old`.
    fn continues(self, old: Entry) -> bool {
        let place = |round, board: &Board| (round, board.number, board.entrants);
        match (self, old) {
            (Entry::Standing(new), Entry::Standing(old)) => new.entrant == old.entrant,
            (Entry::Board(round, new), Entry::Board(before, old)) => {
                place(round, new) == place(before, old)
            }
            (Entry::Bye(new), Entry::Bye(old)) => new.entrant == old.entrant,
            (Entry::Change(new), Entry::Change(old)) => new == old,
            _ => false,
        }
    }
}

/// The board's game that has no result yet, with its index.
pub(crate) fn due_game(board: &Board) -> Option<(usize, &BoardGame)> {
    board.games.iter().enumerate().find(|(_, game)| game.outcome.is_none())
}

/// The entrants by their seats in the board's game of that index.
pub(crate) fn seats(board: &Board, game: usize) -> [u32; 2] {
    [0, 1].map(|seat| board.entrants[(seat + game) % 2])
}

pub(crate) struct TournamentPage {
    pub(crate) tournament: Tournament,
    received: Instant,
    /// Each entrant's index in the standings.
    places: HashMap<u32, usize>,
    pub(crate) tab: Tab,
    /// The round of the pairings. `None` stays with the latest.
    earlier_round: Option<usize>,
    /// The index of the bracket's leftmost round.
    pub(crate) bracket_from: usize,
    pub(crate) chat: Vec<ChatLine>,
    /// Chat that was being typed when a round began.
    pub(crate) draft: String,
    /// Whether the server's bots have been asked for, to add one.
    pub(crate) awaits_bots: bool,
}

fn places(tournament: &Tournament) -> HashMap<u32, usize> {
    tournament.standings.iter().map(|it| it.entrant).zip(0..).collect()
}

impl TournamentPage {
    pub(crate) fn new(tournament: Tournament, now: Instant) -> TournamentPage {
        TournamentPage {
            places: places(&tournament),
            tournament,
            received: now,
            tab: Tab::Standings,
            earlier_round: None,
            bracket_from: 0,
            chat: Vec::new(),
            draft: String::new(),
            awaits_bots: false,
        }
    }

    /// Takes a later state, and gives the row at which `row`'s entry is now.
    pub(crate) fn update(&mut self, new: Tournament, now: Instant, row: usize) -> Option<usize> {
        let round = self.round();
        let old = std::mem::replace(&mut self.tournament, new);
        (self.places, self.received) = (places(&self.tournament), now);
        if self.tournament.link.is_none() {
            self.tournament.link.clone_from(&old.link);
        }
        if !self.tabs().contains(&self.tab) {
            self.tab = Tab::Standings;
        }
        if self.tab == Tab::Bracket {
            return Some(row);
        }
        let chosen = *self.entries_of(&old, round).get(row)?;
        self.entries().iter().position(|entry| entry.continues(chosen))
    }

    pub(crate) fn id(&self) -> Uuid {
        self.tournament.summary.tournament_id
    }

    pub(crate) fn is(&self, system: System) -> bool {
        self.tournament.summary.system == system
    }

    pub(crate) fn status(&self) -> TournamentStatus {
        self.tournament.summary.status
    }

    /// Whether anybody more will be paired.
    pub(crate) fn pairs_more(&self) -> bool {
        let Tournament { summary, ended_early, ends_in_ms, .. } = &self.tournament;
        match summary.status {
            TournamentStatus::Open => true,
            TournamentStatus::Running if *ended_early => false,
            TournamentStatus::Running => match summary.rounds {
                Some(rounds) => summary.round < rounds,
                None => ends_in_ms.is_some_and(|ms| ms > 0),
            },
            TournamentStatus::Finished => false,
        }
    }

    pub(crate) fn takes_entries(&self) -> bool {
        let takes_late = self.is(System::Swiss) || self.is(System::Arena);
        self.pairs_more() && (takes_late || self.status() == TournamentStatus::Open)
    }

    /// The round that an organiser could start now.
    pub(crate) fn next_round(&self) -> Option<usize> {
        let round = self.tournament.summary.round;
        let is_due = round == 0 || (!self.is(System::Arena) && self.boards_in_play() == 0);
        (is_due && self.pairs_more()).then_some(round + 1)
    }

    fn latest_boards(&self) -> impl DoubleEndedIterator<Item = &Board> {
        self.tournament.pairings.last().into_iter().flat_map(|round| &round.boards)
    }

    pub(crate) fn boards_in_play(&self) -> usize {
        self.latest_boards().filter_map(due_game).count()
    }

    /// The room in which the entrant plays now.
    pub(crate) fn room_of(&self, entrant: u32) -> Option<RoomCode> {
        let board = self.latest_boards().rfind(|board| board.entrants.contains(&entrant))?;
        due_game(board)?.1.code
    }

    pub(crate) fn standing(&self, entrant: u32) -> Option<&Standing> {
        self.tournament.standings.get(*self.places.get(&entrant)?)
    }

    pub(crate) fn standing_of(&self, player: PlayerId) -> Option<&Standing> {
        self.tournament.standings.iter().find(|it| it.player.id == player)
    }

    pub(crate) fn name(&self, entrant: u32) -> &str {
        self.standing(entrant).map_or("?", |it| &it.player.name)
    }

    pub(crate) fn counts_down(&self) -> bool {
        self.tournament.next_round_in_ms.or(self.tournament.ends_in_ms).is_some()
    }

    /// The time left of one of the tournament's countdowns.
    pub(crate) fn left(&self, ms: Option<u64>, now: Instant) -> Option<Duration> {
        Some(Duration::from_millis(ms?).saturating_sub(now - self.received))
    }

    pub(crate) fn tabs(&self) -> Vec<Tab> {
        let it = &self.tournament;
        let tabs = [
            (Tab::Standings, true),
            (Tab::Pairings, it.summary.round > 0),
            (Tab::Bracket, !it.bracket.is_empty()),
            (Tab::Changes, !it.changes.is_empty()),
            (Tab::About, true),
        ];
        tabs.into_iter().filter_map(|(tab, is_there)| is_there.then_some(tab)).collect()
    }

    /// The round whose pairings are shown.
    pub(crate) fn round(&self) -> usize {
        self.earlier_round.unwrap_or(self.tournament.summary.round)
    }

    /// Whether the tab has other rounds to turn to.
    pub(crate) fn turns(&self) -> bool {
        match self.tab {
            Tab::Pairings => self.tournament.summary.round > 1,
            Tab::Bracket => self.tournament.bracket.len() > 1,
            _ => false,
        }
    }

    pub(crate) fn turn_round(&mut self, by: isize) {
        if self.tab == Tab::Bracket {
            let last = self.tournament.bracket.len().saturating_sub(1);
            self.bracket_from = self.bracket_from.saturating_add_signed(by).min(last);
        } else {
            let round = self.round().saturating_add_signed(by).max(1);
            self.earlier_round = (round < self.tournament.summary.round).then_some(round);
        }
    }

    pub(crate) fn entries(&self) -> Vec<Entry<'_>> {
        self.entries_of(&self.tournament, self.round())
    }

    fn entries_of<'a>(&self, it: &'a Tournament, round: usize) -> Vec<Entry<'a>> {
        match self.tab {
            Tab::Standings => it.standings.iter().map(Entry::Standing).collect(),
            Tab::Pairings => {
                let shown = it.pairings.iter().find(|it| it.number == round);
                let Some(Round { boards, byes, .. }) = shown else { return Vec::new() };
                let mut all: Vec<_> = boards.iter().map(|it| Entry::Board(round, it)).collect();
                if self.is(System::Arena) {
                    all.reverse();
                }
                all.extend(byes.iter().map(Entry::Bye));
                all
            }
            Tab::Bracket => {
                it.bracket.get(self.bracket_from).into_iter().flatten().map(Entry::Match).collect()
            }
            Tab::Changes => it.changes.iter().rev().map(Entry::Change).collect(),
            Tab::About => Vec::new(),
        }
    }

    /// The board on which a match of that round, from 1, is played.
    pub(crate) fn board_of(&self, round: usize, it: &BracketMatch) -> Option<&Board> {
        let boards = &self.tournament.pairings.iter().find(|it| it.number == round)?.boards;
        boards.iter().find(|board| board.entrants.iter().all(|&e| it.entrants.contains(&Some(e))))
    }

    /// The board at that row, with its round.
    pub(crate) fn board_at(&self, row: usize) -> Option<(usize, &Board)> {
        match *self.entries().get(row)? {
            Entry::Board(round, board) => Some((round, board)),
            Entry::Match(it) => {
                Some((self.bracket_from + 1, self.board_of(self.bracket_from + 1, it)?))
            }
            _ => None,
        }
    }

    pub(crate) fn describe(&self, change: &Change) -> String {
        let (Change::Result { by, round, entrants, .. } | Change::Pairing { by, round, entrants }) =
            *change;
        let by = by.and_then(|place| self.tournament.organisers.get(place));
        let by = by.map_or(t!("a former organiser"), |organiser| &organiser.name);
        let [first, second] = entrants.map(|entrant| self.name(entrant));
        match *change {
            Change::Pairing { .. } => {
                t!("Round {round}: {by} paired {first} with {second}", round, by, first, second)
            }
            Change::Result { from, to, .. } => {
                let [from, to] = [from, to].map(|it| it.map_or(t!("no result"), words::outcome));
                t!(
                    "Round {round}: {by} changed {first} – {second} from {from} to {to}",
                    round,
                    by,
                    first,
                    second,
                    from,
                    to
                )
            }
        }
    }
}
