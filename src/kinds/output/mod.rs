//! The `output` kind: a program's output on a case is compared with the solution's.

mod case_plan;
pub mod cases;
mod check_limits;
mod checks;
pub mod compare;
pub mod effects;
pub mod feeding;
mod grading;
pub mod layout;
pub mod recording;

pub use checks::KIND;
