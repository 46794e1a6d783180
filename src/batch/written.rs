//! The scores that have gone into a folder's gradebook, by which our grades are told from people's.

use std::collections::BTreeMap;

use anyhow::Result;

use super::folder::OutFolder;
use crate::model::Points;

const FILE: &str = "grades-written";

/// By student, each score with its maximum.
#[derive(Default)]
pub struct WrittenScores(BTreeMap<String, Vec<(Points, Points)>>);

impl WrittenScores {
    /// `None` if there is no list, as in a folder of the first release.
    pub fn find(folder: &OutFolder) -> Result<Option<Self>> {
        folder.read_checksummed(FILE).map(|scores| scores.map(Self))
    }

    pub fn of(&self, student: &str) -> &[(Points, Points)] {
        self.0.get(student).map_or(&[], Vec::as_slice)
    }

    pub fn add(&mut self, student: &str, score: (Points, Points)) {
        if !self.of(student).contains(&score) {
            self.0.entry(student.to_owned()).or_default().push(score);
        }
    }

    pub fn save(&self, folder: &OutFolder) -> Result<()> {
        folder.write_checksummed(FILE, &self.0)
    }
}
