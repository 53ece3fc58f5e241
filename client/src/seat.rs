//! Converting between the rules' seat and the protocol's.

use gridhall_games::Seat;
use gridhall_protocol::SeatIndex;

/// The seat that a message names.
pub fn seat_from_wire(seat: SeatIndex) -> Seat {
    Seat::BOTH[seat.index()]
}

/// A seat as messages name it.
pub(crate) fn seat_to_wire(seat: Seat) -> SeatIndex {
    SeatIndex::BOTH[seat.index()]
}
