//! Confinement on Linux, for any user and without privileges: a root folder of its own, Landlock for
//! files and signals, seccomp for the network and all else, resource limits, and a watchdog for the
//! totals that those miss.

mod files;
mod root;
mod syscalls;
mod user;
mod watchdog;

use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use nix::sched::{CpuSet, sched_getaffinity, sched_setaffinity};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use seccompiler::BpfProgram;

use crate::limits::Access;
use root::{Layout, Root};
pub(crate) use watchdog::Watchdog;

const MIB: u64 = 1 << 20;
const OPEN_FILES: u64 = 512;

#[derive(Debug)]
pub(crate) struct Confinement {
    readable: Vec<PathBuf>,
    layout: Layout,
    filters: Arc<[BpfProgram]>,
}

impl Confinement {
    pub(crate) fn new(readable: Vec<PathBuf>, secret: &[PathBuf]) -> io::Result<Confinement> {
        files::check_kernel()?;
        let filters = syscalls::filters(files::scopes_signals()).map_err(io::Error::other)?.into();
        let named = files::with_system(readable);
        let readable = files::without_secrets(&named, secret);
        Ok(Confinement { layout: Layout::new(&readable, &named), readable, filters })
    }

    /// Makes `command` confine itself just before its program starts. An empty folder given as `root`
    /// becomes its `/`.
    #[allow(unsafe_code, reason = "only `pre_exec` runs code between `fork` and `exec`")]
    pub(crate) fn apply(
        &self,
        command: &mut Command,
        access: &Access,
        root: Option<&Path>,
    ) -> io::Result<()> {
        let start = command.get_current_dir().unwrap_or(Path::new("/"));
        let layout = || self.layout.with(access.read.iter().chain(&access.write));
        let root = root.map(|folder| layout().prepare(folder, start)).transpose()?;
        let mut ruleset = Some(files::ruleset(&self.readable, access).map_err(io::Error::other)?);
        let (filters, limits) = (Arc::clone(&self.filters), access.limits);
        let shared_count_limit = user::shared_count_limit();
        let confine = move || {
            let counts_alone = user::isolate(|| root.iter().try_for_each(Root::enter))?;
            let processes = if counts_alone { limits.processes.into() } else { shared_count_limit };
            limit(Resource::Nproc, processes)?;
            // Not the address space, of which Node, Java and Go reserve gigabytes.
            limit(Resource::Data, u64::from(limits.memory_mb) * MIB)?;
            limit(Resource::Fsize, u64::from(limits.disk_mb) * MIB)?;
            limit(Resource::Nofile, OPEN_FILES)?;
            // 1, unlike 0, also keeps a dump from the system's crash reporter.
            limit(Resource::Core, 1)?;
            // SAFETY: it takes no pointer, and closes nothing before `exec`. The user's shell may
            // have left us files open.
            let flags = libc::CLOSE_RANGE_CLOEXEC;
            if unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, flags) } != 0 {
                return Err(io::Error::last_os_error());
            }
            let ruleset = ruleset.take().ok_or(io::ErrorKind::InvalidInput)?;
            ruleset.restrict_self().map_err(|_| io::Error::last_os_error())?;
            let applied = filters.iter().try_for_each(|filter| seccompiler::apply_filter(filter));
            applied.map_err(|_| io::Error::last_os_error())
        };
        // SAFETY: `confine` only makes system calls. It neither allocates nor takes a lock.
        unsafe { command.pre_exec(confine) };
        Ok(())
    }
}

fn limit(resource: Resource, most: u64) -> io::Result<()> {
    let most = Some(most.min(getrlimit(resource).maximum.unwrap_or(u64::MAX)));
    Ok(setrlimit(resource, Rlimit { current: most, maximum: most })?)
}

/// Keeps this thread, and all that it starts, to one of `shares` equal parts of the cores. A program
/// with many threads then slows nothing in another share.
pub fn keep_to_share_of_cores(share: usize, shares: usize) {
    let this_thread = nix::unistd::Pid::from_raw(0);
    let Ok(allowed) = sched_getaffinity(this_thread) else { return };
    let cores: Vec<_> = (0..CpuSet::count()).filter(|&it| allowed.is_set(it) == Ok(true)).collect();
    let each = (cores.len() / shares).max(1);
    let mut own = CpuSet::new();
    for &core in cores.iter().cycle().skip(share * each).take(each) {
        let _ = own.set(core);
    }
    let _ = sched_setaffinity(this_thread, &own);
}
