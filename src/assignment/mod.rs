//! The seam between graders and the engine: a [`Grader`] runs things in a [`Lab`] and records
//! outcomes on a [`Sheet`], for the checks that its [`Manifest`] declares.

mod ending;
mod grader;
mod lab;
mod manifest;
mod patience;
mod sheet;

pub use ending::explain;
pub use grader::{Assignment, Console, Grader, Task};
pub use lab::{Build, Built, CompileError, Lab, Lost, Partner, Reply, Turn, Workshop};
pub use manifest::*;
pub use patience::Patience;
pub use sheet::{Sheet, Usage};
