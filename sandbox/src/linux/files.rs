//! Which files a confined program can open: the Landlock rules.

use std::path::{Path, PathBuf};
use std::{fs, io};

use landlock::{
    ABI, Access as _, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use crate::limits::Access;

/// The first that can forbid truncating a file.
const VERSION: ABI = ABI::V3;

/// The rest of `/proc` would show other programs' command lines.
const SYSTEM: &str = "/bin /lib /lib32 /lib64 /nix/store /sbin /usr /dev/random /dev/urandom \
    /dev/zero /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu";
/// How the names begin that runtimes need in `/etc`. The rest may hold passwords.
const SETTINGS: &str = "alternatives crypto-policies java ld.so. localtime os-release perl python";

pub(super) fn check_kernel() -> io::Result<()> {
    let ruleset = required().handle_access(AccessFs::from_all(VERSION));
    let missing = |_| io::Error::other("it needs Linux 6.2 or later, with Landlock turned on");
    ruleset.and_then(Ruleset::create).map(drop).map_err(missing)
}

/// Whether Landlock can keep signals inside the sandbox, as it can from Linux 6.12.
pub(super) fn scopes_signals() -> bool {
    required().scope(Scope::Signal).is_ok()
}

fn required() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

pub(super) fn with_system(mut readable: Vec<PathBuf>) -> Vec<PathBuf> {
    let is_needed = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        SETTINGS.split(' ').any(|start| name.starts_with(start))
    };
    readable.extend(SYSTEM.split_whitespace().chain(["/etc/ssl/openssl.cnf"]).map(PathBuf::from));
    readable.extend(children(Path::new("/etc")).filter(is_needed));
    readable
}

/// The real paths of `readable`, without the `secret` folders.
pub(super) fn without_secrets(readable: &[PathBuf], secret: &[PathBuf]) -> Vec<PathBuf> {
    let real = |paths: &[PathBuf]| paths.iter().flat_map(fs::canonicalize).collect::<Vec<_>>();
    let (mut pending, secret, mut granted) = (real(readable), real(secret), Vec::new());
    // Landlock cannot make an exception, so a folder that holds a secret is granted part by part.
    while let Some(path) = pending.pop() {
        if !secret.iter().any(|secret| secret.starts_with(&path)) {
            granted.push(path);
        } else if !secret.contains(&path) {
            pending.extend(children(&path).filter(|child| !child.is_symlink()));
        }
    }
    outermost(granted)
}

/// Those of `paths` that lie in no other.
pub(super) fn outermost(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.sort();
    paths.dedup_by(|inner, outer| inner.starts_with(outer));
    paths
}

pub(super) fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|item| item.path())
}

pub(super) fn ruleset(common: &[PathBuf], own: &Access) -> Result<RulesetCreated, RulesetError> {
    let (read, all) = (AccessFs::from_read(VERSION), AccessFs::from_all(VERSION));
    required()
        .handle_access(all)?
        .set_compatibility(CompatLevel::BestEffort)
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(common.iter().chain(&own.read), read))?
        .add_rules(path_beneath_rules(&own.write, all))?
        .add_rules(path_beneath_rules(["/dev/null"], all))
}
