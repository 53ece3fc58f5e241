//! What the set-up of a tournament has beside that of a game.

use gridhall_protocol::Request;
use gridhall_protocol::tournament::{CreateTournament, System};
use jiff::Zoned;
use jiff::civil::{DateTime, Time};

use crate::labels::{self, tournament as words};
use crate::language::t;
use crate::screen::rows::{text_row, yes_or_no};
use crate::screen::{Form, PromptKind, Row};

const MINUTES: [u32; 8] = [10, 20, 30, 45, 60, 90, 120, 180];
const MAX_ROUNDS: usize = 15;
const BREAKS_MS: [u64; 4] = [30_000, 120_000, 600_000, 86_400_000];
/// Long enough to see the result and then the standings.
const ARENA_BREAK_MS: u64 = 10_000;

#[derive(Clone)]
pub(crate) struct TournamentSetUp {
    pub(crate) name: String,
    system: System,
    rounds: Option<usize>,
    cycles: usize,
    minutes: u32,
    games: usize,
    over_the_board: bool,
    pub(crate) start: Option<Zoned>,
    /// The wait before a round starts by itself.
    break_ms: Option<u64>,
    pub(crate) season: String,
}

impl Default for TournamentSetUp {
    fn default() -> TournamentSetUp {
        TournamentSetUp {
            name: String::new(),
            system: System::Swiss,
            rounds: None,
            cycles: 1,
            minutes: 45,
            games: 1,
            over_the_board: false,
            start: None,
            break_ms: None,
            season: String::new(),
        }
    }
}

impl TournamentSetUp {
    pub(in crate::screen) fn is_over_the_board(&self) -> bool {
        self.over_the_board && self.system != System::Arena
    }

    /// As it would be typed.
    pub(crate) fn start_text(&self) -> Option<String> {
        self.start.as_ref().map(|at| at.strftime(labels::DATE_AND_TIME).to_string())
    }
}

/// A date and a time, or a time of day at its next coming.
pub(crate) fn parse_start(typed: &str, now: &Zoned) -> Result<Zoned, String> {
    let at = match Time::strptime("%H:%M", typed) {
        Ok(time) if time > now.time() => Ok(now.date().to_datetime(time)),
        Ok(time) => now.date().tomorrow().map(|day| day.to_datetime(time)),
        Err(_) => DateTime::strptime(labels::DATE_AND_TIME, typed),
    };
    match at.and_then(|at| at.to_zoned(now.time_zone().clone())) {
        Ok(at) if at > *now => Ok(at),
        Ok(_) => Err(t!("that time has passed").into()),
        Err(_) => Err(t!("write 19:30, or {date} 19:30", date = now.date())),
    }
}

impl Form {
    pub(in crate::screen) fn tournament_request(&self) -> Request {
        let it = &self.tournament;
        let request = CreateTournament::builder()
            .name(&it.name)
            .game(self.played_spec().to_string())
            .system(it.system)
            .maybe_rounds(it.rounds)
            .minutes(it.minutes)
            .cycles(it.cycles)
            .maybe_games((it.system != System::Arena).then_some(it.games))
            .maybe_clock(self.clock)
            .rated(self.is_rated())
            .public(self.public)
            .over_the_board(it.is_over_the_board())
            .maybe_starts_at(it.start.as_ref().map(|at| at.timestamp().as_second() as u64))
            .automatic(it.break_ms.is_some())
            .maybe_break_ms(if it.system == System::Arena {
                Some(ARENA_BREAK_MS)
            } else {
                it.break_ms
            })
            .maybe_season(Some(it.season.clone()).filter(|name| !name.is_empty()));
        Request::CreateTournament(Box::new(request.build()))
    }

