//! An entry of My games: a room or a challenge.

use std::time::{Duration, Instant};

use gridhall_games::{Game, Seat};
use gridhall_protocol::{Challenged, MyRoom, OfferKind, Player, RoomCode, Status, Uuid};

use crate::games::ui;
use crate::labels;
use crate::language::t;

/// A challenge that stands, ours or to us.
pub(crate) struct OpenChallenge {
    pub(crate) details: Challenged,
    pub(crate) is_ours: bool,
    pub(crate) received: Instant,
}

#[derive(Clone, Copy)]
pub(crate) enum Card<'a> {
    /// With when the server described it.
    Room(&'a MyRoom, Instant),
    Challenge(&'a OpenChallenge),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CardId {
    Room(RoomCode),
    Challenge(Uuid),
}

pub(crate) fn opponent(room: &MyRoom) -> Option<&Player> {
    room.players[1 - room.seat.index()].as_ref()
}

pub(crate) fn describe(room: &MyRoom) -> String {
    let opponent = opponent(room).map(|it| it.name.as_str());
    labels::in_tournament(
        labels::own_game(&room.game, opponent, room.hotseat),
        room.tournament.as_ref(),
    )
}

fn offer_to_us(room: &MyRoom) -> Option<OfferKind> {
    room.offer.filter(|offer| offer.seat != room.seat).map(|offer| offer.what)
}

/// Whether a person waits for our move or our answer there.
pub(crate) fn waits_for_us(room: &MyRoom) -> bool {
    !room.solo && (room.your_turn || offer_to_us(room).is_some())
}

impl<'a> Card<'a> {
    pub(crate) fn id(self) -> CardId {
        match self {
            Card::Room(room, _) => CardId::Room(room.code),
            Card::Challenge(it) => CardId::Challenge(it.details.challenge_id),
        }
    }

    /// The position, and the side to draw at the bottom.
    pub(crate) fn board(self) -> Option<(Game, Seat)> {
        let (spec, position, seat) = match self {
            Card::Room(room, _) => (&room.game, Some(room.position.as_str()), room.seat.into()),
            Card::Challenge(it) => (&it.details.game, None, Seat::First),
        };
        Some((Game::starting_at(spec.parse().ok()?, position).ok()?, seat))
    }

    /// The other player, or what stands in their place.
    pub(crate) fn who(self) -> Result<&'a Player, &'static str> {
        match self {
            Card::Room(room, _) if room.hotseat => Err(t!("At one keyboard")),
            Card::Room(room, _) => opponent(room).ok_or(t!("Waiting room")),
            Card::Challenge(it) => Ok(if it.is_ours { &it.details.to } else { &it.details.from }),
        }
    }

    pub(crate) fn waits_for_us(self) -> bool {
        match self {
            Card::Room(room, _) => waits_for_us(room),
            Card::Challenge(it) => !it.is_ours,
        }
    }

    /// Of a tournament's game.
    pub(crate) fn round(self) -> Option<usize> {
        let Card::Room(room, _) = self else { return None };
        room.tournament.as_ref().filter(|game| !game.arena).map(|game| game.round)
    }

    /// How it stands, in a few words.
    pub(crate) fn state(self) -> &'static str {
        let room = match self {
            Card::Challenge(it) => {
                return if it.is_ours { t!("Challenged") } else { t!("Invites you") };
            }
            Card::Room(room, _) => room,
        };
        match (&room.result, offer_to_us(room), room.status) {
            (Some(result), ..) => labels::outcome(result, room.seat),
            (.., Status::Waiting) => t!("Closes in"),
            (_, Some(OfferKind::Draw), _) => t!("Draw offer"),
            (_, Some(OfferKind::Takeback), _) => t!("Takeback?"),
            _ if room.solo => t!("Unfinished"),
            _ if room.your_turn => t!("Your turn"),
            _ => t!("Their turn"),
        }
    }

    /// Of the side to move, or until the room or the challenge lapses.
    pub(crate) fn time_left(self, now: Instant) -> Option<Duration> {
        let (ms, since) = match self {
            Card::Room(room, since) => (room.left_ms.or(room.expires_in_ms)?, since),
            Card::Challenge(it) => (it.details.timeout_ms, it.received),
        };
        Some(Duration::from_millis(ms).saturating_sub(now - since))
    }

    /// Our side, in a game whose players choose it.
    fn side(self) -> Option<String> {
        let (game, seat) = self.board()?;
        match ui(&game).role(seat) {
            Some(_) => Some(t!(" · no colour yet").into()),
            None => ui(&game).chosen_side(seat).map(|side| t!(" · you have {side}", side)),
        }
    }

    /// What the card has no room for.
    pub(crate) fn about(&self) -> String {
        match self {
            Card::Room(room, _) => {
                let mut settings = labels::settings(&room.game, room.clock, room.rated);
                settings.extend(self.side().filter(|_| !room.hotseat));
                match &room.tournament {
                    Some(game) => format!("{} · {settings}", labels::tournament::game(game)),
                    None => t!("{settings} · room {code}", settings, code = room.code),
                }
            }
            Card::Challenge(OpenChallenge { details, is_ours, .. }) => {
                let settings = labels::settings(&details.game, details.clock, details.rated);
                match is_ours {
                    true => t!(
                        "Your challenge to {name}: {settings}",
                        name = &details.to.name,
                        settings
                    ),
                    false => t!(
                        "A challenge from {name}: {settings}",
                        name = &details.from.name,
                        settings
                    ),
                }
            }
        }
    }
}
