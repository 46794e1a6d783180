//! The seam between graders and the engine: a [`Grader`] runs things in a [`Lab`] and records
//! outcomes on a [`Sheet`], for the checks that its [`Manifest`] declares.

mod ending;
mod grader;
mod lab;
mod manifest;
mod patience;
mod sheet;
mod workshop;

pub use ending::explain;
pub use grader::{Assignment, Console, Grader, Task};
pub use lab::{Lab, Lost, Partner, Reply, Turn};
pub use manifest::*;
pub use patience::Patience;
pub use sheet::{Sheet, Usage};
pub use workshop::{Build, Built, CompileError, Workshop, build_first};
