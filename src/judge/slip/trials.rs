//! Runs the grader, or single cases, on the copy that holds all the edits.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::Result;

use super::copy::SlipSearch;
use super::recording::{EditEffect, RecordedCase};
use super::trial_workshop::TrialWorkshop;
use crate::assignment::{Built, Sheet, SheetWatcher, Task};
use crate::judge::compile::build;
use crate::judge::marking::catching_panics;
use crate::model::{EditChoice, Kind, Outcome, Unit};
use crate::sandbox::lock;

/// The effort of a search, in the units that a trial's lab counts: this much, and so many gradings.
const LEAST_EFFORT: u64 = 700_000;
const GRADINGS: u64 = 8;
pub const MOST_EFFORT: u64 = 6_000_000;
/// What a grader does apart from its runs.
const GRADER_EFFORT: u64 = 500;
/// On how many failing cases an edit is tried first.
const MOST_SCREENS: usize = 3;

pub struct Trials<'a, 'w> {
    pub search: &'a SlipSearch<'a>,
    pub workshop: &'a TrialWorkshop<'w>,
    pub units: &'a [Unit],
}

/// A check that the unmended program fails, and the case that showed it.
pub struct RecordedFailure {
    pub check: String,
    pub recorded: Arc<RecordedCase>,
    /// Whether the grader named that case. If not, it is only the last one that had run.
    pub is_named: bool,
}

impl Trials<'_, '_> {
    /// Grades the unmended program, and sets the search's allowance by what that took.
    pub fn record_failures(&self) -> Vec<RecordedFailure> {
        let failures: RefCell<Vec<(String, usize, bool)>> = RefCell::default();
        let _ = self.run_grader(&|check, outcome, finding| {
            if outcome != Outcome::Fail || self.outcome_before(&check.id) != Some(outcome) {
                return;
            }
            let (state, mut failures) = (lock(&self.workshop.state), failures.borrow_mut());
            let name = finding.and_then(|finding| finding.case.as_ref());
            let named = state.recording.iter().rposition(|recorded| Some(&recorded.case.name) == name);
            let known: Vec<usize> =
                failures.iter().filter(|own| own.0 == check.id).map(|own| own.1).collect();
            let last = state.recording.len().checked_sub(1).filter(|_| known.is_empty());
            let new = named.or(last).filter(|at| known.len() < MOST_SCREENS && !known.contains(at));
            failures.extend(new.map(|at| (check.id.clone(), at, named.is_some())));
        });
        let mut state = lock(&self.workshop.state);
        (state.most_effort, state.effort) = ((LEAST_EFFORT + GRADINGS * state.effort).min(MOST_EFFORT), 0);
        let failure = |(check, at, is_named): (String, usize, bool)| RecordedFailure {
            check,
            recorded: Arc::clone(&state.recording[at]),
            is_named,
        };
        let mut failures: Vec<RecordedFailure> = failures.into_inner().into_iter().map(failure).collect();
        // Few edits take a crash away, so such a case is the best to try first.
        failures.sort_by_key(|own| (!own.is_named, own.recorded.most.is_some()));
        failures
    }

    /// What the edit does to the first few of these failing cases.
    pub fn screen(&self, edit: EditChoice, failures: &[&RecordedFailure]) -> EditEffect {
        self.switch_on(edit);
        let mut cases: Vec<&RecordedFailure> = Vec::new();
        for failure in failures.iter().filter(|own| own.is_named || !failures[0].is_named) {
            if cases.len() < MOST_SCREENS
                && !cases.iter().any(|own| Arc::ptr_eq(&own.recorded, &failure.recorded))
            {
                cases.push(failure);
            }
        }
        let mut effects = cases.iter().map(|failure| self.workshop.effect_on(&failure.recorded));
        let is_changed = |effect: EditEffect| matches!(effect, EditEffect::Changes(_) | EditEffect::Reshapes);
        match effects.next().unwrap_or(EditEffect::Nothing) {
            first if is_changed(first) => match effects.all(is_changed) {
                true => first,
                false => EditEffect::Unsure,
            },
            EditEffect::Nothing if cases.first().is_some_and(|own| !own.is_named) => EditEffect::Unsure,
            first => match cases.iter().rfind(|own| own.check != cases[0].check) {
                Some(other) if is_changed(self.workshop.effect_on(&other.recorded)) => EditEffect::Unsure,
                _ => first,
            },
        }
    }

    /// `Err` has the first check, of those that are not `excused`, that the edit fails or puts in doubt.
    /// It is empty if the grader did not get that far.
    pub fn first_loss(&self, edit: EditChoice, excused: &BTreeSet<&str>) -> Result<(), String> {
        self.switch_on(edit);
        let (lost, before) = (RefCell::new(None), lock(&self.workshop.state).effort);
        let graded = self.run_grader(&|check, outcome, _| {
            let is_new_doubt = outcome == Outcome::Review && self.outcome_before(&check.id) != Some(outcome);
            let counts = check.kind == Kind::Behavior && !excused.contains(check.id.as_str());
            if counts && (outcome == Outcome::Fail || is_new_doubt) {
                lost.borrow_mut().get_or_insert_with(|| check.id.clone());
                lock(&self.workshop.state).is_rejected = true;
            }
        });
        // A program that crashed at once did not show what the grader takes.
        let mut state = lock(&self.workshop.state);
        let needed = LEAST_EFFORT + GRADINGS / 2 * (state.effort - before);
        state.most_effort = state.most_effort.max(needed.min(MOST_EFFORT));
        lost.into_inner().map_or(graded.map_err(|_| String::new()), Err)
    }

    /// Whether there is effort left for an edit. One that is unlikely gets none beyond the first third.
    pub fn affords(&self, is_likely: bool) -> bool {
        let state = lock(&self.workshop.state);
        state.effort * if is_likely { 1 } else { 3 } < state.most_effort
    }

    pub fn charge(&self, effort: u64) {
        lock(&self.workshop.state).effort += effort;
    }

    /// Allows a little more effort, for a last look at a few edits.
    pub fn extend(&self) {
        let mut state = lock(&self.workshop.state);
        state.most_effort = state.effort + state.most_effort / 3;
    }

    fn switch_on(&self, edit: EditChoice) {
        let mut state = lock(&self.workshop.state);
        (state.edit, state.is_rejected) = (Some(edit), false);
    }

    fn outcome_before(&self, id: &str) -> Option<Outcome> {
        self.search.behavior().find(|check| check.id == id).map(|check| check.outcome)
    }

    fn run_grader(&self, watcher: &SheetWatcher<'_>) -> Result<()> {
        self.charge(GRADER_EFFORT);
        let task = Task { workshop: self.workshop, ..*self.search.task };
        let mut sheet = Sheet::watched(task.manifest, watcher);
        catching_panics(|| match build(&task, vec![self.units.to_vec()])? {
            Built::Ready(mut lab) => self.search.assignment.grader.grade(&task, lab.as_mut(), &mut sheet),
            Built::Refused(_) => anyhow::bail!("the copy with the edits no longer compiles"),
        })
    }
}
