//! The set-up of a game, and the player's own settings: rows of choices.

use gridhall_games::caro::{self, LineRule};
use gridhall_games::soccer::{self, Stuck};
use gridhall_games::{Game, Seat, Spec, draughts, halma};
use gridhall_protocol::{Avatar, BotInfo, Create, Quick, Request, SeatIndex, TimeControl};

use crate::profile::Saved;
use crate::words;

/// Minutes, and seconds a turn.
const CLOCKS: [(u64, u64); 10] =
    [(1, 0), (2, 1), (3, 0), (3, 2), (5, 0), (5, 3), (10, 0), (10, 5), (15, 10), (30, 0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Bot,
    HotSeat,
    /// A room on our own server, which is then opened to the network.
    Invite,
    Room,
    Quick,
    Settings,
}

#[derive(Clone)]
pub(crate) struct Form {
    pub(crate) purpose: Purpose,
    pub(crate) spec: Spec,
    pub(super) position: String,
    pub(super) bots: Vec<BotInfo>,
    pub(super) bot: String,
    pub(super) clock: Option<TimeControl>,
    /// Ours; in hot seat, the one that starts.
    pub(crate) seat: Option<SeatIndex>,
    public: bool,
    pub(crate) name: String,
    pub(crate) avatar: String,
    pub(super) bell: bool,
}

pub(crate) struct Row {
    pub(crate) label: &'static str,
    pub(crate) value: String,
    pub(crate) about: String,
    /// The form after the choice before this one, and after the next. `None` for typed text.
    pub(crate) turns: Option<Box<[Form; 2]>>,
}

/// Each family with its usual options.
pub(super) fn families() -> Vec<Spec> {
    Spec::FAMILIES.iter().filter_map(|family| family.parse().ok()).collect()
}

impl Form {
    pub(super) fn new(purpose: Purpose, saved: &Saved) -> Form {
        Form {
            purpose,
            spec: saved.game.parse().unwrap_or(Spec::Caro(caro::Rules::default())),
            position: String::new(),
            bots: Vec::new(),
            bot: if saved.bot.is_empty() { "easy".into() } else { saved.bot.clone() },
            clock: saved.clock,
            seat: matches!(purpose, Purpose::Bot | Purpose::HotSeat).then_some(SeatIndex::Zero),
            public: false,
            name: saved.name.clone(),
            avatar: saved.avatar.clone(),
            bell: saved.bell,
        }
    }

    pub(crate) fn title(&self) -> &'static str {
        match self.purpose {
            Purpose::Bot => "Play a bot",
            Purpose::HotSeat => "Two at one keyboard",
            Purpose::Invite => "Invite a friend",
            Purpose::Room => "Create a room",
            Purpose::Quick => "Quick match",
            Purpose::Settings => "Name and avatar",
        }
    }

    /// The game as it would begin.
    pub(crate) fn game(&self) -> Game {
        let start = self.start();
        Game::starting_at(self.spec, start.as_deref()).unwrap_or_else(|_| Game::new(self.spec))
    }

    fn start(&self) -> Option<String> {
        match self.position.as_str() {
            "" if self.purpose == Purpose::HotSeat && self.seat == Some(SeatIndex::One) => {
                second_starts(self.spec)
            }
            "" => None,
            text => Some(text.into()),
        }
    }

    pub(super) fn request(&self) -> Request {
        let (game, clock, hotseat) =
            (self.spec.to_string(), self.clock, self.purpose == Purpose::HotSeat);
        if self.purpose == Purpose::Quick {
            return Request::Quick(Quick { game, clock, ..Quick::default() });
        }
        let bot = (self.purpose == Purpose::Bot).then(|| self.bot.clone());
        let (seat, public, position) = (self.seat.filter(|_| !hotseat), self.public, self.start());
        Request::Create(Create { game, seat, bot, hotseat, public, clock, position, rated: false })
    }

    fn row<T: PartialEq>(
        &self,
        label: &'static str,
        (all, current): (impl IntoIterator<Item = T>, T),
        (value, about): (impl ToString, &str),
        set: impl Fn(&mut Form, &T),
    ) -> Row {
        let all: Vec<T> = all.into_iter().collect();
        let place = all.iter().position(|choice| *choice == current).unwrap_or(0);
        let turns = [all.len().saturating_sub(1), 1].map(|by| {
            let mut form = self.clone();
            all.iter().cycle().nth(place + by).inspect(|choice| set(&mut form, choice));
            form
        });
        Row { label, value: value.to_string(), about: about.into(), turns: Some(turns.into()) }
    }

    /// A row whose choices are each the spec that `spec` writes.
    fn option<T: PartialEq>(
        &self,
        label: &'static str,
        choices: (impl IntoIterator<Item = T>, T),
        shown: (impl ToString, &str),
        spec: impl Fn(&T) -> String,
    ) -> Row {
        self.row(label, choices, shown, |form, choice| {
            form.spec = spec(choice).parse().unwrap_or(form.spec);
            form.position.clear();
        })
    }

    pub(crate) fn rows(&self) -> Vec<Row> {
        let text = |label, value: &str, about: &str| Row {
            label,
            value: value.into(),
            about: about.into(),
            turns: None,
        };
        let yes_or_no = |on| if on { "Yes" } else { "No" };
        if self.purpose == Purpose::Settings {
            let avatars = (Avatar::ALL.iter().map(|avatar| avatar.name), self.avatar.as_str());
            let bell = (yes_or_no(self.bell), "Ring the terminal's bell when it is your turn.");
            return vec![
                text("Name", &self.name, "What other players see. Enter changes it."),
                self.row(
                    "Avatar",
                    avatars,
                    (words::capitalised(&self.avatar), ""),
                    |form, name| {
                        form.avatar = (*name).into();
                    },
                ),
                self.row("Bell", ([false, true], self.bell), bell, |form, &on| form.bell = on),
            ];
        }
        let family = (words::family(self.spec), aim(self.spec));
        let mut rows =
            vec![
                self.option("Game", (Spec::FAMILIES, self.spec.family()), family, |f| (*f).into()),
            ];
        rows.extend(self.options());
        if self.purpose == Purpose::Bot {
            let about =
                self.bots.iter().find(|bot| bot.name == self.bot).map_or("", |bot| &bot.about);
            let names = (self.bots.iter().map(|bot| &bot.name), &self.bot);
            rows.push(
                self.row("Bot", names, (&self.bot, about), |form, &name| form.bot = name.clone()),
            );
        }
        rows.extend(self.side());
        rows.push(self.clock_row());
        if self.purpose != Purpose::Quick {
            if self.purpose == Purpose::Room {
                let public = (
                    yes_or_no(self.public),
                    "Anyone in the lobby can join or watch a public room.",
                );
                rows.push(self.row("Public", ([false, true], self.public), public, |form, &on| {
                    form.public = on
                }));
            }
            let shown = if self.position.is_empty() { "Standard" } else { &self.position };
            rows.push(text(
                "Position",
                shown,
                "Enter lets you type or paste a position to start from.",
            ));
        }
        rows
    }

    fn clock_row(&self) -> Row {
        let control = |(minutes, seconds): (u64, u64)| {
            Some(TimeControl { base_ms: minutes * 60_000, increment_ms: seconds * 1000 })
        };
        let clocks = ([None].into_iter().chain(CLOCKS.map(control)), self.clock);
        let shown = self.clock.map_or(("No clock".into(), "Take as long as you like."), |clock| {
            (words::time_control(clock), "Minutes for each side, plus seconds for each turn.")
        });
        self.row("Clock", clocks, shown, |form, &clock| form.clock = clock)
    }

    fn side(&self) -> Option<Row> {
        let name = |index: SeatIndex| words::side(self.spec, Seat::BOTH[index.index()]);
        let (label, choices, value) = match (self.purpose, self.seat) {
            (Purpose::Quick, _) => return None,
            (Purpose::HotSeat, seat) if self.position.is_empty() => {
                second_starts(self.spec)?;
                ("Starts", 2, name(seat?).to_owned())
            }
            (Purpose::HotSeat, _) => return None,
            (_, None) => ("You play", 3, "Either side".into()),
            (_, Some(seat)) => {
                let first = self.game().turn().index() == seat.index();
                (
                    "You play",
                    3,
                    format!("{}, {}", name(seat), if first { "first" } else { "second" }),
                )
            }
        };
        let seats = [Some(SeatIndex::Zero), Some(SeatIndex::One), None].into_iter().take(choices);
        Some(self.row(label, (seats, self.seat), (value, ""), |form, &seat| form.seat = seat))
    }

    fn options(&self) -> Vec<Row> {
        match self.spec {
            Spec::Caro(rules) => {
                let (size, win, rule) = (rules.size(), rules.win(), rules.line_rule());
                let about = match rule {
                    LineRule::Freestyle => "A longer line wins too.",
                    LineRule::Exact => "A longer line does not win.",
                    LineRule::Blocked => "A line with an enemy mark at both ends does not win.",
                    LineRule::BlockedExact => "Neither a blocked line nor a longer one wins.",
                };
                let spec = |win, rule| format!("caro:size={size},win={win},rule={rule}");
                let sizes = (format!("{size}×{size}"), "From tic-tac-toe to 20×20.");
                let rules = (words::capitalised(&rule.to_string()), about);
                vec![
                    self.option("Board", (caro::Rules::SIZES, size), sizes, |size| {
                        format!("caro:size={size},rule={rule}")
                    }),
                    self.option(
                        "In a row",
                        (caro::Rules::wins_on(size), win),
                        (win, "The length that wins."),
                        |&win| spec(win, rule),
                    ),
                    self.option("Rule", (LineRule::ALL, rule), rules, |&rule| spec(win, rule)),
                ]
            }
            Spec::Draughts(rules) => {
                let about = match rules {
                    draughts::Rules::Brazilian => {
                        "Polish warcaby: flying kings, and take the most."
                    }
                    draughts::Rules::International => "10×10: flying kings, and take the most.",
                    draughts::Rules::Russian => "Flying kings, and a free choice of captures.",
                    draughts::Rules::English => "Checkers: kings step, and men capture forwards.",
                };
                let shown = (words::capitalised(rules.name()), about);
                vec![self.option(
                    "Rules",
                    (draughts::Rules::ALL, rules),
                    shown,
                    ToString::to_string,
                )]
            }
            Spec::Soccer(rules) => {
                let (width, length, stuck) = (rules.width(), rules.length(), rules.stuck());
                let spec =
                    |width, length, stuck| format!("soccer:size={width}x{length},stuck={stuck}");
                let about = "Tournaments use 8×10, where a stuck ball loses.";
                let ends = (
                    words::capitalised(&stuck.to_string()),
                    "What a ball with no way out is for its kicker.",
                );
                vec![
                    self.option(
                        "Width",
                        (soccer::Rules::WIDTHS, width),
                        (width, about),
                        |&width| spec(width, length, stuck),
                    ),
                    self.option(
                        "Length",
                        (soccer::Rules::LENGTHS, length),
                        (length, about),
                        |&length| spec(width, length, stuck),
                    ),
                    self.option("Stuck", (Stuck::ALL, stuck), ends, |&stuck| {
                        spec(width, length, stuck)
                    }),
                ]
            }
            Spec::Halma(rules) => {
                let about = match rules {
                    halma::Rules::Pomppis => "A race from end to end.",
                    halma::Rules::Diamond => "Chinese checkers for two.",
                    _ => "A race from corner to corner.",
                };
                let shown = (words::halma_board(rules), about);
                vec![self.option("Board", (halma::Rules::ALL, rules), shown, ToString::to_string)]
            }
        }
    }
}

fn aim(spec: Spec) -> &'static str {
    match spec {
        Spec::Caro(_) => "Gomoku: be the first to make a line.",
        Spec::Draughts(_) => "Capture or block every enemy piece.",
        Spec::Soccer(_) => "Bounce the ball into the far goal.",
        Spec::Halma(_) => "Race your pieces across by chains of jumps.",
    }
}

/// The standard start with the other side to move, in a game that allows it.
fn second_starts(spec: Spec) -> Option<String> {
    let standard = Game::new(spec).position_text();
    let text = match standard.split_once(':') {
        Some(("W", pieces)) => format!("B:{pieces}"),
        Some((_, pieces)) => format!("W:{pieces}"),
        None => standard.replace(" x", " o"),
    };
    Game::starting_at(spec, Some(&text)).is_ok().then_some(text)
}
