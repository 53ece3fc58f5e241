//! Where a list that is sent in pages goes on.

use gridhall_protocol::{ErrorCode, Refusal};

/// Reads a request's `next`.
pub(crate) fn parse_cursor(next: Option<&str>) -> Result<Option<i64>, Refusal> {
    next.map(str::parse).transpose().map_err(|_| {
        Refusal::new(ErrorCode::BadMessage, "`next` must be the one that the last page gave")
    })
}
