//! Which of a submission's files are of the kind that an assignment asks for.

use crate::manifest::{Entry, Program};
use crate::model::{SourceFile, Submission};
use crate::source::{self, Language, Outline};

const DOCUMENTS: [&str; 6] = ["txt", "md", "markdown", "csv", "tsv", "text"];

pub fn is_java(program: &Program) -> bool {
    program.entry != Entry::Document && Language::of(&program.file) == Some(Language::Java)
}

/// The files of the right kind. Pasted text counts only when none was attached.
pub fn candidates<'a>(program: &Program, submission: &'a Submission) -> Vec<&'a SourceFile> {
    let language = Language::of(&program.file).filter(|_| program.entry != Entry::Document);
    let is_right_kind = |file: &&SourceFile| match language {
        None => is_document(file) && !holds_java(file),
        Some(Language::Java) if Language::of(&file.name) == language && !file.pasted => {
            !source::is_princeton_copy(file) && !file.name.ends_with("-info.java")
        }
        Some(Language::Java) => is_document(file) && holds_java(file),
        Some(_) => Language::of(&file.name) == language || (file.pasted && !holds_java(file)),
    };
    let (pasted, attached): (Vec<_>, Vec<_>) = submission
        .files
        .iter()
        .filter(|file| !source::is_given(&file.path))
        .filter(is_right_kind)
        .partition(|file| file.pasted);
    if attached.is_empty() { pasted } else { attached }
}

fn is_document(file: &SourceFile) -> bool {
    let extension = file.name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase());
    file.pasted || extension.is_none_or(|extension| DOCUMENTS.contains(&extension.as_str()))
}

/// Whether a text is a Java program, and not prose or a table that quotes one.
fn holds_java(file: &SourceFile) -> bool {
    if !file.text.contains("class") && !file.text.contains("main") {
        return false;
    }
    let outline = Outline::of(&file.text);
    let code: usize = outline.top_level_types().map(|declared| declared.span.len()).sum();
    let comments: usize = outline.comments.iter().map(|comment| comment.span.len()).sum();
    let is_mostly_code = (code + comments) * 4 >= file.text.trim().len() * 3;
    !outline.methods.is_empty() && (!outline.has_errors() || is_mostly_code || file.pasted)
}
