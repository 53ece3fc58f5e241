//! The HTTP routes, and the upgrade to WebSocket.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use futures_util::TryFutureExt;
use gridhall_protocol::Refusal;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::accept::{Ticket, accept_all};
use super::access::{check_metrics, check_origin};
use super::api;
use super::forwarded::{client_ip, site};
use super::refused::Refused;
use super::websocket::WebSocket;
use crate::hub::Hub;
use crate::limits::{ConnectionKind, Slot};
use crate::session::{self, Origin};

type Caller = Extension<Arc<Ticket>>;

pub(crate) async fn serve_http(hub: Arc<Hub>, pages: Router, listener: TcpListener) {
    let routes = pages
        .route("/ws", get(upgrade))
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .merge(api::routes());
    let serve = |stream, ticket, slot| serve(routes.clone(), stream, ticket, slot);
    accept_all(hub, listener, ConnectionKind::Http, serve, refuse_connection).await;
}

async fn serve(routes: Router, stream: TcpStream, ticket: Ticket, slot: Option<Slot>) {
    let (services, ticket) = (Arc::clone(&ticket.hub.services), Arc::new(ticket));
    let routes = TowerToHyperService::new(routes);
    // Idle connections get only half of an address's slots, so they never cause a refusal.
    let may_idle = !slot.as_ref().is_some_and(|slot| slot.is_crowded);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(Arc::clone(&ticket));
        routes.call(request).map_ok(move |mut response: Response| {
            if !may_idle {
                let close = HeaderValue::from_static("close");
                response.headers_mut().entry(header::CONNECTION).or_insert(close);
            }
            response
        })
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(services.timing.hello)
        .max_buf_size(32 * 1024)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    services.shutdown.run_until_cancelled(connection).await;
}

/// Written before any request is read.
fn refuse_connection(refusal: Refusal) -> String {
    let (body, status) = (serde_json::json!(refusal).to_string(), Refused(refusal).status());
    format!(
        "HTTP/1.1 {status}\r\ncontent-type: application/json\r\ncontent-length: {}\r\n\
         connection: close\r\n\r\n{body}",
        body.len()
    )
}

async fn upgrade(Extension(ticket): Caller, mut request: Request) -> Result<Response, Refused> {
    let response = create_response_with_body(&request, Body::empty).map_err(Refused::malformed)?;
    let hub = Arc::clone(&ticket.hub);
    check_origin(&hub, ticket.ip, request.headers())?;
    let address = client_ip(&hub.trusted_proxies, ticket.ip, request.headers()).into();
    let slot = hub.open_connections.add(address, ConnectionKind::Session)?;
    let site = site(&hub.trusted_proxies, ticket.ip, request.headers());
    let origin = Origin { address, site };
    let upgraded = hyper::upgrade::on(&mut request);
    ticket.hub.clone().tasks.spawn(async move {
        // Taking the bare socket back frees hyper's 8 KiB buffer.
        let Ok(Ok(parts)) = upgraded.await.map(|io| io.downcast::<TokioIo<TcpStream>>()) else {
            return;
        };
        let (stream, unread) = (parts.io.into_inner(), parts.read_buf.to_vec());
        drop(parts.read_buf);
        let transport = Box::new(Box::pin(WebSocket::new(stream, unread)).await);
        hub.clone().tasks.spawn(async move {
            session::run(hub, transport, origin).await;
            drop((ticket, slot));
        });
    });
    Ok(response)
}

async fn health(Extension(ticket): Caller) -> (StatusCode, &'static str) {
    let store = &ticket.hub.services.store;
    if store.is_damaged() {
        (StatusCode::SERVICE_UNAVAILABLE, "the database is damaged; see the server's log\n")
    } else if store.is_healthy() {
        (StatusCode::OK, "ok\n")
    } else {
        (
            StatusCode::SERVICE_UNAVAILABLE,
            "the database takes no writes, or NATS cannot be reached\n",
        )
    }
}

async fn metrics(Extension(ticket): Caller, headers: HeaderMap) -> Result<Response, Refused> {
    let Hub { services, rooms, trusted_proxies, metrics_from, .. } = &*ticket.hub;
    check_metrics(trusted_proxies, metrics_from, ticket.ip, &headers)?;
    services.metrics.rooms.set(rooms.in_memory() as i64);
    let others = services.peers.as_ref().map_or(0, |peers| peers.others().len());
    services.metrics.nodes.set(others as i64 + 1);
    services.metrics.players.set(services.lobby.players_online() as i64);
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(header::CONTENT_TYPE, kind)], services.metrics.to_text()).into_response())
}
