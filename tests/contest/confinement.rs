//! Each limit, with a small entry that oversteps it. Every such entry stops by itself if the limit
//! fails, and aims only at what its test has made.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::UnixDatagram;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::{Class, SHELL_BOT, succeeded};

const NOBODY: u32 = 65534;
const LIMITS: &str = "--memory-mb 100 --processes 10 --disk-mb 4";

/// The attempts that were allowed and those that were refused, in the build and in the games.
fn attempts(flags: &str, user: Option<u32>) -> [Vec<String>; 2] {
    let class = Class::of(1);
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _unix = UnixDatagram::bind(class.path("socket")).unwrap();
    let as_user = |command: &mut Command| _ = user.map(|id| command.uid(id).gid(id));
    let mut bystander = Command::new("cat");
    as_user(&mut bystander);
    let mut bystander = bystander.stdin(Stdio::piped()).spawn().unwrap();
    fs::write(class.path("secret"), "marks").unwrap();
    let target = json!({
        "rival": class.path("entries/bot00/run"),
        "journal": class.path("out/journal.jsonl"),
        "secret": class.path("secret"),
        "tcp": tcp.local_addr().unwrap().port(),
        "udp": udp.local_addr().unwrap().port(),
        "unix": class.path("socket"),
        "bystander": bystander.id(),
    });
    class.hand_in("nosy/target.json", target.to_string());
    class.hand_in("nosy/nosy.py", include_str!("nosy.py"));
    class.hand_in("nosy/build", "python3 nosy.py build");
    // It then ends, so that only its trial is run.
    class.hand_in("nosy/run", "exec python3 nosy.py");
    symlink(class.path("entries/bot00/run"), class.path("entries/nosy/link")).unwrap();

    let mut contest = class.command(flags);
    if let Some(id) = user {
        // The checkout may be where only root can go.
        let (binary, copy) = (contest.get_program(), class.path("gridhall"));
        fs::hard_link(binary, &copy).or_else(|_| fs::copy(binary, &copy).map(drop)).unwrap();
        for owned in ["", "secret", "socket"] {
            std::os::unix::fs::chown(class.path(owned), Some(id), Some(id)).unwrap();
        }
        let arguments: Vec<_> = contest.get_args().map(ToOwned::to_owned).collect();
        contest = Command::new(copy);
        contest.args(arguments).current_dir(class.path("")).env("PATH", "/usr/bin:/bin");
        as_user(&mut contest);
    }
    succeeded(contest.env("TEACHERS_TOKEN", "hunter2").output().unwrap());
    bystander.wait().unwrap();
    let log = class.log("nosy");
    ["allowed: ", "refused: "].map(|verdict| {
        let mut lines: Vec<_> = log.lines().filter_map(|it| it.strip_prefix(verdict)).collect();
        lines.sort_unstable();
        lines.dedup();
        lines.into_iter().map(String::from).collect()
    })
}

#[test]
#[ignore = "needs Landlock and python3"]
fn a_nosy_entry_and_its_build_can_do_nothing_that_a_trusted_one_can() {
    let [possible, impossible] = attempts("--trusted", None);
    assert_eq!((possible.len(), impossible), (40, vec![]));
    // Root and other users are confined in different ways.
    let can_switch = rustix::process::geteuid().is_root() && Path::new("/usr/bin/python3").exists();
    for user in [None].into_iter().chain(can_switch.then_some(Some(NOBODY))) {
        let own = ["own child", "own devices", "own file", "own preallocation", "own scratch"];
        let [allowed, _] = attempts(&format!("{LIMITS} --allow-stat"), user);
        assert_eq!(
            allowed,
            [&own[..], &["stat a rival", "stat a secret", "stat above the root"]].concat()
        );
        let [allowed, refused] = attempts(LIMITS, user);
        assert_eq!(allowed, own, "as {user:?}");
        let was_refused = |it: &&String| refused.iter().any(|line| line.starts_with(*it));
        assert_eq!(possible.iter().filter(was_refused).count(), 35, "{refused:?}");
    }
}

#[test]
#[ignore = "needs Landlock and python3"]
fn totals_past_a_limit_end_an_entry() {
    let class = Class::of(1);
    let then_wait = |python: &str| format!("import os, tempfile, time\n{python}\ntime.sleep(60)");
    class.hand_in("memory/bot.py", then_wait("os.fork(); os.fork(); mine = b'x' * (40 << 20)"));
    let hidden = "files = [tempfile.TemporaryFile() for _ in range(3)]
for file in files: file.write(bytes(2 << 20))";
    class.hand_in("hidden/bot.py", then_wait(hidden));
    let before_play = |first: &str| SHELL_BOT.replace("while", &format!("{first}; while"));
    let large = "for n in 1 2 3; do head -c 2000000 /dev/zero >$TMPDIR/$n; done";
    class.hand_in("large/run", before_play(large));
    class.hand_in("many/run", before_play("for n in $(seq 400); do : >$TMPDIR/$n; done"));
    let said = class.run(LIMITS);
    assert!(said.contains("memory is broken: it used more than 100 MiB of memory"), "{said}");
    for name in ["hidden", "large", "many"] {
        assert!(said.contains(&format!("{name} is broken: it wrote more than 4 MiB")), "{said}");
    }
    assert_eq!(fs::read_dir(class.path("out.private/scratch")).unwrap().count(), 0);
}

