//! `gridhall best`

use std::io::Write;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::Duration;

use anyhow::anyhow;
use gridhall_arena::{Entrant, Margins, Player};
use gridhall_bots::{Analyser, Engine, Limits, make_endgame_tables};
use gridhall_games::Game;
use gridhall_protocol::training::MAX_LINES;
use serde_json::json;

use crate::output::Output;
use crate::position::PositionArgs;
use crate::search_args::SearchArgs;
use crate::usage::wrong_usage;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// A level (easy, medium, hard, max, level-1 to level-12), a classic bot, or gomocup:CMD, hub:CMD or exec:CMD
    #[arg(long, value_name = "NAME", default_value = "max")]
    bot: String,
    /// The longest it may think, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 1000)]
    time_ms: u32,
    /// Makes its choice among near-equal moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Show so many of the engine's best lines, with their chances
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MAX_LINES as i64))]
    lines: Option<u8>,
    /// Print the lines as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let game = args.position.game()?;
    let entrant = Entrant::parse(&args.bot, game.spec())
        .map_err(|cause| wrong_usage(format!("--bot {cause}")))?;
    if let Some(outcome) = game.outcome() {
        anyhow::bail!("the game is over ({}), so there is no move to make", outcome.reason);
    }
    let engine = args.search.engine(thread::available_parallelism().map_or(1, usize::from));
    if args.json || args.lines.is_some() {
        return print_lines(&game, &engine, &args);
    }
    // This process has no later turn in which to finish them.
    if ["max", "level-12"].iter().any(|name| args.bot.eq_ignore_ascii_case(name)) {
        make_endgame_tables(&game);
    }
    let stop = AtomicBool::new(false);
    let limits = Limits {
        time: Duration::from_millis(args.time_ms.into()),
        stop: &stop,
        seed: args.seed.unwrap_or_else(rand::random),
    };
    let mut player = Player::new(entrant, Margins::default()).with_engine(engine);
    let turn = player.turn(&game, limits).map_err(|fault| anyhow!("{} {fault}", args.bot))?;
    player.end_game();
    Ok(writeln!(Output, "{}", turn.moves.join(" "))?)
}

fn print_lines(game: &Game, engine: &Engine, args: &Args) -> anyhow::Result<()> {
    if !args.bot.eq_ignore_ascii_case("max") {
        return Err(wrong_usage("only max gives lines, so leave --bot out with --lines or --json"));
    }
    let mut analyser = Analyser::new(game.clone(), args.lines.unwrap_or(1).into());
    analyser.set_helpers(engine.helpers().clone());
    analyser.set_table_bytes(engine.table_bytes());
    let (mut time, stop) = (Duration::from_millis(args.time_ms.into()), AtomicBool::new(false));
    // However short the time, there must be a line.
    let found = loop {
        let findings = analyser.think(time, u64::MAX, &stop);
        if !findings.lines.is_empty() {
            break gridhall_server::lines_of(game, findings);
        }
        time = time * 2 + Duration::from_millis(1);
    };
    if args.json {
        let json = json!({"lines": found.lines, "depth": found.depth, "nodes": found.nodes});
        return Ok(writeln!(Output, "{json}")?);
    }
    for line in found.lines {
        let worth = match line.win_in {
            Some(turns @ 1..) => format!("win in {turns}"),
            Some(turns) => format!("loss in {}", -turns),
            None if line.draw => "draw".into(),
            None => format!("{}%", line.chances),
        };
        writeln!(Output, "{worth:<11}{}", line.moves.join(" "))?;
    }
    Ok(())
}
