use std::time::Duration;

/// How long to think about one turn with `left` on a clock that gains `increment` each turn.
#[doc(hidden)]
pub fn share_of_clock(left: Duration, increment: Duration) -> Duration {
    const TURNS_AHEAD: u32 = 30;
    (left / TURNS_AHEAD).saturating_add(increment / 2).min(left / 4)
}

/// How long to think so that the answer reaches a strict manager within `limit`.
pub(crate) fn safely_within(limit: Duration) -> Duration {
    let reserve = (limit / 10 + Duration::from_millis(10)).min(Duration::from_millis(200));
    limit.saturating_sub(reserve).max(Duration::from_millis(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_increment_does_not_spend_time_that_is_not_there_yet() {
        let share = share_of_clock(Duration::from_secs(1), Duration::from_secs(60));
        assert_eq!(share, Duration::from_millis(250));
    }
}
