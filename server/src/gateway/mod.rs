//! The ways in: HTTP with WebSocket, and lines over TCP or in memory.

mod accept;
mod access;
mod api;
mod forwarded;
mod http;
mod lines;
mod refused;
mod websocket;

pub(crate) use http::serve_http;
pub(crate) use lines::{connect_in_memory, serve_tcp};
