//! Which system calls a jailed program may make. Any other answers "not implemented", which makes
//! the C library fall back on an older call where there is one.

use std::collections::BTreeMap;

use anyhow::Result;
use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
};

#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Files, whose paths Landlock judges. It does not judge modes, owners or times, so those are absent.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2,
    SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat,
    SYS_renameat2, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_dup, SYS_dup3, SYS_pipe2, SYS_ppoll,
    SYS_pselect6,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore, SYS_membarrier,
    // Its own threads and signals.
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_sigaltstack,
    SYS_restart_syscall, SYS_exit, SYS_exit_group,
    // The jail is entered before the program is, and what is run stays inside it.
    SYS_execve,
    // Facts.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getcpu,
    SYS_uname, SYS_sysinfo, SYS_getrusage, SYS_times, SYS_getrandom, SYS_clock_gettime, SYS_clock_getres,
    SYS_gettimeofday, SYS_nanosleep, SYS_clock_nanosleep,
];

#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const HARMLESS_HERE: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename, SYS_renameat,
    SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_sendfile, SYS_time, SYS_arch_prctl, SYS_getrlimit,
];
/// `renameat` and `sendfile`, which the libc crate does not name on every target.
#[cfg(target_arch = "aarch64")]
const HARMLESS_HERE: &[c_long] = &[38, 71];

#[cfg(target_arch = "x86_64")]
const SPAWNING: &[c_long] = &[SYS_clone, SYS_wait4, SYS_prlimit64, SYS_umask, SYS_vfork, SYS_fork];
#[cfg(target_arch = "aarch64")]
const SPAWNING: &[c_long] = &[SYS_clone, SYS_wait4, SYS_prlimit64, SYS_umask];

/// Binds this thread and what it execs. Returns whether the kernel could.
pub fn restrict(may_spawn: bool) -> Result<bool> {
    let pid = u64::from(std::process::id());
    let masked = |argument, mask: c_int, value: c_int| {
        let operator = SeccompCmpOp::MaskedEq(mask as u64);
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, operator, value as u64)
    };
    let is = |argument, value: u64| {
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, SeccompCmpOp::Eq, value)
    };
    let one_of = |argument, values: &[u64]| -> Result<Vec<SeccompRule>> {
        values.iter().map(|&value| Ok(SeccompRule::new(vec![is(argument, value)?])?)).collect()
    };
    // Before Linux 6.2, Landlock lets a file that is opened only for reading be truncated.
    let open = |flags| -> Result<Vec<SeccompRule>> {
        let allowed = [
            masked(flags, O_TRUNC, 0)?,
            masked(flags, O_ACCMODE, O_WRONLY)?,
            masked(flags, O_ACCMODE, O_RDWR)?,
        ];
        allowed.into_iter().map(|condition| Ok(SeccompRule::new(vec![condition])?)).collect()
    };
    let descriptor_commands =
        [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL].map(|command| command as u64);

    let mut rules = BTreeMap::from([
        (SYS_openat, open(2)?),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, open(1)?),
        (SYS_clone, vec![SeccompRule::new(vec![masked(0, CLONE_THREAD, CLONE_THREAD)?])?]),
        (SYS_kill, one_of(0, &[pid])?),
        (SYS_tgkill, one_of(0, &[pid])?),
        (SYS_prlimit64, one_of(0, &[0])?),
        (SYS_prctl, one_of(0, &[PR_SET_NAME as u64, PR_GET_NAME as u64])?),
        (SYS_fcntl, one_of(1, &descriptor_commands)?),
        // `FIONBIO` sets one of the flags that `F_SETFL` does.
        (
            SYS_ioctl,
            one_of(1, &[FIONREAD, FIONBIO, FIOCLEX, TCGETS].map(|request| u64::from(request as u32)))?,
        ),
        // Java's file channels make one connected pair, which can reach nothing else.
        (SYS_socketpair, vec![SeccompRule::new(vec![is(0, AF_UNIX as u64)?, masked(1, 0xf, SOCK_STREAM)?])?]),
    ]);
    let spawning = if may_spawn { SPAWNING } else { &[] };
    rules.extend(HARMLESS.iter().chain(HARMLESS_HERE).chain(spawning).map(|&call| (call, Vec::new())));

    let refusal = SeccompAction::Errno(ENOSYS as u32);
    let filter =
        SeccompFilter::new(rules, refusal, SeccompAction::Allow, std::env::consts::ARCH.try_into()?)?;
    match seccompiler::apply_filter(&BpfProgram::try_from(filter)?) {
        Ok(()) => Ok(true),
        Err(seccompiler::Error::Seccomp(error))
            if matches!(error.raw_os_error(), Some(ENOSYS | EINVAL | EPERM)) =>
        {
            Ok(false)
        }
        Err(error) => Err(error.into()),
    }
}
