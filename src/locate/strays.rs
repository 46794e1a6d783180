//! Programs that no assignment claims. Where an assignment has none, one of them may be it, misnamed.

use super::candidates::is_java;
use super::entry::is_entry;
use super::evidence::{is_named_for_rival, weight};
use super::naming::{self, NameFit};
use super::search::{Search, is_usable, uses};
use crate::manifest::embedded::WantedFile;
use crate::manifest::{Entry, Manifest, Program, embedded};
use crate::model::{SourceFile, Submission};
use crate::source::{DeclaredMethod, Outline, is_test_name};

/// A project may hold hundreds of files, and a person will not read more than these.
const MOST_STRAYS: usize = 5;
/// A document with numbers on fewer lines is a covering note.
const FEWEST_ROWS: usize = 5;

/// The files that a person should look at when `locate` finds nothing, the likeliest first.
pub fn strays<'a>(manifest: &Manifest, submission: &'a Submission) -> Vec<&'a SourceFile> {
    let mut claimed = None;
    let mut strays = Vec::new();
    for search in Search::in_each_language(&WantedFile::of(manifest), submission) {
        let program = &search.wanted.program;
        let mut files = search.files.clone();
        files.retain(|file| program.given_files.iter().all(|given| given.name != file.name));
        files.retain(|file| !is_named_for_rival(&search.wanted, file) && could_answer(program, file));
        files.retain(|file| {
            let claimed = claimed.get_or_insert_with(|| claimed_by_set(manifest, submission));
            claimed.iter().all(|other| other.name != file.name)
                && (weight(program, file) > 0 || !is_test(program, file, claimed))
        });
        strays.extend(search.ranked(files));
    }
    strays.truncate(MOST_STRAYS);
    strays
}

/// The files that are graded under the other assignments of its set.
fn claimed_by_set(manifest: &Manifest, submission: &Submission) -> Vec<SourceFile> {
    let sets =
        embedded::sets().iter().filter(|set| manifest.in_set && set.assignments.contains(&manifest.id));
    let is_sibling = |other: &&WantedFile| {
        other.id != manifest.id && sets.clone().any(|set| set.assignments.contains(&other.id))
    };
    let own = manifest.program.siblings.iter().cloned().map(|(id, program)| WantedFile { id, program });
    let works = embedded::wanted().iter().filter(is_sibling).cloned().chain(own).filter_map(|other| {
        let searches = Search::in_each_language(&other, submission);
        Search::find(&searches, true).map(|(search, file)| search.work(file, submission))
    });
    works.flat_map(|work| std::iter::once(work.target).chain(work.helpers)).collect()
}

fn could_answer(program: &Program, file: &SourceFile) -> bool {
    match program.entry {
        Entry::Document => {
            let rows = file.text.lines().filter(|line| line.contains(|letter: char| letter.is_ascii_digit()));
            rows.count() >= FEWEST_ROWS
        }
        Entry::Class => is_usable(program, file),
        // A syntax error may hide a `main`.
        Entry::Main => is_entry(program, file) || (is_java(program) && Outline::of(&file.text).has_errors()),
    }
}

/// Whether the file only tries out a claimed class, or the one that was not handed in.
fn is_test(program: &Program, file: &SourceFile, claimed: &[SourceFile]) -> bool {
    if !is_java(program) {
        return false;
    }
    let outline = Outline::of(&file.text);
    let is_sought = |class: &String| naming::fit(program, class) == NameFit::Allowed;
    outline.methods.iter().any(DeclaredMethod::is_junit)
        || claimed.iter().any(|other| uses(&outline, &Outline::of(&other.text)))
        || (is_test_name(&file.name) && outline.foreign_types.iter().any(is_sought))
}
