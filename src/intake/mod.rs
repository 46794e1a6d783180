//! Reads what students hand in: folders, archives and LMS downloads, in any common encoding.
//!
//! Everything is read into memory, a student at a time. Nothing is unpacked to disk.

mod archive;
mod attempt_name;
mod download;
mod encoding;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod gather;
mod html;
mod item;
mod limits;
mod listing;
mod lms;
mod name;
mod pasted;
mod provenance;
mod receipt;
mod received;
mod student;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::{Result, bail};

pub use download::Download;
pub use encoding::{Charset, decode};
pub use listing::{Expected, lms_class};
pub use name::first_few;
pub use provenance::{Provenance, ReturnAddress};
pub use received::Received;
pub use student::{Pick, Submitted, UnreadStudent};

use crate::model::Submission;
use gather::Gatherer;
use item::Item;

/// Reads one student's files, folders or archives.
pub fn receive(paths: &[PathBuf]) -> Result<Received> {
    let items = paths.iter().map(|path| Item::named_by_user(path)).collect::<Result<Vec<_>>>()?;
    let mut gatherer = Gatherer::default();
    match items.as_slice() {
        [only] => gatherer.add_whole(only),
        several => several.iter().for_each(|item| gatherer.add(item)),
    }
    let mut received = gatherer.finish();
    if let Some(fault) = received.fault.as_ref().filter(|_| received.submission.files.is_empty()) {
        bail!("{fault}");
    }
    received.submission.student = items.first().map(Item::stem).unwrap_or_default();
    Ok(received)
}

/// As [`receive`], for files that get no grade.
pub fn submission(paths: &[PathBuf]) -> Result<Submission> {
    receive(paths).map(|received| received.submission)
}
