//! Recording what the solution's method does.

use anyhow::Result;
use serde_json::Value as Json;

use super::{Call, MethodCheck, Subject};
use crate::assignment::Lab;
use crate::kinds::calls::Fault;
use crate::kinds::kind::Spec;
use crate::model::{CallResult, Ending};

/// Whether a drawn call is one that the solution is meant for: it returns, or throws on purpose.
pub fn is_meant(done: &CallResult) -> bool {
    matches!(&done.run.ending, Ending::Returned)
        || matches!(&done.run.ending, Ending::Threw(thrown) if thrown.deliberate)
}

impl MethodCheck {
    /// The listed calls, and then the drawn ones from the smallest up, so that the first to fail is
    /// small even where there is no solution to shrink it with.
    pub fn snapshot(&self, spec: &Spec, lab: &mut dyn Lab, warnings: &mut Vec<String>) -> Result<Vec<Call>> {
        let toml_path = self.toml_path.at("method");
        let subject = self
            .subject(lab)?
            .map_err(|fault| toml_path.error(format!("in the solution, {}", fault.finding.message())))?;
        let mut drawn: Vec<(Vec<Json>, Option<usize>)> = Vec::new();
        for turn in 0..self.draws.count {
            let args = self.drawn(&self.draws.roll(self.seed, turn)?.0);
            if !self.examples.contains(&args) && drawn.iter().all(|(earlier, _)| *earlier != args) {
                drawn.push((args, Some(turn)));
            }
        }
        drawn.sort_by_cached_key(|(args, _)| Json::from(args.clone()).to_string().len());

        let case = self.case(&self.name, spec.manifest.limits);
        lab.open(&case)?;
        let (mut calls, mut left_out, mut uses_chance) = (Vec::new(), Vec::new(), false);
        for (args, turn) in self.examples.iter().map(|args| (args.clone(), None)).chain(drawn) {
            let done = self.call(&subject, &args, lab)?;
            uses_chance |= done.run.draw_count > 0;
            if is_meant(&done) || (turn.is_none() && matches!(done.run.ending, Ending::Threw(_))) {
                let call = self.outcome(&args, &done);
                let call = call.ok_or_else(|| {
                    toml_path.error("its result is an object that cannot be compared; test it with JUnit")
                })?;
                calls.push(Call { turn, ..call });
                continue;
            }
            let failure = self.failure(&subject, &args, &done);
            self.toml_path.at("calls").require(turn.is_some(), format!("the solution fails on {failure}"))?;
            left_out.push(failure);
            lab.open(&case)?;
        }
        if let Some(first) = left_out.first() {
            toml_path.require(
                !calls.is_empty(),
                format!("the solution fails on every drawn call, as on {first}"),
            )?;
            let (count, name) = (left_out.len(), &self.name);
            warnings.push(format!(
                "`{name}` leaves out {count} of its drawn calls, on which the solution fails, as on {first}"
            ));
        }
        if uses_chance {
            let name = &self.name;
            warnings.push(format!(
                "`{name}` draws random numbers, so a method matches only by drawing them in the same order"
            ));
        }
        let shows =
            |call: &Call| call.leaves.is_some() || call.throws.is_some() || !call.prints.trim().is_empty();
        let message =
            "the solution's method returns, changes and prints nothing to compare; test it with JUnit";
        toml_path.require(self.method.returns != "void" || calls.iter().any(shows), message)?;
        Ok(calls)
    }

    fn failure(&self, subject: &Subject, args: &[Json], done: &CallResult) -> String {
        let why = Fault::of(&done.run).map(|fault| fault.finding.cause).unwrap_or_default();
        format!("`{}` ({why})", self.snippet(subject, args).replace("var result = ", "").replace('\n', " "))
    }
}
