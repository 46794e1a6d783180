//! A class as a download lists it.

use super::item::Item;
use super::student::{Attempt, Part, UnreadStudent};
use crate::model::BadInput;

/// A class, listed but not yet read.
pub struct Download {
    /// What it is, as the object of "Reading": "a Blackboard download".
    pub kind: &'static str,
    /// The assignment's title in the LMS.
    pub title: Option<String>,
    /// In order of id.
    pub students: Vec<UnreadStudent>,
    /// The names of entries that belong to no student.
    pub skipped: Vec<String>,
    /// Doubts about how it was read, as sentences for the TA.
    pub warnings: Vec<String>,
}

impl Download {
    /// What the TA should know of the download as a whole.
    pub fn notices(&self) -> Vec<String> {
        let skipped = (!self.skipped.is_empty())
            .then(|| format!("skipped, as no student's submission: {}", self.skipped.join(", ")));
        self.warnings.iter().cloned().chain(skipped).collect()
    }

    pub(super) fn new(kind: &'static str) -> Self {
        Self { kind, title: None, students: Vec::new(), skipped: Vec::new(), warnings: Vec::new() }
    }

    /// Takes an entry that is not the LMS's own. A folder is work that the TA added, such as came by
    /// e-mail, and is that student's latest attempt.
    pub(super) fn add_stray(&mut self, item: &Item) {
        if item.is_folder() {
            let attempt = Attempt { parts: vec![Part::Whole(item.clone())], ..Attempt::default() };
            match self.students.iter_mut().find(|student| student.id == item.name) {
                Some(student) => student.attempts.push(attempt),
                None => self.students.push(UnreadStudent::new(&item.name, None, vec![attempt])),
            }
        } else {
            self.skipped.push(item.name.clone());
        }
    }
}

/// The error for a download that holds the work for each of these assignments.
pub(super) fn mixed_assignments(names: &str) -> anyhow::Error {
    BadInput::error(format!("the download mixes several assignments ({names}). Grade each apart"))
}
