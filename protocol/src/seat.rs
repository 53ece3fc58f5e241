use std::borrow::Cow;

use gridhall_games::Seat;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// A seat's number on the wire: 0, which moves first from the standard start, or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub enum SeatIndex {
    /// Seat 0.
    Zero,
    /// Seat 1.
    One,
}

impl SeatIndex {
    /// Both seats, in order.
    pub const BOTH: [SeatIndex; 2] = [SeatIndex::Zero, SeatIndex::One];

    /// 0 or 1, to index a pair with.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl From<Seat> for SeatIndex {
    fn from(seat: Seat) -> SeatIndex {
        SeatIndex::BOTH[seat.index()]
    }
}

impl From<SeatIndex> for Seat {
    fn from(seat: SeatIndex) -> Seat {
        Seat::BOTH[seat.index()]
    }
}

impl TryFrom<u64> for SeatIndex {
    type Error = &'static str;

    fn try_from(number: u64) -> Result<SeatIndex, Self::Error> {
        match number {
            0 => Ok(SeatIndex::Zero),
            1 => Ok(SeatIndex::One),
            _ => Err("a seat is 0 or 1"),
        }
    }
}

impl From<SeatIndex> for u64 {
    fn from(seat: SeatIndex) -> u64 {
        seat as u64
    }
}

impl JsonSchema for SeatIndex {
    fn schema_name() -> Cow<'static, str> {
        "Seat".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "Seat 0 moves first from the standard start.",
            "enum": [0, 1],
        })
    }
}
