//! The one list of the games, and all that follows from it.

use std::fmt;
use std::str::FromStr;

use crate::error::quoted;
use crate::position::Sealed;
use crate::{Play, Position, SpecError};

/// Each family is a variant's name and a module, which has a `FAMILY` name, `Rules` with
/// `from_options` and `Display`, and a `Board` that is a [`Position`].
macro_rules! families {
    ($($(#[$about:meta])* $variant:ident in $module:ident,)+) => {
        /// A game and its options, written `family` or `family:key=value,…`.
        ///
        /// It displays in one canonical spelling: lower case, keys in a fixed order, defaults left
        /// out.
        ///
        /// ```
        /// let spec: gridhall_games::Spec = "Caro:rule=freestyle,size=9".parse()?;
        /// assert_eq!(spec.to_string(), "caro:size=9");
        /// # Ok::<(), gridhall_games::SpecError>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Spec {
            $($(#[$about])* $variant(crate::$module::Rules),)+
        }

        /// Any of the games, played by text. A refused move leaves it as it was.
        #[derive(Clone, Debug)]
        #[expect(clippy::large_enum_variant, reason = "a kilobyte at most, and search wants it unboxed")]
        pub enum Game {
            $($(#[$about])* $variant(Play<crate::$module::Board>),)+
        }

        impl Spec {
            /// Every family's name.
            pub const FAMILIES: &[&str] = &[$(crate::$module::FAMILY),+];

            /// The name before the options.
            pub fn family(self) -> &'static str {
                match self {
                    $(Spec::$variant(_) => crate::$module::FAMILY,)+
                }
            }

            fn of_family(family: &str, options: &str) -> Option<Result<Spec, SpecError>> {
                Some(match family {
                    $(crate::$module::FAMILY => {
                        crate::$module::Rules::from_options(options).map(Spec::$variant)
                    })+
                    _ => return None,
                })
            }
        }

        impl fmt::Display for Spec {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Spec::$variant(rules) => rules.fmt(f),)+
                }
            }
        }

        $(impl From<crate::$module::Rules> for Spec {
            fn from(rules: crate::$module::Rules) -> Spec {
                Spec::$variant(rules)
            }
        })+

        $(impl Sealed for crate::$module::Board {})+

        impl Game {
            /// A game from the standard start.
            pub fn new(spec: Spec) -> Game {
                match spec {
                    $(Spec::$variant(rules) => Game::$variant(Play::new(Position::start(rules))),)+
                }
            }
        }

        /// Evaluates `$body` with `$play` bound to the concrete game inside.
        macro_rules! each_game {
            ($game:expr, $play:ident => $body:expr) => {
                match $game {
                    $(Game::$variant($play) => $body,)+
                }
            };
        }

        pub(crate) use each_game;
    };
}

families! {
    /// Caro, also called gomoku.
    Caro in caro,
    /// Draughts.
    Draughts in draughts,
    /// Paper soccer.
    Soccer in soccer,
    /// Halma and the other jump races.
    Halma in halma,
}

impl FromStr for Spec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Spec, SpecError> {
        let text = text.to_ascii_lowercase();
        let (family, options) = text.split_once(':').unwrap_or((&text, ""));
        Spec::of_family(family.trim(), options).unwrap_or_else(|| {
            let (unknown, known) = (quoted(family.trim()), Spec::FAMILIES.join(", "));
            Err(SpecError(format!("there is no game {unknown}; the games are {known}")))
        })
    }
}
