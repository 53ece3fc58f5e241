use std::io::{self, BufRead, Bytes};

/// Longer than any request of any protocol here.
const LONGEST: usize = 64 * 1024;

/// Another program's lines, trimmed and without the empty ones. A line ends in LF, CR or both, one
/// that is too long is cut, and bytes that are not UTF-8 are replaced.
pub(crate) struct Lines<R>(Bytes<R>);

impl<R: BufRead> Lines<R> {
    pub(crate) fn new(input: R) -> Self {
        Lines(input.bytes())
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let mut line = Vec::new();
        for byte in self.0.by_ref().map_while(io::Result::ok) {
            match byte {
                b'\r' | b'\n' if !line.is_empty() => break,
                _ if line.is_empty() && byte.is_ascii_whitespace() => {}
                _ if line.len() < LONGEST => line.push(byte),
                _ => {}
            }
        }
        let text = String::from_utf8_lossy(&line);
        (!line.is_empty()).then(|| text.trim_start_matches('\u{feff}').trim().to_owned())
    }
}

/// A line's first word, and the rest.
pub(crate) fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim_start())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_ending_reads_alike() {
        let lines: Vec<_> = Lines::new(&b"\xef\xbb\xbfa\r\n\r\n  b \rc\xff\n \nd"[..]).collect();
        assert_eq!(lines, ["a", "b", "c\u{fffd}", "d"]);
    }

    #[test]
    fn a_long_line_is_cut_and_the_next_is_whole() {
        let text = "x".repeat(3 * LONGEST) + "\nnext\n";
        let lengths: Vec<_> = Lines::new(text.as_bytes()).map(|line| line.len()).collect();
        assert_eq!(lengths, [LONGEST, 4]);
    }
}
