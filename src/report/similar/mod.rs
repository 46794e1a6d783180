//! Pairs of programs that are alike, for the terminal, for scripts and for the TA's pages. No student's
//! page uses any of it.

mod pairs;
mod ranked_class;
mod terminal;

pub use pairs::{PAGE, one_pair, page, section};
pub use ranked_class::{CAUTION, RankedClass};
pub use terminal::{json, text};
