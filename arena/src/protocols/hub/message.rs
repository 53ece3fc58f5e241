use crate::lines::first_word;

/// A line in either direction: `command name=value name="two words" flag`.
pub(super) struct Message<'a> {
    pub(super) command: &'a str,
    arguments: Vec<(&'a str, &'a str)>,
}

impl<'a> Message<'a> {
    pub(super) fn parse(line: &'a str) -> Message<'a> {
        let (command, mut rest) = first_word(line);
        let mut arguments = Vec::new();
        while !rest.is_empty() {
            let end = rest.find(|c: char| c == '=' || c.is_whitespace()).unwrap_or(rest.len());
            let (name, after) = (&rest[..end], rest[end..].trim_start());
            let (value, after) = match after.strip_prefix('=').map(str::trim_start) {
                None => ("", after),
                Some(value) => match value.strip_prefix('"') {
                    Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
                    None => first_word(value),
                },
            };
            arguments.push((name, value));
            rest = after.trim_start();
        }
        Message { command, arguments }
    }

    /// An argument's value, which for a flag is empty.
    pub(super) fn get(&self, name: &str) -> Option<&'a str> {
        self.arguments.iter().find(|&&(own, _)| own == name).map(|&(_, value)| value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_may_be_bare_quoted_empty_or_missing() {
        let message = Message::parse("go  think a=1 b = \"x=1 y\" c=\"\" = d=\"open");
        assert_eq!(message.command, "go");
        let values = ["think", "a", "b", "c", "y"].map(|name| message.get(name));
        assert_eq!(values, [Some(""), Some("1"), Some("x=1 y"), Some(""), None]);
    }
}
