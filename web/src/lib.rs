//! Gridhall's browser client, embedded in the binary.

/// The routes of the browser client: `/`, `/r/CODE` and their assets.
pub fn router() -> axum::Router {
    axum::Router::new()
}
