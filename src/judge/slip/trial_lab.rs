//! A lab in which one edit is switched on, and the count of the effort that its runs take.

use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, ensure};

use super::recording::{Listener, RecordedCase, is_broken, printed};
use crate::assignment::{InputSource, Lab};
use crate::model::{CallResult, Case, Class, DataFile, EditChoice, Ending, Limits, Location, Request, Run};
use crate::sandbox::lock;

// Effort is counted so that a unit is about a microsecond.
const ROUND_TRIP: u64 = 300;
const CALL: u64 = 30;
const TURN: u64 = 120;
const STEPS_A_UNIT: u64 = 100;
const BYTES_A_UNIT: usize = 4;
pub const NEW_PROCESS: u64 = 100_000;
/// One long run does not use up the whole search.
const MOST_FOR_STEPS: u64 = 150_000;
/// An edit that keeps passing is tried to the end, though that takes this much more than the search has left.
const OVERTIME: u64 = 5_000_000;
/// A hang that takes as long as this lowers the limit on steps to a tenth, but not below it.
const FEW_STEPS: u64 = 1_000_000;

/// What the labs of one search share.
#[derive(Default)]
pub struct TrialState {
    /// `None` while the unmended program is recorded.
    pub edit: Option<EditChoice>,
    /// Set once the edit is known to be wrong. The grader is then stopped by an error.
    pub is_rejected: bool,
    pub effort: u64,
    pub most_effort: u64,
    pub met_wall: bool,
    pub recording: Vec<Arc<RecordedCase>>,
    has_hung: bool,
    most_steps: u64,
}

impl TrialState {
    pub fn with_most_effort(most_effort: u64) -> Self {
        Self { most_effort, ..Self::default() }
    }

    /// The limits for playing a case again, which end a hang early.
    pub fn tight_limits(&self, recorded: &RecordedCase) -> Limits {
        let full = recorded.case.limits;
        let (steps, bytes) = match recorded.most {
            Some((steps, bytes)) => (20 * steps + FEW_STEPS / 20, 8 * bytes + 4096),
            None => ((10 * self.most_steps).max(full.steps / 100).max(FEW_STEPS / 4), 48 << 10),
        };
        Limits { steps: steps.min(full.steps), output_kb: full.output_kb.min((bytes >> 10) as u32), ..full }
    }

    fn require_open(&self) -> Result<()> {
        ensure!(
            !self.is_rejected && self.effort < self.most_effort + OVERTIME,
            "the trial of this edit is over"
        );
        Ok(())
    }

    /// The steps that the unmended program took on this case, if it got through it.
    fn steps_before(&self, case: &Case) -> Option<u64> {
        let recorded =
            self.recording.iter().find(|recorded| self.edit.is_some() && recorded.case == *case)?;
        recorded.most.map(|(steps, _)| steps)
    }

    fn switched(&self, case: &Case) -> Case {
        let lowered = (case.limits.steps / 10).max(FEW_STEPS).max(10 * self.most_steps);
        let steps = if self.has_hung { lowered.min(case.limits.steps) } else { case.limits.steps };
        let steps = self.steps_before(case).map_or(steps, |before| steps.min(100 * before + FEW_STEPS));
        Case { edit: self.edit, is_experiment: true, limits: Limits { steps, ..case.limits }, ..case.clone() }
    }

    fn charge(&mut self, run: &Run) {
        self.effort +=
            CALL + (run.steps / STEPS_A_UNIT).min(MOST_FOR_STEPS) + (printed(run) / BYTES_A_UNIT) as u64;
        self.effort += if run.had_new_process { NEW_PROCESS } else { 0 };
        match run.ending {
            Ending::Limit(_) => self.has_hung |= run.steps > 2 * FEW_STEPS,
            _ if self.edit.is_none() => self.most_steps = self.most_steps.max(run.steps),
            _ => {}
        }
    }

    /// The case that is being recorded, if one is.
    fn being_recorded(&mut self) -> Option<&mut RecordedCase> {
        self.recording.last_mut().filter(|_| self.edit.is_none()).map(Arc::make_mut)
    }
}

/// A lab that is not in use, under a digest of what it was built from.
pub type IdleLabs<'a> = Mutex<Vec<(u64, Box<dyn Lab + 'a>)>>;

/// It goes back among the idle labs when it is dropped, unless its process has failed.
pub struct TrialLab<'s, 'a> {
    lab: Option<Box<dyn Lab + 'a>>,
    key: u64,
    classes: Vec<Class>,
    /// Whether it holds the student's program, and not the course's solution.
    is_switched: bool,
    state: &'s Mutex<TrialState>,
    idle: &'s IdleLabs<'a>,
    /// The open case and how many of its batches are done, while they are answered from the recording.
    from_recording: Option<(Arc<RecordedCase>, usize)>,
}

