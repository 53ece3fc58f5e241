//! Texts with `{placeholders}`.

use std::fmt::Display;

/// The text before the first placeholder, its name, and the text after it.
fn split(template: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = template.split_once('{')?;
    let (name, after) = rest.split_once('}')?;
    Some((before, name, after))
}

/// `template` with each placeholder's value in its place. Braces in a value stay as they are.
pub fn fill(mut template: &str, values: &[(&str, impl Display)]) -> String {
    let mut text = String::new();
    while let Some((before, name, after)) = split(template) {
        text += before;
        text.extend(values.iter().find(|it| it.0 == name).map(|(_, value)| value.to_string()));
        template = after;
    }
    text + template
}

/// The values with which `template` gives `text`. Each but the last is as short as it can be.
pub(crate) fn values_in<'a>(template: &'a str, text: &'a str) -> Option<Vec<(&'a str, &'a str)>> {
    let Some((before, name, after)) = split(template) else {
        return (template == text).then(Vec::new);
    };
    let text = text.strip_prefix(before)?;
    let end = match split(after) {
        Some((next, ..)) => text.find(next)?,
        None => text.strip_suffix(after)?.len(),
    };
    let mut values = values_in(after, &text[end..])?;
    values.push((name, &text[..end]));
    Some(values)
}
