//! A host's mistakes, each of which gets a message that says what to do.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::common::{Server, gridhall};

/// Runs in `folder`, on free ports and with `data` there as the data folder.
fn in_folder(mut command: Command, folder: &Path) -> Command {
    command.current_dir(folder).env("GRIDHALL_DATA", "data");
    command.envs([("GRIDHALL_HTTP", "127.0.0.1:0"), ("GRIDHALL_TCP", "127.0.0.1:0")]);
    command
}

#[track_caller]
fn fails(mut command: Command, arguments: &str, status: i32, advice: &str) {
    let output = command.args(arguments.split(' ')).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(status) && message.contains(advice),
        "{arguments}: {message}"
    );
}

#[test]
fn a_wrong_flag_is_wrong_usage() {
    let folder = TempDir::new().unwrap();
    for (arguments, advice) in [
        ("serve --port 80", "--help"),
        ("serve --http 8080", "such as 127.0.0.1:7420"),
        ("serve --http 127.0.0.1:9 --tcp 127.0.0.1:9", "a port each"),
        ("serve --timeout nap=3", "grace"),
        ("serve --max-connections 0", "1.."),
        ("serve --public-url example.org", "https://"),
        ("serve --public-url https://example.org/?games", "such as"),
        ("serve --trusted-proxy nginx", "such as"),
        ("serve --metrics-from office", "such as"),
        ("serve --allow-origin example.org", "https://"),
        ("serve --tcp none", "or off"),
        ("serve --database mysql://games", "postgres://"),
        ("serve --bots-only", "--nats"),
        ("admin mute", "<PLAYER>"),
        ("admin registration shut", "closed"),
        ("admin copy-to other.db", "postgres://"),
    ] {
        fails(in_folder(gridhall(), folder.path()), arguments, 2, advice);
    }
    assert!(!folder.path().join("data").exists());
}

#[test]
fn a_port_in_use_names_the_flag_that_chooses_another() {
    let server = Server::on_sqlite(&[]);
    assert!(server.log().contains("--lan"));
    for flag in ["--http", "--tcp"] {
        let (arguments, advice) =
            (format!("serve {flag} {}", server.http), format!("as in {flag}"));
        fails(in_folder(gridhall(), server.folder.path()), &arguments, 1, &advice);
    }
}

#[test]
fn a_variable_that_is_off_asks_for_no_other() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("data"), "").unwrap();
    let mut command = in_folder(gridhall(), folder.path());
    command.env("GRIDHALL_BOTS_ONLY", "false");
    fails(command, "serve", 1, "cannot open");
}

#[cfg(unix)]
#[test]
fn a_file_and_a_folder_in_each_others_place_are_explained() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("data"), "notes\n".repeat(100)).unwrap();
    let gridhall = || in_folder(gridhall(), folder.path());
    for task in ["serve", "admin players", "admin backup copy.db"] {
        fails(gridhall(), task, 1, "a file is where its folder should be; move that file away");
        fails(gridhall(), &format!("{task} --database ."), 1, "not a file; choose another");
        fails(gridhall(), &format!("{task} --database data"), 1, "not a database");
    }
    fails(gridhall(), "admin players --database missing.db", 1, "the one that your server uses");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "something was left behind");
}

#[test]
fn a_backup_that_cannot_be_written_says_why() {
    let server = Server::on_sqlite(&[]);
    for (to, advice) in [("log", "a new file's name"), ("missing/copy.db", "make that first")] {
        let arguments = format!("admin backup {to} --database games.db");
        fails(in_folder(gridhall(), server.folder.path()), &arguments, 1, advice);
    }
}

#[cfg(unix)]
#[test]
fn what_the_user_may_not_write_is_refused_at_the_start() {
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::CommandExt;

    const NOBODY: u32 = 65534;
    let mut server = Server::on_sqlite(&[]);
    assert!(server.terminate().success());
    let folder = server.folder.path();
    let allow = |name: &str, mode| {
        fs::set_permissions(folder.join(name), fs::Permissions::from_mode(mode)).unwrap()
    };
    // Root may write anywhere, and another user may not be able to reach the build's folder.
    assert!(
        Command::new("cp").arg(gridhall().get_program()).arg(folder).status().unwrap().success()
    );
    allow("gridhall", 0o755);
    let as_user = || {
        let mut command = in_folder(Command::new(folder.join("gridhall")), folder);
        if rustix::process::geteuid().is_root() {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    };
    let advice = "run as a user who may write to its folder and files, or choose another";
    allow("games.db-lock", 0o444);
    for (folder_mode, file_mode) in [(0o555, 0o666), (0o777, 0o444), (0o777, 0)] {
        allow(".", folder_mode);
        allow("games.db", file_mode);
        fails(as_user(), "serve --database games.db", 1, advice);
        fails(as_user(), "admin players --database games.db", 1, advice);
    }
    allow(".", 0o555);
    fails(as_user(), "serve", 1, advice);

    // Following the advice is enough, although the lock's file is still not theirs to write.
    allow(".", 0o777);
    allow("games.db", 0o666);
    let output =
        as_user().args("admin registration closed --database games.db".split(' ')).output();
    assert!(output.as_ref().unwrap().status.success(), "{output:?}");

    fs::write(folder.join("games.db-shm"), [0; 32_768]).unwrap();
    allow("games.db-shm", 0o444);
    fails(as_user(), "admin players --database games.db", 1, advice);
}
