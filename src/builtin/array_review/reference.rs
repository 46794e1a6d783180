//! The fifteen methods of the array review.

use std::fmt::Write;

use anyhow::Result;

use crate::builtin::typed_calls::{bracketed, each_call};
use crate::model::{BadInput, Rng, Value};

/// What the reference does when it is given no calls.
const TOUR: &str = "sequence 0; sequence 5; inBounds [4,5] 1; inBounds [4,5] 2; swap [1,2,3] 0 2; \
    reverse [1,2,3,4]; shuffle [1,2,3,4,5]; sample [10,20,30,40] 2; min [3,-7,2]; max [-3,-7,-2]; \
    average [2147483647,2147483646]; primes 25; frequencies [1,3,1,0] 3; rollDice 360; \
    rowSums [[1,2,3],[4,5,6]]; columnSums [[1,2,3],[4,5,6]]; addOverflows 2147483647 1; addOverflows -5 3";
/// The largest count that the reference takes.
const MOST: i64 = 1_000_000;

/// What a call returns, and its arguments afterwards.
#[derive(Debug, PartialEq)]
pub struct CallEffect {
    pub value: Value,
    pub args: Vec<Value>,
}

/// Makes the call. It gives `None` for a method or arguments that the assignment does not define.
pub fn call(name: &str, args: &[Value], rng: &mut Rng) -> Option<CallEffect> {
    let array = || args.first()?.as_ints();
    let matrix = || {
        let rows: Vec<_> = args.first()?.as_array()?.iter().map(Value::as_ints).collect::<Option<_>>()?;
        let width = rows.first()?.len();
        (width > 0 && rows.iter().all(|row| row.len() == width)).then_some(rows)
    };
    let int = |position: usize| args[position].as_int();
    let count = |position| int(position).filter(|count| (0..=MOST).contains(count)).map(|n| n as usize);
    let in_place = |change: &mut dyn FnMut(&mut Vec<i64>) -> Option<()>| {
        let mut values = array()?;
        change(&mut values)?;
        Some(CallEffect { value: Value::Null, args: [&[Value::ints(values)], &args[1..]].concat() })
    };
    let value = match (name, args.len()) {
        ("sequence", 1) => Value::ints(1..=count(0)? as i64),
        ("inBounds", 2) => Value::Bool((0..array()?.len() as i64).contains(&int(1)?)),
        ("swap", 3) => {
            let (i, j) = (count(1)?, count(2)?);
            return in_place(&mut |values| (i.max(j) < values.len()).then(|| values.swap(i, j)));
        }
        ("reverse" | "shuffle", 1) => {
            return in_place(&mut |values| {
                if name == "reverse" {
                    values.reverse()
                } else {
                    rng.shuffle(values)
                }
                Some(())
            });
        }
        ("sample", 2) => {
            let mut values = array()?;
            rng.shuffle(&mut values);
            Value::ints(values.get(..count(1)?)?.to_vec())
        }
        ("min", 1) => Value::Int(array()?.into_iter().min()?),
        ("max", 1) => Value::Int(array()?.into_iter().max()?),
        ("average", 1) => {
            let values = array().filter(|values| !values.is_empty())?;
            Value::Float(values.iter().sum::<i64>() as f64 / values.len() as f64)
        }
        ("primes", 1) => Value::ints(primes(count(0)?)),
        ("frequencies", 2) => Value::ints(frequencies(array()?, count(1)?)?),
        ("rollDice", 1) => {
            Value::ints(frequencies((0..count(0)?).map(|_| rng.between(1, 6) + rng.between(1, 6)), 12)?)
        }
        ("rowSums", 1) => Value::ints(matrix()?.iter().map(|row| wrapped(row.iter().sum()))),
        ("columnSums", 1) => {
            let rows = matrix()?;
            Value::ints((0..rows[0].len()).map(|column| wrapped(rows.iter().map(|row| row[column]).sum())))
        }
        ("addOverflows", 2) => Value::Bool(i32::try_from(int(0)? + int(1)?).is_err()),
        _ => return None,
    };
    Some(CallEffect { value, args: args.to_vec() })
}

