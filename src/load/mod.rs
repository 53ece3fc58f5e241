//! `gridhall load`

mod background;
mod link;
mod pair;
mod report;

use std::rc::Rc;
use std::time::Duration;

use anyhow::Context;
use futures_util::{StreamExt, TryStreamExt, stream};
use gridhall_client::Address;
use gridhall_games::Spec;
use tokio::runtime::{Builder, LocalOptions};
use tokio::time::Instant;

use background::{BackgroundArgs, BackgroundLoad};
use link::CONCURRENT_CONNECTS;
use pair::{PlayerPair, Script};
use report::Metrics;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The server, which should be your own
    #[arg(long, value_name = "URL", default_value = "ws://127.0.0.1:7420")]
    server: Address,
    /// The game and its options
    #[arg(long, value_name = "SPEC", default_value = "caro")]
    game: Spec,
    /// How many games run at once, with two players each
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The time from one move of a game to its next; 0 plays flat out
    #[arg(long, value_name = "N", default_value_t = 0)]
    pace_ms: u32,
    /// How long to play
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    #[command(flatten)]
    background: BackgroundArgs,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    rlimit::increase_nofile_limit(u64::MAX).context("cannot raise the limit on open files")?;
    // One thread, to leave the other cores to a server on the same machine.
    let runtime = Builder::new_current_thread().enable_all().build_local(LocalOptions::default())?;
    let report = runtime.block_on(load(&args))?;
    println!("{}", if args.json { report.to_json() } else { report.to_string() });
    anyhow::ensure!(report.errors() == 0, "{} requests or connections failed", report.errors());
    Ok(())
}

async fn load(args: &Args) -> anyhow::Result<report::Report> {
    let scripts: Rc<[Script]> = (0..64).map(|seed| Script::random(args.game, seed)).collect();
    eprintln!("seating {} players", u64::from(args.games) * 2);
    let opening = stream::iter(0..args.games).map(|_| PlayerPair::open(&args.server, args.game));
    let pairs: Vec<PlayerPair> =
        opening.buffer_unordered(CONCURRENT_CONNECTS).try_collect().await?;
    let background =
        BackgroundLoad::start(&args.background, &args.server, args.game, pairs[0].code()).await?;

    eprintln!("playing for {} s", args.seconds);
    let (began, metrics) = (Instant::now(), Rc::new(Metrics::new()));
    let (pace, length) =
        (Duration::from_millis(args.pace_ms.into()), Duration::from_secs(args.seconds.into()));
    let games = (0..).zip(pairs).map(|(index, pair)| {
        let (scripts, metrics) = (Rc::clone(&scripts), Rc::clone(&metrics));
        // Spread over one pace, as people's moves are.
        let first_move = began + pace * index / args.games;
        tokio::task::spawn_local(async move {
            let scripts = scripts.iter().cycle().skip(index as usize);
            pair.play(scripts, first_move..began + length, pace, &metrics).await
        })
    });
    // Nobody hangs up until all have finished.
    let mut finished = Vec::new();
    for game in games.collect::<Vec<_>>() {
        finished.push(game.await?);
    }
    let seconds = began.elapsed().as_secs_f64();
    Ok(metrics.report(seconds, background.finish().await?))
}
