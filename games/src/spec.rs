use std::fmt;
use std::str::FromStr;

use crate::error::quoted;
use crate::{SpecError, caro};

/// A game and its options, written `family` or `family:key=value,…`.
///
/// It displays in one canonical spelling: lower case, keys in a fixed order, defaults left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spec {
    /// Caro, also called gomoku.
    Caro(caro::Rules),
}

impl Spec {
    /// Every family's name.
    pub const FAMILIES: [&str; 1] = [caro::FAMILY];

    /// The name before the options.
    pub fn family(self) -> &'static str {
        match self {
            Spec::Caro(_) => caro::FAMILY,
        }
    }
}

impl FromStr for Spec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Spec, SpecError> {
        let text = text.to_ascii_lowercase();
        let (family, options) = text.split_once(':').unwrap_or((&text, ""));
        match family.trim() {
            caro::FAMILY => caro::Rules::from_options(options).map(Spec::Caro),
            unknown => Err(SpecError(format!(
                "there is no game {}; the games are {}",
                quoted(unknown),
                Spec::FAMILIES.join(", ")
            ))),
        }
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Spec::Caro(rules) => rules.fmt(f),
        }
    }
}

impl From<caro::Rules> for Spec {
    fn from(rules: caro::Rules) -> Spec {
        Spec::Caro(rules)
    }
}
