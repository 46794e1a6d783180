//! Mends a program that compiles, by one edit.
//!
//! The grader first runs on the unmended program, which shows what code its failing cases reach. Each
//! edit there is tried on those cases. One that changes their result is put to the grader, up to its
//! first failure, and one that gets through is compiled by itself and graded in full.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::Result;

use super::copy::{MendedCopy, SlipSearch, editable};
use super::recording::{EditEffect, RecordedCase};
use super::trial_lab::{NEW_PROCESS, TrialState};
use super::trial_workshop::TrialWorkshop;
use super::trials::{MOST_EFFORT, RecordedFailure, Trials};
use crate::assignment::{Build, Built, Lab, Task};
use crate::judge::compile::build;
use crate::judge::marking::behavior;
use crate::mend::{LogicEdit, Switched, logic_edits, patched};
use crate::model::{CheckResult, EditChoice, Outcome, SourceFile, Unit};
use crate::sandbox::lock;
use crate::source;

/// How many copies are compiled by themselves and graded.
const MOST_GRADED: usize = 5;
/// How often the edits that javac refuses are left out, before the search gives up.
const MOST_COMPILATIONS: usize = 4;
/// How many edits that leave another fault are looked at, when none mends all.
const MOST_PARTIAL: usize = 3;

/// The priority of an edit that is rare but not remote, in code that the failing cases reach.
const LIKELY: f64 = 0.5;

struct QueuedEdit {
    position: usize,
    priority: f64,
    /// Whether it has been tried on the failing cases.
    is_screened: bool,
}

struct LogicSearch<'a> {
    search: &'a SlipSearch<'a>,
    files: &'a [SourceFile],
    edits: &'a [LogicEdit],
    graded: BTreeSet<usize>,
    best: Option<MendedCopy>,
}

pub fn mend(search: &SlipSearch<'_>) -> Result<Option<MendedCopy>> {
    let files = editable(search.task.work);
    let crash = search.behavior().find_map(|check| check.finding.as_ref()?.location.as_ref());
    let edits = logic_edits(&files, &search.assignment.statement, crash);
    let mut state = LogicSearch { search, files: &files, edits: &edits, graded: BTreeSet::new(), best: None };
    // Grading one copy costs less than compiling them all.
    if edits.first().is_some_and(LogicEdit::is_sure) {
        state.grade(0, 0)?;
    }
    if !state.is_done() && !edits.is_empty() {
        let mut switched = Switched::new(&files, &edits);
        let units = layout(search.task)?;
        if let Some(lab) = compile(search.task, &units, &mut switched)? {
            let allowance = TrialState::with_most_effort(MOST_EFFORT);
            let workshop = TrialWorkshop::new(search.task.workshop, &switched, (&units, lab), allowance);
            state.try_edits(&Trials { search, workshop: &workshop, units: &units }, &switched)?;
            search.met_wall.set(search.met_wall.get() || lock(&workshop.state).met_wall);
        }
    }
    Ok(state.best)
}

/// The layout in which the program compiles.
fn layout(task: &Task<'_>) -> Result<Vec<Unit>> {
    let mut plans = source::plans(task.work);
    let last = plans.pop().unwrap_or_default();
    for units in plans {
        if task.workshop.compile(&Build::of(task.manifest, &units, &task.work.class))?.is_ok() {
            return Ok(units);
        }
    }
    Ok(last)
}

fn compile<'a>(
    task: &Task<'a>,
    units: &[Unit],
    switched: &mut Switched<'_>,
) -> Result<Option<Box<dyn Lab + 'a>>> {
    for _ in 0..MOST_COMPILATIONS {
        let errors = match build(task, vec![switched.overlay(units)])? {
            Built::Ready(lab) => return Ok(Some(lab)),
            Built::Refused(errors) => errors,
        };
        let places = errors.iter().filter_map(|error| Some((error.location.as_ref()?, error.column)));
        if !switched.drop_refused(&places.collect::<Vec<_>>()) {
            break;
        }
    }
    Ok(None)
}

