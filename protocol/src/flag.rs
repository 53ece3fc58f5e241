use serde::{Deserialize, Deserializer};

/// Reads an optional flag, which a script may well write as null.
pub(crate) fn null_is_false<'de, D: Deserializer<'de>>(flag: D) -> Result<bool, D::Error> {
    Option::deserialize(flag).map(Option::unwrap_or_default)
}
