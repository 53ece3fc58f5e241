use std::io::{self, Read};
use std::path::Path;

/// A file, or standard input for `-`.
pub(crate) fn read_input(file: &Path) -> io::Result<Vec<u8>> {
    if file != "-" {
        return std::fs::read(file);
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    Ok(bytes)
}
