//! Conversions between a room's own small types and the wire's.

use gridhall_games::Seat;
use gridhall_protocol::{OfferKind, Player, PlayerId, SeatIndex};

use super::event::{Kind, Person, Proposal};

pub(super) fn seat_to_wire(seat: Seat) -> SeatIndex {
    SeatIndex::BOTH[seat.index()]
}

pub(crate) fn seat_from_wire(seat: SeatIndex) -> Seat {
    Seat::BOTH[seat.index()]
}

impl From<&Player> for Person {
    fn from(player: &Player) -> Person {
        let kind = if player.bot { Kind::Engine } else { Kind::Human };
        Person { id: player.id.0, name: player.name.clone(), avatar: player.avatar.clone(), kind }
    }
}

impl From<&Person> for Player {
    fn from(person: &Person) -> Player {
        let (name, avatar) = (person.name.clone(), person.avatar.clone());
        Player { id: PlayerId(person.id), name, avatar, bot: person.kind != Kind::Human }
    }
}

impl From<OfferKind> for Proposal {
    fn from(what: OfferKind) -> Proposal {
        match what {
            OfferKind::Draw => Proposal::Draw,
            OfferKind::Takeback => Proposal::Takeback,
            OfferKind::Rematch => Proposal::Rematch,
        }
    }
}

impl From<Proposal> for OfferKind {
    fn from(what: Proposal) -> OfferKind {
        match what {
            Proposal::Draw => OfferKind::Draw,
            Proposal::Takeback => OfferKind::Takeback,
            Proposal::Rematch => OfferKind::Rematch,
        }
    }
}
