//! Drawing sequences against the solution. An argument may depend on the object's state, so each call is
//! drawn only when those before it have been made.

use anyhow::Result;

use super::check::{FoundClass, Sequence, SequenceCall, SequenceCheck, observation};
use crate::kinds::calls::{Caller, Fault, without_each};
use crate::kinds::generate::{Choices, Values};
use crate::kinds::methods::{RecordedCall, RequiredMethod, is_meant};
use crate::model::{CallResult, Rng, Value};

/// One call in this many makes a second object, which shows state that is kept in static fields.
const SECOND_OBJECT: usize = 12;
/// One call in this many takes an argument from what an observer says.
const NEAR_OBSERVER: usize = 3;

/// How a call's arguments come about. It still holds when earlier calls are taken out.
#[derive(Clone)]
pub struct DrawnCall {
    member: usize,
    /// What the observers said when it was drawn.
    given: Values,
    choices: Choices,
    near: Option<NearObserver>,
}

/// An argument at or beside an observer's result, such as a withdrawal of the whole balance.
#[derive(Clone)]
struct NearObserver {
    parameter: String,
    observer: String,
    offset: i64,
}

#[derive(Default)]
pub struct RecordedSequence {
    pub calls: Vec<SequenceCall>,
    pub drawn: Vec<DrawnCall>,
    /// The method in which the solution failed, and how. The sequence ends before that call.
    pub failure: Option<String>,
}

/// A check's sequences on the solution.
pub struct SolutionClass<'a> {
    pub check: &'a SequenceCheck,
    pub found: FoundClass,
    pub caller: Caller<'a>,
}

impl SolutionClass<'_> {
    /// Every sequence. Later ones are longer, so the first to fail is short even if it cannot be shrunk.
    pub fn record(&mut self, warnings: &mut Vec<String>) -> Result<Vec<Sequence>> {
        let (check, mut sequences, mut failure) = (self.check, Vec::new(), None);
        for turn in 0..check.count {
            let recorded = self.draw(turn)?;
            failure = failure.or(recorded.failure);
            sequences
                .extend((!recorded.calls.is_empty()).then_some(Sequence { turn, calls: recorded.calls }));
        }
        let calls = || sequences.iter().flat_map(|sequence| &sequence.calls);
        if let Some(at) = (0..check.members.len()).find(|at| calls().all(|call| call.member != *at)) {
            let why = failure.unwrap_or("the range of one of its draws is always empty".to_owned());
            let name = if at == 0 { "the constructor" } else { check.members[at].method.name() };
            return Err(check.toml_path.error(format!("no sequence can call {name}: {why}")));
        }
        let shows = |own: &SequenceCall| {
            !own.then.is_empty()
                || own.call != RecordedCall { args: own.call.args.clone(), ..RecordedCall::default() }
        };
        check
            .toml_path
            .require(calls().any(shows), "these calls give nothing to compare; add an observer")?;
        warnings
            .extend(failure.map(|why| format!("`{}` cuts some of its sequences short: {why}", check.name)));
        Ok(sequences)
    }

    /// The sequence of this turn. Each favours some methods, so that a container fills up and runs empty.
    pub fn draw(&mut self, turn: usize) -> Result<RecordedSequence> {
        let (check, mut rng) = (self.check, self.check.seed.derive(&turn.to_string()).rng());
        let methods = 1..check.members.len();
        let weighted: Vec<usize> = methods.flat_map(|member| vec![member; [1, 1, 6][rng.below(3)]]).collect();
        let length = (check.length * (turn + 1).pow(2)).div_ceil(check.count.pow(2));
        self.play(if weighted.is_empty() { 2 } else { 1 + length }, |position, given| {
            let is_constructor =
                position == 0 || weighted.is_empty() || (position > 1 && rng.below(SECOND_OBJECT) == 0);
            let member = if is_constructor { 0 } else { weighted[rng.below(weighted.len())] };
            let (draws, seed) =
                (&check.members[member].draws, check.seed.derive(&format!("{turn}-{position}")));
            let (_, choices) = draws.roll_over(given, seed, rng.below(draws.count)).ok()?;
            Some(DrawnCall {
                member,
                given: given.clone(),
                choices,
                near: near_observer(check, member, given, &mut rng),
            })
        })
    }

    pub fn replay(&mut self, drawn: &[DrawnCall]) -> Result<RecordedSequence> {
        self.play(drawn.len(), |position, _| Some(drawn[position].clone()))
    }

    /// Makes the calls that `next` gives for each position, leaving out those that cannot be drawn.
    fn play(
        &mut self,
        length: usize,
        mut next: impl FnMut(usize, &Values) -> Option<DrawnCall>,
    ) -> Result<RecordedSequence> {
        let (check, mut recorded) = (self.check, RecordedSequence::default());
        let (mut object, mut given) = (Value::Null, Values::new());
        for position in 0..length {
            let drawn = next(position, &given).filter(|drawn| drawn.member == 0 || object != Value::Null);
            let Some((values, drawn)) = drawn.and_then(|drawn| Some((drawn.values(check, &given)?, drawn)))
            else {
                continue;
            };
            let method = &check.members[drawn.member].method;
            let args = method.drawn(&values);
            let passed = method.arguments(&args).map_err(|why| method.toml_path.error(why))?;
            let done = self.caller.last_result(&[self.found.members[drawn.member].call(&object, &passed)])?;
            let Some(call) = outcome(method, &args, &done, &mut recorded.failure)? else { break };
            if object == Value::Null {
                object = done.value;
            }
            let Some(then) = self.observe(&object, &mut given, &mut recorded.failure)? else { break };
            recorded.calls.push(SequenceCall { member: drawn.member, call, then });
            recorded.drawn.push(drawn);
            if object == Value::Null {
                break;
            }
        }
        Ok(recorded)
    }

    /// Asks every observer, puts the answers in `given`, and gives those that are compared.
    fn observe(
        &mut self,
        object: &Value,
        given: &mut Values,
        failure: &mut Option<String>,
    ) -> Result<Option<Vec<serde_json::Value>>> {
        let check = self.check;
        for (observer, found) in
            check.observers.iter().zip(&self.found.observers).filter(|_| *object != Value::Null)
        {
            let found =
                found.as_ref().ok_or_else(|| observer.toml_path.error("the solution has no such method"))?;
            let done = self.caller.last_result(&[found.call(object, &[])])?;
            let Some(call) = outcome(observer, &[], &done, failure)? else { return Ok(None) };
            given.insert(observer.name().to_owned(), observation(call));
        }
        Ok(Some(
            check.observed.iter().filter_map(|at| given.get(check.observers[*at].name()).cloned()).collect(),
        ))
    }
}

