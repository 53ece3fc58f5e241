use std::fmt;

use derive_new::new;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The secret that opens an account.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Password(pub String);

/// Hides the secret, so that no log can show it.
impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Password(..)")
    }
}

/// The fields of `register` and `login`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, new)]
#[non_exhaustive]
pub struct Credentials {
    /// 2 to 24 letters, digits, `_`, `-` or `.`. Its case does not matter.
    pub username: String,
    /// 8 to 256 characters.
    pub password: Password,
}
