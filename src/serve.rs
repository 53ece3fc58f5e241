//! `gridhall serve`

use std::io::{self, IsTerminal};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::time::Duration;

use anyhow::Context;
use clap::builder::BoolishValueParser;
use gridhall_server::{
    BotNode, Config, Database, IpNet, Limits, Server, StartError, Timing, lan_address,
};
use tokio::net::{TcpListener, TcpSocket};
use tracing_subscriber::EnvFilter;

use crate::database::{DatabaseArg, cannot_open};
use crate::usage::wrong_usage;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where to serve the browser client and WebSocket
    #[arg(long, value_name = "ADDR", env = "GRIDHALL_HTTP", default_value = "127.0.0.1:7420", value_parser = address)]
    http: SocketAddr,
    /// Where to serve plain TCP
    #[arg(long, value_name = "ADDR", env = "GRIDHALL_TCP", default_value = "127.0.0.1:7421", value_parser = address)]
    tcp: SocketAddr,
    #[command(flatten)]
    database: DatabaseArg,
    /// Be one node of a cluster, through NATS; it needs a postgres:// database
    #[arg(long, value_name = "URL", env = "GRIDHALL_NATS", hide_env_values = true)]
    nats: Option<String>,
    /// Only think for a cluster's bots and reviews, with no database and no port
    #[arg(long, env = "GRIDHALL_BOTS_ONLY", requires = "nats", value_parser = BoolishValueParser::new())]
    bots_only: bool,
    /// Listen on every interface, and print the address to pass on
    #[arg(long, env = "GRIDHALL_LAN", value_parser = BoolishValueParser::new())]
    lan: bool,
    /// What invites begin with, such as https://example.org/games
    #[arg(long, value_name = "URL", env = "GRIDHALL_PUBLIC_URL", value_parser = public_url)]
    public_url: Option<String>,
    /// A proxy's address or network whose X-Forwarded-* headers are believed
    #[arg(long, value_name = "IP", env = "GRIDHALL_TRUSTED_PROXY", value_delimiter = ',', value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// The most connections at once
    #[arg(long, value_name = "N", env = "GRIDHALL_MAX_CONNECTIONS", default_value_t = Limits::default().connections)]
    max_connections: usize,
    /// Lift the rate and per-address limits, for benchmarks
    #[arg(long, env = "GRIDHALL_UNLIMITED", value_parser = BoolishValueParser::new())]
    unlimited: bool,
    /// Change a wait, in seconds: hello, silence, seek, challenge, first-moves, grace or waiting-room
    #[arg(long, value_name = "WAIT=SECONDS", env = "GRIDHALL_TIMEOUT", value_delimiter = ',', value_parser = wait)]
    timeout: Vec<(Wait, Duration)>,
    /// Write the log as one JSON object a line
    #[arg(long, env = "GRIDHALL_LOG_JSON", value_parser = BoolishValueParser::new())]
    log_json: bool,
}

/// One field of [`Timing`].
type Wait = fn(&mut Timing) -> &mut Duration;

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    start_log(args.log_json);
    if let Err(cause) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%cause, "cannot raise the limit on open files");
    }
    tokio::runtime::Runtime::new()?.block_on(serve(args))
}

