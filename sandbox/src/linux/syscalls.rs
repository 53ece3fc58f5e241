//! Which system calls a confined program can make: the seccomp filters.

use std::collections::BTreeMap;

#[allow(clippy::wildcard_imports, reason = "it names some two hundred constants")]
use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// What computing, threads, pipes and files need. All others seem not to exist, so that a library
/// falls back on an older call, as it must from `clone3`, whose flags a filter cannot read.
#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    SYS_brk, SYS_capget, SYS_chdir, SYS_clock_getres, SYS_clock_gettime, SYS_clock_nanosleep,
    SYS_clone, SYS_close, SYS_close_range, SYS_copy_file_range, SYS_dup, SYS_dup3,
    SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2, SYS_execve, SYS_execveat,
    SYS_exit, SYS_exit_group, SYS_faccessat, SYS_faccessat2, SYS_fchdir, SYS_fcntl, SYS_fdatasync,
    SYS_flock, SYS_fstat, SYS_fstatfs, SYS_fsync, SYS_ftruncate, SYS_futex, SYS_get_robust_list,
    SYS_getcpu, SYS_getcwd, SYS_getdents64, SYS_getegid, SYS_geteuid, SYS_getgid, SYS_getgroups,
    SYS_getitimer, SYS_getpeername, SYS_getpgid, SYS_getpid, SYS_getppid, SYS_getpriority,
    SYS_getrandom, SYS_getresgid, SYS_getresuid, SYS_getrusage, SYS_getsid, SYS_getsockname,
    SYS_getsockopt, SYS_gettid, SYS_gettimeofday, SYS_getuid, SYS_kill, SYS_linkat, SYS_lseek,
    SYS_madvise, SYS_membarrier, SYS_mincore, SYS_mkdirat, SYS_mknodat, SYS_mmap, SYS_mprotect,
    SYS_mremap, SYS_msync, SYS_munmap, SYS_nanosleep, SYS_newfstatat, SYS_openat, SYS_pidfd_open,
    SYS_pipe2, SYS_ppoll, SYS_pread64, SYS_preadv, SYS_prlimit64, SYS_pselect6, SYS_pwrite64,
    SYS_pwritev, SYS_read, SYS_readlinkat, SYS_readv, SYS_recvfrom, SYS_recvmsg, SYS_renameat,
    SYS_renameat2, SYS_restart_syscall, SYS_rseq, SYS_rt_sigaction, SYS_rt_sigpending,
    SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_sched_get_priority_max, SYS_sched_get_priority_min, SYS_sched_getaffinity,
    SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_yield, SYS_sendto, SYS_set_robust_list,
    SYS_set_tid_address, SYS_setitimer, SYS_setresgid, SYS_setresuid, SYS_shutdown, SYS_sigaltstack,
    SYS_signalfd4, SYS_socketpair, SYS_splice, SYS_statfs, SYS_statx, SYS_symlinkat, SYS_sysinfo,
    SYS_tgkill, SYS_timerfd_create, SYS_timerfd_gettime, SYS_timerfd_settime, SYS_times, SYS_tkill,
    SYS_truncate, SYS_umask, SYS_uname, SYS_unlinkat, SYS_wait4, SYS_waitid, SYS_write, SYS_writev,
];

/// Older forms of the same, which Arm does without.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const ALLOWED_HERE: &[c_long] = &[
    SYS_access, SYS_alarm, SYS_arch_prctl, SYS_creat, SYS_dup2, SYS_epoll_create, SYS_epoll_wait,
    SYS_eventfd, SYS_fadvise64, SYS_fork, SYS_getdents, SYS_getpgrp, SYS_getrlimit, SYS_link,
    SYS_lstat, SYS_mkdir, SYS_open, SYS_pause, SYS_pipe, SYS_poll, SYS_readlink, SYS_rename,
    SYS_rmdir, SYS_select, SYS_sendfile, SYS_setrlimit, SYS_stat, SYS_symlink, SYS_time, SYS_unlink,
    SYS_vfork,
];
#[cfg(not(target_arch = "x86_64"))]
const ALLOWED_HERE: &[c_long] = &[];

/// Landlock would let these change any of the user's files. Linkers and `cp` fail if they do, so
/// they succeed and do nothing.
const IGNORED: &[c_long] = &[
    #[cfg(target_arch = "x86_64")]
    SYS_chmod,
    SYS_fchmod,
    SYS_fchmodat,
    SYS_utimensat,
];

/// A call, or with a test, those uses of it in which the argument of that number passes.
type Use = (c_long, Option<(u8, SeccompCmpOp, u64)>);

fn when(call: c_long, argument: u8, test: SeccompCmpOp, value: c_int) -> Use {
    (call, Some((argument, test, value.cast_unsigned().into())))
}

