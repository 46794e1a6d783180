//! The hidden subcommand, which jails its own process and then becomes the program.

use std::convert::Infallible;
use std::env::{self, ArgsOs};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{self, Command};

use anyhow::{Context, Result, ensure};
use rustix::process::{
    Resource, Rlimit, Signal, getppid, getrlimit, set_parent_process_death_signal, setrlimit,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities, set_no_new_privs};

use super::{calls, files};
use crate::sandbox::Jail;

pub const WORD: &str = "__jail";
pub const FAILED: i32 = 125;
pub const COMPLAINT: &str = "fairmark could not start a jailed program";

const OPEN_FILES: u64 = 256;

/// Does not return if this process was started to be jailed.
pub fn enter_if_asked() {
    let mut args = env::args_os();
    if args.nth(1).is_some_and(|word| word == WORD) {
        let Err(error) = enter(args);
        eprintln!("{COMPLAINT}: {error:#}");
        process::exit(FAILED);
    }
}

fn enter(mut args: ArgsOs) -> Result<Infallible> {
    let mut next = || args.next().context("too few arguments");
    let (parent, jail, program) = (next()?, next()?, next()?);
    let jail: Jail = serde_json::from_slice(jail.as_encoded_bytes())?;

    // Root keeps its user id but loses its powers, and cannot regain them.
    set_no_new_privs(true)?;
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;

    set_parent_process_death_signal(Some(Signal::KILL))?;
    let still_there = getppid().is_some_and(|pid| parent == pid.as_raw_nonzero().to_string().as_str());
    ensure!(still_there, "its parent has gone");

    limit(Resource::Core, 0, 0)?;
    limit(Resource::Nofile, OPEN_FILES, 0)?;
    limit(Resource::Data, jail.memory_mb << 20, 0)?;
    limit(Resource::Fsize, jail.file_kb << 10, 0)?;
    if let Some(seconds) = jail.cpu_seconds {
        limit(Resource::Cpu, seconds, 1)?;
    }
    close_inherited_files();
    files::restrict(&jail.readable, Some(Path::new(".")))?;
    calls::restrict(jail.may_spawn)?;
    Err(Command::new(&program).args(args).exec()).with_context(|| program.display().to_string())
}

/// Lowers a limit, and never tries to raise one.
fn limit(resource: Resource, value: u64, grace: u64) -> Result<()> {
    let ceiling = getrlimit(resource).maximum.unwrap_or(u64::MAX);
    let (current, maximum) = (Some(value.min(ceiling)), Some((value + grace).min(ceiling)));
    Ok(setrlimit(resource, Rlimit { current, maximum })?)
}

/// A file that the TA's shell left open would be a way round Landlock.
fn close_inherited_files() {
    // SAFETY: the call takes no pointers, and only marks descriptors to be closed by the coming exec.
    // Kernels without it have no Landlock either.
    unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
}
