//! A form as rows of choices.

use gridhall_games::{Game, Seat, Spec};
use gridhall_languages::Language;
use gridhall_protocol::{SeatIndex, TimeControl};

use super::action::PromptKind;
use super::form::{Form, FormKind, second_starts};
use super::ladder::bot_label;
use crate::games::{Setting, families, ui};
use crate::labels;
use crate::language::{self, t, translated};
use crate::profile::human_avatars;

/// Minutes, and seconds a turn.
const CLOCKS: [(u64, u64); 10] =
    [(1, 0), (2, 1), (3, 0), (3, 2), (5, 0), (5, 3), (10, 0), (10, 5), (15, 10), (30, 0)];

/// For each move.
const DAYS: [u64; 6] = [1, 2, 3, 5, 7, 14];

pub(crate) struct Row {
    pub(crate) label: &'static str,
    pub(crate) value: String,
    pub(crate) about: String,
    /// The form after the choice before this one, and after the next. `None` for typed text.
    pub(crate) adjacent: Option<Box<[Form; 2]>>,
    /// What asks for its text.
    pub(crate) prompt: Option<PromptKind>,
}

pub(super) fn text_row(label: &'static str, value: &str, about: &str, prompt: PromptKind) -> Row {
    Row { label, value: value.into(), about: about.into(), adjacent: None, prompt: Some(prompt) }
}

pub(super) fn yes_or_no(on: bool) -> &'static str {
    if on { t!("Yes") } else { t!("No") }
}

impl Form {
    pub(super) fn row<T: PartialEq>(
        &self,
        label: &'static str,
        (all, current): (impl IntoIterator<Item = T>, T),
        (value, about): (impl ToString, &str),
        set: impl Fn(&mut Form, &T),
    ) -> Row {
        let all: Vec<T> = all.into_iter().collect();
        let place = all.iter().position(|choice| *choice == current).unwrap_or(0);
        let adjacent = [all.len().saturating_sub(1), 1].map(|by| {
            let mut form = self.clone();
            all.iter().cycle().nth(place + by).inspect(|choice| set(&mut form, choice));
            form
        });
        Row {
            label,
            value: value.to_string(),
            about: about.into(),
            adjacent: Some(adjacent.into()),
            prompt: None,
        }
    }

    pub(crate) fn rows(&self) -> Vec<Row> {
        if self.kind == FormKind::Tournament {
            return self.tournament_rows();
        }
        if self.kind == FormKind::Settings {
            let avatars = (human_avatars(), self.avatar.as_str());
            let name = match self.has_account {
                true => t!("Your name as a guest. Here you go by your username."),
                false => t!("What other players see. Enter changes it."),
            };
            let bell = (yes_or_no(self.bell), t!("Ring the terminal's bell when it is your turn."));
            let languages = [None].into_iter().chain(Language::ALL.map(Some));
            let language = (
                self.language.map_or(t!("Automatic"), Language::name),
                t!("A terminal without UTF-8 stays in English."),
            );
            let avatar =
                language::current().keyed(&format!("avatar.{}", self.avatar)).unwrap_or_default();
            return vec![
                text_row(t!("Name"), &self.name, name, PromptKind::Name),
                self.row(t!("Avatar"), avatars, (avatar, ""), |form, name| {
                    form.avatar = (*name).into();
                }),
                self.row(t!("Bell"), ([false, true], self.bell), bell, |form, &on| form.bell = on),
                self.row(t!("Language"), (languages, self.language), language, |form, &it| {
                    form.language = it
                }),
            ];
        }
        let mut rows = self.game_rows();
        if self.kind.is_for_training() {
            return rows;
        }
        if self.kind == FormKind::Bot {
            let about =
                self.bots.iter().find(|bot| bot.name == self.bot).map_or("", |bot| &bot.about);
            let names = (self.bots.iter().map(|bot| &bot.name), &self.bot);
            rows.push(self.row(
                t!("Bot"),
                names,
                (bot_label(&self.bot), &translated(about)),
                |form, &name| form.bot = name.clone(),
            ));
        }
        rows.extend(self.side());
        rows.push(self.clock_row());
        if matches!(self.kind, FormKind::Quick | FormKind::Room | FormKind::Challenge) {
            rows.push(self.rated_row());
        }
        if matches!(self.kind, FormKind::Room | FormKind::Challenge) {
            let public = (
                yes_or_no(self.public),
                match self.public {
                    true => {
                        t!("The lobby lists it, for anyone to join or watch. Your profile shows \
                             it too.")
                    }
                    false => {
                        t!("Anyone with the code can still watch. A rated game shows on your \
                             profile.")
                    }
                },
            );
            rows.push(self.row(
                t!("In lobby"),
                ([false, true], self.public),
                public,
                |form, &on| form.public = on,
            ));
        }
        if !matches!(self.kind, FormKind::Quick | FormKind::Challenge) && !self.is_rated() {
            let shown = if self.position.is_empty() { t!("Standard") } else { &self.position };
            rows.push(text_row(
                t!("Position"),
                shown,
                t!("Enter lets you type or paste a position to start from."),
                PromptKind::Position,
            ));
        }
        rows
    }

