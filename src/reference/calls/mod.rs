//! Models of the classes whose methods are called, and their canonical transcripts.

pub mod array_review;
pub mod linked_list;
pub mod maze;
pub mod snake;

mod grid;

pub use grid::{Cell, Direction};

/// Numbers as Java's collections print them: `[1, 2, 3]`.
pub fn bracketed(values: &[i64]) -> String {
    format!("{values:?}")
}
