//! A student's copies of the course's own source, which the course's replace.

use std::borrow::Cow;

use crate::manifest::Program;
use crate::model::{SourceFile, Submission};
use crate::source::{Edits, Language, Outline};

/// The submission with the course's files, and without the classes and files that those replace.
pub fn with_given<'a>(program: &Program, submission: &'a Submission) -> Cow<'a, Submission> {
    if program.given_files.is_empty() {
        return Cow::Borrowed(submission);
    }
    let mut classes = Vec::new();
    for file in program.given_files.iter().filter(|file| Language::of(&file.name) == Some(Language::Java)) {
        classes.extend(Outline::of(&file.text).top_level_types().map(|class| class.name.clone()));
    }
    let own = submission.files.iter().filter_map(|file| without_copies(program, &classes, file));
    let files = own.chain(program.given_files.iter().cloned()).collect();
    Cow::Owned(Submission { files, ..submission.clone() })
}

fn without_copies(program: &Program, classes: &[String], file: &SourceFile) -> Option<SourceFile> {
    let is_namesake = program.given_files.iter().any(|given| given.name == file.name);
    if !classes.iter().any(|class| file.text.contains(class)) {
        return (!is_namesake).then(|| file.clone());
    }
    let outline = Outline::of(&file.text);
    let (copies, own): (Vec<_>, Vec<_>) =
        outline.top_level_types().partition(|class| classes.contains(&class.name));
    if own.is_empty() && (is_namesake || !copies.is_empty()) {
        return None;
    }
    let (mut edits, mut mends) = (Edits::default(), file.mends.clone());
    for class in copies {
        edits.blank(&class.span);
        mends.push(format!("The class {} in {} was replaced by the course's own.", class.name, file.name));
    }
    Some(SourceFile { text: edits.apply(&file.text), mends, ..file.clone() })
}
