//! `shuffle`, `sample` and `rollDice`: each result must be possible, and each must be as likely as it should.

use std::collections::BTreeMap;

use anyhow::Result;

use super::fairness::{misfit, outlier};
use super::repeated::{RepeatedCalls, quote};
use crate::builtin::typed_calls::bracketed;
use crate::kinds::calls::Fault;
use crate::model::{CallResult, HIGHEST_DRAW, LOWEST_DRAW, Value};

/// Length and calls. 10,000 shuffles of four show the usual slip, a swap with any position, by six
/// standard deviations.
const SHUFFLES: [(i64, usize); 4] = [(2, 200), (3, 600), (4, 10_000), (60, 120)];
/// Length, k and calls. The same slip needs the most calls, where k is 1.
const SAMPLES: [(i64, i64, usize); 6] =
    [(2, 1, 200), (4, 2, 1500), (5, 4, 600), (6, 3, 2000), (9, 1, 7000), (60, 30, 120)];
const ROLLS: i64 = 100_000;
/// Arrays with equal elements, and with the values that programs use as marks.
const AWKWARD: [&[i64]; 6] = [
    &[],
    &[7],
    &[5, 5, 5],
    &[0, -1, 0, 1],
    &[-2_147_483_648, 2_147_483_647, 300, 300],
    &[3, 1, 4, 1, 5, 9, 2, 6],
];

type ResultJudge = fn(&[Value], &CallResult) -> Result<Vec<i64>, Fault>;

pub fn shuffle(method: &mut RepeatedCalls<'_>) -> Result<Option<Fault>> {
    let calls = AWKWARD.map(|values| vec![Value::ints(values.to_vec())]);
    if let Some(fault) = always_possible(method, &calls, shuffled)? {
        return Ok(Some(fault));
    }
    for (length, calls) in SHUFFLES {
        let args = [Value::ints(1..=length)];
        let fault = fair(method, &args, calls, shuffled, |orders| favoured_order(orders, length as usize))?;
        if fault.is_some() {
            return Ok(fault);
        }
    }
    Ok(None)
}

pub fn sample(method: &mut RepeatedCalls<'_>) -> Result<Option<Fault>> {
    let every_k = |values: &'static [i64]| {
        (0..=values.len() as i64).map(|k| vec![Value::ints(values.to_vec()), Value::Int(k)])
    };
    let calls: Vec<_> = AWKWARD.into_iter().filter(|values| !values.is_empty()).flat_map(every_k).collect();
    if let Some(fault) = always_possible(method, &calls, sampled)? {
        return Ok(Some(fault));
    }
    for (length, k, calls) in SAMPLES {
        let args = [tens(length), Value::Int(k)];
        let fault =
            fair(method, &args, calls, sampled, |sets| favoured_set(sets, length as usize, k as usize))?;
        if fault.is_some() {
            return Ok(fault);
        }
    }
    Ok(None)
}

pub fn roll_dice(method: &mut RepeatedCalls<'_>) -> Result<Option<Fault>> {
    let calls = [0, 1, 2, 7, 36].map(|rolls| vec![Value::Int(rolls)]);
    if let Some(fault) = always_possible(method, &calls, rolled)? {
        return Ok(Some(fault));
    }
    let unvaried = fair(method, &[Value::Int(360)], 4, rolled, |results| {
        let detail = format!("four calls all gave {}", bracketed(&results[0]));
        results
            .iter()
            .all(|counts| *counts == results[0])
            .then(|| Fault::wrong("rollDice is not random", detail))
    })?;
    if unvaried.is_some() {
        return Ok(unvaried);
    }
    fair(method, &[Value::Int(ROLLS)], 1, rolled, |results| {
        let counts: Vec<_> = results[0][2..].iter().map(|&count| count as u64).collect();
        let chances: Vec<_> = (2..=12).map(|sum: i32| f64::from(6 - (sum - 7).abs()) / 36.0).collect();
        let stray = misfit(&counts, &chances)?;
        let (sum, due) = (stray + 2, ROLLS as f64 * chances[stray]);
        let detail =
            format!("{sum} came up {} times in {ROLLS} rolls, where about {due:.0} are due", counts[stray]);
        Some(Fault::wrong("rollDice does not roll two fair dice", detail))
    })
}

/// Tries the calls a few times over, with draws from both ends of their range among the first.
fn always_possible(
    method: &mut RepeatedCalls<'_>,
    calls: &[Vec<Value>],
    judge: ResultJudge,
) -> Result<Option<Fault>> {
    for (purpose, draw) in [("-lowest", LOWEST_DRAW), ("-highest", HIGHEST_DRAW)] {
        let mut case = method.case(purpose);
        case.steer = (0..200).filter(|position| position % 7 < 4).map(|position| (position, draw)).collect();
        let repeated: Vec<_> = calls.iter().cycle().take(5 * calls.len()).map(Vec::as_slice).collect();
        if let Some(fault) = method.first_fault(case, &repeated, |args, done| judge(args, done).map(drop))? {
            return Ok(Some(fault));
        }
    }
    Ok(None)
}

