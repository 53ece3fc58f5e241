//! A Windows console delivers a paste as keys, each of which would run a command. Keys that come
//! faster than anyone types are made a paste again.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// The longest pause within a paste.
pub(super) const GAP: Duration = Duration::from_millis(10);

/// Fewer keys at once can be fingers that land together.
const SHORTEST: usize = 4;

/// The keys that have come with no pause between them.
#[derive(Default)]
pub(super) struct Burst(Vec<KeyEvent>);

impl Burst {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes an event, or `None` after a pause, and gives the events that are now certain.
    pub(super) fn feed(&mut self, event: Option<Event>) -> Vec<Event> {
        match event {
            Some(Event::Key(key)) if key.kind == KeyEventKind::Release => Vec::new(),
            Some(Event::Key(key)) if symbol(key).is_some() => {
                self.0.push(key);
                Vec::new()
            }
            other => self.finish().into_iter().chain(other).collect(),
        }
    }

    fn finish(&mut self) -> Vec<Event> {
        let keys = std::mem::take(&mut self.0);
        let is_held_down = keys.iter().all(|key| key.code == keys[0].code);
        if keys.len() < SHORTEST || is_held_down {
            return keys.into_iter().map(Event::Key).collect();
        }
        vec![Event::Paste(keys.into_iter().filter_map(symbol).collect())]
    }
}

/// What a key types. AltGr, which many letters need, comes as Control and Alt together.
fn symbol(key: KeyEvent) -> Option<char> {
    let [control, alt] =
        [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|it| key.modifiers.contains(it));
    match key.code {
        KeyCode::Char(symbol) if control == alt => Some(symbol),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(symbol: char) -> KeyEvent {
        match symbol {
            '\n' => KeyCode::Enter.into(),
            'ż' => KeyEvent::new(KeyCode::Char(symbol), KeyModifiers::CONTROL | KeyModifiers::ALT),
            _ => KeyCode::Char(symbol).into(),
        }
    }

    /// Each key is pressed and released, and then comes `end`.
    fn at_once(text: &str, end: Option<Event>) -> Vec<Event> {
        let released = |key| KeyEvent { kind: KeyEventKind::Release, ..key };
        let keys = text.chars().map(key).flat_map(|key| [key, released(key)]);
        let mut burst = Burst::default();
        keys.map(|key| Some(Event::Key(key))).chain([end]).flat_map(|it| burst.feed(it)).collect()
    }

    #[test]
    fn a_burst_is_one_paste_and_presses_no_key() {
        let text = "quick, także K7MQ2X\n";
        assert_eq!(at_once(text, None), [Event::Paste(text.into())]);
        let escape = Event::Key(KeyCode::Esc.into());
        assert_eq!(at_once(text, Some(escape.clone())), [Event::Paste(text.into()), escape]);
    }

    #[test]
    fn typing_and_a_held_key_stay_keys() {
        for text in ["", "q", "h8\n", "jjjjjjjj"] {
            let keys = Vec::from_iter(text.chars().map(key).map(Event::Key));
            assert_eq!(at_once(text, None), keys);
        }
    }
}
