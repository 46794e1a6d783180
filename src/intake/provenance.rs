//! What a download tells of a student beyond their work: whom they worked with, and how to answer them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Provenance {
    /// The same for students who handed in one piece of work together.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub return_address: Option<ReturnAddress>,
    /// The student's username or id in the gradebook, where the TA has said which it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub matched_to: Option<String>,
}

/// What an LMS needs in the name of a feedback file to know whose it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "lms", rename_all = "lowercase")]
pub enum ReturnAddress {
    /// The student's id is a participant's or a group's, and only the worksheet tells which.
    Moodle,
    /// The folder of the latest attempt.
    Brightspace { folder: String },
    /// A text entry cannot be answered.
    Canvas { attachment: Option<CanvasAttachment> },
}

/// The file of a submission under whose name Canvas shows the feedback.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CanvasAttachment {
    /// The name and the two ids, which start a feedback file's name.
    pub prefix: String,
    pub file: String,
}

impl Provenance {
    pub(super) fn at(address: ReturnAddress) -> Self {
        Self { return_address: Some(address), ..Self::default() }
    }

    /// Whether the student's id is one that no gradebook holds.
    pub fn has_private_id(&self) -> bool {
        matches!(self.return_address, Some(ReturnAddress::Brightspace { .. }))
    }
}
