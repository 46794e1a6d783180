//! `array-review`: fifteen static methods. The manifest checks those with one right answer against the
//! reference, and the code here checks the three that draw random numbers.

mod fairness;
mod random;
mod reference;
mod repeated;

use anyhow::{Context, Result};

use self::repeated::RepeatedCalls;
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::kinds::calls::{Caller, Fault, constant_seed, required};
use crate::model::{CallResult, Seed, Value};

/// The first prime whose square overflows an `int`, as it does in a careless sieve.
const FIRST_HUGE_PRIME: i64 = 46_349;

type MethodTest = fn(&mut RepeatedCalls<'_>) -> Result<Option<Fault>>;

/// Each method, its check and its test. `primes` comes last: a slow one may meet the step limit, which
/// would tighten the limits of the methods after it.
const METHODS: [(&str, &str, MethodTest); 4] = [
    ("rollDice", "roll-dice", random::roll_dice),
    ("shuffle", "shuffle", random::shuffle),
    ("sample", "sample", random::sample),
    ("primes", "primes", huge_primes),
];

pub struct ArrayReview;

impl Grader for ArrayReview {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        let text = reference::transcript(&console.args.join(" "), &mut console.seed.rng())?;
        Ok(console.output.write_all(text.as_bytes())?)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        for (name, check, test) in METHODS {
            if sheet.is_settled() {
                break;
            }
            let fault = match required(task.manifest, lab.classes(), name)?.exact() {
                Ok(method) => test(&mut RepeatedCalls {
                    task,
                    caller: Caller::new(lab, task.case(check)),
                    method,
                    check,
                })?,
                Err(fault) => Some(fault),
            };
            match (fault, constant_seed(lab).filter(|_| name != "primes")) {
                (Some(fault), _) => fault.charge(sheet, check),
                (None, Some(doubt)) => sheet.review(check, doubt),
                (None, None) => sheet.pass(check),
            }
        }
        Ok(())
    }
}

/// What the method returns or, if it is `void`, its arguments afterwards.
pub fn oracle(method: &str, args: &[Value]) -> Result<Value> {
    let effect =
        reference::call(method, args, &mut Seed::DEFAULT.rng()).context("the call is not defined")?;
    Ok(if effect.value == Value::Null { Value::Array(effect.args) } else { effect.value })
}

/// The statement asks for no speed, so a limit here costs nothing.
fn huge_primes(calls: &mut RepeatedCalls<'_>) -> Result<Option<Fault>> {
    let args = [Value::Int(FIRST_HUGE_PRIME)];
    let due = oracle("primes", &args)?;
    let wrong = || Fault::wrong("the result is wrong", "it is not the list of those primes");
    let judge = |_: &[Value], done: &CallResult| if done.value == due { Ok(()) } else { Err(wrong()) };
    let mut fault = calls.first_fault(calls.case("-largest"), &[&args], judge)?;
    // A smaller failure says more.
    fault.iter_mut().for_each(|fault| fault.finding.size = 1);
    Ok(fault.filter(|fault| !fault.met_limit()))
}
