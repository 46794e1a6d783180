//! The `output` kind: a program's output on a case is compared with the solution's.

pub mod case_plan;
pub mod cases;
mod checks;
pub mod compare;
pub mod input;

pub use checks::KIND;