/// What came of the solution's call, unless it crashed or met a limit, which goes into `failure`.
fn outcome(
    method: &RequiredMethod,
    args: &[serde_json::Value],
    done: &CallResult,
    failure: &mut Option<String>,
) -> Result<Option<RecordedCall>> {
    if !is_meant(done) {
        *failure = Fault::of(&done.run)
            .map(|fault| format!("in the solution's {}, {}", method.name(), fault.finding.cause));
        return Ok(None);
    }
    // What an object prints as it goes is wording.
    Ok(Some(RecordedCall { prints: String::new(), ..method.solution_outcome(args, done)? }))
}

fn near_observer(
    check: &SequenceCheck,
    member: usize,
    given: &Values,
    rng: &mut Rng,
) -> Option<NearObserver> {
    let draws = &check.members[member].draws;
    let is_number =
        |name: &&str| draws.get(name).is_some_and(|draw| draw.int.is_some() && draw.length.is_none());
    let parameters: Vec<&str> = draws.names().filter(is_number).collect();
    let observers: Vec<&String> =
        given.iter().filter(|(_, value)| value.is_i64()).map(|(name, _)| name).collect();
    (!parameters.is_empty() && !observers.is_empty() && rng.below(NEAR_OBSERVER) == 0).then(|| NearObserver {
        parameter: parameters[rng.below(parameters.len())].to_owned(),
        observer: observers[rng.below(observers.len())].clone(),
        offset: [0, 0, 1, -1][rng.below(4)],
    })
}

impl DrawnCall {
    /// Its values when the observers say `given`. They are always within the ranges of its draws.
    fn values(&self, check: &SequenceCheck, given: &Values) -> Option<Values> {
        let near = self.near.as_ref().and_then(|near| {
            let observed = given.get(&near.observer)?.as_i64()?;
            Some(self.choices.choosing(&near.parameter, observed.saturating_add(near.offset)))
        });
        Some(check.members[self.member].draws.replay(given, near.unwrap_or_else(|| self.choices.clone()))?.0)
    }
}

/// Sequences with fewer calls, or with a simpler argument.
pub fn smaller(check: &SequenceCheck, drawn: &[DrawnCall]) -> Vec<Vec<DrawnCall>> {
    let Some((first, rest)) = drawn.split_first() else { return Vec::new() };
    let shorter = without_each(rest).into_iter().map(|rest| [vec![first.clone()], rest].concat());
    let simpler = drawn.iter().enumerate().flat_map(|(at, call)| {
        let simpler = check.members[call.member].draws.simpler(&call.given, &call.choices);
        let calls = simpler.into_iter().map(|(_, choices)| DrawnCall { choices, ..call.clone() });
        calls.map(move |call| [&drawn[..at], &[call], &drawn[at + 1..]].concat())
    });
    shorter.chain(simpler).collect()
}
