//! The Linux jail: Landlock, seccomp and resource limits, none of which needs root.

mod calls;
mod entry;
mod files;

use std::fs::{self, DirBuilder, Metadata, Permissions};
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::thread;

use anyhow::{Result, bail, ensure};
use rustix::process::{Pid, Signal, geteuid, kill_process_group};

pub use entry::enter_if_asked;

use super::{Launch, ProcessExit};

/// A peer reads and answers on descriptor 0, a socket, which cannot be reopened by a path.
pub const CHANNEL_IS_DUPLEX: bool = true;

/// Tries each guard on a thread of its own, which is all that it then binds.
pub fn guards() -> Vec<(&'static str, Option<&'static str>)> {
    let works = |guard: fn() -> Result<bool>| matches!(thread::spawn(guard).join(), Ok(Ok(true)));
    vec![
        (
            "files",
            (!works(|| files::restrict(&[], None)))
                .then_some("programs can read and write your files, as this kernel has no Landlock (Linux 5.13 or RHEL 9.6, and later)"),
        ),
        (
            "system-calls",
            (!works(|| calls::restrict(false)))
                .then_some("programs can use the network and start processes, as this kernel has no seccomp filters"),
        ),
    ]
}

/// Runs this binary again, to jail itself and then become the program. Doing that between fork and
/// exec would not be safe in a process with threads.
pub fn command(launch: &Launch) -> Result<Command> {
    let mut command = Command::new("/proc/self/exe");
    command.arg0("fairmark").arg(entry::WORD).arg(std::process::id().to_string());
    command.arg(serde_json::to_string(&launch.jail)?).arg(&launch.program).args(&launch.args);
    command.current_dir(&launch.folder).env_clear().envs(launch.environment.clone());
    detach(&mut command);
    Ok(command)
}

/// In a group of its own, Ctrl-C cannot reach a child first and look like the student's crash.
pub fn detach(command: &mut Command) {
    command.process_group(0);
}

pub fn connect(command: &mut Command) -> io::Result<(Box<dyn Read + Send>, Box<dyn Write + Send>)> {
    let (ours, theirs) = UnixStream::pair()?;
    command.stdin(OwnedFd::from(theirs));
    Ok((Box::new(ours.try_clone()?), Box::new(ours)))
}

pub fn kill(child: &mut Child) {
    // It fails only if the child has ended already.
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
}

/// Whether a process is blocked on its standard input, if the kernel says that or that it is running.
pub fn is_reading(process: u32, input: &io::PipeWriter) -> Option<bool> {
    // A process that is still waking shows its old read, so the last line must have been taken first.
    let is_drained = rustix::io::ioctl_fionread(input).ok()? == 0;
    let call = fs::read_to_string(format!("/proc/{process}/syscall")).ok()?;
    let reads =
        [libc::SYS_read, libc::SYS_readv].iter().any(|number| call.starts_with(&format!("{number} 0x0 ")));
    // "-1" is a wait outside any call, as for a page from the disk.
    (reads || call.starts_with("running") || call.starts_with("-1")).then_some(reads && is_drained)
}

pub fn exit(status: ExitStatus, stderr: &[u8]) -> Result<ProcessExit> {
    Ok(match (status.code(), status.signal()) {
        (Some(entry::FAILED), _) if stderr.starts_with(entry::COMPLAINT.as_bytes()) => {
            bail!("{}", String::from_utf8_lossy(stderr).trim())
        }
        (Some(code), _) => ProcessExit::Code(code),
        (_, Some(libc::SIGXCPU)) => ProcessExit::OutOfCpu,
        (_, Some(libc::SIGXFSZ)) => ProcessExit::TooMuchOutput,
        (_, Some(libc::SIGSEGV | libc::SIGBUS)) => ProcessExit::Crashed("a segmentation fault"),
        (_, Some(libc::SIGFPE)) => ProcessExit::Crashed("an arithmetic fault"),
        (_, Some(libc::SIGABRT)) => ProcessExit::Crashed("an abort"),
        (_, Some(libc::SIGILL | libc::SIGTRAP)) => ProcessExit::Crashed("an illegal instruction"),
        _ => ProcessExit::Killed,
    })
}

/// A jailed linker cannot change a file's mode, so it is done for it.
pub fn make_runnable(program: &Path) -> io::Result<()> {
    fs::set_permissions(program, Permissions::from_mode(0o700))
}

/// Has it make a folder that no other user can enter.
pub fn private<'c, 'a, 'b>(builder: &'c mut tempfile::Builder<'a, 'b>) -> &'c mut tempfile::Builder<'a, 'b> {
    builder.permissions(Permissions::from_mode(0o700))
}

/// Whether this is a real folder that only we can write.
pub fn is_ours(about: &Metadata) -> bool {
    about.is_dir() && about.uid() == geteuid().as_raw() && about.mode() & 0o022 == 0
}

pub fn own_temporary_folder(name: &str) -> Result<PathBuf> {
    let folder = std::path::absolute(std::env::temp_dir().join(format!("{name}-{}", geteuid().as_raw())))?;
    DirBuilder::new().recursive(true).mode(0o700).create(&folder)?;
    ensure!(is_ours(&fs::symlink_metadata(&folder)?), "{} is not this user's alone", folder.display());
    Ok(folder)
}
