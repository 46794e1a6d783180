//! Limits and isolation for child processes. All system-specific code is here, and none of it
//! knows Java.

mod code_page;
mod conversation;
mod guards;
mod launch;
mod places;
mod process;
mod scratch;
mod supervisor;
mod working_files;

#[cfg(windows)]
mod plain;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "linux/mod.rs"]
mod system;
#[cfg(windows)]
#[path = "windows/mod.rs"]
mod system;
#[cfg(not(any(windows, all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))))]
#[path = "plain.rs"]
mod system;

pub use code_page::{as_argument, fits_code_page, fitting_name};
pub use conversation::Conversation;
pub use guards::Guards;
pub use launch::{Jail, Launch};
pub use places::{cache_folder, find_program};
pub use process::{Finished, Peer, ProcessExit, run, run_trusted};
pub use scratch::Scratch;
pub use supervisor::lock;
pub use system::{CHANNEL_IS_DUPLEX, enter_if_asked, make_runnable};
pub use working_files::{place_files, written_files};
