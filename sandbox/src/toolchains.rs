//! Finding the user's interpreters and compilers. Those of pyenv, nvm and rustup are under the home
//! folder, behind launchers that need the user's environment, so each is asked where it really is.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Each prints where it is installed.
const QUESTIONS: [&[&str]; 3] = [
    &[
        "python3",
        "-I",
        "-c",
        "import os, sys; print(os.path.dirname(os.path.dirname(sys.executable)), sys.base_prefix, sep='\\n')",
    ],
    &["node", "-p", "path.dirname(path.dirname(process.execPath))"],
    &["rustc", "--print", "sysroot"],
];
/// These are taken to be where their links lead.
const OTHERS: [&str; 8] = ["c++", "clang++", "go", "java", "lua", "perl", "pypy3", "ruby"];
/// The parts of an installation. Not `share` or `etc`: the installation may be `~/.local`.
const PARTS: [&str; 8] = ["bin", "conf", "include", "lib", "lib64", "libexec", "pkg", "pyvenv.cfg"];
const SYSTEM_PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];
const TIMEOUT: Duration = Duration::from_secs(30);

/// The folders that the toolchains are installed in, outside the system's own.
#[derive(Debug)]
pub(crate) struct Toolchains(Vec<PathBuf>);

impl Toolchains {
    pub(crate) fn find() -> Toolchains {
        let asked = QUESTIONS.map(ask).into_iter().flat_map(|it| it.recv_timeout(TIMEOUT));
        let mut homes: Vec<_> =
            asked.flatten().chain(OTHERS.into_iter().flat_map(linked)).collect();
        homes
            .retain(|home| !SYSTEM_PATH.iter().any(|system| home.join("bin") == Path::new(system)));
        homes.dedup();
        Toolchains(homes)
    }

    /// Their parts, and the system's folders on their `PATH`.
    pub(crate) fn files(&self) -> impl Iterator<Item = PathBuf> {
        let parts = self.0.iter().flat_map(|home| PARTS.map(|part| home.join(part)));
        parts.chain(SYSTEM_PATH.map(PathBuf::from))
    }

    /// A `PATH` with the toolchains before `rest`, or else before the system's programs.
    pub(crate) fn path(&self, rest: Option<OsString>) -> OsString {
        let rest: Vec<_> = match rest {
            Some(rest) => env::split_paths(&rest).collect(),
            None => SYSTEM_PATH.map(PathBuf::from).into(),
        };
        env::join_paths(self.0.iter().map(|home| home.join("bin")).chain(rest)).unwrap_or_default()
    }
}

fn ask(question: &'static [&str]) -> mpsc::Receiver<Vec<PathBuf>> {
    let (sender, answer) = mpsc::channel();
    thread::spawn(move || {
        let output = Command::new(question[0]).args(&question[1..]).stdin(Stdio::null()).output();
        let printed = output.map(|output| output.stdout).unwrap_or_default();
        let lines = String::from_utf8_lossy(&printed);
        sender.send(lines.lines().map(PathBuf::from).filter(|it| it.is_absolute()).collect())
    });
    answer
}

fn linked(program: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH")?;
    let mut folders = env::split_paths(&path).filter(|folder| folder.is_absolute());
    let real = folders.find_map(|folder| folder.join(program).canonicalize().ok())?;
    Some(real.parent().filter(|folder| folder.ends_with("bin"))?.parent()?.to_owned())
}
