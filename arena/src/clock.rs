use std::time::Duration;

/// How long to think so that the answer reaches a strict manager within `limit`.
pub(crate) fn safely_within(limit: Duration) -> Duration {
    let reserve = (limit / 10 + Duration::from_millis(10)).min(Duration::from_millis(200));
    limit.saturating_sub(reserve).max(Duration::from_millis(1))
}
