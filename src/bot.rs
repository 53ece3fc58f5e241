//! `gridhall bot`

mod room;
mod session;
mod worker;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::anyhow;
use clap::value_parser;
use gridhall_arena::{Entrant, Margins, Player};
use gridhall_bots::Limits;
use gridhall_client::{Address, Connection, Invite};
use gridhall_games::{Game, Spec};
use gridhall_protocol::{Avatar, Hello, TimeControl, text};

use crate::network_advice::cannot_connect;
use crate::stop_signal::stop_signal;
use crate::usage::wrong_usage;
use session::{Options, Session};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The server: ws://, wss://, http(s)://, tcp:// or a bare host
    #[arg(long, value_name = "URL")]
    server: Option<Address>,
    /// The game and its options, such as caro:size=9 or draughts:rules=english
    #[arg(long, value_name = "SPEC")]
    game: Spec,
    /// Play in this room instead of taking quick matches
    #[arg(long, visible_alias = "join", value_name = "CODE or LINK")]
    code: Option<Invite>,
    /// Seek games with this clock, in minutes plus seconds a turn, such as 5+3 [default: none]
    #[arg(long, value_name = "M+S", value_parser = parse_clock, conflicts_with = "code")]
    clock: Option<TimeControl>,
    /// The name that opponents see [default: the bot's, or "engine"]
    #[arg(long)]
    name: Option<String>,
    /// Time for each turn, in milliseconds; less when the clock is short
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    time_ms: u32,
    /// End after this many games
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// A bot's name, gomocup:CMD, hub:CMD or exec:CMD
    engine: String,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let entrant = Entrant::parse(&args.engine, args.game).map_err(wrong_usage)?;
    let server = args.server.or_else(|| args.code.clone()?.server);
    let server = server.ok_or_else(|| wrong_usage("give --server, or a whole link as --code"))?;
    // A command line may hold paths and secrets, so it never serves as the name.
    let usual_name = if let Entrant::Bot(bot) = entrant { bot.name() } else { "engine" };
    let name = text::name(args.name.as_deref().unwrap_or(usual_name))
        .map_err(|refusal| wrong_usage(format!("--name: {}", refusal.message)))?;
    let hello = Hello::builder().name(name).avatar(Avatar::ROBOT.name).bot(true).build();
    let options = Options {
        spec: args.game,
        code: args.code.map(|invite| invite.code),
        clock: args.clock,
        time: Duration::from_millis(args.time_ms.into()),
        games: args.games,
    };
    let is_outside = !matches!(entrant, Entrant::Bot(_));
    let mut player = Player::new(entrant, Margins::default());
    if is_outside {
        check_engine(&mut player, &options)?;
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let done = runtime.block_on(async {
        let opened = Connection::open(server.clone(), hello).await;
        let (connection, _) = opened.map_err(|cause| cannot_connect(&server, &cause))?;
        let mut session = Session::new(connection, player, options);
        let done = tokio::select! {
            done = session.run() => done,
            () = stop_signal()? => Ok(()),
        };
        session.close().await;
        done
    });
    // An outside engine cannot be told to stop thinking. It ends with this process.
    runtime.shutdown_background();
    done
}

/// Asks for a first turn, so that an engine that cannot play spoils nobody's game.
fn check_engine(player: &mut Player, options: &Options) -> anyhow::Result<()> {
    eprintln!("trying the engine");
    let stop = AtomicBool::new(false);
    let turn =
        player.turn(&Game::new(options.spec), Limits { time: options.time, stop: &stop, seed: 0 });
    player.end_game();
    turn.map(drop).map_err(|fault| anyhow!("the engine {fault}"))
}

fn parse_clock(text: &str) -> Result<TimeControl, &'static str> {
    let milliseconds = |text: &str, unit: f64| {
        let time = Duration::try_from_secs_f64(text.trim().parse::<f64>().ok()? * unit).ok()?;
        u64::try_from(time.as_millis()).ok()
    };
    let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
    match (milliseconds(base, 60.0), milliseconds(increment, 1.0)) {
        (Some(base_ms), Some(increment_ms)) => Ok(TimeControl::new(base_ms, increment_ms)),
        _ => Err("write minutes plus seconds a turn, such as 5+3"),
    }
}
