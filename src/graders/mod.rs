//! The graders, by family.

mod arrays;
mod boards;
mod calls;
pub mod custom;

use crate::assignment::Grader;

/// A grader written in Rust, with the id of its folder under `graders/`.
type Coded = (&'static str, fn() -> Box<dyn Grader>);

const FAMILIES: [&[Coded]; 3] = [boards::ALL, arrays::ALL, calls::ALL];
