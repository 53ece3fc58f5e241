//! The `key=value,…` part of a spec, read and written the same way for every game.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use crate::SpecError;
use crate::error::quoted;

/// The options that a spec gives, each key known and given once.
pub(crate) struct Options<'a> {
    family: &'static str,
    pairs: Vec<(&'a str, &'a str)>,
}

impl<'a> Options<'a> {
    pub(crate) fn parse(
        family: &'static str,
        keys: &[&str],
        text: &'a str,
    ) -> Result<Self, SpecError> {
        let mut options = Options { family, pairs: Vec::new() };
        for pair in text.split(',').filter(|pair| !pair.trim().is_empty()) {
            let valid = || if keys.is_empty() { "none".into() } else { keys.join(", ") };
            let Some((key, value)) = pair.split_once('=') else {
                let (pair, keys) = (quoted(pair), valid());
                return Err(SpecError(format!("{pair} is not key=value; {family} has {keys}")));
            };
            let key = key.trim();
            if !keys.contains(&key) {
                let (key, keys) = (quoted(key), valid());
                return Err(SpecError(format!("{family} has no option {key}; it has {keys}")));
            }
            if options.get(key).is_some() {
                return Err(SpecError(format!("{key} is given twice")));
            }
            options.pairs.push((key, value.trim()));
        }
        Ok(options)
    }

    pub(crate) fn get(&self, key: &str) -> Option<&'a str> {
        self.pairs.iter().find(|(given, _)| *given == key).map(|&(_, value)| value)
    }

    /// The one of `choices` that displays as the value of `key`; the first by default.
    pub(crate) fn choice<T: Copy + Display>(
        &self,
        key: &str,
        choices: &[T],
    ) -> Result<T, SpecError> {
        self.named(key, choices, |choice| choice.to_string())
    }

    /// The one of `choices` whose `name` is the value of `key`; the first by default.
    pub(crate) fn named<T: Copy, N: Into<String>>(
        &self,
        key: &str,
        choices: &[T],
        name: impl Fn(T) -> N,
    ) -> Result<T, SpecError> {
        let Some(value) = self.get(key) else { return Ok(choices[0]) };
        let names: Vec<String> = choices.iter().map(|&choice| name(choice).into()).collect();
        let found = names.iter().position(|name| name == value);
        found.map(|index| choices[index]).ok_or_else(|| self.refuse(key, &names.join(", ")))
    }

    pub(crate) fn number(
        &self,
        key: &str,
        range: RangeInclusive<u8>,
        default: u8,
    ) -> Result<u8, SpecError> {
        let Some(value) = self.get(key) else { return Ok(default) };
        let number = value.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| self.refuse(key, &format!("{} to {}", range.start(), range.end())))
    }

    /// The error for a value of `key` that is not among `valid`.
    pub(crate) fn refuse(&self, key: &str, valid: &str) -> SpecError {
        let value = quoted(self.get(key).unwrap_or_default());
        SpecError(format!("{} has no {key} {value}; the choices are {valid}", self.family))
    }
}

/// Writes a canonical spec: the family, then each `(key, value, is_default)` that is not a default.
pub(crate) fn write_spec(
    f: &mut fmt::Formatter<'_>,
    family: &str,
    options: &[(&str, &dyn Display, bool)],
) -> fmt::Result {
    f.write_str(family)?;
    let chosen = options.iter().filter(|(_, _, is_default)| !is_default);
    for (index, (key, value, _)) in chosen.enumerate() {
        write!(f, "{}{key}={value}", if index == 0 { ':' } else { ',' })?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_without_options_says_so() {
        let error = Options::parse("nim", &[], "size=3").err().unwrap();
        assert_eq!(error.to_string(), r#"nim has no option "size"; it has none"#);
    }
}
