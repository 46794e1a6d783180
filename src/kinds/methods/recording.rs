//! What the solution's method does, or a built-in's reference.

use anyhow::Result;
use serde_json::Value as Json;

use super::check::{FoundMethod, MethodCheck};
use super::required::{RecordedCall, is_meant};
use crate::assignment::{Lab, Workshop};
use crate::kinds::calls::{Batch, Caller, Fault};
use crate::kinds::kind::{RustOracle, Spec};
use crate::kinds::oracle::Oracle;
use crate::model::{CallResult, Ending, Value};

impl MethodCheck {
    pub fn call(&self, found: &FoundMethod, args: &[Json], caller: &mut Caller<'_>) -> Result<CallResult> {
        let mut batch = Batch::default();
        self.add_call(found, args, &mut batch)?;
        caller.last_result(&batch.steps)
    }

    /// What a built-in's reference does, if it defines the call. For a `void` method it gives the arguments
    /// as they are afterwards.
    pub fn by_reference(&self, oracle: RustOracle, args: &[Json]) -> Option<RecordedCall> {
        let values = self.arguments(args).ok()?;
        let done = match oracle(self.method.name(), &values).ok()? {
            Value::Array(after) if self.method.is_void() => {
                CallResult { args: after, ..CallResult::default() }
            }
            value => CallResult { value, args: values, ..CallResult::default() },
        };
        self.method.outcome(args, &done)
    }

    /// Each of its calls, with what comes of it in the solution.
    pub fn record(
        &self,
        spec: &Spec,
        solution: &mut dyn Lab,
        workshop: &dyn Workshop,
        warnings: &mut Vec<String>,
    ) -> Result<Vec<RecordedCall>> {
        let (name, toml_path) = (&self.name, &self.method.toml_path);
        let found = self
            .find(solution.classes())
            .map_err(|fault| toml_path.error(format!("in the solution, {}", fault.finding.message())))?;
        let mut oracle = self.property.as_ref().map(|_| Oracle::open(spec, workshop)).transpose()?;
        let mut caller = Caller::new(solution, self.case(spec.manifest.limits));
        let (mut calls, mut left_out, mut uses_chance) = (Vec::new(), Vec::new(), false);
        for (args, turn) in self.inputs(self.seed)? {
            let done = self.call(&found, &args, &mut caller)?;
            uses_chance |= done.run.draw_count > 0;
            let java = self.snippet(&found, &args).replace("var result = ", "").replace('\n', " ");
            if !(is_meant(&done) || (turn.is_none() && matches!(done.run.ending, Ending::Threw(_)))) {
                let why = Fault::of(&done.run).map(|fault| fault.finding.cause).unwrap_or_default();
                let failure = format!("`{java}` ({why})");
                self.toml_path
                    .at("calls")
                    .require(turn.is_some(), format!("the solution fails on {failure}"))?;
                left_out.push(failure);
                caller.restart();
                continue;
            }
            let call = self.method.solution_outcome(&args, &done)?;
            if let Some(oracle) = oracle.as_mut().filter(|_| call.throws.is_none()) {
                let toml_path = self.toml_path.at("property");
                let objection = self
                    .objection(oracle, &args, &done)
                    .map_err(|error| toml_path.error(error.to_string()))?;
                toml_path.require(
                    objection.is_none(),
                    format!("it rejects the solution's own result for `{java}`"),
                )?;
            }
            calls.push(RecordedCall { turn, ..call });
        }
        if let Some(first) = left_out.first() {
            toml_path.require(
                !calls.is_empty(),
                format!("the solution fails on every drawn call, as on {first}"),
            )?;
            let count = left_out.len();
            warnings.push(format!(
                "`{name}` leaves out {count} of its drawn calls, on which the solution fails, as on {first}"
            ));
        }
        if uses_chance && self.property.is_none() {
            warnings.push(format!(
                "`{name}` draws random numbers, so a method matches only by drawing them in the same order; \
                 a `property` may be fairer"
            ));
        }
        let shows = |call: &RecordedCall| {
            call.leaves.is_some() || call.throws.is_some() || !call.prints.trim().is_empty()
        };
        let message =
            "the solution's method returns, changes and prints nothing to compare; test it in a `sequence`";
        toml_path.require(!self.method.is_void() || calls.iter().any(shows), message)?;
        Ok(calls)
    }

    /// Why the property rejects what came of a call that returned. It is given the arguments, and then the
    /// result or, for a `void` method, the arrays and lists as they are afterwards.
    pub fn objection(
        &self,
        oracle: &mut Oracle<'_>,
        args: &[Json],
        done: &CallResult,
    ) -> Result<Option<String>> {
        let name = self.property.as_deref().unwrap_or_default();
        let mut values = self.arguments(args).map_err(anyhow::Error::msg)?;
        if self.method.is_void() {
            let after = self.method.parameters().iter().zip(&done.args);
            values.extend(
                after.filter(|(parameter, _)| parameter.is_mutable()).map(|(_, value)| value.clone()),
            );
        } else {
            values.push(done.value.clone());
        }
        match oracle.call_or_throw(name, &values)? {
            Some(Value::Bool(true) | Value::Null) => Ok(None),
            Some(Value::Text(why)) => Ok(Some(why).filter(|why| !why.is_empty())),
            Some(Value::Bool(false)) | None => Ok(Some(String::new())),
            Some(_) => anyhow::bail!("`{name}` must return a boolean, or a String that says what is wrong"),
        }
    }
}