impl LogicSearch<'_> {
    fn is_done(&self) -> bool {
        self.graded.len() >= MOST_GRADED || self.best.as_ref().is_some_and(MendedCopy::is_right)
    }

    fn try_edits(&mut self, trials: &Trials<'_, '_>, switched: &Switched<'_>) -> Result<()> {
        let failures = trials.record_failures();
        let mut queue = self.queue(switched, &failures, &lock(&trials.workshop.state).recording);
        let (mut partial, mut wrong_results) = (Vec::new(), BTreeSet::new());
        while let Some(next) =
            queue.pop().filter(|next| !self.is_done() && trials.affords(next.priority >= LIKELY))
        {
            let Some(edit) = switched.choice(next.position) else {
                trials.charge(2 * NEW_PROCESS);
                self.grade(next.position, 0)?;
                continue;
            };
            let (near, far): (Vec<_>, Vec<_>) =
                failures.iter().partition(|own| own.recorded.reached.contains(&edit.host));
            // Another fault explains the cases that never come near the edit.
            let mut excused: BTreeSet<&str> =
                far.iter().filter(|_| !near.is_empty()).map(|own| own.check.as_str()).collect();
            excused.retain(|check| near.iter().all(|own| own.check != *check));
            if self.best.is_some() && !excused.is_empty() {
                continue;
            }
            let mut result = None;
            if !next.is_screened {
                // It may yet be the mend, since a grader can learn from one case how to read another.
                let doubt = match trials.screen(edit, &near) {
                    EditEffect::Changes(Some(digest)) if wrong_results.contains(&digest) => Some(0.1),
                    EditEffect::Changes(digest) => {
                        result = digest;
                        None
                    }
                    EditEffect::Reshapes => Some(0.3),
                    EditEffect::Unsure => Some(0.15),
                    EditEffect::Nothing => Some(0.02),
                    EditEffect::Breaks => Some(0.005),
                };
                if let Some(factor) = doubt {
                    let later = QueuedEdit { priority: next.priority * factor, is_screened: true, ..next };
                    queue.insert(queue.partition_point(|own| own.priority < later.priority), later);
                    continue;
                }
            }
            match trials.first_loss(edit, &excused) {
                Ok(()) => self.grade(next.position, excused.len())?,
                Err(lost) => {
                    wrong_results.extend(result.filter(|_| near.iter().any(|own| own.check == lost)));
                    let was_lost =
                        self.search.behavior().any(|check| check.id == lost && check.outcome.is_lost());
                    if was_lost
                        && next.priority >= LIKELY
                        && near.first().is_some_and(|own| own.check != lost)
                    {
                        partial.push((next.position, edit, &near[0].check, excused.len()));
                    }
                }
            }
        }
        trials.extend();
        for (position, edit, target, unrelated) in partial.into_iter().take(MOST_PARTIAL) {
            let others =
                self.search.behavior().filter(|check| check.outcome.is_lost() && check.id != *target);
            if self.best.is_none()
                && trials.first_loss(edit, &others.map(|check| check.id.as_str()).collect()).is_ok()
            {
                self.grade(position, unrelated)?;
            }
        }
        Ok(())
    }

    /// The edits in code that ran, the likeliest last. Code counts for more the more of its cases fail.
    fn queue(
        &self,
        switched: &Switched<'_>,
        failures: &[RecordedFailure],
        recording: &[Arc<RecordedCase>],
    ) -> Vec<QueuedEdit> {
        let mut cases_at: BTreeMap<u32, f64> = BTreeMap::new();
        recording
            .iter()
            .flat_map(|recorded| &recorded.reached)
            .for_each(|host| *cases_at.entry(*host).or_default() += 1.0);
        let queued = |(position, edit): (usize, &LogicEdit)| {
            let suspicion = match switched.choice(position) {
                None if edit.host.is_none() => 0.2,
                None => return None,
                Some(EditChoice { host, .. }) => {
                    let failing =
                        failures.iter().filter(|own| own.recorded.reached.contains(&host)).count() as f64;
                    let share = failing / failures.len() as f64;
                    let least = if failures[0].is_named { 0.01 } else { 0.4 };
                    least + share * share * (0.5 + (failing / cases_at.get(&host)?).min(1.0).sqrt())
                }
            };
            Some(QueuedEdit { position, priority: edit.weight * suspicion, is_screened: false })
        };
        let edits = self.edits.iter().enumerate().rev().filter(|_| !failures.is_empty());
        let mut queue: Vec<QueuedEdit> = edits.filter_map(queued).collect();
        queue.retain(|own| !self.graded.contains(&own.position));
        queue.sort_by(|one, other| one.priority.total_cmp(&other.priority));
        queue
    }

    /// Grades the copy with this edit, and keeps it if it does clearly better: it loses nothing new, and
    /// regains half of the lost checks, less `unrelated` ones.
    fn grade(&mut self, position: usize, unrelated: usize) -> Result<()> {
        let patch = &self.edits[position].patch;
        let Some(file) = self.files.iter().find(|file| file.path == patch.path) else { return Ok(()) };
        if !self.graded.insert(position) {
            return Ok(());
        }
        let mut work = self.search.task.work.clone();
        for own in work.files_mut() {
            *own = patched(own, std::slice::from_ref(patch));
        }
        let copy = self.search.grade(&work, vec![patch.described(&file.text)])?;
        let pairs: Vec<(&CheckResult, &CheckResult)> =
            self.search.behavior().zip(behavior(&copy.checks)).collect();
        let lost = || pairs.iter().filter(|(own, _)| own.outcome.is_lost());
        let regained = || lost().filter(|(_, mended)| mended.outcome == Outcome::Pass);
        let is_clearly_better =
            pairs.iter().all(|(own, mended)| own.outcome.is_lost() || mended.outcome <= own.outcome)
                && 2 * regained().count() + unrelated >= lost().count()
                && regained().any(|(own, _)| copy.is_right() || !own.is_ends());
        if is_clearly_better && self.best.as_ref().is_none_or(|best| copy.passes() > best.passes()) {
            self.best = Some(copy);
        }
        Ok(())
    }
}
