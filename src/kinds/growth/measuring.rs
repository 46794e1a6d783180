//! Counting a program's steps at each size.

use anyhow::Result;
use serde_json::Value as Json;

use super::check::{GrowthCheck, MeasuredCalls, MeasuredClass, SIZE};
use super::trend::{SIZES, Trend, trend};
use crate::assignment::Lab;
use crate::kinds::calls::{Batch, Caller, Fault, seeded_case};
use crate::kinds::generate::Values;
use crate::kinds::methods::{MethodCheck, RequiredMethod, is_meant};
use crate::kinds::sequences::DrawnMethod;
use crate::model::{CallResult, Finding, Limits, Seed, Value, Verdict};

/// How many inputs of each size a method gets.
const INPUTS: usize = 6;
/// The turn on which a class's draws are even.
const EVEN_TURN: usize = 1;

/// Why there is no measurement.
enum Unmeasured {
    Program(Box<Fault>),
    Ours(anyhow::Error),
}

type Measured<T> = Result<T, Unmeasured>;

impl From<Fault> for Unmeasured {
    fn from(fault: Fault) -> Self {
        Self::Program(Box::new(fault))
    }
}

impl From<anyhow::Error> for Unmeasured {
    fn from(error: anyhow::Error) -> Self {
        Self::Ours(error)
    }
}

impl GrowthCheck {
    /// The verdict on the method whose steps grow fastest, with its figures.
    pub fn measure(&self, lab: &mut dyn Lab, limits: Limits) -> Result<Verdict> {
        let methods = self.methods();
        let mut counts = vec![[0.0; SIZES]; methods.len()];
        for (at, &size) in self.sizes.iter().enumerate() {
            let name = if at == 0 { self.name.clone() } else { format!("{}-{size}", self.name) };
            let seed = self.seed.derive(&size.to_string());
            let mut caller = Caller::new(lab, seeded_case(&name, seed, limits));
            let measured = match &self.calls {
                MeasuredCalls::Method(checks) => {
                    most_steps(&checks[at], seed, &mut caller).map(|most| vec![most])
                }
                MeasuredCalls::Class(class) => class.mean_steps(size, seed, &mut caller),
            };
            match measured {
                Ok(steps) => counts.iter_mut().zip(steps).for_each(|(own, steps)| own[at] = steps),
                Err(Unmeasured::Ours(error)) => return Err(error),
                // A fault without a case, such as a missing method, comes before any call.
                Err(Unmeasured::Program(fault)) if fault.finding.case.is_none() => return Ok(fault.verdict()),
                Err(Unmeasured::Program(fault)) => {
                    return Ok(fault.within(&format!("a call with n = {size}")).verdict());
                }
            }
        }
        let trends = counts.iter().map(|steps| trend(self.growth, &self.sizes, steps));
        let (at, worst) =
            trends.enumerate().rev().max_by_key(|(_, trend)| *trend).unwrap_or((0, Trend::Within));
        let detail = format!(
            "for n = {}, a call takes {} steps",
            self.sizes.map(|size| size.to_string()).join(", "),
            counts[at].map(|steps| format!("{steps:.*}", usize::from(steps < 10.0))).join(", "),
        );
        let finding = |verb: &str| {
            let cause = format!("{} {verb} more than {}", methods[at].name(), self.growth.time());
            Finding { case: Some(self.name.clone()), ..Finding::new(cause).detail(detail) }
        };
        Ok(match worst {
            Trend::Within => Verdict::Right,
            Trend::Unclear => Verdict::Doubtful(finding("may take")),
            Trend::Faster => Verdict::Wrong(finding("takes")),
        })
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
    failure.map_or(Ok(results), |(_, fault)| Err(fault.into()))
}

/// The steps of the costliest of a few calls.
fn most_steps(check: &MethodCheck, seed: Seed, caller: &mut Caller<'_>) -> Measured<f64> {
    let found = check.find(caller.classes())?;
    let draw = |turn: usize| Ok(check.drawn(&check.draws.roll(seed, turn)?.0));
    let inputs = (0..INPUTS).map(draw).collect::<Result<Vec<_>>>()?;
    let results = results(caller, &inputs, |args, batch| check.add_call(&found, args, batch))?;
    Ok(results.iter().map(|(steps, _)| *steps).fold(0.0, f64::max))
}

impl MeasuredClass {
    /// The mean steps of each method: the first as it fills an object with `size` calls, and the others
    /// after that. A rare costly call is thus shared out among the cheap ones.
    fn mean_steps(&self, size: usize, seed: Seed, caller: &mut Caller<'_>) -> Measured<Vec<f64>> {
        let mut object = MeasuredObject { class: self, caller, value: Value::Null, size, seed };
        object.value = object.call_drawn(&self.members[0], 1)?.pop().unwrap_or_default().1;
        let (mut means, mut observed) = (vec![mean(&object.call_drawn(&self.members[1], size)?)], Vec::new());
        for at in &self.observed {
            observed.push(mean(&object.call(&self.observers[*at], &vec![Vec::new(); INPUTS])?));
        }
        for member in &self.members[2..] {
            means.push(mean(&object.call_drawn(member, size.div_ceil(self.members.len()))?));
        }
        Ok([means, observed].concat())
    }
}

fn mean(results: &[(f64, Value)]) -> f64 {
    results.iter().map(|(steps, _)| steps).sum::<f64>() / results.len().max(1) as f64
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
    fn call_drawn(&mut self, member: &DrawnMethod, count: usize) -> Measured<Vec<(f64, Value)>> {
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

    fn call(&mut self, method: &RequiredMethod, inputs: &[Vec<Json>]) -> Measured<Vec<(f64, Value)>> {
        let callable = method.find(self.caller.classes())?;
        if self.value == Value::Null && !method.declaration.is_constructor() {
            return Err(Fault::wrong("no object could be made", "the constructor throws").into());
        }
        let add = |args: &Vec<Json>, batch: &mut Batch| {
            let args = method.arguments(args).map_err(|why| method.toml_path.error(why))?;
            batch.add(callable.call(&self.value, &args));
            Ok(())
        };
        results(self.caller, inputs, add)
    }
}
