//! The `gridhall` command: one thin module for each subcommand.

// Unlike the standard library's, these do not panic once a reader such as `head` has gone.
#[macro_use(eprintln, print, println)]
extern crate anstream;

mod admin;
mod archive;
mod arena;
mod best;
mod bot;
mod completions;
mod contest;
mod data_folder;
mod database;
mod engine;
mod examples;
mod input;
mod lan;
mod load;
mod local_server;
mod network_advice;
mod output;
mod pair;
mod perft;
mod play;
mod position;
mod puzzles;
mod record_files;
mod replay;
mod search_args;
mod serve;
mod stop_signal;
mod tune;
mod usage;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

/// A move's memory is allocated on one thread and freed on another, which the system's allocator
/// does slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Play Caro, draughts, paper soccer and Halma with friends and bots.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal (the default)
    Play(play::Args),
    /// Run a server
    // A likely slip, which would otherwise pass for a room code.
    #[command(alias = "server")]
    Serve(serve::Args),
    /// Step through a saved game, or print it as JSON
    Replay(replay::Args),
    /// Ask a bot for its turn in a position
    Best(best::Args),
    /// Find puzzles in saved games
    Puzzles(puzzles::Args),
    /// Play a match between bots or engines
    Arena(arena::Args),
    /// Run a contest among a folder of bots, and publish the results
    Contest(contest::Args),
    /// Run our bot as an engine for another program
    Engine(engine::Args),
    /// Seat a bot or an engine on a server
    Bot(bot::Args),
    /// Learn a bot's weights from its games against itself
    Tune(tune::Args),
    /// Pair the next round of a Swiss tournament
    Pair(pair::Args),
    /// Count move sequences, to check the rules
    Perft(perft::Args),
    /// Put a server under load and report its latency
    Load(load::Args),
    /// Look after a server's database
    Admin(admin::Args),
    /// Print a script that completes these commands in your shell
    Completions(completions::Args),
}

fn parse() -> Result<Cli, clap::Error> {
    let (cli, first) = (Cli::command(), std::env::args_os().nth(1).unwrap_or_default());
    let first = first.to_string_lossy();
    if let Some(advice) = usage::misplaced(&cli, &first) {
        return Err(advice);
    }
    let matches = examples::with_examples(cli).try_get_matches();
    Cli::from_arg_matches(
        &matches.map_err(|error| usage::clarified(error, &Cli::command(), &first))?,
    )
}

fn main() -> ExitCode {
    let cli = parse().unwrap_or_else(|wrong_usage| wrong_usage.exit());
    let done = match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(args) => play::run(args),
        Command::Serve(args) => serve::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Best(args) => best::run(args),
        Command::Puzzles(args) => puzzles::run(args),
        Command::Arena(args) => arena::run(args),
        Command::Contest(args) => contest::run(args),
        Command::Engine(args) => engine::run(args),
        Command::Bot(args) => bot::run(args),
        Command::Tune(args) => tune::run(args),
        Command::Pair(args) => pair::run(args),
        Command::Perft(args) => perft::run(args),
        Command::Load(args) => load::run(args),
        Command::Admin(args) => admin::run(args),
        Command::Completions(args) => completions::run(args, Cli::command()),
    };
    match done.map_err(anyhow::Error::downcast::<clap::Error>) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Ok(wrong_usage)) => wrong_usage.exit(),
        Err(Err(stopped)) if stopped.is::<stop_signal::Interrupted>() => {
            eprintln!("{stopped}");
            ExitCode::from(stop_signal::Interrupted::STATUS)
        }
        Err(Err(failure)) => {
            eprintln!("error: {failure:#}");
            ExitCode::FAILURE
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_help_has_examples_that_parse() {
        let cli = examples::with_examples(Cli::command());
        for command in cli.get_subcommands().chain([&cli]) {
            let help = command.get_after_help().unwrap().to_string();
            let lines: Vec<_> = help.lines().filter(|it| it.starts_with("  gridhall")).collect();
            assert!(!lines.is_empty(), "{command} has no example");
            for line in lines {
                let words = shlex::split(line.split(" > ").next().unwrap()).unwrap();
                if let Err(cause) = Cli::try_parse_from(words) {
                    assert!(!cause.use_stderr(), "{line}: {cause}");
                }
            }
        }
    }
}
