//! Which files a jailed program may touch.

use std::path::{Path, PathBuf};

use anyhow::Result;
use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, path_beneath_rules,
};

/// What any dynamically linked program needs. Paths that do not exist are skipped.
const SYSTEM: [&str; 9] = [
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/etc/ld.so.cache",
    "/nix/store",
    "/dev/random",
    "/dev/urandom",
    "/sys/devices/system/cpu",
];

/// Binds this thread and what it execs. Returns whether the kernel could.
pub fn restrict(readable: &[PathBuf], writable: Option<&Path>) -> Result<bool> {
    let abi = ABI::V5;
    let ordinary_files = AccessFs::ReadFile
        | AccessFs::ReadDir
        | AccessFs::WriteFile
        | AccessFs::Truncate
        | AccessFs::MakeReg
        | AccessFs::MakeDir
        | AccessFs::RemoveFile
        | AccessFs::RemoveDir
        | AccessFs::Refer;
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(abi))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM, AccessFs::from_read(abi)))?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(abi)))?
        .add_rules(path_beneath_rules(writable.into_iter().chain([Path::new("/dev/null")]), ordinary_files))?
        .restrict_self()?;
    Ok(status.ruleset != RulesetStatus::NotEnforced)
}
