//! The `output` kind: a program's output on a case is compared with the solution's.

pub mod case_plan;
pub mod cases;
mod checks;
pub mod compare;
pub mod input;

pub use checks::KIND;
mod check_limits;
pub mod effects;
pub mod feeding;
pub mod grading;
pub mod layout;
pub mod recording;
