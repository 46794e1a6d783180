//! Choosing among programs of one name that are equally likely, by marking each.

use std::cmp::Reverse;

use anyhow::Result;

use super::marking::{MarkedChecks, behavior, is_right, mark};
use crate::assignment::{Assignment, Sheet, Task, Workshop};
use crate::intake::first_few;
use crate::locate::locate_all;
use crate::model::{BadInput, Finding, Outcome, Points, Seed, Submission, Work};
use crate::source::own_files;

/// A semester's repository may hold a hundred of them.
const MOST_MARKED: usize = 24;

pub fn nothing_found(assignment: &Assignment, submission: &Submission) -> String {
    let absence = format!("{} was not found", assignment.manifest.program.file);
    [absence].iter().chain(&submission.problems).cloned().collect::<Vec<_>>().join("; ")
}

/// The work that is graded.
pub fn choose(
    assignment: &Assignment,
    submission: &Submission,
    seed: Seed,
    workshop: &dyn Workshop,
) -> Result<Work> {
    let mut works = locate_all(&assignment.manifest, submission);
    let best = match works.len() {
        0 => return Err(BadInput::error(nothing_found(assignment, submission))),
        1 => 0,
        _ => mark_best(assignment, &works, seed, workshop)?.0,
    };
    Ok(works.swap_remove(best))
}

/// The position and the marks of the work that earns most. If another may be the one that was meant,
/// and would earn otherwise, `compiles` asks for review.
pub fn mark_best(
    assignment: &Assignment,
    works: &[Work],
    seed: Seed,
    workshop: &dyn Workshop,
) -> Result<(usize, MarkedChecks)> {
    let manifest = &assignment.manifest;
    let mark = |work| mark(assignment, &Task { manifest, work, seed, workshop }, Sheet::new);
    let mut all: Vec<MarkedChecks> = works.iter().take(MOST_MARKED).map(mark).collect::<Result<_>>()?;
    let best = (0..all.len()).min_by_key(|at| Reverse((earned(&all[*at]), passes(&all[*at])))).unwrap_or(0);
    let met_wall = all.iter().any(|marks| marks.usage.met_wall);
    let mut marks = all.remove(best);
    marks.usage.met_wall = met_wall;

    let is_right = is_right(&marks.checks);
    let could_be_meant = |other: &MarkedChecks| match passes(other) {
        0 => {
            !is_right
                && behavior(&other.checks).any(|check| check.is_compiles() && check.outcome != Outcome::Pass)
        }
        _ => earned(other) != earned(&marks),
    };
    let is_settled =
        passes(&marks) > 0 && (is_right || works.len() <= MOST_MARKED) && !all.iter().any(could_be_meant);
    let compiles =
        marks.checks.iter_mut().find(|check| check.is_compiles() && check.outcome == Outcome::Pass);
    if let Some(check) = compiles.filter(|_| works.len() > 1 && !is_settled) {
        let paths: Vec<String> =
            works.iter().filter_map(|work| Some(own_files(work).first()?.path.clone())).collect();
        let finding = Finding::new("several programs could be the one that is meant")
            .detail(format!("of {}, the one that earns most was graded", first_few(&paths)));
        (check.outcome, check.message, check.finding) = (Outcome::Review, finding.message(), Some(finding));
    }
    Ok((best, marks))
}

fn earned(marks: &MarkedChecks) -> Points {
    behavior(&marks.checks).map(|check| check.points).sum()
}

/// How many checks it passes that a program for another assignment would not.
fn passes(marks: &MarkedChecks) -> usize {
    let telling = behavior(&marks.checks).filter(|check| !check.is_compiles() && !check.is_ends());
    telling.filter(|check| check.outcome == Outcome::Pass).count()
}
