//! What people decided: the kinds of decision, the file that keeps them, and merging two such files.

mod award;
mod conflicts;
mod kinds;
mod log;
mod stored;

pub use award::Award;
pub use conflicts::merge_logs;
pub use kinds::*;
pub use log::DecisionLog;
pub use stored::LoggedDecision;
