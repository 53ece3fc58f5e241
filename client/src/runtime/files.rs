//! Reading a file of records, and saving one in the current folder.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::profile::unused;

/// The screen waits while a file is read.
const MAX_MEGABYTES: u64 = 20;

/// No shell has seen a typed path, so `~` is expanded here.
pub(super) fn read_records(path: &Path) -> Result<Vec<u8>, String> {
    let in_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    let whole = in_home.map_or(path.into(), |(rest, home)| home.join(rest));
    let read = std::fs::metadata(&whole).and_then(|about| match about.len() {
        _ if !about.is_file() => Err(io::Error::other("it is not a file")),
        bytes if bytes > MAX_MEGABYTES * 1_000_000 => {
            Err(io::Error::other(format!("it is over {MAX_MEGABYTES} MB")))
        }
        _ => std::fs::read(&whole),
    });
    read.map_err(|cause| match cause.kind() {
        io::ErrorKind::NotFound => format!("there is no file {}", path.display()),
        _ => format!("cannot read {}: {cause}", path.display()),
    })
}

/// Gives the file's path. No file is overwritten.
pub(super) fn save_record(suggested_name: &str, text: &str) -> io::Result<PathBuf> {
    let path = unused(&std::env::current_dir()?.join(file_name(suggested_name)));
    match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
        Ok(()) => Ok(path),
        Err(cause) => Err(io::Error::other(format!(
            "cannot save {}: {cause}. Start Gridhall in a folder that you can write to",
            path.display()
        ))),
    }
}

/// The server suggests a name, but cannot choose a folder or a kind of file with it.
fn file_name(suggested: &str) -> PathBuf {
    let (stem, extension) = suggested.rsplit_once('.').unwrap_or((suggested, ""));
    let plain = stem.chars().filter(|&symbol| symbol.is_alphanumeric() || "-_".contains(symbol));
    let stem: String = plain.skip_while(|&symbol| symbol == '-').take(60).collect();
    let stem = if stem.is_empty() { "game" } else { &stem };
    format!("{stem}.{}", if extension == "sgf" { "sgf" } else { "pdn" }).into()
}

#[cfg(test)]
mod tests {
    use super::file_name;

    #[test]
    fn a_record_stays_in_the_folder_whatever_the_server_calls_it() {
        for (suggested, name) in [
            ("caro-K7MQ2X.sgf", "caro-K7MQ2X.sgf"),
            ("../../run.sh", "run.pdn"),
            (".profile", "game.pdn"),
        ] {
            assert_eq!(file_name(suggested).to_str(), Some(name));
        }
    }
}
