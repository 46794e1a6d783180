//! An autograder and reference checker for introductory Java courses.
//!
//! The command line and its result files are the stable interface; the library only starts it.

// Each module uses only those above it.
#[cfg(test)]
mod seeded;

mod model;

mod intake;

mod source;

mod mend;

mod similarity;

mod read;

#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux has the jail"))]
mod sandbox;

mod manifest;

mod assignment;

mod jvm;

mod engine;

mod dialogue;

mod locate;

mod rules;

mod kinds;

mod builtin;

mod catalogue;

mod author;

mod judge;

mod verify;

mod batch;

mod gradebook;

mod report;

mod returns;

mod cli;

#[cfg(any(test, fuzzing))]
pub mod fuzzing;

/// Runs the command line with this process's arguments.
pub fn main() -> std::process::ExitCode {
    sandbox::enter_if_asked();
    cli::main()
}
