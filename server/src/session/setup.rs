//! Checking the settings of `create` and `quick`.

use gridhall_bots::Bot;
use gridhall_games::{Game, PerSeat, Seat, Spec};
use gridhall_protocol::{Avatar, Create, ErrorCode, Player, Quick, Refusal, TimeControl};
use uuid::Uuid;

use crate::lobby::Terms;
use crate::room::{Kind, Person, Setup, seat_from_wire};
use crate::rooms::new_game;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

fn bad_game(cause: impl ToString) -> Refusal {
    Refusal::new(ErrorCode::BadGame, cause.to_string())
}

pub(super) fn spec(text: &str) -> Result<Spec, Refusal> {
    text.parse().map_err(bad_game)
}

pub(super) fn terms(quick: &Quick) -> Result<Terms, Refusal> {
    let game = spec(&quick.game)?.to_string();
    check_clock_and_rating(quick.clock, quick.rated)?;
    Ok(Terms { game, clock: quick.clock })
}

pub(super) fn setup(create: &Create, creator: &Player) -> Result<Setup, Refusal> {
    let spec = spec(&create.game)?;
    let game = Game::starting_at(spec, create.position.as_deref()).map_err(bad_game)?;
    check_clock_and_rating(create.clock, create.rated)?;
    let opponent = match (&create.bot, create.hotseat) {
        (Some(_), true) => {
            return Err(Refusal::new(ErrorCode::BadMessage, "choose `bot` or `hotseat`, not both"));
        }
        (Some(name), false) => Some(Person {
            id: Uuid::new_v4(),
            name: Bot::named(name, spec).map_err(bad_game)?.name().into(),
            avatar: Avatar::ROBOT.name.into(),
            kind: Kind::HouseBot,
        }),
        (None, hotseat) => hotseat.then(|| creator.into()),
    };
    let seat = create.seat.map_or_else(|| Seat::BOTH[rand::random_range(0..2)], seat_from_wire);
    let mut seats = PerSeat([None, None]);
    (seats[seat], seats[!seat]) = (Some(creator.into()), opponent);
    Ok(Setup {
        spec: spec.to_string(),
        start: game.start_text(),
        clock_ms: create.clock.map(|clock| (clock.base_ms, clock.increment_ms)),
        public: create.public,
        matched: false,
        seats: seats.0,
        game: new_game(),
    })
}

fn check_clock_and_rating(clock: Option<TimeControl>, rated: bool) -> Result<(), Refusal> {
    let (error, message) = match clock {
        _ if rated => (ErrorCode::NotAllowed, "this server keeps no ratings"),
        Some(clock) if !(1000..=30 * DAY_MS).contains(&clock.base_ms) => {
            (ErrorCode::BadMessage, "a clock's `base_ms` is from 1 second to 30 days")
        }
        Some(clock) if clock.increment_ms > DAY_MS => {
            (ErrorCode::BadMessage, "a clock's `increment_ms` is at most a day")
        }
        _ => return Ok(()),
    };
    Err(Refusal::new(error, message))
}
