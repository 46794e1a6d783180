//! Counting a program's steps at each size.

use anyhow::Result;
use serde_json::Value as Json;

use super::check::{GrowthCheck, MeasuredCalls, MeasuredClass, SIZE};
use super::trend::{SIZES, Trend, trend};
use crate::assignment::Lab;
use crate::kinds::calls::{Batch, Caller, Fault};
use crate::kinds::generate::Values;
use crate::kinds::methods::{MethodCheck, RequiredMethod, is_meant};
use crate::kinds::sequences::DrawnMethod;
use crate::model::{CallResult, Case, Finding, Limits, Seed, Value};

/// How many inputs of each size a method gets.
const INPUTS: usize = 6;
/// The turn on which a class's draws are even.
const EVEN_TURN: usize = 1;

/// What was measured, or why the program could not be.
type Measured<T> = Result<Result<T, Fault>>;

impl GrowthCheck {
    /// The worst trend among its methods, with that method's figures.
    pub fn measure(&self, lab: &mut dyn Lab, limits: Limits) -> Measured<(Trend, Finding)> {
        let methods = self.methods();
        let mut counts = vec![[0.0; SIZES]; methods.len()];
        for (at, &size) in self.sizes.iter().enumerate() {
            let name = if at == 0 { self.name.clone() } else { format!("{}-{size}", self.name) };
            let seed = self.seed.derive(&size.to_string());
            let mut caller =
                Caller::new(lab, Case { honour_seeds: true, seed, ..Case::new(&name, seed, limits) });
            let measured = match &self.calls {
                MeasuredCalls::Method(checks) => {
                    most_steps(&checks[at], seed, &mut caller)?.map(|most| vec![most])
                }
                MeasuredCalls::Class(class) => class.mean_steps(size, seed, &mut caller)?,
            };
            match measured {
                Ok(steps) => counts.iter_mut().zip(steps).for_each(|(own, steps)| own[at] = steps),
                Err(fault) if fault.finding.case.is_none() => return Ok(Err(fault)),
                Err(fault) => return Ok(Err(fault.within(&format!("a call with n = {size}")))),
            }
        }
        let trends = counts.iter().map(|steps| trend(self.growth, &self.sizes, steps));
        let (at, worst) =
            trends.enumerate().rev().max_by_key(|(_, trend)| *trend).unwrap_or((0, Trend::Within));
        let verb = if worst == Trend::Faster { "takes" } else { "may take" };
        let detail = format!(
            "for n = {}, a call takes {} steps",
            self.sizes.map(|size| size.to_string()).join(", "),
            counts[at].map(|steps| format!("{steps:.*}", usize::from(steps < 10.0))).join(", "),
        );
        let cause = format!("{} {verb} more than {}", methods[at].name(), self.growth.time());
        Ok(Ok((worst, Finding { case: Some(self.name.clone()), ..Finding::new(cause).detail(detail) })))
    }
}

fn steps(done: &CallResult) -> f64 {
    (done.run.steps + done.run.library_steps) as f64
}

/// The results of the inputs' calls. One may throw on purpose.
fn results<T>(
    caller: &mut Caller<'_>,
    inputs: &[T],
    add: impl Fn(&T, &mut Batch) -> Result<()>,
) -> Measured<Vec<(f64, Value)>> {
    let mut results = Vec::new();
    let failure = caller.first_fault(inputs, add, |_, done| {
        let small = if done.value.as_array().is_some() { Value::Null } else { done.value.clone() };
        results.push((steps(done), small));
        Ok(Fault::of(&done.run).filter(|_| !is_meant(done)))
    })?;
    Ok(failure.map_or(Ok(results), |(_, fault)| Err(fault)))
}

/// The steps of the dearest of a few calls.
fn most_steps(check: &MethodCheck, seed: Seed, caller: &mut Caller<'_>) -> Measured<f64> {
    let found = match check.find(caller.classes()) {
        Ok(found) => found,
        Err(fault) => return Ok(Err(fault)),
    };
    let draw = |turn: usize| Ok(check.drawn(&check.draws.roll(seed, turn)?.0));
    let inputs = (0..INPUTS).map(draw).collect::<Result<Vec<_>>>()?;
    let results = results(caller, &inputs, |args, batch| check.add_call(&found, args, batch))?;
    Ok(results.map(|results| results.iter().map(|(steps, _)| *steps).fold(0.0, f64::max)))
}

