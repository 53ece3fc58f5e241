//! `gridhall serve`

mod args;
mod https;
mod listen;

use std::io::{self, IsTerminal};
use std::net::SocketAddr;

use anyhow::bail;
use gridhall_server::{BotNode, Config, Database, Limits, Server, StartError};
use tokio::net::TcpListener;
use tracing_subscriber::EnvFilter;

pub(crate) use args::Args;
use listen::listen;

use crate::database::cannot_open;
use crate::lan::lan_address;
use crate::stop_signal::stop_signal;
use crate::usage::wrong_usage;

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    start_log(args.log_json);
    if let Err(cause) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%cause, "cannot raise the limit on open files");
    }
    tokio::runtime::Runtime::new()?.block_on(serve(args))
}

async fn serve(args: Args) -> anyhow::Result<()> {
    let stop = stop_signal()?;
    if args.bots_only {
        let nats =
            args.nats.ok_or_else(|| wrong_usage("--bots-only needs the cluster's --nats"))?;
        let _thinking = BotNode::start(&nats).await?;
        println!("thinking for the cluster");
        stop.await;
        return Ok(());
    }
    let database = args.database.get()?;
    if args.nats.is_some() && !matches!(database, Database::Postgres(_)) {
        return Err(wrong_usage("--nats needs --database postgres://…, which all nodes share"));
    }
    if Some(args.http()) == args.tcp() && args.http().port() != 0 {
        return Err(wrong_usage("--http and --tcp need a port each"));
    }
    let http = listen(args.http(), "--http")?;
    let tcp = args.tcp().map(|address| listen(address, "--tcp")).transpose()?;
    let (http_address, tcp_address) =
        (http.local_addr()?, tcp.as_ref().map(TcpListener::local_addr).transpose()?);
    let certificate = args.https.certificate(&database)?;
    let redirect = args.https.redirect_listener(http_address)?;
    let scheme = if certificate.is_some() { "https" } else { "http" };
    let domain_url = args.https.domain.map(|domain| match http_address.port() {
        443 => format!("https://{domain}"),
        port => format!("https://{domain}:{port}"),
    });
    let lan_url = lan_url(scheme, http_address).filter(|_| args.lan);
    let public_url = args.public_url.or(domain_url).or(lan_url);

    let mut config = Config::new(database.clone());
    config.backups = args.backups;
    config.nats = args.nats;
    config.public_url = public_url.clone();
    config.limits = if args.unlimited { Limits::lifted() } else { Limits::default() };
    config.limits.connections = args.max_connections;
    config.trusted_proxies = args.trusted_proxy;
    config.allowed_origins = args.allow_origin;
    config.metrics_from = args.metrics_from;
    config.push_hosts = args.push_host;
    config.pages = gridhall_web::router().into();
    for (wait, time) in args.timeout {
        *wait(&mut config.timing) = time;
    }
    let is_new = matches!(&database, Database::Sqlite(file) if !file.exists());
    let server = match Server::start(config).await {
        Err(StartError::Database(cause)) => bail!(cannot_open(&database, "--database", cause)),
        started => started?,
    };
    match certificate {
        Some(certificate) => server.serve_https(http, certificate),
        None => server.serve_http(http),
    }
    if let Some(redirect) = redirect {
        server.redirect_to_https(redirect);
    }
    if let Some(tcp) = tcp {
        server.serve_tcp(tcp);
    }

    if is_new {
        tracing::info!("there was no database, so this is a new site, open to guests");
    }
    tracing::info!("games are kept in {database}");
    match public_url {
        Some(url) => tracing::info!("pass this address on: {url}"),
        None if http_address.ip().is_loopback() && args.lan => tracing::warn!(
            "only this machine can play, at {scheme}://{http_address}; for others, leave --http out"
        ),
        None if http_address.ip().is_loopback() => tracing::info!(
            "play at {scheme}://{http_address}; only this machine can, unless you add --lan"
        ),
        None if args.lan => tracing::warn!("this machine has no network address to pass on"),
        None => {}
    }
    let tcp_address = tcp_address.map_or("off".into(), |address| address.to_string());
    println!("listening http={http_address} tcp={tcp_address}");
    stop.await;
    tracing::info!("stopping");
    server.shutdown().await;
    Ok(())
}

/// Where others on the network reach a server that listens at `http`, if they can.
fn lan_url(scheme: &str, http: SocketAddr) -> Option<String> {
    let ip = if http.ip().is_unspecified() { lan_address()? } else { http.ip() };
    (!ip.is_loopback()).then(|| format!("{scheme}://{}", SocketAddr::new(ip, http.port())))
}

fn start_log(json: bool) {
    // On top of `info`, since a misspelt level reads as a module's name and would silence all else.
    let filter =
        EnvFilter::new(format!("info,{}", std::env::var("GRIDHALL_LOG").unwrap_or_default()));
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(io::stderr);
    // A log on a full disk must not take the server with it.
    let log = log.with_target(false).log_internal_errors(false);
    if json {
        log.json().init();
    } else {
        log.with_ansi(io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none()).init();
    }
}
