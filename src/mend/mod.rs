//! The small edits that might mend a Java program, the likeliest first. Nothing here compiles or runs.

mod compiling;
mod logic;
mod patch;
mod switched;
#[cfg(test)]
mod tests;
mod types;

pub use compiling::{Complaint, compile_mends, package_of};
pub use logic::{LogicEdit, logic_edits, pitfalls};
pub use patch::{Patch, patched};
pub use switched::Switched;

/// No beginner's file is longer, and the work of proposing edits grows faster than the text.
pub const LONGEST_FILE: usize = 100_000;
