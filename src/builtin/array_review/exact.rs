//! The methods that have one right answer.

use anyhow::Result;

use super::cases::{self, FIRST_HUGE_PRIME};
use super::reference as array_review;
use super::reference::Effect;
use super::subject::{Subject, quote};
use crate::kinds::calls::{Fault, shrink, without_each};
use crate::model::{CallResult, Seed, Value};

/// How far an average may be off, as a share of the largest element: room for any order of adding
/// `double`s, and none for a `float`.
const ROUNDING: f64 = 1e-12;

pub fn test(subject: &mut Subject<'_>) -> Result<Option<Fault>> {
    let (name, case) = (subject.name(), subject.case(""));
    let mut calls = cases::arguments(&name, &mut case.seed.rng());
    subject.lab.open(&case)?;
    let judge = |args: &[Value], done: &CallResult| judge(&name, args, done);
    let Some((position, fault)) = subject.first_fault(calls.iter().map(Vec::as_slice), judge)? else {
        return if name == "primes" { huge_primes(subject) } else { Ok(None) };
    };
    let (args, fault) = shrink(
        calls.swap_remove(position),
        fault,
        |args| shorter(&name, args),
        |args| Ok(subject.first_fault([args.as_slice()], judge)?.map(|(_, fault)| fault)),
    )?;
    if fault.is_costly() {
        return Ok(Some(fault));
    }
    // A case of its own lets this call be replayed alone.
    subject.lab.open(&subject.case("-smallest"))?;
    Ok(Some(subject.first_fault([args.as_slice()], judge)?.map_or(fault, |(_, again)| again)))
}

/// The statement asks for no speed, so a limit here costs nothing.
fn huge_primes(subject: &mut Subject<'_>) -> Result<Option<Fault>> {
    let args = [Value::Int(FIRST_HUGE_PRIME)];
    let found = subject.first_fault([&args[..]], |args, done| judge("primes", args, done))?;
    Ok(found.map(|(_, fault)| fault).filter(|fault| !fault.met_limit()))
}

fn expected(name: &str, args: &[Value]) -> Option<Effect> {
    array_review::call(name, args, &mut Seed::DEFAULT.rng())
}

/// The same call on shorter arrays.
fn shorter(name: &str, args: &[Value]) -> Vec<Vec<Value>> {
    let arrays = without_each(args[0].as_array().unwrap_or_default());
    let calls = arrays.into_iter().map(|items| [&[Value::Array(items)], &args[1..]].concat());
    calls.filter(|args| expected(name, args).is_some()).collect()
}

fn judge(name: &str, args: &[Value], done: &CallResult) -> Result<(), Fault> {
    let Some(effect) = expected(name, args) else { return Ok(()) };
    let is_right = match (&effect.value, &done.value) {
        (Value::Float(wanted), Value::Float(got)) => {
            let largest = args[0].as_ints().into_iter().flatten().map(i64::abs).fold(1, i64::max);
            (wanted - got).abs() <= ROUNDING * largest as f64
        }
        (wanted, got) => wanted == got,
    };
    let (what, wanted, got) = match done.args.first() {
        _ if !is_right => ("returns the wrong result", &effect.value, &done.value),
        Some(after @ Value::Array(_)) if *after != effect.args[0] => {
            let in_place = effect.value == Value::Null;
            (
                if in_place { "leaves the array wrong" } else { "changes the caller's array" },
                &effect.args[0],
                after,
            )
        }
        _ => return Ok(()),
    };
    let fault = Fault::wrong(format!("{name} {what}"), difference(wanted, got));
    Err(fault.with(|finding| finding.diff(quote(wanted), quote(got))))
}

/// Points into long arrays, which a message cannot quote whole.
fn difference(wanted: &Value, got: &Value) -> String {
    match wanted.as_ints().zip(got.as_ints()) {
        Some((wanted, got)) if wanted.len().max(got.len()) > 12 => {
            match wanted.iter().zip(&got).position(|(wanted, got)| wanted != got) {
                Some(index) => format!("element {index} is {}, not {}", got[index], wanted[index]),
                None => format!("its length is {}, not {}", got.len(), wanted.len()),
            }
        }
        _ => format!("{}, not {}", quote(got), quote(wanted)),
    }
}
