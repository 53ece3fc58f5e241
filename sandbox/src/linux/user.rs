//! The kernel limits processes by user, and does not limit root's at all. So a confined program
//! needs a count of its own.

use std::{fs, io};

use capctl::{Cap, CapSet, CapState, Secbits};
use nix::sched::{CloneFlags, unshare};
use rustix::process::{geteuid, getpid};

/// The start of a range of user ids that systems leave unused.
const SPARE_IDS: u32 = 0x7000_0000;
/// How many more processes the user may have where the count is shared.
const HEADROOM: u64 = 1024;

/// Does what needs root's powers and then gives them up. It says whether this process now has a count
/// of its own, and runs between `fork` and `exec`.
pub(super) fn isolate(privileged: impl FnOnce() -> io::Result<()>) -> io::Result<bool> {
    let is_root = geteuid().is_root();
    let has_namespace = !is_root && unshare(CloneFlags::CLONE_NEWUSER).is_ok();
    privileged()?;
    if is_root && become_spare_user().is_ok() {
        return Ok(true);
    }
    CapState::empty().set_current()?;
    Ok(has_namespace)
}

/// It keeps only root's way past file permissions, so that an interpreter under `/root` still runs.
/// Landlock decides which files it gets.
fn become_spare_user() -> capctl::Result<()> {
    let id = SPARE_IDS + getpid().as_raw_pid().cast_unsigned();
    capctl::set_securebits(Secbits::NO_SETUID_FIXUP)?;
    capctl::cap_set_ids(Some(id), Some(id), Some(&[]))?;
    let kept = CapSet::from_iter([Cap::DAC_OVERRIDE]);
    CapState { effective: kept, permitted: kept, inheritable: kept }.set_current()?;
    capctl::ambient::raise(Cap::DAC_OVERRIDE)
}

/// A limit on all the user's processes, which holds a fork bomb until the watchdog ends it.
pub(super) fn shared_count_limit() -> u64 {
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let running = load.split([' ', '/']).nth(4).and_then(|count| count.parse::<u64>().ok());
    running.map_or(u64::MAX, |running| running + HEADROOM)
}