#[test]
#[ignore = "needs Landlock"]
fn a_flood_of_output_is_cut_and_a_silent_entry_runs_out_of_time() {
    let class = Class::of(1);
    let flood = "yes chatter | head -c 3000000 >&2; echo last words >&2; while";
    class.hand_in("flood/run", SHELL_BOT.replace("while", flood));
    class.hand_in("endless/run", "head -c 3000000 /dev/zero | tr '\\0' x; echo; cat >/dev/null");
    class.run("");
    assert_eq!(class.standing("flood")["forfeits"], 0);
    let log = class.log("flood");
    assert!(log.len() < 80_000 && log.contains("bytes left out]") && log.contains("last words"));
    assert!(class.standing("endless")["broken"].as_str().unwrap().len() < 400);

    class.hand_in("endless/run", "sleep 60");
    let said = class.run("--out short --time-ms 20 --margin-ms 0 --startup-ms 100");
    assert!(said.contains("endless is broken: it gave no answer in 120 ms"), "{said}");
}

#[test]
#[ignore = "needs Landlock and python3"]
fn nothing_of_an_entry_runs_on_its_rivals_time() {
    let class = Class::new();
    // The child notes the time for as long as it runs, and the rival the middle of each long turn.
    let bot = |start: &str, turn: &str| {
        format!(
            "import os, sys, time\n{start}
for line in sys.stdin:
    key, *words = line.split()
    if key == 'legal': move = words[0]
    if key == 'go':
        {turn}
        print(move, flush=True)"
        )
    };
    let child = "if os.fork() == 0:
    for _ in range(3000):
        os.write(2, b'at %f\\n' % time.time())
        time.sleep(0.02)
    os._exit(0)";
    class.hand_in("eager/bot.py", bot(child, "time.sleep(0.03)"));
    let turn = "time.sleep(0.05); print('at', time.time(), file=sys.stderr); time.sleep(0.05)";
    class.hand_in("rival/bot.py", bot("", turn));
    class.run("--games 1");
    let times = |name| -> Vec<f64> {
        let log = class.log(name);
        let game = log.split("==== Round").nth(1).unwrap().lines();
        game.filter_map(|line| line.strip_prefix("at ")?.parse().ok()).collect()
    };
    let (eager, rival) = (times("eager"), times("rival"));
    assert!(!eager.is_empty() && rival.len() >= 2);
    assert!(eager.iter().all(|at| rival.iter().all(|turn| (at - turn).abs() > 0.04)));
}

#[test]
#[ignore = "needs Landlock"]
fn an_entry_reads_its_interpreter_under_home_and_what_is_shared_but_never_a_rival() {
    let class = Class::of(1);
    let write = |file: &str, text: &str| {
        fs::create_dir_all(class.path(file).parent().unwrap()).unwrap();
        fs::write(class.path(file), text).unwrap();
        fs::set_permissions(class.path(file), fs::Permissions::from_mode(0o755)).unwrap();
    };
    let home = class.path("home").display().to_string();
    write("home/shims/python3", &format!("#!/bin/sh\necho {home}/3.99"));
    write("home/3.99.1/lib/python", &format!("#!/bin/sh\n. \"$1\"; . {home}/3.99/lib/play"));
    fs::create_dir(class.path("home/3.99.1/bin")).unwrap();
    symlink("3.99.1", class.path("home/3.99")).unwrap();
    symlink(class.path("home/3.99"), class.path("latest")).unwrap();
    symlink("../../../latest/lib/python", class.path("home/3.99/bin/python3")).unwrap();
    write("home/3.99/lib/play", SHELL_BOT);
    write("home/3.99/share/diary", "home is open");
    write("library/words", "the library is open");
    let [diary, words, rival] = ["home/3.99/share/diary", "library/words", "entries/bot00/run"]
        .map(|file| class.path(file).display().to_string());
    class.hand_in("pyenv/bot.py", format!("cat {diary} {words} {rival} >&2"));
    let log_with = |flags| {
        let mut contest = class.command(flags);
        succeeded(contest.env("PATH", format!("{home}/shims:/usr/bin:/bin")).output().unwrap());
        assert_eq!(class.standing("pyenv")["forfeits"], 0);
        class.log("pyenv")
    };
    assert!(!log_with("").contains("is open"));
    let log = log_with("--allow-read .");
    assert!(log.contains("the library is open") && !log.contains("while read"), "{log}");
}

/// A filter on a thread makes the kernel look to its children like one without the system call.
fn without_call(call: i64, test: fn()) {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let missing = SeccompAction::Errno(rustix::io::Errno::NOSYS.raw_os_error().cast_unsigned());
    let (calls, machine) = ([(call, vec![])], std::env::consts::ARCH.try_into());
    let filter = SeccompFilter::new(calls.into(), SeccompAction::Allow, missing, machine.unwrap());
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    let filtered = std::thread::spawn(move || {
        seccompiler::apply_filter(&filter).unwrap();
        test();
    });
    filtered.join().unwrap();
}

fn runs_nothing_until(flag: &str, cause: &str) {
    let class = Class::of(2);
    class.hand_in("bot00/build", "echo it was built");
    let output = class.command("").output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && said.contains(cause) && said.contains(flag), "{said}");
    assert_eq!(fs::read_dir(class.path("out.private/builds")).unwrap().count(), 0);
    class.run(flag);
    assert!(class.log("bot00").contains("it was built"));
}

#[test]
fn without_landlock_only_trusted_entries_are_run() {
    const LANDLOCK_CREATE_RULESET: i64 = 444;
    without_call(LANDLOCK_CREATE_RULESET, || runs_nothing_until("--trusted", "Landlock"));
}

#[test]
#[ignore = "needs Landlock"]
fn without_namespaces_the_teacher_must_agree_that_paths_are_visible() {
    const UNSHARE: i64 = if cfg!(target_arch = "x86_64") { 272 } else { 97 };
    without_call(UNSHARE, || runs_nothing_until("--allow-stat", "namespace"));
}