    pub(in crate::screen) fn tournament_rows(&self) -> Vec<Row> {
        let it = &self.tournament;
        let name =
            text_row(t!("Name"), &it.name, t!("Enter changes it."), PromptKind::TournamentName);
        let mut rows = vec![name, self.system_row()];
        rows.extend(self.length_row());
        if it.system != System::Arena {
            rows.extend([self.games_row(), self.place_row(), self.break_row()]);
        }
        rows.extend(self.game_rows());
        rows.extend([self.clock_row(), self.rated_row()]);
        let listed = match self.public {
            true => t!("Everyone sees it under Tournaments."),
            false => t!("It is for those who have its link."),
        };
        let listed = (yes_or_no(self.public), listed);
        let start = it.start_text().unwrap_or(t!("By hand").into());
        let season = if it.season.is_empty() { t!("None") } else { &it.season };
        let sums = t!("Enter names a table that sums several of your tournaments.");
        rows.extend([
            self.row(t!("Listed"), ([false, true], self.public), listed, |form, &on| {
                form.public = on
            }),
            text_row(t!("Start"), &start, t!("Enter sets a time to start at."), PromptKind::Start),
            text_row(t!("Season"), season, sums, PromptKind::Season),
        ]);
        rows
    }

    fn system_row(&self) -> Row {
        let system = self.tournament.system;
        let about = match system {
            System::Swiss => t!("A few rounds, against players with a like score."),
            System::RoundRobin => t!("All play all."),
            System::Knockout => t!("Seeded. A level match has two more games, then armageddon."),
            System::Arena => t!("Whoever is free is paired, until the time is up."),
        };
        let all = [System::Swiss, System::RoundRobin, System::Knockout, System::Arena];
        self.row(t!("System"), (all, system), (words::system(system), about), |form, &system| {
            (form.tournament.system, form.tournament.games) = (system, 1);
        })
    }

    fn length_row(&self) -> Option<Row> {
        let it = &self.tournament;
        Some(match it.system {
            System::Swiss => {
                let all = [None].into_iter().chain((1..=MAX_ROUNDS).map(Some));
                let shown = it.rounds.map_or(t!("As needed").into(), |it| it.to_string());
                let about = t!("\"As needed\" takes enough to leave one leader.");
                self.row(t!("Rounds"), (all, it.rounds), (shown, about), |form, &rounds| {
                    form.tournament.rounds = rounds;
                })
            }
            System::RoundRobin => {
                let shown = if it.cycles == 1 { t!("Once") } else { t!("Twice") };
                self.row(t!("All meet"), (1..=2, it.cycles), (shown, ""), |form, &cycles| {
                    form.tournament.cycles = cycles;
                })
            }
            System::Arena => self.row(
                t!("Minutes"),
                (MINUTES, it.minutes),
                (it.minutes, ""),
                |form, &minutes| {
                    form.tournament.minutes = minutes;
                },
            ),
            System::Knockout => return None,
        })
    }

    fn games_row(&self) -> Row {
        let it = &self.tournament;
        let most = if it.system == System::Knockout { 20 } else { 2 };
        let shown = (labels::games(it.games), t!("The sides are swapped after each."));
        self.row(t!("Pairing"), (1..=most, it.games), shown, |form, &n| form.tournament.games = n)
    }

    fn place_row(&self) -> Row {
        let on = self.tournament.over_the_board;
        let shown = match on {
            true => (t!("Over the board"), t!("You type the names, and enter the results.")),
            false => (t!("Online"), t!("Players are taken to their boards here.")),
        };
        self.row(t!("Played"), ([false, true], on), shown, |form, &on| {
            form.tournament.over_the_board = on;
        })
    }

    fn break_row(&self) -> Row {
        let break_ms = self.tournament.break_ms;
        let shown = match break_ms.map(std::time::Duration::from_millis) {
            Some(wait) => (labels::wait(wait), t!("From the last result to the next round.")),
            None => (t!("Until you start").into(), t!("You start each round by hand.")),
        };
        let all = [None].into_iter().chain(BREAKS_MS.map(Some));
        self.row(t!("Break"), (all, break_ms), shown, |form, &ms| form.tournament.break_ms = ms)
    }
}
