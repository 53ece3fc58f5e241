//! What the server and the rules say. The protocol has it in English, which programs rely on, so a
//! client finds the template that it came from. `web/static/js/core/messages.js` does the same.

use crate::catalogue::Texts;
use crate::template::{fill, values_in};

/// Placeholders whose values are messages in their turn. Any other's is copied.
const NESTED: [&str; 4] = ["cause", "what", "side", "mover"];

/// The placeholder for a list of alternatives, and what parts them.
const CHOICES: &str = "choices";
const OR: &str = " or ";

/// More than any of ours nests. It bounds the work on one from another server.
const DEEPEST: u32 = 5;

pub(crate) fn translate(templates: &Texts, english: &str) -> Option<String> {
    best(templates, english, DEEPEST).map(|(_, text)| text)
}

/// The translation that leaves the least in English, and how many bytes that is.
fn best(templates: &Texts, english: &str, depth: u32) -> Option<(usize, String)> {
    let depth = depth.checked_sub(1)?;
    let translations = templates.iter().filter_map(|(template, translation)| {
        let mut copied = 0;
        let values = values_in(template, english)?.into_iter().map(|(name, value)| {
            let translated = match name {
                CHOICES => templates.get(OR).map(|or| (value.len(), value.replace(OR, or))),
                _ if NESTED.contains(&name) => best(templates, value, depth),
                _ => None,
            };
            let (left, text) = translated.unwrap_or_else(|| (value.len(), value.into()));
            copied += left;
            (name, text)
        });
        let text = fill(translation, &Vec::from_iter(values));
        Some((copied, text))
    });
    translations.min_by_key(|(copied, _)| *copied)
}
