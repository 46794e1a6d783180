//! Ruling on a student's methods by the accepted calls, and shrinking the first that fails.

use anyhow::Result;
use serde_json::Value as Json;

use super::check::{FoundMethod, MethodCheck};
use super::required::{RecordedCall, is_meant};
use super::values::shown;
use crate::assignment::{Lab, Sheet, Task};
use crate::kinds::calls::{Caller, Fault};
use crate::kinds::generate::{Choices, Values};
use crate::kinds::hidden::concealed;
use crate::kinds::kind::Spec;
use crate::kinds::oracle::{Oracle, solution_lab};
use crate::kinds::output::compare::excerpt;
use crate::model::{CallResult, Class, Ending, Seed};

/// One submission's methods. The solution and the oracle are loaded only if they are needed.
pub struct MethodJudge<'a> {
    spec: &'a Spec,
    task: &'a Task<'a>,
    classes: Vec<Class>,
    oracle: Option<Oracle<'a>>,
    solution: Option<Box<dyn Lab + 'a>>,
}

/// One check on one submission.
struct MethodGrading<'a> {
    check: &'a MethodCheck,
    found: FoundMethod,
    minds_output: bool,
    /// What its calls were drawn from.
    seed: Seed,
}

impl<'a> MethodJudge<'a> {
    pub fn new(spec: &'a Spec, task: &'a Task<'a>, lab: &dyn Lab) -> Self {
        Self { spec, task, classes: lab.classes().to_vec(), oracle: None, solution: None }
    }

    /// A built-in has no `accepted` calls: its reference is asked about calls drawn from the run's seed.
    pub fn rule(
        &mut self,
        check: &MethodCheck,
        accepted: &[RecordedCall],
        lab: &mut dyn Lab,
        sheet: &mut Sheet<'_>,
    ) -> Result<()> {
        sheet.pass("ends");
        let found = match check.find(&self.classes) {
            Ok(found) => found,
            Err(fault) => {
                fault.record(sheet, &check.name);
                return Ok(());
            }
        };
        let (mut seed, mut drawn) = (check.seed, Vec::new());
        if let Some(oracle) = self.spec.rust_oracle {
            seed = self.task.seed.derive(&check.name);
            let due = |(args, turn): (Vec<Json>, _)| {
                Some(RecordedCall { turn, ..check.by_reference(oracle, &args)? })
            };
            drawn.extend(check.inputs(seed)?.into_iter().filter_map(due));
        }
        let calls = if drawn.is_empty() { accepted } else { &drawn };
        let minds_output = calls.iter().any(|call| !call.prints.trim().is_empty());
        let grading = MethodGrading { check, found, minds_output, seed };
        let mut caller = Caller::new(lab, check.case(self.task.manifest.limits));
        let Some((at, mut fault)) = self.first_fault(&grading, calls, &mut caller)? else {
            sheet.pass(&check.name);
            return Ok(());
        };
        if sheet.wants_every_case() {
            let rest = if fault.met_limit() { &[] } else { &calls[at + 1..] };
            let passed = at + self.count_passes(&grading, rest, &mut caller)?;
            sheet.count_cases(&check.name, passed, calls.len());
        }
        if sheet.wants_evidence() && !fault.is_costly() {
            fault = self.smallest(&grading, &calls[at], fault, &mut caller)?;
        }
        fault.with(|finding| concealed(finding, check.is_hidden, self.task)).charge(sheet, &check.name);
        Ok(())
    }

    /// The calls after one that hangs are not tried.
    fn count_passes(
        &mut self,
        grading: &MethodGrading<'_>,
        calls: &[RecordedCall],
        caller: &mut Caller<'_>,
    ) -> Result<usize> {
        let mut passed = 0;
        for call in calls.chunks(1) {
            match self.first_fault(grading, call, caller)? {
                Some((_, fault)) if fault.met_limit() => break,
                found => passed += usize::from(found.is_none()),
            }
        }
        Ok(passed)
    }

    fn first_fault(
        &mut self,
        grading: &MethodGrading<'_>,
        calls: &[RecordedCall],
        caller: &mut Caller<'_>,
    ) -> Result<Option<(usize, Fault)>> {
        let MethodGrading { check, found, .. } = grading;
        let add = |call: &RecordedCall, batch: &mut _| check.add_call(found, &call.args, batch);
        let failure = caller.first_fault(calls, add, |due, done| self.difference(grading, due, done))?;
        Ok(failure.map(|(at, fault)| {
            let args = &calls[at].args;
            let snippet = excerpt(&check.snippet(found, args), 0);
            (at, fault.with(|finding| finding.input(check.shown(args)).snippet(snippet)))
        }))
    }

