//! Two nodes on the PostgreSQL and NATS that `.ci/with-servers` starts.

use std::env;
use std::time::{Duration, Instant};

use anyhow::Context;
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::median::median;
use crate::pair::{MOVES, Pair};
use crate::process::{Server, cpu_of_family};

const GAMES: usize = 200;

fn variable(name: &str) -> anyhow::Result<String> {
    env::var(name).with_context(|| format!("{name} is not set; run this under .ci/with-servers"))
}

fn node() -> anyhow::Result<Server> {
    Server::node(&variable("POSTGRES_URL")?, &variable("NATS_URL")?)
}

pub(crate) async fn cpu() -> anyhow::Result<()> {
    const WARM_UP: usize = 2;
    const ROUNDS: usize = 7;
    let nodes = [node()?, node()?];
    let (postgres, nats) = (variable("POSTGRES_PID")?.parse()?, variable("NATS_PID")?.parse()?);
    let used = || -> anyhow::Result<_> {
        Ok([nodes[0].cpu()? + nodes[1].cpu()?, cpu_of_family(postgres)?, cpu_of_family(nats)?])
    };
    println!("{GAMES} games at once on two nodes, flat out; the median of {ROUNDS} rounds");
    let mut rounds = [Vec::new(), Vec::new()];
    for _ in 0..WARM_UP + ROUNDS {
        for (second, rounds) in nodes.iter().zip(&mut rounds) {
            let pairs = Pair::open_across(&nodes[0], second, GAMES).await?;
            let (before, began, moves) = (used()?, Instant::now(), (GAMES * MOVES) as f64);
            let playing = pairs.into_iter().map(async |mut pair| pair.play().await.map(|()| pair));
            let pairs = playing.collect::<JoinSet<_>>().join_all().await;
            let (after, rate) = (used()?, moves / began.elapsed().as_secs_f64());
            let cost =
                |part: usize| after[part].saturating_sub(before[part]).as_secs_f64() * 1e6 / moves;
            rounds.push([cost(0), cost(1), cost(2), rate]);
            pairs.into_iter().try_for_each(|pair| pair.map(drop))?;
            sleep(Duration::from_millis(500)).await;
        }
    }
    for (kind, rounds) in ["both players on the room's node", "one on the other"].iter().zip(rounds)
    {
        let [nodes, postgres, nats, rate] = [0, 1, 2, 3]
            .map(|part| median(rounds.iter().skip(WARM_UP).map(|round| round[part]).collect()));
        println!(
            "  {kind}: {nodes:.1} µs a move in the nodes, {postgres:.1} in PostgreSQL, {nats:.1} in NATS; \
             {rate:.0} moves a second"
        );
    }
    Ok(())
}

pub(crate) async fn failover() -> anyhow::Result<()> {
    const KILLS: usize = 5;
    let (mut owner, mut times) = (node()?, Vec::new());
    for _ in 0..KILLS {
        let survivor = node()?;
        let pairs = Pair::open_across(&owner, &survivor, 1_000).await?;
        let began = Instant::now();
        drop(std::mem::replace(&mut owner, survivor));
        let waiting: JoinSet<_> = pairs.into_iter().map(Pair::await_room).collect();
        waiting.join_all().await.into_iter().try_for_each(|outcome| outcome.map(drop))?;
        times.push(began.elapsed().as_secs_f64());
    }
    let longest = times.iter().copied().fold(0.0, f64::max);
    println!(
        "From killing a node with 1,000 rooms and the lobby, until the other has shown them all"
    );
    println!(
        "  {:.1} s, the median of {KILLS} kills; the longest took {longest:.1} s",
        median(times)
    );
    Ok(())
}
