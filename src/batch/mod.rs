//! Grades a class on all cores, and keeps what it takes to resume, override and merge.
//!
//! A run leaves a [`Record`] for each student and assignment, and one [`Roll`] that lists them.
//! Everything that people read is made from those and the TA's [`Overrides`].

mod deadline;
mod digest;
mod folder;
mod merge;
mod moves;
mod overrides;
mod record;
mod roll;
mod shard;
mod workers;

pub use deadline::{Deadline, Extension, parse_time};
pub use digest::digest;
pub use folder::{OutFolder, is_same_path};
pub use merge::merge;
pub use moves::{Move, moves};
pub use overrides::{Decision, Override, Overrides};
pub use record::Record;
pub use roll::{Entry, KeptGradebook, Roll, Terms};
pub use shard::Shard;
pub use workers::Batch;

/// The version of everything in an `--out` folder but `results.json`.
const FORMAT: u32 = 1;

/// Refuses what a later fairmark wrote, rather than misread or overwrite it.
fn refuse_later_format(format: u32, path: &std::path::Path) -> anyhow::Result<()> {
    if format <= FORMAT {
        return Ok(());
    }
    Err(crate::model::BadInput::error(format!(
        "{} has format {format}, and this fairmark reads only format {FORMAT}. Upgrade fairmark",
        path.display()
    )))
}
