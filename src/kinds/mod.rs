//! The kinds of check, and the loader that makes a grader of them.

// Each module uses only those above it.
pub mod generate;

pub mod input;

pub mod snapshots;

mod hidden;

pub mod kind;

pub mod solution;

pub mod oracle;

pub mod calls;

pub mod output;

pub mod methods;

pub mod sequences;

pub mod growth;

pub mod junit;

pub mod game;

mod case_values;

pub mod board;

pub mod drawing;

pub mod answer;

pub mod plan;

mod load;

pub use load::{built_in, from_draft, from_folder};
