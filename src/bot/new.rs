//! `gridhall bot new`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    #[value(alias = "py")]
    Python,
    #[value(alias = "js", alias = "node")]
    Javascript,
    #[value(alias = "c++")]
    Cpp,
    #[value(alias = "rs")]
    Rust,
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder to make. In a contest, its name is the entry's
    #[arg(default_value = "my-bot")]
    folder: PathBuf,
    /// What it is written in
    #[arg(long, visible_alias = "lang", value_enum, ignore_case = true, default_value = "python")]
    language: Language,
}

struct Template {
    file: &'static str,
    source: &'static str,
    /// What makes `bot` of the source, where that is compiled.
    build: Option<&'static str>,
    /// What starts it, in its folder.
    start: &'static str,
}

impl Language {
    fn template(self) -> Template {
        let (file, source, build, start) = match self {
            Language::Python => {
                ("bot.py", include_str!("templates/bot.py"), None, "python3 bot.py")
            }
            Language::Javascript => {
                ("bot.js", include_str!("templates/bot.js"), None, "node bot.js")
            }
            Language::Cpp => {
                let build = "c++ -std=c++17 -O2 -o bot bot.cpp";
                ("bot.cpp", include_str!("templates/bot.cpp"), Some(build), "./run")
            }
            Language::Rust => {
                let build = "rustc --edition 2021 -O -o bot bot.rs";
                ("bot.rs", include_str!("templates/bot.rs"), Some(build), "./run")
            }
        };
        Template { file, source, build, start }
    }
}

pub(super) fn run(Args { folder, language }: Args) -> anyhow::Result<()> {
    let Template { file, source, build, start } = language.template();
    let script = |command| format!("#!/bin/sh\ncd \"$(dirname \"$0\")\" && exec {command}\n");
    let mut files = vec![(file, source.to_owned())];
    files
        .extend(build.into_iter().flat_map(|it| [("build", script(it)), ("run", script("./bot"))]));
    let is_free = fs::read_dir(&folder).map_or(true, |mut items| items.next().is_none());
    ensure!(is_free, "{} is not empty; name a new folder", folder.display());
    let written = fs::create_dir_all(&folder)
        .and_then(|()| files.iter().try_for_each(|(name, text)| write(&folder.join(name), text)));
    written.with_context(|| format!("cannot write to {}", folder.display()))?;
    println!("Wrote {}. In its folder, try it with:\n", folder.join(file).display());
    build.inspect(|_| println!("  ./build"));
    println!("  gridhall arena --game caro --games 20 'mine=exec:{start}' random");
    Ok(())
}

/// A script can be run.
fn write(path: &Path, text: &str) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    if text.starts_with("#!") {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777);
    }
    options.write(true).create_new(true).open(path)?.write_all(text.as_bytes())
}
