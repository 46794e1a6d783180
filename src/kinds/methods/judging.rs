//! Ruling on a student's methods by the accepted calls, and shrinking the first that fails.

use anyhow::Result;
use serde_json::Value as Json;

use super::recording::is_meant;
use super::values::{alike, order, shown};
use super::{Call, MethodCheck, Subject};
use crate::assignment::{Lab, Sheet, Task};
use crate::kinds::calls::{Fault, shrink};
use crate::kinds::generate::{Choices, Values};
use crate::kinds::kind::{Spec, concealed};
use crate::kinds::output::compare::{Tolerance, Verdict, excerpt, tokens};
use crate::kinds::solution;
use crate::model::{CallResult, Ending, Finding};

pub fn grade(
    spec: &Spec,
    checks: &[MethodCheck],
    accepted: &[Vec<Call>],
    task: &Task<'_>,
    lab: &mut dyn Lab,
    sheet: &mut Sheet<'_>,
) -> Result<()> {
    let mut oracle = None;
    for (check, calls) in checks.iter().zip(accepted) {
        if sheet.is_settled() {
            break;
        }
        sheet.pass("ends");
        let subject = match check.subject(lab)? {
            Ok(subject) => subject,
            Err(fault) => {
                fault.record(sheet, &check.name);
                continue;
            }
        };
        let minds_output = calls.iter().any(|call| !call.prints.trim().is_empty());
        let trial = Trial { check, subject, minds_output, task };
        let Some((call, mut fault)) = trial.first_failure(calls, lab)? else {
            sheet.pass(&check.name);
            continue;
        };
        // On a hasty sheet a failure settles everything, and nobody reads its evidence.
        let unshrunk = concealed(fault.finding.clone().size(usize::MAX), true, task);
        fault.clone().with(|_| unshrunk).record(sheet, &check.name);
        if let Some(turn) = call.turn.filter(|_| !sheet.is_settled() && !fault.is_costly()) {
            // Without a solution that builds, as in the students' copy, the failure stays as it was found.
            let oracle = oracle.get_or_insert_with(|| solution::build(spec, task.workshop).ok());
            if let Some(oracle) = oracle {
                fault = trial.shrunk(call, turn, fault, lab, oracle.as_mut())?;
            }
        }
        fault.with(|finding| concealed(finding, check.is_hidden, task)).charge(sheet, &check.name);
    }
    Ok(())
}

struct Trial<'a> {
    check: &'a MethodCheck,
    subject: Subject,
    /// Whether the solution's method prints, so that what a student's prints is no mere tracing.
    minds_output: bool,
    task: &'a Task<'a>,
}

