//! What a student handed in.

use serde::{Deserialize, Serialize};

use super::DataFile;

/// One student's files, read into memory.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Submission {
    /// The username, id or folder name.
    pub student: String,
    /// The full name, where the download gives it.
    pub name: Option<String>,
    /// Source files and text documents, in order of path.
    pub files: Vec<SourceFile>,
    /// Text files of other kinds that a program names.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub data: Vec<SourceFile>,
    /// What concerns the whole submission, such as which attempt counts.
    pub notes: Vec<String>,
    /// Why some or all of it could not be read: a corrupt archive, or only a `.class` file.
    pub problems: Vec<String>,
    /// The path of the file that the course staff chose to have graded, whatever its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chosen: Option<String>,
}

/// A text file, decoded, with `\n` line ends.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceFile {
    /// Where it lies within the submission, with `/` between folders.
    pub path: String,
    /// The file name as the student meant it: without a `.txt` after `.java`, a ` (1)`, or
    /// anything that an LMS added.
    pub name: String,
    pub text: String,
    /// Whether it came from a text entry, and so has no name of the student's choosing.
    pub pasted: bool,
    /// Each thing mended in reading it, as a sentence for the report.
    pub mends: Vec<String>,
}

/// The part of a submission that answers one assignment.
#[derive(Clone, Debug)]
pub struct Work {
    /// The file that holds the program, class or document to grade.
    pub target: SourceFile,
    /// The simple name of the class to run or call. Empty where the target is not Java.
    pub class: String,
    /// The submission's other files that the target refers to, directly or not.
    pub helpers: Vec<SourceFile>,
    /// The paths of those helpers that the assignment asks for, whether or not the target uses them.
    pub others: Vec<String>,
    /// The submission's files that the program reads, by their paths in its working folder.
    pub data: Vec<DataFile>,
}

impl Work {
    /// The target, and then its helpers.
    pub fn files(&self) -> impl Iterator<Item = &SourceFile> {
        std::iter::once(&self.target).chain(&self.helpers)
    }

    pub fn files_mut(&mut self) -> impl Iterator<Item = &mut SourceFile> {
        std::iter::once(&mut self.target).chain(&mut self.helpers)
    }
}

/// A source file as it is given to the compiler. Its lines are numbered as in the student's file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Unit {
    /// The path within the submission.
    pub path: String,
    pub text: String,
}
