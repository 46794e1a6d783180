//! What a grader's author does to its folder: making it, updating its snapshots and exporting it.

pub mod course;
mod export;
mod scaffold;
mod update_snapshots;

pub use export::export;
pub use scaffold::{Materials, scaffold};
pub use update_snapshots::{Change, update_snapshots};
