//! `gridhall bot`

mod finder;
mod game;
mod new;
mod options;
mod room;
mod session;
mod tournament;
mod worker;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{anyhow, ensure};
use clap::value_parser;
use gridhall_arena::{Entrant, Margins, Player};
use gridhall_bots::Limits;
use gridhall_client::{Address, Connection, Invite, TournamentLink};
use gridhall_games::{Game, Spec};
use gridhall_protocol::{Avatar, BOT_TOKEN_PREFIX, Hello, TimeControl, Token, Welcome, text};

use crate::network_advice::cannot_connect;
use crate::stop_signal::stop_signal;
use crate::usage::wrong_usage;
use options::{Options, Source};
use session::{BAD_TOKEN, Session};
use tournament::Entry;

#[derive(clap::Subcommand)]
enum Command {
    /// Write a working bot to start from
    New(new::Args),
}

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    /// The server: ws://, wss://, http(s)://, tcp:// or a bare host
    #[arg(long, value_name = "URL")]
    server: Option<Address>,
    /// The game and its options, such as caro:size=9 or draughts:rules=english
    #[arg(long, value_name = "SPEC", required_unless_present = "tournament")]
    game: Option<Spec>,
    /// Log in as a bot account, made under Your bots in either client
    #[arg(long, env = "GRIDHALL_BOT_TOKEN", hide_env_values = true)]
    token: Option<String>,
    /// Keep playing rated games against other bots and the server's levels. It needs a token
    #[arg(long, requires = "token", conflicts_with_all = ["code", "tournament"])]
    ladder: bool,
    /// Play in this room instead of taking quick matches
    #[arg(long, visible_alias = "join", value_name = "CODE or LINK")]
    code: Option<Invite>,
    /// Enter this tournament, play all its games, and end when it has finished
    #[arg(long, value_name = "ID or LINK", conflicts_with_all = ["code", "clock", "games"])]
    tournament: Option<TournamentLink>,
    /// Seek games with this clock, in minutes plus seconds a turn, such as 5+3 [default: none]
    #[arg(long, value_name = "M+S", value_parser = parse_clock, conflicts_with = "code")]
    clock: Option<TimeControl>,
    /// The name that opponents see [default: the bot's, or "engine"]
    #[arg(long)]
    name: Option<String>,
    /// Time for each turn, in milliseconds; less when the clock is short
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    time_ms: u32,
    /// Games to play at once [default: 4 with a token, and otherwise 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=50))]
    jobs: Option<u8>,
    /// End after this many games
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// A bot's name, gomocup:CMD, hub:CMD or exec:CMD
    #[arg(required = true)]
    engine: Option<String>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    if let Some(Command::New(args)) = args.command {
        return new::run(args);
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let done = runtime.block_on(async {
        let (mut session, welcome) = prepare(args).await?;
        let done = tokio::select! {
            done = session.run(&welcome) => done,
            () = stop_signal()? => Ok(()),
        };
        session.close().await;
        done
    });
    // Nothing need wait for an engine that is thinking. It ends with this process.
    runtime.shutdown_background();
    done
}

async fn prepare(args: Args) -> anyhow::Result<(Session, Welcome)> {
    let engine = args.engine.unwrap_or_default();
    if args.token.is_some() && args.server.is_none() {
        return Err(wrong_usage("a token needs --server, so that no link can send it elsewhere"));
    }
    let linked = || args.code.clone()?.server;
    let server = args.server.or_else(linked).or_else(|| args.tournament.clone()?.server);
    let no_server = || wrong_usage("give --server, or a whole link as --code or --tournament");
    // A command line may hold paths and secrets, so it never serves as the name.
    let usual_name = if engine.contains(':') { "engine" } else { &engine.to_lowercase() };
    let time = Duration::from_millis(args.time_ms.into());
    let entrant = |spec| Entrant::parse(&engine, spec).map_err(wrong_usage);
    args.game.map(entrant).transpose()?;
    let server = server.ok_or_else(no_server)?;
    let name = text::name(args.name.as_deref().unwrap_or(usual_name))
        .map_err(|refusal| wrong_usage(format!("--name: {}", refusal.message)))?;
    let token = args.token.as_deref().map(parse_token).transpose()?;
    let has_account = token.is_some();
    if has_account && (args.name.is_some() || args.clock.is_some()) {
        return Err(wrong_usage("--name and --clock are for a guest, and do not go with a token"));
    }
    let hello = Hello::builder().name(name).avatar(Avatar::ROBOT.name).bot(true);
    let hello = hello.maybe_token(token).build();
    let connect = async || {
        let opened = Connection::open(server.clone(), hello.clone()).await;
        let (connection, welcome) = opened.map_err(|cause| cannot_connect(&server, &cause))?;
        ensure!(welcome.player.registered || !has_account, BAD_TOKEN);
        Ok((connection, welcome))
    };
    let ((connection, welcome), spec) = match (&args.tournament, args.game) {
        (Some(link), asked) => {
            let mut connected = connect().await?;
            let spec = tournament::game(&mut connected.0, link.id, asked).await?;
            try_engine(entrant(spec)?, spec, time).await?;
            (connected, spec)
        }
        (None, Some(spec)) => {
            try_engine(entrant(spec)?, spec, time).await?;
            (connect().await?, spec)
        }
        (None, None) => unreachable!("clap requires one of them"),
    };
    let entry = args.tournament.map(|link| Entry::new(link.id, welcome.player.id));
    let source = match args.code {
        Some(invite) => Source::Room(invite.code),
        None if entry.is_some() => Source::Tournament,
        None if args.ladder => Source::Ladder,
        None if has_account => Source::Challenges,
        None => Source::QuickMatch,
    };
    let jobs = args.jobs.map_or(if has_account { 4 } else { 1 }, usize::from);
    let (entrant, clock, games) = (entrant(spec)?, args.clock, args.games);
    let options = Options { entrant, spec, source, clock, time, games, jobs };
    Ok((Session::new(connection, welcome.player.clone(), options, entry), welcome))
}

/// An outside engine is asked for a first turn, so that one that cannot play spoils nobody's game.
async fn try_engine(entrant: Entrant, spec: Spec, time: Duration) -> anyhow::Result<()> {
    if matches!(entrant, Entrant::Bot(_)) {
        return Ok(());
    }
    eprintln!("trying the engine");
    let trial = tokio::task::spawn_blocking(move || {
        let (mut player, stop) = (Player::new(entrant, Margins::default()), AtomicBool::new(false));
        let turn = player.turn(&Game::new(spec), Limits { time, stop: &stop, seed: 0 });
        player.end_game();
        turn.map(drop).map_err(|fault| anyhow!("the engine {fault}"))
    });
    trial.await?
}

/// Not through clap, whose error would repeat what may be someone's secret.
fn parse_token(text: &str) -> anyhow::Result<Token> {
    match text.trim() {
        token if token.starts_with(BOT_TOKEN_PREFIX) => Ok(Token(token.into())),
        _ => Err(wrong_usage(format!("a bot's token begins with {BOT_TOKEN_PREFIX}"))),
    }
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
