//! The `answer` kind: a program makes an array or a stream of draws, and reports a number about it.

mod answer_check;
pub mod array;
mod array_plan;
mod checks;
mod distribution;
mod draws_plan;
mod expression;
pub mod question;
pub mod rivals;
pub mod runs;

pub use checks::KIND;
