//! Mends a program that does not compile: javac's first error, then its next, going back where that leads nowhere.

use std::cmp::Reverse;

use anyhow::Result;

use super::copy::{MendedCopy, SlipSearch, editable};
use crate::assignment::{Build, CompileError};
use crate::locate::locate_all;
use crate::mend::{Complaint, compile_mends, patched};
use crate::model::{SlipEdit, SourceFile, Submission, Work};
use crate::source;

const MOST_COMPILATIONS: usize = 20;
const MOST_GRADED: usize = 4;
/// How many ways of mending one error are tried.
const MOST_WAYS: usize = 6;
/// More than this is no slip.
const MOST_MENDS_A_FILE: usize = 3;

/// The submission with some errors mended.
#[derive(Clone)]
struct MendedSoFar {
    submission: Submission,
    work: Work,
    edits: Vec<SlipEdit>,
    /// The file of each mend. One mend may take several edits.
    mended: Vec<String>,
}

struct CompileSearch<'a> {
    search: &'a SlipSearch<'a>,
    compilations: usize,
    graded: usize,
    best: Option<MendedCopy>,
}

pub fn mend(search: &SlipSearch<'_>) -> Result<Option<MendedCopy>> {
    let mut state = CompileSearch { search, compilations: 0, graded: 0, best: None };
    let (submission, work) = (search.submission.clone(), search.task.work.clone());
    let errors = state.errors(&work)?;
    state.descend(&MendedSoFar { submission, work, edits: Vec::new(), mended: Vec::new() }, &errors)?;
    // A copy that only compiles is not clearly better.
    Ok(state.best.filter(|copy| copy.passes() > 1 || copy.is_right()))
}

impl CompileSearch<'_> {
    fn descend(&mut self, so_far: &MendedSoFar, errors: &[CompileError]) -> Result<()> {
        let files = editable(&so_far.work);
        let Some(complaint) = errors.iter().find_map(|error| complaint(error, &files)) else { return Ok(()) };
        let file = complaint.file;
        if so_far.mended.iter().filter(|path| **path == file.path).count() >= MOST_MENDS_A_FILE {
            return Ok(());
        }
        for patches in compile_mends(&complaint, &files).into_iter().take(MOST_WAYS) {
            // A copy that compiles is bettered only by one with as few mends.
            let is_bettered = self
                .best
                .as_ref()
                .is_some_and(|best| best.is_right() || best.edits.len() <= so_far.edits.len());
            if is_bettered || self.compilations >= MOST_COMPILATIONS || self.graded >= MOST_GRADED {
                break;
            }
            let mut next = so_far.clone();
            next.edits.extend(patches.iter().map(|patch| patch.described(&file.text)));
            next.mended.push(file.path.clone());
            next.submission.files.iter_mut().for_each(|own| *own = patched(own, &patches));
            // Which files it uses shows only once it can be read.
            let works = locate_all(self.search.task.manifest, &next.submission);
            let Some(work) = works.into_iter().find(|work| work.target.path == next.work.target.path) else {
                continue;
            };
            next.work = work;
            let left = self.errors(&next.work)?;
            if left.is_empty() {
                self.graded += 1;
                let copy = self.search.grade(&next.work, next.edits)?;
                let merit = |copy: &MendedCopy| (copy.passes(), Reverse(copy.edits.len()));
                if self.best.as_ref().is_none_or(|best| merit(&copy) > merit(best)) {
                    self.best = Some(copy);
                }
            } else if is_progress(errors, &left, file) && self.best.is_none() {
                self.descend(&next, &left)?;
            }
        }
        Ok(())
    }

    /// Those of the layout that gets furthest. There are none if one compiles.
    fn errors(&mut self, work: &Work) -> Result<Vec<CompileError>> {
        let (task, mut all) = (self.search.task, Vec::new());
        self.compilations += 1;
        for units in source::plans(work) {
            match task.workshop.compile(&Build::of(task.manifest, &units, &work.class))? {
                Ok(_) => return Ok(Vec::new()),
                Err(errors) => all.push(errors),
            }
        }
        Ok(all.into_iter().min_by_key(|errors| (Reverse(stage(errors)), errors.len())).unwrap_or_default())
    }
}

fn complaint<'a>(error: &'a CompileError, files: &'a [SourceFile]) -> Option<Complaint<'a>> {
    let location = error.location.as_ref()?;
    let file = files.iter().find(|file| file.path == location.file)?;
    Some(Complaint {
        file,
        line: location.line,
        column: error.column,
        code: &error.code,
        message: &error.message,
    })
}

fn stage(errors: &[CompileError]) -> u8 {
    errors.iter().map(|error| Complaint::stage(&error.code)).min().unwrap_or(u8::MAX)
}

/// Whether javac now gets to a later stage, or further into the mended file.
fn is_progress(before: &[CompileError], after: &[CompileError], file: &SourceFile) -> bool {
    let reach = |errors: &[CompileError]| {
        let places = errors.iter().filter_map(|error| error.location.as_ref());
        let lines: Vec<u32> = places.filter(|at| at.file == file.path).map(|at| at.line).collect();
        (stage(errors), lines.iter().min().copied().unwrap_or(u32::MAX), Reverse(lines.len()))
    };
    reach(after) > reach(before)
}