fn wrapped(sum: i64) -> i32 {
    sum as i32
}

fn primes(top: usize) -> Vec<i64> {
    let (mut crossed, mut primes) = (vec![false; top + 1], Vec::new());
    for number in 2..=top {
        if !crossed[number] {
            primes.push(number as i64);
            (number..=top).step_by(number).for_each(|multiple| crossed[multiple] = true);
        }
    }
    primes
}

fn frequencies(values: impl IntoIterator<Item = i64>, top: usize) -> Option<Vec<i64>> {
    let mut counts = vec![0; top + 1];
    for value in values {
        *counts.get_mut(usize::try_from(value).ok()?)? += 1;
    }
    Some(counts)
}

/// A value as `Arrays.deepToString` shows it.
pub fn show(value: &Value) -> String {
    match (value, value.as_ints()) {
        (_, Some(numbers)) => bracketed(&numbers),
        (Value::Array(items), _) => format!("[{}]", items.iter().map(show).collect::<Vec<_>>().join(", ")),
        (Value::Int(number), _) => number.to_string(),
        (Value::Float(number), _) => format!("{number:?}"),
        (Value::Bool(truth), _) => truth.to_string(),
        _ => "null".to_owned(),
    }
}

/// A call as reports show it: `swap([1, 2], 0, 1)`.
pub fn show_call(name: &str, args: &[Value]) -> String {
    format!("{name}({})", args.iter().map(show).collect::<Vec<_>>().join(", "))
}

/// Makes the calls, and shows each result.
pub fn transcript(calls: &str, rng: &mut Rng) -> Result<String> {
    let mut text = String::new();
    for line in each_call(calls, TOUR) {
        let (name, rest) = line.split_once(' ').unwrap_or((line, ""));
        let args: Option<Vec<_>> =
            serde_json::Deserializer::from_str(rest).into_iter().map(|json| from_json(&json.ok()?)).collect();
        let Some((effect, args)) = args.and_then(|args| Some((call(name, &args, rng)?, args))) else {
            return Err(BadInput::error(format!(
                "cannot make the call `{line}`: give a method and arguments that the statement allows, \
                 as in `swap [1,2,3] 0 2`, with no count above {MOST}"
            )));
        };
        match effect.value {
            Value::Null => writeln!(text, "{} leaves {}", show_call(name, &args), show(&effect.args[0]))?,
            value => writeln!(text, "{} returns {}", show_call(name, &args), show(&value))?,
        }
    }
    Ok(text)
}

fn from_json(json: &serde_json::Value) -> Option<Value> {
    match json.as_array() {
        Some(items) => items.iter().map(from_json).collect::<Option<_>>().map(Value::Array),
        None => json.as_i64().filter(|&number| i32::try_from(number).is_ok()).map(Value::Int),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::Seed;

    #[test]
    fn there_are_1229_primes_up_to_ten_thousand() {
        assert_eq!(primes(10_000).len(), 1229);
        assert_eq!(primes(2), [2]);
    }

    proptest! {
        #![proptest_config(crate::seeded::cases(256))]

        #[test]
        fn any_call_gives_one_line_or_a_refusal(
            line in "(swap|sample|min|average|frequencies|columnSums|sequence|addOverflows)( (-?[0-3]|\\[[0-3]?\\]|\\[1,-1\\]|\\[\\[1\\],\\[2?\\]\\]|[^;\\pC])){0,3}"
        ) {
            match transcript(&line, &mut Seed(1).rng()) {
                Ok(text) => prop_assert_eq!(text.lines().count(), 1),
                Err(error) => prop_assert!(error.is::<BadInput>()),
            }
        }
    }
}
