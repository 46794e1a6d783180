//! Grades a class on all cores, and keeps what it takes to resume, override and merge.
//!
//! A run leaves a [`Record`] for each student and assignment, and one [`Roster`] that lists them.
//! Everything that people read is made from those and the TA's [`Overrides`].

mod deadline;
mod digest;
mod folder;
mod format;
mod merge;
mod overrides;
mod record;
mod roster;
mod score_changes;
mod shard;
mod workers;

pub use deadline::{Deadline, Extension, parse_time};
pub use digest::digest;
pub use folder::{OutFolder, is_same_path};
pub use merge::merge;
pub use overrides::{Decision, Override, Overrides};
pub use record::Record;
pub use roster::{GradingTerms, KeptGradebook, Roster, RosterEntry};
pub use score_changes::{ScoreChange, score_changes};
pub use shard::Shard;
pub use workers::ClassRun;
