use std::time::Duration;

/// How long to think about one turn with `left` on a clock that gains `increment` each turn.
pub fn thinking_time(left: Duration, increment: Duration) -> Duration {
    const TURNS_AHEAD: u32 = 30;
    (left / TURNS_AHEAD).saturating_add(increment / 2).min(left / 4)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_increment_does_not_spend_time_that_is_not_there_yet() {
        let share = thinking_time(Duration::from_secs(1), Duration::from_secs(60));
        assert_eq!(share, Duration::from_millis(250));
    }
}
