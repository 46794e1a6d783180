//! The graders, by family, and how to choose them and find what they grade.

mod amounts;
mod arrays;
mod boards;
mod calls;
mod catalogue;
pub mod custom;
mod locate;
mod naming;
pub mod rules;
mod select;
mod settings;
#[cfg(test)]
mod tests;
pub mod toml_file;

pub use catalogue::sets;
pub use locate::{locate, strays};
pub use naming::keeps_rule;
pub use select::{all, detect, folder_of, select};

use crate::assignment::Grader;

/// A grader written in Rust, with the id of its folder under `graders/`.
type Coded = (&'static str, fn() -> Box<dyn Grader>);

const FAMILIES: [&[Coded]; 3] = [boards::ALL, arrays::ALL, calls::ALL];
