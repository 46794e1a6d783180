//! Checks on a printed grid that must follow from the board printed before it.

mod checks;
mod reader;
pub mod sides;

pub use checks::KIND;
pub use reader::{BoardReader, Puzzle, figure, lines_of};
