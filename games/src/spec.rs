use std::fmt;
use std::str::FromStr;

use crate::error::quoted;
use crate::{SpecError, caro, draughts, halma, soccer};

/// A game and its options, written `family` or `family:key=value,…`.
///
/// It displays in one canonical spelling: lower case, keys in a fixed order, defaults left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Spec {
    /// Caro, also called gomoku.
    Caro(caro::Rules),
    /// Draughts.
    Draughts(draughts::Rules),
    /// Paper soccer.
    Soccer(soccer::Rules),
    /// Halma and the other jump races.
    Halma(halma::Rules),
}

impl Spec {
    /// Every family's name.
    pub const FAMILIES: &[&str] = &[caro::FAMILY, draughts::FAMILY, soccer::FAMILY, halma::FAMILY];

    /// The name before the options.
    pub fn family(self) -> &'static str {
        match self {
            Spec::Caro(_) => caro::FAMILY,
            Spec::Draughts(_) => draughts::FAMILY,
            Spec::Soccer(_) => soccer::FAMILY,
            Spec::Halma(_) => halma::FAMILY,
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
            draughts::FAMILY => draughts::Rules::from_options(options).map(Spec::Draughts),
            soccer::FAMILY => soccer::Rules::from_options(options).map(Spec::Soccer),
            halma::FAMILY => halma::Rules::from_options(options).map(Spec::Halma),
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
            Spec::Draughts(rules) => rules.fmt(f),
            Spec::Soccer(rules) => rules.fmt(f),
            Spec::Halma(rules) => rules.fmt(f),
        }
    }
}

impl From<caro::Rules> for Spec {
    fn from(rules: caro::Rules) -> Spec {
        Spec::Caro(rules)
    }
}

impl From<draughts::Rules> for Spec {
    fn from(rules: draughts::Rules) -> Spec {
        Spec::Draughts(rules)
    }
}

impl From<soccer::Rules> for Spec {
    fn from(rules: soccer::Rules) -> Spec {
        Spec::Soccer(rules)
    }
}

impl From<halma::Rules> for Spec {
    fn from(rules: halma::Rules) -> Spec {
        Spec::Halma(rules)
    }
}