impl<'s, 'a> TrialLab<'s, 'a> {
    pub fn new(
        (key, lab): (u64, Box<dyn Lab + 'a>),
        is_switched: bool,
        state: &'s Mutex<TrialState>,
        idle: &'s IdleLabs<'a>,
    ) -> Self {
        let classes = lab.classes().to_vec();
        Self { lab: Some(lab), key, classes, is_switched, state, idle, from_recording: None }
    }

    fn with_lab<T>(&mut self, work: impl FnOnce(&mut dyn Lab) -> Result<T>) -> Result<T> {
        let mut lab = self.lab.take().context("the lab's process has failed")?;
        let done = work(lab.as_mut())?;
        lock(self.state).met_wall |= lab.met_wall();
        self.lab = Some(lab);
        Ok(done)
    }

    /// The case as the lab is to run it.
    fn begin(&mut self, case: &Case) -> Result<Case> {
        let mut state = lock(self.state);
        state.require_open()?;
        self.from_recording = None;
        if self.is_switched && state.edit.is_none() {
            state.recording.push(Arc::new(RecordedCase::new(self.key, case)));
        }
        Ok(if self.is_switched { state.switched(case) } else { case.clone() })
    }

    fn perform_in_lab(&mut self, steps: &[Request]) -> Result<Vec<CallResult>> {
        let results = self.with_lab(|lab| lab.perform(steps))?;
        let mut state = lock(self.state);
        state.effort += ROUND_TRIP;
        results.iter().for_each(|done| state.charge(&done.run));
        if let Some(recorded) = state.being_recorded().filter(|_| self.is_switched) {
            results.iter().for_each(|done| recorded.note(&done.run));
            recorded.batches.push((steps.to_vec(), results.clone()));
        }
        Ok(results)
    }
}

impl Lab for TrialLab<'_, '_> {
    fn run_interactive(&mut self, case: &Case, input_source: &mut dyn InputSource) -> Result<Run> {
        let (switched, mut listener) = (self.begin(case)?, Listener::new(input_source));
        let run = self.with_lab(|lab| lab.run_interactive(&switched, &mut listener))?;
        let mut state = lock(self.state);
        // A grader may run many cases before it rules on one, but a new crash needs no ruling.
        state.is_rejected |= is_broken(&run) && !case.is_experiment && state.steps_before(case).is_some();
        state.effort += 2 * ROUND_TRIP
            + TURN * listener.turns() as u64
            + (listener.drawn_bytes / (4 * BYTES_A_UNIT)) as u64;
        state.charge(&run);
        if let Some(recorded) = state.being_recorded().filter(|_| self.is_switched) {
            recorded.note(&run);
            recorded.run = Some(listener.finish(&run));
        }
        Ok(run)
    }

    /// Calls that never came near the edit go as they did, so they are answered from the recording.
    fn open(&mut self, case: &Case) -> Result<()> {
        let switched = self.begin(case)?;
        let state = lock(self.state);
        let is_untouched = |recorded: &&Arc<RecordedCase>| {
            let is_far = state.edit.is_some_and(|edit| !recorded.reached.contains(&edit.host));
            is_far && recorded.lab == self.key && recorded.run.is_none() && recorded.case == *case
        };
        self.from_recording =
            state.recording.iter().find(is_untouched).map(|recorded| (Arc::clone(recorded), 0));
        drop(state);
        if self.from_recording.is_some() { Ok(()) } else { self.with_lab(|lab| lab.open(&switched)) }
    }

    fn perform(&mut self, steps: &[Request]) -> Result<Vec<CallResult>> {
        lock(self.state).require_open()?;
        if let Some((recorded, done)) = self.from_recording.take() {
            if let Some((_, results)) = recorded.batches.get(done).filter(|(own, _)| own == steps) {
                lock(self.state).effort += CALL / 3 * steps.len() as u64;
                self.from_recording = Some((Arc::clone(&recorded), done + 1));
                return Ok(results.clone());
            }
            let case = self.begin(&recorded.case)?;
            self.with_lab(|lab| lab.open(&case))?;
            recorded.batches[..done]
                .iter()
                .try_for_each(|(earlier, _)| self.perform_in_lab(earlier).map(drop))?;
        }
        self.perform_in_lab(steps)
    }

    fn classes(&self) -> &[Class] {
        &self.classes
    }

    fn compared_words(&self) -> &[String] {
        self.lab.as_ref().map_or(&[], |lab| lab.compared_words())
    }

    fn constant_seed(&self) -> Option<Location> {
        self.lab.as_ref()?.constant_seed()
    }

    fn written(&self) -> Result<Vec<DataFile>> {
        self.lab.as_ref().map_or(Ok(Vec::new()), |lab| lab.written())
    }

    fn runs(&self) -> u32 {
        self.lab.as_ref().map_or(0, |lab| lab.runs())
    }

    fn met_wall(&self) -> bool {
        lock(self.state).met_wall
    }
}

impl Drop for TrialLab<'_, '_> {
    fn drop(&mut self) {
        lock(self.idle).extend(self.lab.take().map(|lab| (self.key, lab)));
    }
}
