//! Accepting connections, within the limits.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use gridhall_protocol::{ErrorCode, Refusal};
use socket2::{SockRef, TcpKeepalive};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};

use super::app_state::AppState;
use super::forwarded::is_trusted;
use crate::limits::{ConnectionKind, Slot};

/// Counts a connection against the server's limit until it is dropped.
pub(super) struct Permit {
    pub(super) app: Arc<AppState>,
    pub(super) ip: IpAddr,
    /// Whether it is over the server's own TLS.
    pub(super) is_encrypted: bool,
}

impl Permit {
    /// A proxy gets no slot: its clients are counted by the addresses that it forwards.
    fn issue(
        app: &Arc<AppState>,
        ip: IpAddr,
        kind: ConnectionKind,
    ) -> Result<(Permit, Option<Slot>), Refusal> {
        let is_proxy = is_trusted(&app.trusted_proxies, ip);
        let slot = (!is_proxy).then(|| app.open_connections.add(ip.into(), kind)).transpose()?;
        let others = app.sockets.fetch_add(1, Ordering::Relaxed);
        let permit = Permit { app: Arc::clone(app), ip, is_encrypted: false };
        if others >= app.limits.connections {
            return Err(Refusal::new(
                ErrorCode::Unavailable,
                "the server is full; try again later",
            ));
        }
        Ok((permit, slot))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.app.sockets.fetch_sub(1, Ordering::Relaxed);
    }
}

/// Runs `serve` for each connection until the server stops. One that is past a limit gets the
/// bytes of `refuse` instead.
pub(super) async fn accept_all<F: Future<Output = ()> + Send + 'static>(
    app: Arc<AppState>,
    listener: TcpListener,
    kind: ConnectionKind,
    serve: impl Fn(TcpStream, Permit, Option<Slot>) -> F,
    refuse: fn(Refusal) -> String,
) {
    let mut is_failing = false;
    while let Some(accepted) = app.shutdown.run_until_cancelled(listener.accept()).await {
        let (mut stream, peer) = match accepted {
            Ok(accepted) => accepted,
            // Most likely out of file descriptors, which passes as connections close.
            Err(cause) => {
                if !std::mem::replace(&mut is_failing, true) {
                    tracing::warn!(%cause, "cannot accept connections for now");
                }
                tokio::time::sleep(Duration::from_millis(50)).await;
                continue;
            }
        };
        is_failing = false;
        if let Err(cause) = tune(&stream, app.timing.silence) {
            tracing::debug!(%cause, "cannot set a socket's options");
        }
        match Permit::issue(&app, peer.ip().to_canonical(), kind) {
            Ok((permit, slot)) => app.tasks.spawn(serve(stream, permit, slot)),
            Err(refusal) => tokio::spawn(async move {
                let farewell = async {
                    stream.write_all(refuse(refusal).as_bytes()).await.ok();
                    hang_up(&mut stream).await;
                };
                tokio::time::timeout(Duration::from_millis(500), farewell).await.ok();
            }),
        };
    }
}

/// Ends our side and discards what still comes, so that no TCP reset overtakes the refusal.
async fn hang_up(stream: &mut TcpStream) {
    stream.shutdown().await.ok();
    tokio::io::copy(stream, &mut tokio::io::sink()).await.ok();
}

/// Has the kernel give up on a peer within `silence` of its last sign of life.
fn tune(stream: &TcpStream, silence: Duration) -> std::io::Result<()> {
    let socket = SockRef::from(stream);
    socket.set_tcp_nodelay(true)?;
    // Left to itself, the kernel keeps megabytes for a client that never reads.
    socket.set_send_buffer_size(64 * 1024)?;
    // Half each: a write just before the probes give up starts the wait afresh.
    let part = |parts: u32| (silence / parts).max(Duration::from_secs(1));
    let probes = TcpKeepalive::new().with_time(part(4)).with_interval(part(16)).with_retries(4);
    socket.set_tcp_keepalive(&probes)?;
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(part(2)))?;
    Ok(())
}
