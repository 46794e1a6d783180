//! Windows, which has no jail. Children get a nearly empty environment, a folder, deadlines and a job.

mod job;
mod names;

use std::env;
use std::os::windows::process::CommandExt;
use std::process::{Command, ExitStatus};

use anyhow::{Result, bail};
use windows_sys::Win32::Foundation::{
    ERROR_NOT_ENOUGH_QUOTA, STATUS_ACCESS_VIOLATION, STATUS_DLL_NOT_FOUND, STATUS_HEAP_CORRUPTION,
    STATUS_ILLEGAL_INSTRUCTION, STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_INTEGER_OVERFLOW,
    STATUS_QUOTA_EXCEEDED, STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;

pub use job::Job;
pub use names::{fits_code_page, short_name};

use super::plain;
pub use super::plain::{
    CHANNEL_IS_DUPLEX, connect, enter_if_asked, guards, is_ours, is_reading, kill, make_runnable,
    own_temporary_folder, private,
};
use super::{Launch, ProcessExit};

/// Windows' manual gives this code, and not the status of that meaning, for the end of a job's processor time.
const OUT_OF_QUOTA: i32 = ERROR_NOT_ENOUGH_QUOTA.cast_signed();

pub fn command(launch: &Launch) -> Result<Command> {
    let mut command = plain::command(launch)?;
    // Windows finds its own libraries by the first, and MinGW's programs find theirs by the second.
    command.envs(["SystemRoot", "PATH"].into_iter().filter_map(|name| Some((name, env::var_os(name)?))));
    // Without these, MinGW's compiler writes in Windows' own folder.
    command.env("TMP", &launch.folder).env("TEMP", &launch.folder);
    detach(&mut command);
    Ok(command)
}

/// In a group of its own, Ctrl-C cannot reach a child first and look like the student's crash.
pub fn detach(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// Windows has no signals, and gives the cause of a crash as the exit code.
pub fn exit(status: ExitStatus, stderr: &[u8]) -> Result<ProcessExit> {
    Ok(match status.code() {
        Some(STATUS_ACCESS_VIOLATION | STATUS_STACK_OVERFLOW) => ProcessExit::Crashed("a segmentation fault"),
        Some(STATUS_INTEGER_DIVIDE_BY_ZERO | STATUS_INTEGER_OVERFLOW) => {
            ProcessExit::Crashed("an arithmetic fault")
        }
        Some(STATUS_HEAP_CORRUPTION | STATUS_STACK_BUFFER_OVERRUN) => ProcessExit::Crashed("an abort"),
        Some(STATUS_ILLEGAL_INSTRUCTION) => ProcessExit::Crashed("an illegal instruction"),
        Some(STATUS_QUOTA_EXCEEDED | OUT_OF_QUOTA) => ProcessExit::OutOfCpu,
        Some(STATUS_DLL_NOT_FOUND) => bail!("Windows could not find a library that the program needs"),
        _ => plain::exit(status, stderr)?,
    })
}