    /// A result that differs from the solution's is still right if the check's property accepts it.
    fn difference(
        &mut self,
        grading: &MethodGrading<'_>,
        due: &RecordedCall,
        done: &CallResult,
    ) -> Result<Option<Fault>> {
        let MethodGrading { check, minds_output, .. } = *grading;
        let difference = check.method.difference(due, done, &self.classes, minds_output);
        let may_be_right =
            check.property.is_some() && due.throws.is_none() && done.run.ending == Ending::Returned;
        let seen =
            difference.as_ref().filter(|_| may_be_right).and_then(|_| check.method.outcome(&due.args, done));
        let Some(seen) = seen else { return Ok(difference) };
        let oracle = match &mut self.oracle {
            Some(oracle) => oracle,
            none => none.insert(Oracle::open(self.spec, self.task.workshop)?),
        };
        let Some(why) = check.objection(oracle, &due.args, done)? else {
            return Ok(check.method.wrong_argument(due, &seen).filter(|_| !check.method.is_void()));
        };
        let [given, example] = [&seen, due].map(|call| match check.method.is_void() {
            true => {
                call.leaves.as_deref().unwrap_or(&call.args).iter().map(shown).collect::<Vec<_>>().join(", ")
            }
            false => shown(&call.returns),
        });
        let why = if why.is_empty() { why } else { format!(": {why}") };
        let detail = format!("it is {given}{why}; one right answer is {example}");
        Ok(Some(Fault::wrong("the result is not a right answer", detail)))
    }

    /// The solution says what is right for each smaller call. It is trusted only if it still gives the
    /// accepted result, so the verdict never depends on it. Without one, the failure stays as it was found.
    fn smallest(
        &mut self,
        grading: &MethodGrading<'_>,
        call: &RecordedCall,
        fault: Fault,
        caller: &mut Caller<'_>,
    ) -> Result<Fault> {
        let check = grading.check;
        let drawn = call.turn.and_then(|turn| check.draws.roll(grading.seed, turn).ok());
        let choices = match drawn.filter(|(values, _)| check.drawn(values) == call.args) {
            Some((_, choices))
                if self.due(check, &call.args)? == Some(RecordedCall { turn: None, ..call.clone() }) =>
            {
                Some(choices)
            }
            _ => None,
        };
        let smaller = |(_, choices): &(Vec<Json>, Option<Choices>)| {
            let simpler = choices.iter().flat_map(|choices| check.draws.simpler(&Values::new(), choices));
            simpler.map(|(values, choices)| (check.drawn(&values), Some(choices))).collect()
        };
        let ending = fault.ending.clone();
        let fails = |caller: &mut Caller<'_>, (args, _): &(Vec<Json>, Option<Choices>)| {
            let due = if *args == call.args { Some(call.clone()) } else { self.due(check, args)? };
            let found = self.first_fault(grading, due.as_slice(), caller)?.map(|(_, fault)| fault);
            Ok(found.filter(|found| found.can_stand_for(&ending)))
        };
        let name = format!("{}-smallest", check.name);
        Ok(caller.smallest(&name, ((call.args.clone(), choices), fault), smaller, fails)?.1)
    }

    /// What is right for a call that no snapshot holds, if there is a solution and it is meant for the call.
    fn due(&mut self, check: &MethodCheck, args: &[Json]) -> Result<Option<RecordedCall>> {
        if let Some(oracle) = self.spec.rust_oracle {
            return Ok(check.by_reference(oracle, args));
        }
        if self.solution.is_none() {
            self.solution = solution_lab(self.spec, self.task.workshop).ok();
        }
        let Some(solution) = self.solution.as_mut().filter(|_| check.arguments(args).is_ok()) else {
            return Ok(None);
        };
        let Ok(found) = check.find(solution.classes()) else { return Ok(None) };
        let mut caller = Caller::new(solution.as_mut(), check.case(self.task.manifest.limits));
        let done = check.call(&found, args, &mut caller)?;
        Ok(check.method.outcome(args, &done).filter(|_| is_meant(&done)))
    }
}
