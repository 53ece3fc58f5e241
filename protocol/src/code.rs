use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Digits and capitals without the look-alikes 0, O, 1, I and L.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const LENGTH: usize = 6;

/// A room's code. Case, spaces and dashes in a typed one don't matter.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RoomCode([u8; LENGTH]);

/// Text that is not a room code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room code is six letters and digits, with no 0, O, 1, I or L")]
#[non_exhaustive]
pub struct BadRoomCode;

impl RoomCode {
    /// The code that these random bits choose.
    #[doc(hidden)]
    pub fn from_random(mut bits: u64) -> RoomCode {
        let base = ALPHABET.len() as u64;
        RoomCode(std::array::from_fn(|_| {
            let symbol = ALPHABET[(bits % base) as usize];
            bits /= base;
            symbol
        }))
    }

    /// The canonical spelling.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("the alphabet is ASCII")
    }
}

impl FromStr for RoomCode {
    type Err = BadRoomCode;

    fn from_str(text: &str) -> Result<RoomCode, BadRoomCode> {
        let is_dash = |symbol| matches!(symbol, '-' | '\u{2010}'..='\u{2015}');
        let mut symbols = text.chars().filter(|&s| !s.is_whitespace() && !is_dash(s));
        let mut code = [0; LENGTH];
        for slot in &mut code {
            let symbol = symbols.next().and_then(|s| u8::try_from(s.to_ascii_uppercase()).ok());
            *slot = symbol.filter(|symbol| ALPHABET.contains(symbol)).ok_or(BadRoomCode)?;
        }
        symbols.next().map_or(Ok(RoomCode(code)), |_| Err(BadRoomCode))
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for RoomCode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for RoomCode {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl JsonSchema for RoomCode {
    fn schema_name() -> Cow<'static, str> {
        "RoomCode".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "Six characters. Case, spaces and dashes in a typed code don't matter.",
            "type": "string",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_code_may_have_any_case_spaces_and_dashes() {
        for typed in ["K7MQ2X", " k7m q2x ", "k7m-Q2x", "K7M\u{2013}Q2X"] {
            assert_eq!(typed.parse::<RoomCode>().unwrap().as_str(), "K7MQ2X");
        }
    }

    #[test]
    fn look_alikes_and_other_lengths_are_no_codes() {
        for typed in ["", "K7MQ2", "K7MQ2XX", "K7MQ20", "K7MQ2l", "K7MQ2\u{141}"] {
            assert_eq!(typed.parse::<RoomCode>(), Err(BadRoomCode), "{typed}");
        }
    }
}