fn with_flags(call: c_long, argument: u8, flags: c_int) -> Use {
    when(call, argument, MaskedEq(flags.cast_unsigned().into()), flags)
}

fn allowed() -> Vec<Use> {
    let whole = ALLOWED.iter().chain(ALLOWED_HERE).map(|&call| (call, None));
    let controls = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    let controls = controls.map(|request| when(SYS_ioctl, 1, Eq, request as c_int));
    let options = [PR_SET_NAME, PR_GET_NAME].map(|option| when(SYS_prctl, 0, Eq, option));
    // Go's linker needs it. With a flag it could take disk space that no file's length shows.
    let preallocation = [when(SYS_fallocate, 1, Eq, 0)];
    whole.chain(controls).chain(options).chain(preallocation).collect()
}

/// These fail as not permitted, which tells a program's author more.
fn refused(scopes_signals: bool) -> Vec<Use> {
    // The numbers of `F_SETSIG` and `F_SETOWN_EX`, which `libc` lacks.
    let file_signals = [F_SETOWN, F_SETLEASE, F_NOTIFY, 10, 15];
    let mut uses = vec![
        (SYS_socket, None),
        // A datagram socket can write to any other by its name.
        when(SYS_socketpair, 0, Ne, AF_UNIX),
        when(SYS_socketpair, 1, MaskedEq(0xe), SOCK_DGRAM),
        // Pausing, counting and ending go by the process group.
        (SYS_setsid, None),
        (SYS_setpgid, None),
        with_flags(SYS_clone, 0, CLONE_NEWUSER),
        with_flags(SYS_clone, 0, CLONE_PARENT),
        // Nothing may end a pause early. For the same reason there is no `timer_create`.
        when(SYS_clone, 0, MaskedEq(0xff), SIGCONT),
        when(SYS_kill, 1, Eq, SIGCONT),
        when(SYS_tkill, 1, Eq, SIGCONT),
        when(SYS_tgkill, 2, Eq, SIGCONT),
        when(SYS_prlimit64, 0, Ne, 0),
        // The limit on memory would not count these.
        with_flags(SYS_mmap, 3, MAP_SHARED | MAP_ANONYMOUS),
        when(SYS_fcntl, 1, Eq, F_SETPIPE_SZ),
    ];
    uses.extend(file_signals.map(|command| when(SYS_fcntl, 1, Eq, command)));
    if !scopes_signals {
        uses.retain(|(call, _)| ![SYS_kill, SYS_tkill, SYS_tgkill].contains(call));
        uses.extend([(SYS_kill, None), (SYS_tkill, None), (SYS_tgkill, None)]);
    }
    uses
}

/// In the order to apply them: of two that give an error, the later decides which.
pub(super) fn filters(scopes_signals: bool) -> Result<Vec<BpfProgram>, BackendError> {
    let fail = |error: c_int| SeccompAction::Errno(error.cast_unsigned());
    // The first must let the others be applied. They then take that away.
    let applying = [(SYS_seccomp, None), when(SYS_prctl, 0, Eq, PR_SET_NO_NEW_PRIVS)];
    let ignored = IGNORED.iter().map(|&call| (call, None)).collect();
    let refused = [refused(scopes_signals), vec![(SYS_seccomp, None)]].concat();
    Ok(vec![
        filter([allowed(), applying.into()].concat(), SeccompAction::Allow, fail(ENOSYS))?,
        filter(ignored, fail(0), SeccompAction::Allow)?,
        filter(refused, fail(EPERM), SeccompAction::Allow)?,
    ])
}

fn filter(
    uses: Vec<Use>,
    listed: SeccompAction,
    others: SeccompAction,
) -> Result<BpfProgram, BackendError> {
    let mut rules = BTreeMap::<_, Vec<_>>::new();
    for (call, test) in uses {
        let rules = rules.entry(call).or_default();
        if let Some((argument, test, value)) = test {
            let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)?;
            rules.push(SeccompRule::new(vec![condition])?);
        }
    }
    SeccompFilter::new(rules, others, listed, std::env::consts::ARCH.try_into()?)?.try_into()
}

#[cfg(test)]
mod tests {
    use rustix::io::Errno;
    use rustix::process::{getpid, test_kill_process};

    #[test]
    fn where_landlock_cannot_scope_signals_none_is_sent() {
        let signal_under = |scopes_signals| {
            let filters = super::filters(scopes_signals).unwrap();
            let filtered = std::thread::spawn(move || {
                filters.iter().for_each(|filter| seccompiler::apply_filter(filter).unwrap());
                test_kill_process(getpid())
            });
            filtered.join().unwrap()
        };
        assert_eq!([true, false].map(signal_under), [Ok(()), Err(Errno::PERM)]);
    }
}