impl MeasuredClass {
    /// The mean steps of each method: the first as it fills an object with `size` calls, and the others
    /// after that. A rare dear call is thus shared out among the cheap ones.
    fn mean_steps(&self, size: usize, seed: Seed, caller: &mut Caller<'_>) -> Measured<Vec<f64>> {
        let mut object = MeasuredObject { class: self, caller, value: Value::Null, size, seed };
        let mut run = || -> Result<Vec<f64>, Unmeasured> {
            object.value = object.call_drawn(&self.members[0], 1)?.pop().unwrap_or_default().1;
            let mut means = vec![mean(&object.call_drawn(&self.members[1], size)?)];
            let observed =
                self.observed.iter().map(|at| object.call(&self.observers[*at], &vec![Vec::new(); INPUTS]));
            let observed =
                observed.map(|results| Ok(mean(&results?))).collect::<Result<Vec<_>, Unmeasured>>()?;
            for member in &self.members[2..] {
                means.push(mean(&object.call_drawn(member, size.div_ceil(self.members.len()))?));
            }
            Ok([means, observed].concat())
        };
        match run() {
            Ok(means) => Ok(Ok(means)),
            Err(Unmeasured::Program(fault)) => Ok(Err(*fault)),
            Err(Unmeasured::Ours(error)) => Err(error),
        }
    }
}

fn mean(results: &[(f64, Value)]) -> f64 {
    results.iter().map(|(steps, _)| steps).sum::<f64>() / results.len().max(1) as f64
}

/// Why an object could not be measured.
enum Unmeasured {
    Program(Box<Fault>),
    Ours(anyhow::Error),
}

struct MeasuredObject<'a, 'b> {
    class: &'a MeasuredClass,
    caller: &'a mut Caller<'b>,
    value: Value,
    size: usize,
    seed: Seed,
}

impl MeasuredObject<'_, '_> {
    /// Where a bound names an observer, the object itself is asked before each call.
    fn call_drawn(&mut self, member: &DrawnMethod, count: usize) -> Result<Vec<(f64, Value)>, Unmeasured> {
        let DrawnMethod { method, draws } = member;
        let asked: Vec<_> = self.class.observers.iter().filter(|own| draws.mentions(own.name())).collect();
        let (mut given, mut results) = (Values::from([(SIZE.to_owned(), Json::from(self.size))]), Vec::new());
        let (turns, seed) = (Vec::from_iter(0..count), self.seed.derive(method.name()));
        for turns in turns.chunks(if asked.is_empty() { count } else { 1 }) {
            for observer in &asked {
                let said = self.call(observer, &[Vec::new()])?.pop().and_then(|(_, value)| value.as_int());
                given.insert(observer.name().to_owned(), said.into());
            }
            // A call whose range is empty is left out.
            let roll = |turn: &usize| draws.roll_over(&given, seed.derive(&turn.to_string()), EVEN_TURN).ok();
            let inputs: Vec<_> =
                turns.iter().filter_map(roll).map(|(values, _)| method.drawn(&values)).collect();
            results.extend(self.call(method, &inputs)?);
        }
        Ok(results)
    }

    fn call(
        &mut self,
        method: &RequiredMethod,
        inputs: &[Vec<Json>],
    ) -> Result<Vec<(f64, Value)>, Unmeasured> {
        let of_program = |fault| Unmeasured::Program(Box::new(fault));
        let callable = method.find(self.caller.classes()).map_err(of_program)?;
        if self.value == Value::Null && !method.declaration.is_constructor() {
            return Err(of_program(Fault::wrong("no object could be made", "the constructor throws")));
        }
        let add = |args: &Vec<Json>, batch: &mut Batch| {
            let args = method.arguments(args).map_err(|why| method.toml_path.error(why))?;
            batch.add(callable.call(&self.value, &args));
            Ok(())
        };
        results(self.caller, inputs, add).map_err(Unmeasured::Ours)?.map_err(of_program)
    }
}