async fn serve(args: Args) -> anyhow::Result<()> {
    let stop = stop_signal()?;
    if let Some(nats) = args.nats.as_ref().filter(|_| args.bots_only) {
        let _thinking = BotNode::start(nats).await?;
        println!("thinking for the cluster");
        stop.await;
        return Ok(());
    }
    let database = args.database.get()?;
    if args.nats.is_some() && !matches!(database, Database::Postgres(_)) {
        return Err(wrong_usage("--nats needs --database postgres://…, which all nodes share"));
    }
    let (http, tcp) =
        (listen(args.http, args.lan, "--http")?, listen(args.tcp, args.lan, "--tcp")?);
    let (http_address, tcp_address) = (http.local_addr()?, tcp.local_addr()?);
    let on_lan = lan_address().filter(|_| args.lan);
    let lan_url = on_lan.map(|ip| format!("http://{}", SocketAddr::new(ip, http_address.port())));
    let public_url = args.public_url.or(lan_url);

    let mut config = Config::new(database.clone());
    config.nats = args.nats;
    config.public_url = public_url.clone();
    config.limits = if args.unlimited { Limits::lifted() } else { Limits::default() };
    config.limits.connections = args.max_connections;
    config.trusted_proxies = args.trusted_proxy;
    config.pages = gridhall_web::router();
    for (wait, time) in args.timeout {
        *wait(&mut config.timing) = time;
    }
    let server = match Server::start(config).await {
        Err(StartError::Database(cause)) => Err(cause).context(cannot_open(&database))?,
        started => started?,
    };
    server.serve_http(http);
    server.serve_tcp(tcp);

    tracing::info!("games are kept in {database}");
    match public_url {
        Some(url) => tracing::info!("pass this address on: {url}"),
        None if http_address.ip().is_loopback() => tracing::info!(
            "play at http://{http_address}; only this machine can, unless you add --lan"
        ),
        None if args.lan => tracing::warn!("this machine has no network address to pass on"),
        None => {}
    }
    println!("listening http={http_address} tcp={tcp_address}");
    stop.await;
    tracing::info!("stopping");
    server.shutdown().await;
    Ok(())
}

fn listen(mut address: SocketAddr, lan: bool, flag: &str) -> anyhow::Result<TcpListener> {
    if lan {
        address.set_ip(Ipv4Addr::UNSPECIFIED.into());
    }
    let bind = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
        // On Windows this would let two servers share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        // Room for everyone who comes back at once after a restart.
        socket.listen(4096)
    };
    bind().with_context(|| format!("cannot listen on {address} ({flag} chooses the address)"))
}

/// Resolves on Ctrl-C or SIGTERM, either of which is caught from now on.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    // Past a limit on file size a write should fail, as on a full disk, and not end the process.
    let _ = signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

fn start_log(json: bool) {
    let filter = EnvFilter::try_from_env("GRIDHALL_LOG").unwrap_or_else(|_| EnvFilter::new("info"));
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(io::stderr);
    // A log on a full disk must not take the server with it.
    let log = log.with_target(false).log_internal_errors(false);
    if json {
        log.json().init();
    } else {
        log.with_ansi(io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none()).init();
    }
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let found = text.to_socket_addrs().map(|mut addresses| addresses.next());
    found.ok().flatten().ok_or_else(|| "write a host and a port, such as 127.0.0.1:7420".into())
}

fn public_url(text: &str) -> Result<String, &'static str> {
    match text.split_once("://") {
        Some(("http" | "https", rest)) if !rest.is_empty() => Ok(text.to_owned()),
        _ => Err("it begins with http:// or https://"),
    }
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let single = || text.trim().parse::<IpAddr>().map(IpNet::from);
    text.trim()
        .parse()
        .or_else(|_| single())
        .map_err(|_| "write an address or a network, such as 127.0.0.0/8")
}

fn wait(text: &str) -> Result<(Wait, Duration), &'static str> {
    let (name, seconds) = text.split_once('=').ok_or("write WAIT=SECONDS, such as grace=120")?;
    let wait: Wait = match name.trim() {
        "hello" => |timing| &mut timing.hello,
        "silence" => |timing| &mut timing.silence,
        "seek" => |timing| &mut timing.seek,
        "challenge" => |timing| &mut timing.challenge,
        "first-moves" => |timing| &mut timing.first_moves,
        "grace" => |timing| &mut timing.grace,
        "waiting-room" => |timing| &mut timing.waiting_room,
        _ => {
            return Err(
                "the waits are hello, silence, seek, challenge, first-moves, grace and waiting-room",
            );
        }
    };
    let seconds = seconds.trim().parse().ok().filter(|seconds| (0.01..=1e7).contains(seconds));
    Ok((wait, Duration::from_secs_f64(seconds.ok_or("a wait is from 0.01 to 10000000 seconds")?)))
}
