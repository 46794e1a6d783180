//! Finding the file, and the class in it, that answers an assignment: by name, and then by content.

mod candidates;
mod entry;
mod evidence;
mod gathering;
mod given;
pub mod naming;
mod own_data;
mod project;
mod search;
mod strays;

pub use strays::strays;

use self::given::with_given;
use self::naming::NameFit;
use self::search::Search;
use crate::manifest::embedded::WantedFile;
use crate::manifest::{Entry, Manifest};
use crate::model::{SourceFile, Submission, Work};
use crate::source::{Outline, own_files, stem};

/// The part of a submission that answers an assignment, if any does.
pub fn locate(manifest: &Manifest, submission: &Submission) -> Option<Work> {
    let submission = with_given(&manifest.program, submission);
    let searches = Search::in_each_language(&WantedFile::of(manifest), &submission);
    Search::find(&searches, manifest.in_set).map(|(search, file)| search.work(file, &submission))
}

/// What [`locate`] gives, and then each other program of the same name that is as likely.
pub fn locate_all(manifest: &Manifest, submission: &Submission) -> Vec<Work> {
    let submission = with_given(&manifest.program, submission);
    let searches = Search::in_each_language(&WantedFile::of(manifest), &submission);
    let Some((search, file)) = Search::find(&searches, manifest.in_set) else { return Vec::new() };
    let texts = |work: &Work| own_files(work).iter().map(|file| file.text.clone()).collect::<Vec<_>>();
    let mut works = vec![search.work(file, &submission)];
    for work in search.as_likely(file).map(|other| search.work(other, &submission)) {
        if works.iter().all(|known| texts(known) != texts(&work)) {
            works.push(work);
        }
    }
    works
}

/// The names of the files that the assignment asks for and the work lacks. A misnamed file is not lacking.
pub fn absent<'a>(manifest: &'a Manifest, work: &Work) -> Vec<&'a str> {
    let (program, files) = (&manifest.program, own_files(work));
    let holds =
        |file: &&SourceFile, name: &str| file.name == name || Outline::of(&file.text).declares(stem(name));
    let is_other = |file: &&SourceFile| {
        program.others.contains(&file.name) && evidence::name_fit(program, file) < NameFit::Allowed
    };
    let lacks_first = files.first().is_some_and(is_other) && program.entry == Entry::Class;
    let others = program.others.iter().filter(|name| !files.iter().any(|file| holds(file, name)));
    lacks_first.then_some(&program.file).into_iter().chain(others).map(String::as_str).collect()
}
