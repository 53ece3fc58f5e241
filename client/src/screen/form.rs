//! The set-up of a game, and the player's own settings.

use gridhall_games::{Game, Spec};
use gridhall_languages::Language;
use gridhall_protocol::{
    BotInfo, Challenge, Create, Player, Quick, Request, SeatIndex, TimeControl,
};

use super::action::PromptKind;
use super::tournament::TournamentSetUp;
use crate::games::{families, ui};
use crate::labels;
use crate::language::t;
use crate::profile::SavedProfile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FormKind {
    Bot,
    HotSeat,
    /// A room on our own server, which is then opened to the network.
    Invite,
    Room,
    Quick,
    Challenge,
    Tournament,
    Settings,
    Analysis,
    Editor,
    Puzzles,
}

impl FormKind {
    /// Whether it only chooses a game, and begins none.
    pub(crate) fn is_for_training(self) -> bool {
        matches!(self, FormKind::Analysis | FormKind::Editor | FormKind::Puzzles)
    }

    pub(super) fn is_solo(self) -> bool {
        matches!(self, FormKind::Bot | FormKind::HotSeat)
    }
}

#[derive(Clone)]
pub(crate) struct Form {
    pub(crate) kind: FormKind,
    /// What the player chose. [`Form::played_spec`] may add an opening.
    pub(crate) spec: Spec,
    /// Whether the player chose a free opening where another would be preselected.
    pub(crate) free_opening: bool,
    pub(crate) position: String,
    pub(crate) bots: Vec<BotInfo>,
    pub(crate) bot: String,
    pub(crate) clock: Option<TimeControl>,
    /// Ours; in hot seat, the one that starts.
    pub(crate) seat: Option<SeatIndex>,
    pub(super) public: bool,
    /// What the player chose. It applies only where the game can be rated.
    pub(crate) rated: bool,
    pub(crate) has_account: bool,
    /// Whom a challenge is for.
    pub(crate) opponent: Option<Player>,
    /// Whether they are challenged by username, which waits until they are online.
    pub(crate) by_username: bool,
    pub(crate) tournament: TournamentSetUp,
    pub(crate) name: String,
    pub(crate) avatar: String,
    pub(crate) bell: bool,
    /// `None` is the system's.
    pub(crate) language: Option<Language>,
}

impl Form {
    pub(crate) fn new(kind: FormKind, saved: &SavedProfile, has_account: bool) -> Form {
        Form {
            kind,
            spec: saved.game.parse().unwrap_or_else(|_| families()[0]),
            free_opening: saved.free_opening,
            position: String::new(),
            bots: Vec::new(),
            bot: if saved.bot.is_empty() { "easy".into() } else { saved.bot.clone() },
            clock: saved.clock.filter(|clock| clock.per_move_ms.is_none() || !kind.is_solo()),
            seat: kind.is_solo().then_some(SeatIndex::Zero),
            public: false,
            rated: saved.rated,
            has_account,
            opponent: None,
            by_username: false,
            tournament: TournamentSetUp::default(),
            name: saved.name.clone(),
            avatar: saved.avatar.clone(),
            bell: saved.bell,
            language: saved.chosen_language(),
        }
    }

    /// With the position that `game` has reached, and the side that is to move there.
    pub(crate) fn starting_from(self, game: &Game) -> Form {
        let (spec, seat) = (game.spec(), Some(SeatIndex::from(game.turn())));
        let position =
            Some(game.position_text()).filter(|text| *text != Game::new(spec).position_text());
        Form { spec, seat, position: position.unwrap_or_default(), ..self }
    }

    pub(crate) fn title(&self) -> String {
        if let Some(opponent) = &self.opponent {
            return t!("Challenge {name}", name = labels::player(opponent));
        }
        let title = match self.kind {
            FormKind::Bot => t!("Play a bot"),
            FormKind::HotSeat => t!("Two at one keyboard"),
            FormKind::Invite => t!("Invite a friend"),
            FormKind::Room => t!("Create a room"),
            FormKind::Quick => t!("Quick match"),
            FormKind::Challenge => t!("Challenge"),
            FormKind::Tournament => t!("Create a tournament"),
            FormKind::Settings => t!("Name and avatar"),
            FormKind::Analysis => t!("Analysis board"),
            FormKind::Editor => t!("Set up a position"),
            FormKind::Puzzles => t!("Puzzles"),
        };
        title.into()
    }

