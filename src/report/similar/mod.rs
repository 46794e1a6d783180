//! Pairs of programs that are alike, for the terminal and for scripts. No student's page uses any of it.

mod ranked_class;
mod terminal;

pub use ranked_class::{CAUTION, RankedClass};
pub use terminal::{json, text};
