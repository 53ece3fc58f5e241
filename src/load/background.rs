//! The load beside the measured games: watchers, and games against the server's bots. It has a
//! thread of its own, so that the measured players never queue behind it in this process.

use std::thread::{self, JoinHandle};

use anyhow::{Context, anyhow, bail};
use futures_util::{StreamExt, TryStreamExt, stream};
use gridhall_client::{Address, Link};
use gridhall_games::Spec;
use gridhall_protocol::{Create, GameRef, Message, Request, RoomCode, SeatIndex};
use rand::seq::IndexedRandom;
use tokio::runtime::Builder;
use tokio::sync::{oneshot, watch};
use tokio::task::JoinSet;

use super::link::{CONCURRENT_CONNECTS, connect, expect, room};

#[derive(Clone, clap::Args)]
pub(super) struct BackgroundArgs {
    /// How many watch the first game
    #[arg(long, value_name = "N", default_value_t = 0)]
    watchers: usize,
    /// How many more watch it and never read
    #[arg(long, value_name = "N", default_value_t = 0)]
    deaf_watchers: usize,
    /// How many games against a bot run beside the others, unmeasured
    #[arg(long, value_name = "N", default_value_t = 0)]
    bot_games: usize,
    /// The bot of those games
    #[arg(long, value_name = "NAME", default_value = "max")]
    bot: String,
}

#[derive(Default)]
pub(super) struct BackgroundReport {
    /// How many moves the bot of each game made.
    pub(super) bot_moves: Vec<u64>,
    pub(super) errors: Vec<anyhow::Error>,
}

pub(super) struct BackgroundLoad {
    stop: watch::Sender<()>,
    thread: JoinHandle<anyhow::Result<BackgroundReport>>,
}

impl BackgroundLoad {
    /// Returns once everyone is in place.
    pub(super) async fn start(
        args: &BackgroundArgs,
        server: &Address,
        spec: Spec,
        watched: RoomCode,
    ) -> anyhow::Result<BackgroundLoad> {
        let (args, server) = (args.clone(), server.clone());
        let ((stop, stopped), (ready, is_ready)) = (watch::channel(()), oneshot::channel());
        let thread = thread::spawn(move || {
            let runtime = Builder::new_current_thread().enable_all().build()?;
            runtime.block_on(run(&args, &server, spec, watched, ready, stopped))
        });
        let background = BackgroundLoad { stop, thread };
        match is_ready.await {
            Ok(()) => Ok(background),
            Err(_) => {
                background.finish().await.and(Err(anyhow!("the background load did not start")))
            }
        }
    }

    pub(super) async fn finish(self) -> anyhow::Result<BackgroundReport> {
        drop(self.stop);
        let joined = tokio::task::spawn_blocking(|| self.thread.join()).await?;
        joined.map_err(|_| anyhow!("the background load's thread panicked"))?
    }
}

async fn run(
    args: &BackgroundArgs,
    server: &Address,
    spec: Spec,
    watched: RoomCode,
    ready: oneshot::Sender<()>,
    mut stopped: watch::Receiver<()>,
) -> anyhow::Result<BackgroundReport> {
    let watcher = async |_| {
        let mut link = connect(server, false).await?;
        link.send(Request::new_watch(watched)).await?;
        expect(&mut link, room).await.map(|_| link)
    };
    let watchers = stream::iter(0..args.watchers + args.deaf_watchers).map(watcher);
    let mut watchers: Vec<Link> =
        watchers.buffer_unordered(CONCURRENT_CONNECTS).try_collect().await?;
    let _deaf = watchers.split_off(args.watchers);
    let players = stream::iter(0..args.bot_games).map(|_| connect(server, true));
    let players: Vec<Link> = players.buffer_unordered(CONCURRENT_CONNECTS).try_collect().await?;
    ready.send(()).ok();

    let (mut watching, mut playing) = (JoinSet::new(), JoinSet::new());
    for link in watchers {
        watching.spawn(keep_reading(link));
    }
    for link in players {
        let (game, bot) = (spec.to_string(), Some(args.bot.clone()));
        let create = Create::builder().game(game).seat(SeatIndex::Zero).maybe_bot(bot).build();
        let mut stopped = stopped.clone();
        playing.spawn(async move {
            let mut bot_moves = 0;
            tokio::select! {
                _ = stopped.changed() => Ok(bot_moves),
                failed = play_bot(link, create, &mut bot_moves) => failed.map(|()| 0),
            }
        });
    }
    stopped.changed().await.ok();
    let mut report = BackgroundReport::default();
    while let Some(lost) = watching.try_join_next() {
        report.errors.push(lost?);
    }
    for game in playing.join_all().await {
        game.map_or_else(|cause| report.errors.push(cause), |moves| report.bot_moves.push(moves));
    }
    Ok(report)
}

async fn keep_reading(mut link: Link) -> anyhow::Error {
    loop {
        if let Err(cause) = link.receive().await {
            return anyhow::Error::from(cause).context("a watcher was dropped");
        }
    }
}

/// Answers the bot at once and at random, game after game, until something fails.
async fn play_bot(mut link: Link, create: Create, bot_moves: &mut u64) -> anyhow::Result<()> {
    link.send(Request::Create(create)).await?;
    loop {
        let (code, ply, turn, detail) = match link.receive().await? {
            Message::Room(room) => (room.code, room.moves.len(), room.turn, room.detail),
            Message::Moved(moved) => {
                *bot_moves += u64::from(moved.seat == SeatIndex::One);
                (moved.code, moved.ply + 1, moved.turn, moved.detail)
            }
            Message::Error(refusal) => bail!("the server refused: {refusal}"),
            _ => continue,
        };
        let game = GameRef::new(code, None);
        match turn {
            Some(SeatIndex::Zero) => {
                let legal = detail.legal.unwrap_or_default();
                let text =
                    legal.choose(&mut rand::rng()).context("no legal move was sent")?.clone();
                link.send(Request::new_move(game, ply, text)).await?;
            }
            Some(SeatIndex::One) => {}
            None => link.send(Request::Restart(game)).await?,
        }
    }
}
