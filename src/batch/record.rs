//! One student's result on one assignment, before overrides and lateness. It is also the cache.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::folder::OutFolder;
use crate::model::{BadInput, Report, SourceFile};

#[derive(Serialize, Deserialize)]
pub struct Record {
    /// A digest of everything that the result depends on.
    pub key: String,
    pub report: Report,
    /// The files that were graded, so that reports can be made again without the download.
    pub files: Vec<SourceFile>,
    /// Not after a fault of ours or a wall-clock time-out.
    pub reusable: bool,
}

impl Record {
    pub(super) fn file_name(key: &str) -> String {
        format!("{key}.record")
    }

    /// `None` if it is gone or damaged, either of which means grading again.
    pub(super) fn find(folder: &OutFolder, key: &str) -> Option<Self> {
        folder
            .read_checksummed::<Self>(&Self::file_name(key))
            .ok()
            .flatten()
            .filter(|record| record.key == key)
    }

    /// One that the roster lists.
    pub(super) fn load(folder: &OutFolder, key: &str, student: &str) -> Result<Self> {
        Self::find(folder, key).ok_or_else(|| {
            BadInput::error(format!(
                "the record of {student} in {} is damaged. Run `fairmark grade` again, which keeps every decision",
                folder.root().display()
            ))
        })
    }

    pub(super) fn save(&self, folder: &OutFolder) -> Result<()> {
        folder.write_checksummed(&Self::file_name(&self.key), self)
    }
}
