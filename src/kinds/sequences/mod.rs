//! The `sequence` kind: calls on one object, compared with the solution's after every call.

mod check;
mod checks;
mod class;
mod judging;
mod recording;
mod snippet;

pub use checks::KIND;
pub use class::{DrawnMethod, RequiredClass, named};