    /// What a row that is typed holds.
    pub(crate) fn text(&self, kind: PromptKind) -> String {
        match kind {
            PromptKind::Name => self.name.clone(),
            PromptKind::TournamentName => self.tournament.name.clone(),
            PromptKind::Start => self.tournament.start_text().unwrap_or_default(),
            PromptKind::Season => self.tournament.season.clone(),
            _ => self.position.clone(),
        }
    }

    pub(crate) fn is_competitive(&self) -> bool {
        self.kind == FormKind::Tournament || self.is_rated()
    }

    /// The spec with any opening that is preselected.
    pub(super) fn played_spec(&self) -> Spec {
        let preselects = self.is_competitive() && !self.free_opening;
        ui(&Game::new(self.spec)).competitive().filter(|_| preselects).unwrap_or(self.spec)
    }

    /// The game as it would begin.
    pub(crate) fn game(&self) -> Game {
        let (spec, start) = (self.played_spec(), self.start());
        Game::starting_at(spec, start.as_deref()).unwrap_or_else(|_| Game::new(spec))
    }

    fn start(&self) -> Option<String> {
        match self.position.as_str() {
            "" if self.kind == FormKind::HotSeat && self.seat == Some(SeatIndex::One) => {
                second_starts(self.spec)
            }
            "" => None,
            text => Some(text.into()),
        }
    }

    pub(crate) fn request(&self) -> Request {
        if self.kind == FormKind::Tournament {
            return self.tournament_request();
        }
        let (game, clock, hotseat) =
            (self.played_spec().to_string(), self.clock, self.kind == FormKind::HotSeat);
        let (seat, public, rated) = (self.seat.filter(|_| !hotseat), self.public, self.is_rated());
        if self.kind == FormKind::Quick {
            return Request::Quick(
                Quick::builder().game(game).maybe_clock(clock).rated(rated).build(),
            );
        }
        if let Some(opponent) = &self.opponent {
            return Request::Challenge(
                Challenge::builder()
                    .maybe_player((!self.by_username).then_some(opponent.id))
                    .maybe_username(self.by_username.then(|| opponent.name.clone()))
                    .game(game)
                    .maybe_seat(seat)
                    .maybe_clock(clock)
                    .rated(rated)
                    .public(public)
                    .build(),
            );
        }
        let bot = (self.kind == FormKind::Bot).then(|| self.bot.clone());
        let position = self.start();
        Request::Create(
            Create::builder()
                .game(game)
                .maybe_seat(seat)
                .maybe_bot(bot)
                .hotseat(hotseat)
                .public(public)
                .maybe_clock(clock)
                .maybe_position(position)
                .rated(rated)
                .build(),
        )
    }

    /// Why the game cannot be rated, if it cannot.
    pub(super) fn why_unrated(&self) -> Option<&'static str> {
        match self.kind {
            FormKind::Bot | FormKind::HotSeat | FormKind::Invite | FormKind::Settings => Some(""),
            kind if kind.is_for_training() => Some(""),
            _ if !self.has_account => {
                Some(t!("To play rated games, register under Account in the menu."))
            }
            _ if self.opponent.as_ref().is_some_and(|player| !player.registered) => {
                Some(t!("They have no account, so the game cannot be rated."))
            }
            _ if self.opponent.as_ref().is_some_and(|player| player.owner().is_some()) => {
                Some(t!("A game against a bot is not rated."))
            }
            _ if self.tournament.is_over_the_board() => {
                Some(t!("Games over the board are not rated."))
            }
            _ if !self.position.is_empty() => Some(t!("A rated game has the standard start.")),
            _ => None,
        }
    }

    pub(super) fn is_rated(&self) -> bool {
        self.rated && self.why_unrated().is_none()
    }
}

/// The standard start with the other side to move, in a game that allows it.
pub(super) fn second_starts(spec: Spec) -> Option<String> {
    let standard = Game::new(spec);
    let text = ui(&standard).second_to_move(&standard.position_text());
    let game = Game::starting_at(spec, Some(&text));
    game.is_ok_and(|game| game.turn() != standard.turn()).then_some(text)
}
