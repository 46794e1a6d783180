//! Grades a class on all cores, and keeps what it takes to resume, mark and merge.
//!
//! A run leaves a record for each student and assignment, and one [`Roster`] that lists them.
//! With the staff's [`DecisionLog`] they make a [`GradedClass`], from which all that people read is made.

mod amendments;
mod class;
mod deadline;
mod decisions;
mod digest;
mod folder;
mod format;
mod groups;
mod invocation;
mod merge;
mod policy;
mod queries;
mod record;
mod roster;
mod score_changes;
mod scoring;
mod shard;
mod similar;
mod workers;
mod written;

pub use amendments::with_chosen_file;
pub use class::{ClassMember, GradedClass};
pub use decisions::{Award, Decision, DecisionLog, LoggedDecision, PairVerdict};
pub use digest::digest;
pub use folder::{OutFolder, is_same_path};
pub use groups::{FaultGroup, GroupKey, GroupKind, GroupMember, fault_groups};
pub use invocation::Invocation;
pub use merge::merge;
pub use policy::{deadline_of, decided_policy, follow_settings, remember_policy, remembered_policy};
pub use queries::{LACKS_FILES, MISNAMED, REGRADE_DUE, SLIP};
pub use roster::{GradingTerms, KeptGradebook, Roster, RosterEntry};
pub use score_changes::{ScoreChange, score_changes};

pub use shard::Shard;
pub use similar::{OtherCode, RankedAssignment, SimilarPrograms};
pub use workers::{ClassRun, STACK_BYTES};
pub use written::WrittenScores;
