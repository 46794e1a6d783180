//! Windows' job objects. One holds a child and all that it starts, limits them, and ends them with fairmark.

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::process::Child;
use std::ptr;

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOB_OBJECT_LIMIT_PROCESS_MEMORY, JOB_OBJECT_LIMIT_PROCESS_TIME,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation, SetInformationJobObject,
    TerminateJobObject,
};

use crate::sandbox::Jail;

const TICKS_A_SECOND: u64 = 10_000_000;

/// A child and its descendants.
pub struct Job(OwnedHandle);

impl Job {
    /// The child is running already, so one that it starts in its first instant escapes.
    pub fn of(child: &mut Child, jail: Option<&Jail>) -> io::Result<Self> {
        let limits = limits(jail);
        // SAFETY: both arguments may be null, and the result is null or a handle that is ours to close.
        let job = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
        // SAFETY: both handles are open, and `limits` is of the class and the size that are named.
        let is_held = unsafe {
            let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
            SetInformationJobObject(job.as_raw_handle(), class, (&raw const limits).cast(), size) != 0
                && AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) != 0
        };
        let cause = io::Error::last_os_error();
        // A child that has ended already cannot join.
        if is_held || child.try_wait()?.is_some() { Ok(Self(job)) } else { Err(cause) }
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }
}

fn limits(jail: Option<&Jail>) -> JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    let basic = &mut limits.BasicLimitInformation;
    // Without the second, a crash waits on a dialog.
    basic.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let Some(jail) = jail else { return limits };
    if let Some(seconds) = jail.cpu_seconds {
        basic.LimitFlags |= JOB_OBJECT_LIMIT_PROCESS_TIME;
        basic.PerProcessUserTimeLimit = seconds.saturating_mul(TICKS_A_SECOND).try_into().unwrap_or(i64::MAX);
    }
    basic.LimitFlags |= JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    limits.ProcessMemoryLimit = jail.memory_mb.saturating_mul(1 << 20).try_into().unwrap_or(usize::MAX);
    limits
}