    /// The game, and its options.
    pub(super) fn game_rows(&self) -> Vec<Row> {
        let (game, all) = (Game::new(self.spec), families());
        let chosen = all.iter().find(|it| it.family() == self.spec.family()).unwrap_or(&self.spec);
        let shown = (ui(&game).name(), ui(&game).aim());
        let family = Setting::new(t!("Game"), (&all, chosen), shown, Spec::to_string);
        let settings = [family].into_iter().chain(ui(&game).settings());
        let opening = ui(&Game::new(self.played_spec())).opening_setting().map(|setting| {
            self.setting_row(setting, |form| {
                form.free_opening = ui(&Game::new(form.spec)).competitive().is_some();
            })
        });
        settings.map(|setting| self.setting_row(setting, |_| {})).chain(opening).collect()
    }

    /// `then` is applied to the form that each choice makes.
    fn setting_row(&self, setting: Setting, then: impl Fn(&mut Form)) -> Row {
        let Setting { label, value, about, specs, chosen } = setting;
        self.row(label, (0..specs.len(), chosen), (value, about), |form, &choice| {
            form.spec = specs[choice].parse().unwrap_or(form.spec);
            form.position.clear();
            then(form);
        })
    }

    pub(super) fn rated_row(&self) -> Row {
        let bar = self.why_unrated();
        let about = bar.unwrap_or(match self.kind {
            FormKind::Tournament => t!("Its games change ratings. Guests and bots cannot enter."),
            _ => {
                t!("Once both have moved, it changes your rating. No takebacks. Your profile shows it.")
            }
        });
        let choices = [false, true].into_iter().filter(|_| bar.is_none());
        let shown = (yes_or_no(self.is_rated()), about);
        self.row(t!("Rated"), (choices, self.rated), shown, |form, &on| form.rated = on)
    }

    pub(super) fn clock_row(&self) -> Row {
        let control = |(minutes, seconds): (u64, u64)| {
            Some(TimeControl::new(minutes * 60_000, seconds * 1000))
        };
        let days = DAYS.map(|days| Some(TimeControl::per_move(days * 86_400_000)));
        let days = days.into_iter().filter(|_| !self.kind.is_solo());
        let clocks = ([None].into_iter().chain(CLOCKS.map(control)).chain(days), self.clock);
        let about = match self.clock.map(|clock| clock.per_move_ms) {
            None if self.kind.is_solo() => t!("Take as long as you like."),
            None => t!("Take as long as you like. To the left are games over days."),
            Some(None) => t!("Minutes for each side, plus seconds for each turn."),
            Some(Some(_)) => {
                t!("That long for each turn. You need not be online at the same time.")
            }
        };
        let shown = (self.clock.map_or(t!("No clock").into(), labels::time_control), about);
        self.row(t!("Clock"), clocks, shown, |form, &clock| form.clock = clock)
    }

    fn side(&self) -> Option<Row> {
        let game = self.game();
        let name = |index: SeatIndex| labels::seat(&game, Seat::from(index));
        let role = self.seat.and_then(|seat| ui(&game).role(seat.into()));
        let about = role.map(|role| t!("You {task}.", task = role.task)).unwrap_or_default();
        let (label, choices, value) = match (self.kind, self.seat) {
            (FormKind::Quick, _) => return None,
            (FormKind::HotSeat, seat) if self.position.is_empty() => {
                second_starts(self.spec)?;
                (t!("Starts"), 2, name(seat?).to_owned())
            }
            (FormKind::HotSeat, _) => return None,
            (_, None) => (t!("You play"), 3, t!("Either side").into()),
            (_, Some(seat)) => {
                let first = game.turn() == Seat::from(seat);
                (
                    t!("You play"),
                    3,
                    format!("{}, {}", name(seat), if first { t!("first") } else { t!("second") }),
                )
            }
        };
        let seats = [Some(SeatIndex::Zero), Some(SeatIndex::One), None].into_iter().take(choices);
        Some(self.row(label, (seats, self.seat), (value, &about), |form, &seat| form.seat = seat))
    }
}
