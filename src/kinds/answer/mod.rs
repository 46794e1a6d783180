//! The `answer` kind: a program makes an array or a stream of draws, and reports a number about it.

pub mod array;
mod checks;
mod distribution;
mod draws;
mod expression;
mod grading;
mod planning;
pub mod question;
pub mod rivals;
pub mod runs;

pub use checks::KIND;
