//! The `gridhall` command: one thin module for each subcommand.

mod admin;
mod arena;
mod best;
mod bot;
mod data_folder;
mod database;
mod engine;
mod load;
mod local;
mod perft;
mod play;
mod position;
mod replay;
mod serve;
mod tune;
mod usage;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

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
    Serve(serve::Args),
    /// Step through a saved game, or print it as JSON
    Replay(replay::Args),
    /// Ask a bot for its turn in a position
    Best(best::Args),
    /// Play a match between bots or engines
    Arena(arena::Args),
    /// Run our bot as an engine for another program
    Engine(engine::Args),
    /// Seat a bot or an engine on a server
    Bot(bot::Args),
    /// Learn a bot's weights from its games against itself
    Tune(tune::Args),
    /// Count move sequences, to check the rules
    Perft(perft::Args),
    /// Put a server under load and report its latency
    Load(load::Args),
    /// Look after a server's database
    Admin(admin::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let done = match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(args) => play::run(args),
        Command::Serve(args) => serve::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Best(args) => best::run(args),
        Command::Arena(args) => arena::run(args),
        Command::Engine(args) => engine::run(args),
        Command::Bot(args) => bot::run(args),
        Command::Tune(args) => tune::run(args),
        Command::Perft(args) => perft::run(args),
        Command::Load(args) => load::run(args),
        Command::Admin(args) => admin::run(args),
    };
    match done.map_err(anyhow::Error::downcast::<clap::Error>) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Ok(wrong_usage)) => wrong_usage.exit(),
        Err(Err(failure)) => {
            eprintln!("error: {failure:#}");
            ExitCode::FAILURE
        }
    }
}
