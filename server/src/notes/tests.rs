use serde_json::Value;

use super::Note;

/// Whether `now` says all that `then` did. It may have more fields.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| keeps(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn a_node_of_1_0_is_understood_and_understands() {
    // The first line is the card that the others name.
    let (card, lines) = include_str!("sent-by-1.0.jsonl").split_once('\n').unwrap();
    for line in lines.lines().map(|line| line.replace(r#""CARD""#, card)) {
        let note: Note = serde_json::from_str(&line).expect(&line);
        let now = serde_json::to_value(note).unwrap();
        assert!(keeps(&now, &line.parse().unwrap()), "{line}\nis now\n{now}");
    }
}
