//! Standard output and standard error. Colour is dropped where it is not wanted, and a reader
//! that has gone away, as `head` does, is no error.

use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};

use crate::report::{no_workflow_commands, plain};

/// Prints text, whose untrusted parts have been through [`plain`], and flushes it.
pub fn print(text: &str) -> Result<()> {
    deliver(text).map(|_| ())
}

/// As [`print`], and says whether anyone is still reading.
pub fn deliver(text: &str) -> Result<bool> {
    // GitHub's runner obeys this mark anywhere in a log, even in a student's quoted output.
    let defused = std::env::var_os("GITHUB_ACTIONS").map(|_| text.replace("##[", "## ["));
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(defused.as_deref().unwrap_or(text).as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true).context("cannot write to standard output"),
    }
}

/// Prints a line of any text on standard error, after a label such as `error` or `note`.
pub fn remark(label: &str, text: &str) {
    // There is nowhere left to report a failure to.
    let _ = writeln!(io::stderr(), "{label}: {}", no_workflow_commands(&plain(text)));
}
