//! Finds programs that are alike beyond what their task explains. It changes no score.
//!
//! A program is a set of small features of several kinds. Each feature weighs by how few in the class have
//! it, and a pair scores by the share of that weight which they have in common.

mod explain;
mod feature;
mod index;
mod links;
mod parallel;
mod program;
mod ranking;
mod score;
mod spelling;
mod steps;
mod structure;
mod term;
#[cfg(test)]
mod tests;
mod words;

pub use explain::Stretch;
pub use program::{ComparedProgram, EXTENSIONS};
pub use ranking::{NOTABLE, Ranking, SimilarPair, rank};
