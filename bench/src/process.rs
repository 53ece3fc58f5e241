//! A server under measurement, and what Linux says it costs.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::Context;
use tempfile::TempDir;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Gridhall,
    Colyseus,
    Relay,
}

/// Killed when dropped.
pub(crate) struct Server {
    pub(crate) kind: Kind,
    pub(crate) address: SocketAddr,
    process: Child,
    _folder: Option<TempDir>,
}

pub(crate) fn gridhall() -> anyhow::Result<Command> {
    Ok(Command::new(env::current_exe()?.with_file_name("gridhall")))
}

/// Beside the binary, since the usual temporary folder may be in memory, where fsync is free.
pub(crate) fn folder_on_disk() -> anyhow::Result<TempDir> {
    Ok(TempDir::new_in(env::current_exe()?.parent().context("the binary has no folder")?)?)
}

impl Server {
    pub(crate) fn start(kind: Kind) -> anyhow::Result<Server> {
        match kind {
            Kind::Gridhall => {
                let folder = folder_on_disk()?;
                let mut server = Server::with_database(&folder.path().join("games.db"))?;
                server._folder = Some(folder);
                Ok(server)
            }
            Kind::Colyseus => {
                let script = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("colyseus/server.js");
                Server::launch(kind, Command::new("node").arg(script).env("NODE_ENV", "production"))
            }
            Kind::Relay => Server::launch(kind, Command::new(env::current_exe()?).arg("--relay")),
        }
    }

    pub(crate) fn with_database(database: &Path) -> anyhow::Result<Server> {
        let flags = ["serve", "--http", "127.0.0.1:0", "--tcp", "127.0.0.1:0", "--unlimited"];
        let mut command = gridhall()?;
        command.args(flags).arg("--database").arg(database).env("GRIDHALL_LOG", "warn");
        Server::launch(Kind::Gridhall, &mut command)
    }

    fn launch(kind: Kind, command: &mut Command) -> anyhow::Result<Server> {
        let mut process = command.stdout(Stdio::piped()).spawn()?;
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().context("no stdout")?).read_line(&mut line)?;
        let address = line.split_whitespace().find_map(|word| word.strip_prefix("http="));
        let address = address.with_context(|| format!("{kind:?} did not start"))?.parse()?;
        Ok(Server { kind, address, process, _folder: None })
    }

    /// User and system time of all its threads.
    pub(crate) fn cpu(&self) -> anyhow::Result<Duration> {
        let mut nanoseconds = 0;
        for thread in fs::read_dir(format!("/proc/{}/task", self.process.id()))? {
            let figures = fs::read_to_string(thread?.path().join("schedstat"))?;
            nanoseconds += figures.split(' ').next().unwrap_or_default().parse::<u64>()?;
        }
        Ok(Duration::from_nanos(nanoseconds))
    }

    pub(crate) fn resident_kib(&self) -> anyhow::Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        figure(&status, "VmRSS:")
    }

    /// How many moves a Gridhall server has stored.
    pub(crate) fn moves(&self) -> anyhow::Result<f64> {
        figure(&self.http("GET", "/metrics", "")?, "gridhall_moves_total")
    }

    /// The body of the response.
    pub(crate) fn http(&self, method: &str, path: &str, json: &str) -> anyhow::Result<String> {
        let (mut stream, mut response) = (TcpStream::connect(self.address)?, String::new());
        let request = format!(
            "{method} {path} HTTP/1.0\r\nhost: {}\r\ncontent-type: application/json\r\n\
             content-length: {}\r\n\r\n{json}",
            self.address,
            json.len()
        );
        stream.write_all(request.as_bytes())?;
        stream.read_to_string(&mut response)?;
        Ok(response.split_once("\r\n\r\n").context("no HTTP response")?.1.to_owned())
    }
}

fn figure(text: &str, label: &str) -> anyhow::Result<f64> {
    let line = text.lines().find_map(|line| line.strip_prefix(label));
    Ok(line.and_then(|line| line.split_whitespace().next()).context("no such figure")?.parse()?)
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
