//! The seam between graders and the engine: a [`Grader`] runs things in a [`Lab`] and records
//! outcomes on a [`Sheet`], for the checks that its manifest declares.

mod case_tally;
mod crash_hints;
mod ending;
mod grader;
mod hang_limit;
mod lab;
mod reduced_limits;
mod sheet;
mod workshop;

#[cfg(any(test, fuzzing))]
pub use crash_hints::hint as crash_hint;
pub use ending::explain;
pub use grader::{Assignment, Console, Grader, Task};
pub use hang_limit::HangLimit;
pub use lab::{InputSource, Lab, ProcessDied, Reply, Turn};
pub use reduced_limits::ReducedLimits;
pub use sheet::{Sheet, SheetWatcher, Usage};
pub use workshop::{Build, Built, ClassFiles, CompileError, Workshop, build_first};
