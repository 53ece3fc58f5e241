//! The server that the terminal client runs inside its own process.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use gridhall_client::{Address, Host};
use gridhall_protocol::DEFAULT_HTTP_PORT;
use gridhall_server::{Config, Database, Server, StartError};
use tokio::net::TcpListener;

use crate::database::cannot_open;
use crate::lan::lan_address;
use crate::network_advice::cannot_listen;

/// Starts only when it is first needed, and listens only once the player has agreed to that.
pub(crate) struct LocalServer {
    database: Database,
    listen: Option<SocketAddr>,
    server: Option<Server>,
}

impl LocalServer {
    pub(crate) fn new(database: PathBuf, listen: Option<SocketAddr>) -> LocalServer {
        LocalServer { database: Database::Sqlite(database), listen, server: None }
    }

    async fn server(&mut self) -> io::Result<Server> {
        if let Some(server) = &self.server {
            return Ok(server.clone());
        }
        let mut config = Config::new(self.database.clone());
        config.pages = gridhall_web::router().into();
        let server = Server::start(config).await.map_err(|cause| match cause {
            StartError::Database(cause) => {
                cannot_open(&self.database, "--profile or GRIDHALL_DATA", cause)
            }
            cause => io::Error::other(cause),
        })?;
        Ok(self.server.insert(server).clone())
    }

    async fn listener(&self) -> io::Result<TcpListener> {
        let bind = |address: SocketAddr| async move {
            let bound = TcpListener::bind(address).await;
            bound.map_err(|cause| cannot_listen(address, "--listen", cause))
        };
        let anywhere = |port| bind(SocketAddr::from((Ipv4Addr::UNSPECIFIED, port)));
        match self.listen {
            Some(address) => bind(address).await,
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

impl Host for LocalServer {
    async fn start(&mut self) -> io::Result<Address> {
        let server = self.server().await?;
        Ok(Address::in_memory(move || server.connect()))
    }

    async fn open(&mut self) -> io::Result<Address> {
        let server = self.server().await?;
        let listener = self.listener().await?;
        let bound = listener.local_addr()?;
        let (mut near, mut far) = (bound, bound);
        if bound.ip().is_unspecified() {
            near.set_ip(match bound {
                SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
                SocketAddr::V6(_) => std::net::Ipv6Addr::LOCALHOST.into(),
            });
            far.set_ip(lan_address().unwrap_or(near.ip()));
        }
        server.set_public_url(&format!("http://{far}"));
        server.serve_http(listener);
        format!("ws://{near}").parse().map_err(io::Error::other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_folder_or_a_port_that_cannot_be_used_is_refused_with_what_to_do() {
        let (folder, taken) = (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0"));
        let (file, taken) = (folder.path().join("games.db"), taken.await.unwrap());
        let mut local = LocalServer::new(file.clone(), taken.local_addr().ok());
        let message = local.open().await.err().unwrap().to_string();
        assert!(message.contains("in use") && message.contains("--listen"), "{message}");
        local.shutdown().await;

        let message =
            LocalServer::new(file.join("games.db"), None).start().await.err().unwrap().to_string();
        assert!(
            message.contains("a file is where") && message.contains("GRIDHALL_DATA"),
            "{message}"
        );
    }
}
