//! Finding the file, and the class in it, that answers an assignment: by name, and then by content.

mod candidates;
mod entry;
mod evidence;
pub mod naming;
mod search;
mod strays;

pub use strays::strays;

use self::search::Search;
use crate::manifest::Manifest;
use crate::manifest::embedded::WantedFile;
use crate::model::{Submission, Work};

/// The part of a submission that answers an assignment, if any does.
pub fn locate(manifest: &Manifest, submission: &Submission) -> Option<Work> {
    find(&WantedFile::of(manifest), manifest.in_set, submission)
}

fn find(wanted: &WantedFile, in_set: bool, submission: &Submission) -> Option<Work> {
    let searches = Search::in_each_language(wanted, submission);
    let by_content = || searches.iter().find_map(|search| Some((search, search.by_content()?)));
    let alone = || searches.iter().filter(|_| !in_set).find_map(|search| Some((search, search.alone()?)));
    let named = searches.iter().find_map(|search| Some((search, search.by_name()?)));
    let (search, file) = named.or_else(by_content).or_else(alone)?;
    Some(search.work(file, submission))
}
