//! What is said about a wrong command line.

use std::path::Path;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Command, Error};

/// An error that exits with status 2, for a wrong argument that clap cannot judge alone.
pub(crate) fn wrong_usage(cause: impl std::fmt::Display) -> anyhow::Error {
    Error::raw(ErrorKind::InvalidValue, format!("{cause}\n")).into()
}

/// The advice for a first argument that belongs to another command. One such as `backup` would
/// pass for a room's code.
pub(crate) fn misplaced(cli: &Command, first: &str) -> Option<Error> {
    let is_admins = cli.find_subcommand("admin")?.find_subcommand(first).is_some();
    let command = match first {
        "host" => "serve".into(),
        _ if is_admins => format!("admin {first}"),
        _ if first.contains('.') && Path::new(first).is_file() => format!("replay {first}"),
        _ => return None,
    };
    let advice = format!("did you mean 'gridhall {command}'?\n");
    Some(Error::raw(ErrorKind::InvalidSubcommand, advice))
}

/// With no subcommand, clap takes every argument for `play`'s. This gives the likelier cause of an
/// `error` at the `first` one: a mistyped subcommand, or a forgotten one.
pub(crate) fn clarified(mut error: Error, cli: &Command, first: &str) -> Error {
    let is_word = first.bytes().all(|byte| byte.is_ascii_alphabetic());
    let blames = |what| error.get(what).is_some_and(|blamed| blamed.to_string() == first);
    if is_word && cli.find_subcommand(first).is_none() {
        let commands = Command::new("gridhall").subcommands(cli.get_subcommands());
        let unknown = commands.try_get_matches_from(["gridhall", first]).err();
        // It may be a room's code, with the slip in a flag after it.
        let is_likelier = |unknown: &Error| {
            blames(ContextKind::InvalidValue)
                || error.kind() == ErrorKind::ArgumentConflict
                || unknown.get(ContextKind::SuggestedSubcommand).is_some()
        };
        if let Some(unknown) = unknown.filter(is_likelier) {
            return unknown;
        }
    }
    if let Some(flag) = first.strip_prefix("--").filter(|_| blames(ContextKind::InvalidArg)) {
        let has_it = |it: &&Command| it.get_arguments().any(|arg| arg.get_long() == Some(flag));
        let owners: Vec<_> = cli.get_subcommands().filter(has_it).map(Command::get_name).collect();
        if error.kind() == ErrorKind::UnknownArgument && !owners.is_empty() {
            let tip = format!("that flag goes after the command: {}", owners.join(" or "));
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        }
    }
    error
}