/// Makes one call many times, and asks `unfair` about the results.
fn fair(
    method: &mut RepeatedCalls<'_>,
    args: &[Value],
    calls: usize,
    judge: ResultJudge,
    unfair: impl Fn(&[Vec<i64>]) -> Option<Fault>,
) -> Result<Option<Fault>> {
    let size =
        |arg: &Value| format!("-{}", arg.as_array().map_or(arg.as_int().unwrap_or(0), |a| a.len() as i64));
    let case = method.case(&args.iter().map(size).collect::<String>());
    let mut results = Vec::new();
    let found = method.first_fault(case, &vec![args; calls], |args, done| {
        results.push(judge(args, done)?);
        Ok(())
    })?;
    Ok(found.or_else(|| Some(method.shown(unfair(&results)?, args))))
}

/// 10, 20, 30 and so on, which cannot be taken for their indices.
fn tens(length: i64) -> Value {
    Value::ints((1..=length).map(|value| 10 * value))
}

/// Counts whole orders where there are few, and otherwise each element's places.
fn favoured_order(orders: &[Vec<i64>], length: usize) -> Option<Fault> {
    let (cause, calls) = ("shuffle favours some orders", orders.len());
    if length <= 4 {
        return uneven(cause, orders, (1..=length).product());
    }
    let placings = orders.iter().flat_map(|order| order.iter().enumerate());
    let counts = tally(placings.map(|(at, &value)| (value as usize - 1) * length + at), length * length);
    let stray = outlier(&counts, calls, 1.0 / length as f64)?;
    let (value, position, count) = (stray / length + 1, stray % length, counts[stray]);
    Some(Fault::wrong(cause, format!("{value} ended at index {position} in {count} of {calls} calls")))
}

/// Counts whole sets where there are few, and otherwise each position.
fn favoured_set(sets: &[Vec<i64>], length: usize, k: usize) -> Option<Fault> {
    let (cause, calls) = ("sample favours some positions", sets.len());
    if length < 10 {
        return uneven(cause, sets, (0..k).fold(1, |ways, taken| ways * (length - taken) / (taken + 1)));
    }
    let counts = tally(sets.iter().flatten().map(|&value| value as usize / 10 - 1), length);
    let stray = outlier(&counts, calls, k as f64 / length as f64)?;
    Some(Fault::wrong(cause, format!("index {stray} was taken in {} of {calls} calls", counts[stray])))
}

/// Whether each of the `possible` results is as frequent as the others.
fn uneven(cause: &str, results: &[Vec<i64>], possible: usize) -> Option<Fault> {
    let mut seen = BTreeMap::new();
    results.iter().for_each(|result| *seen.entry(result).or_insert(0) += 1);
    let counts: Vec<u64> = seen.values().copied().chain(std::iter::repeat(0)).take(possible).collect();
    let stray = misfit(&counts, &vec![1.0 / possible as f64; possible])?;
    let calls = results.len();
    let detail = match seen.keys().nth(stray).filter(|_| seen.len() == possible) {
        Some(result) => {
            let (count, due) = (counts[stray], calls / possible);
            format!("{} came up {count} times in {calls} calls, where about {due} are due", bracketed(result))
        }
        None => format!("only {} of the {possible} came up in {calls} calls", seen.len()),
    };
    Some(Fault::wrong(cause, detail))
}

fn tally(events: impl Iterator<Item = usize>, kinds: usize) -> Vec<u64> {
    let mut counts = vec![0; kinds];
    events.for_each(|event| counts[event] += 1);
    counts
}

fn ascending(value: &Value) -> Option<Vec<i64>> {
    let mut values = value.as_ints()?;
    values.sort_unstable();
    Some(values)
}

/// The array after the call, if it still has the same elements.
fn reordered(name: &str, args: &[Value], done: &CallResult) -> Result<Vec<i64>, Fault> {
    let after = done.args.first().unwrap_or(&Value::Null);
    after.as_ints().filter(|_| ascending(after) == ascending(&args[0])).ok_or_else(|| {
        Fault::wrong(format!("{name} loses elements of the array"), format!("it leaves {}", quote(after)))
    })
}

fn shuffled(args: &[Value], done: &CallResult) -> Result<Vec<i64>, Fault> {
    reordered("shuffle", args, done)
}

fn sampled(args: &[Value], done: &CallResult) -> Result<Vec<i64>, Fault> {
    let mut left = reordered("sample", args, done)?;
    let mut take =
        |value: &i64| left.iter().position(|held| held == value).map(|at| left.swap_remove(at)).is_some();
    let is_possible =
        |taken: &Vec<i64>| Some(taken.len() as i64) == args[1].as_int() && taken.iter().all(&mut take);
    ascending(&done.value).filter(is_possible).ok_or_else(|| {
        let cause = "sample does not return the elements at k different positions";
        Fault::wrong(cause, format!("it returns {}", quote(&done.value)))
    })
}

fn rolled(args: &[Value], done: &CallResult) -> Result<Vec<i64>, Fault> {
    let counts = done.value.as_ints().unwrap_or_default();
    let cause = if counts.len() != 13 {
        "rollDice does not return 13 counters"
    } else if counts[..2] != [0, 0] || counts.iter().any(|&count| count < 0) {
        "rollDice counts sums that two dice cannot give"
    } else if Some(counts.iter().sum()) != args[0].as_int() {
        "the counters of rollDice do not add up to the rolls"
    } else {
        return Ok(counts);
    };
    Err(Fault::wrong(cause, format!("it returns {}", quote(&done.value))))
}
