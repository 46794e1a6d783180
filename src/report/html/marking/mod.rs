//! The pages of `fairmark open`. Each is made whole here, so that `maud` escapes all that students wrote;
//! the script only swaps them in and sends their [`forms`].

mod faults;
mod forms;
mod frame;
mod groups;
mod history;
mod listing;
mod pairs;
mod panel;
mod preview;
mod rubric;
mod slips;
mod student;
mod to_do;
mod transcripts;
mod upload;

pub use frame::asset;
pub use preview::preview;
pub use transcripts::CaseTranscript;
pub use upload::UploadState;

use super::frame::Course;
use crate::batch::{GradedClass, SimilarPrograms};

/// Each page is a method, in the file of its name.
pub struct MarkingPages<'a> {
    pub class: &'a GradedClass,
    pub similar: &'a SimilarPrograms,
    pub course: Course<'a>,
    /// Who is marking.
    pub author: &'a str,
}

impl MarkingPages<'_> {
    fn is_set(&self) -> bool {
        self.class.roster.terms.graders.len() > 1
    }
}
