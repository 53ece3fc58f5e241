use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::PathBuf;
use std::process::{Child, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::{Client, PATIENCE, gridhall};

/// `gridhall serve` on free loopback ports, with a database of its own. Killed when dropped.
pub(crate) struct Server {
    pub(crate) http: SocketAddr,
    pub(crate) tcp: SocketAddr,
    pub(crate) process: Child,
    pub(crate) folder: TempDir,
    flags: Vec<String>,
}

impl Server {
    pub(crate) fn start(flags: &[&str]) -> Server {
        let folder = TempDir::new().unwrap();
        let flags: Vec<String> = flags.iter().map(ToString::to_string).collect();
        let any = "127.0.0.1:0".parse().unwrap();
        let (process, http, tcp) = launch(&folder, any, any, &flags).expect("the server starts");
        Server { http, tcp, process, folder, flags }
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.folder.path().join("games.db")
    }

    pub(crate) fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    pub(crate) fn await_log(&self, text: &str) {
        until(text, || self.log().contains(text).then_some(()));
    }

    /// Ends it with no warning.
    pub(crate) fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    #[cfg(unix)]
    pub(crate) fn pid(&self) -> rustix::process::Pid {
        rustix::process::Pid::from_child(&self.process)
    }

    #[cfg(unix)]
    pub(crate) fn terminate(&mut self) -> ExitStatus {
        rustix::process::kill_process(self.pid(), rustix::process::Signal::TERM).unwrap();
        self.process.wait().unwrap()
    }

    /// Starts it again on the same database and ports, killing it first if need be.
    pub(crate) fn restart(&mut self) {
        self.kill();
        // Another test's socket may hold one of the ports for a moment.
        self.process =
            until("a restart", || launch(&self.folder, self.http, self.tcp, &self.flags)).0;
    }

    /// Starts it again on the same database and any free ports.
    pub(crate) fn restart_elsewhere(&mut self) {
        self.kill();
        let any = "127.0.0.1:0".parse().unwrap();
        (self.process, self.http, self.tcp) = launch(&self.folder, any, any, &self.flags).unwrap();
    }

    /// A new player on TCP.
    pub(crate) fn player(&self, name: &str) -> Client {
        Client::tcp(self.tcp).named(name)
    }

    /// A new player on WebSocket.
    pub(crate) fn web_player(&self, name: &str) -> Client {
        Client::websocket(self.http).named(name)
    }

    /// Another connection of the same player.
    pub(crate) fn again(&self, player: &Client) -> Client {
        Client::tcp(self.tcp).returning_as(player)
    }

    /// The status and body of a GET.
    pub(crate) fn get(&self, path: &str) -> (u16, String) {
        self.get_with(path, "")
    }

    pub(crate) fn get_with(&self, path: &str, headers: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(self.http).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let request =
            format!("GET {path} HTTP/1.1\r\nhost: test\r\nconnection: close\r\n{headers}\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), body.to_owned())
    }

    pub(crate) fn metric(&self, name: &str) -> f64 {
        let (text, prefix) = (self.get("/metrics").1, format!("gridhall_{name} "));
        text.lines().find_map(|line| line.strip_prefix(&prefix)).expect(name).parse().unwrap()
    }

    /// Waits for something that no message announces.
    pub(crate) fn await_metric(&self, name: &str, value: f64) {
        until(name, || (self.metric(name) == value).then_some(()));
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("the server's log:\n{}", self.log());
        }
    }
}

fn until<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn launch(
    folder: &TempDir,
    http: SocketAddr,
    tcp: SocketAddr,
    flags: &[String],
) -> Option<(Child, SocketAddr, SocketAddr)> {
    let log = File::options().create(true).append(true).open(folder.path().join("log")).unwrap();
    let mut process = gridhall()
        .args(["serve", "--http", &http.to_string(), "--tcp", &tcp.to_string(), "--database"])
        .arg(folder.path().join("games.db"))
        .args(flags)
        .stdout(Stdio::piped())
        .stderr(log)
        .spawn()
        .unwrap();
    let mut line = String::new();
    BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let addresses =
        line.trim().strip_prefix("listening http=").and_then(|rest| rest.split_once(" tcp="));
    let Some((http, tcp)) = addresses else {
        process.wait().unwrap();
        return None;
    };
    Some((process, http.parse().unwrap(), tcp.parse().unwrap()))
}
