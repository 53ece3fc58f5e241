//! The same work on Gridhall, Colyseus and the relay.

use std::time::{Duration, Instant};

use anyhow::ensure;
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::median::median;
use crate::process::{Kind, Server};
use crate::table::{MOVES, Table};

const KINDS: [Kind; 3] = [Kind::Gridhall, Kind::Colyseus, Kind::Relay];

/// Microseconds of server CPU a move, and moves a second, over one round of games.
pub(crate) async fn round(server: &Server, games: usize) -> anyhow::Result<(f64, f64)> {
    let tables = Table::open_many(server, games).await?;
    let (cpu, began) = (server.cpu()?, Instant::now());
    let playing = tables.into_iter().map(async |mut table| table.play().await.map(|()| table));
    let tables = playing.collect::<JoinSet<_>>().join_all().await;
    let (cpu, time, moves) = (server.cpu()? - cpu, began.elapsed(), (games * MOVES) as f64);
    tables.into_iter().try_for_each(|table| table.map(drop))?;
    Ok((cpu.as_secs_f64() * 1e6 / moves, moves / time.as_secs_f64()))
}

pub(crate) async fn cpu() -> anyhow::Result<()> {
    const WARM_UP: usize = 3;
    const ROUNDS: usize = 9;
    let servers = KINDS.map(Server::start).into_iter().collect::<Result<Vec<_>, _>>()?;
    let mut rounds = KINDS.map(|_| Vec::new());
    // In turn, so that a noisy minute hits all three alike.
    for _ in 0..WARM_UP + ROUNDS {
        for (server, rounds) in servers.iter().zip(&mut rounds) {
            rounds.push(round(server, 200).await?);
            sleep(Duration::from_millis(200)).await;
        }
    }
    println!("200 games at once, flat out; the median of {ROUNDS} rounds");
    let costs = std::array::from_fn(|index| {
        let (costs, rates) = rounds[index].iter().skip(WARM_UP).copied().unzip();
        let (cost, rate) = (median(costs), median(rates));
        println!("  {:?}: {cost:.1} µs of CPU a move, {rate:.0} moves a second", KINDS[index]);
        cost
    });
    print_ratios(costs);
    Ok(())
}

pub(crate) async fn idle() -> anyhow::Result<()> {
    const PLAYERS: usize = 2_000;
    // Long enough for two rounds of Gridhall's pings.
    const WATCHED: Duration = Duration::from_secs(52);
    let (mut running, mut idling) = (Vec::new(), JoinSet::new());
    for kind in KINDS {
        let server = Server::start(kind)?;
        round(&server, 1).await?;
        let baseline = server.resident_kib()?;
        // In batches, since a table that waits to idle answers no pings.
        for _ in 0..10 {
            idling.extend(
                Table::open_many(&server, PLAYERS / 20).await?.into_iter().map(Table::idle),
            );
        }
        running.push((server, baseline));
    }
    sleep(Duration::from_secs(3)).await;
    let before = running.iter().map(|(server, _)| server.cpu()).collect::<Result<Vec<_>, _>>()?;
    sleep(WATCHED).await;
    ensure!(idling.try_join_next().is_none(), "an idle player was dropped");
    println!("{PLAYERS} idle players in {} rooms, for {WATCHED:?}", PLAYERS / 2);
    let mut sizes = [0.0; 3];
    for (((server, baseline), before), size) in running.iter().zip(before).zip(&mut sizes) {
        *size = (server.resident_kib()? - baseline) / PLAYERS as f64;
        let share = (server.cpu()? - before).div_duration_f64(WATCHED) * 100.0;
        println!("  {:?}: {size:.1} KiB a player, {share:.2}% of a core", server.kind);
    }
    print_ratios(sizes);
    Ok(())
}

fn print_ratios([ours, colyseus, relay]: [f64; 3]) {
    println!("  Gridhall is {:.2}× Colyseus and {:.2}× the relay", ours / colyseus, ours / relay);
}
