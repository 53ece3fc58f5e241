//! The server that the terminal client runs inside its own process.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use gridhall_client::{Address, Host};
use gridhall_protocol::DEFAULT_HTTP_PORT;
use gridhall_server::{Config, Server};
use tokio::net::TcpListener;

/// Starts only when it is first needed, and listens only once the player has agreed to that.
pub(crate) struct Local {
    database: PathBuf,
    listen: Option<SocketAddr>,
    server: Option<Server>,
}

impl Local {
    pub(crate) fn new(database: PathBuf, listen: Option<SocketAddr>) -> Local {
        Local { database, listen, server: None }
    }

    async fn server(&mut self) -> io::Result<Server> {
        if let Some(server) = &self.server {
            return Ok(server.clone());
        }
        let mut config = Config::new(&self.database);
        config.pages = gridhall_web::router();
        let server = Server::start(config).await.map_err(|cause| {
            io::Error::other(format!("cannot use {}: {cause}", self.database.display()))
        })?;
        Ok(self.server.insert(server).clone())
    }

    async fn listener(&self) -> io::Result<TcpListener> {
        let anywhere = |port| TcpListener::bind((Ipv4Addr::UNSPECIFIED, port));
        match self.listen {
            Some(address) => TcpListener::bind(address).await,
            None => match anywhere(DEFAULT_HTTP_PORT).await {
                Err(_) => anywhere(0).await,
                usual => usual,
            },
        }
    }

    pub(crate) async fn shutdown(self) {
        if let Some(server) = self.server {
            server.shutdown().await;
        }
    }
}

impl Host for Local {
    async fn start(&mut self) -> io::Result<Address> {
        let server = self.server().await?;
        Ok(Address::in_memory(move || server.connect()))
    }

    async fn open(&mut self) -> io::Result<Address> {
        let server = self.server().await?;
        let cannot = |cause| io::Error::other(format!("cannot open to the network: {cause}"));
        let listener = self.listener().await.map_err(cannot)?;
        let bound = listener.local_addr()?;
        let (mut near, mut far) = (bound, bound);
        if bound.ip().is_unspecified() {
            near.set_ip(match bound {
                SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
                SocketAddr::V6(_) => std::net::Ipv6Addr::LOCALHOST.into(),
            });
            far.set_ip(gridhall_server::lan_address().unwrap_or(near.ip()));
        }
        server.set_public_url(format!("http://{far}"));
        server.serve_http(listener);
        format!("ws://{near}").parse().map_err(io::Error::other)
    }
}