impl Trial<'_> {
    fn first_failure<'c>(&self, calls: &'c [Call], lab: &mut dyn Lab) -> Result<Option<(&'c Call, Fault)>> {
        lab.open(&self.check.case(&self.check.name, self.task.manifest.limits))?;
        for call in calls {
            if let Some(fault) = self.attempt(call, lab)? {
                return Ok(Some((call, fault)));
            }
        }
        Ok(None)
    }

    /// The solution says what is right for each smaller call. It is trusted only if it still gives
    /// the accepted result, so the verdict never depends on it.
    fn shrunk(
        &self,
        call: &Call,
        turn: usize,
        fault: Fault,
        lab: &mut dyn Lab,
        oracle: &mut dyn Lab,
    ) -> Result<Fault> {
        let check = self.check;
        let (Ok(model), Ok(start)) = (check.subject(oracle)?, check.draws.roll(check.seed, turn)) else {
            return Ok(fault);
        };
        let case = check.case(&format!("{}-shrinking", check.name), self.task.manifest.limits);
        oracle.open(&case)?;
        let agrees = self.difference(call, &check.call(&model, &call.args, oracle)?).is_none();
        if !agrees || check.drawn(&start.0) != call.args {
            return Ok(fault);
        }
        let fails = |(values, _): &(Values, Choices)| {
            let args = check.drawn(values);
            if check.arguments(&args).is_err() {
                return Ok(None);
            }
            oracle.open(&case)?;
            let done = check.call(&model, &args, oracle)?;
            let Some(due) = check.outcome(&args, &done).filter(|_| is_meant(&done)) else { return Ok(None) };
            lab.open(&case)?;
            // A smaller call that ends in another way is another fault, which could cost another check.
            let kind = std::mem::discriminant::<Ending>;
            Ok(self
                .attempt(&due, lab)?
                .filter(|found| kind(&found.ending) == kind(&fault.ending) && !found.is_costly()))
        };
        Ok(shrink(start, fault.clone(), |(_, choices)| check.draws.simpler(choices), fails)?.1)
    }

    fn attempt(&self, due: &Call, lab: &mut dyn Lab) -> Result<Option<Fault>> {
        let done = self.check.call(&self.subject, &due.args, lab)?;
        let placed = |finding: Finding| Finding {
            case: Some(self.check.name.clone()),
            ..finding.snippet(excerpt(&self.check.snippet(&self.subject, &due.args), 0))
        };
        Ok(self.difference(due, &done).map(|fault| fault.with(placed)))
    }

    fn difference(&self, due: &Call, done: &CallResult) -> Option<Fault> {
        let Some(seen) = self.check.outcome(&due.args, done) else {
            return Some(Fault::wrong(
                "the result is wrong",
                format!("it should be {}", shown(&due.returns)),
            ));
        };
        let fault = Fault::of(&done.run);
        match &due.throws {
            Some(class) => wrong_exception(class, seen.throws.as_deref(), fault),
            None => fault
                .or_else(|| self.wrong_result(due, &seen))
                .or_else(|| self.wrong_argument(due, &seen))
                .or_else(|| self.wrong_output(due, &seen)),
        }
    }

    fn wrong_result(&self, due: &Call, seen: &Call) -> Option<Fault> {
        let tolerance = self.check.tolerance;
        let [wanted, given] = [&due.returns, &seen.returns].map(|result| match result {
            Json::Array(items) if self.check.is_unordered => {
                let mut items = items.clone();
                items.sort_by(|one, other| order(one, other, tolerance));
                items.into()
            }
            _ => result.clone(),
        });
        let detail = || format!("it is {}, and should be {}", shown(&seen.returns), shown(&due.returns));
        (!alike(&wanted, &given, tolerance)).then(|| Fault::wrong("the result is wrong", detail()))
    }

    fn wrong_argument(&self, due: &Call, seen: &Call) -> Option<Fault> {
        let check = self.check;
        let untouched = due.args.get(check.constructed()..).unwrap_or_default();
        let [wanted, given] = [due, seen].map(|call| call.leaves.as_deref().unwrap_or(untouched));
        let mut afterwards = check.method.parameters.iter().zip(wanted.iter().zip(given));
        let (parameter, (wanted, given)) = afterwards.find(|(parameter, (wanted, given))| {
            check.minds_arguments && parameter.is_mutable() && !alike(wanted, given, check.tolerance)
        })?;
        let detail =
            format!("afterwards {} is {}, and should be {}", parameter.name, shown(given), shown(wanted));
        Some(Fault::wrong("an argument is left wrong", detail))
    }

    fn wrong_output(&self, due: &Call, seen: &Call) -> Option<Fault> {
        match tokens(&due.prints, &seen.prints, Tolerance { minds_case: false, ..self.check.tolerance }) {
            Verdict::Wrong(finding) if self.minds_output => Some(finding.into()),
            _ => None,
        }
    }
}

/// `fault` is why the call, which should throw `due`, did not return.
fn wrong_exception(due: &str, thrown: Option<&str>, fault: Option<Fault>) -> Option<Fault> {
    match (thrown, fault) {
        (Some(class), _) if class == due => None,
        (_, None) => {
            Some(Fault::wrong("the method returns where it should throw", format!("{due} is expected")))
        }
        (Some(class), Some(fault)) => {
            let finding = Finding::new("the method throws the wrong exception")
                .detail(format!("it throws {class}, and {due} is expected"));
            Some(fault.with(|crash| finding.at(crash.location)))
        }
        (None, fault) => fault,
    }
}
