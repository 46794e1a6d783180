//! `max-in-array`: the largest of 100 random values.

use anyhow::{Result, bail};

use super::hundred::array;
use crate::model::Value;

fn largest(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::MIN, f64::max)
}

pub fn line(values: &[f64]) -> String {
    format!("The largest value is {}", largest(values))
}

/// The methods that the manifest calls.
pub fn oracle(method: &str, args: &[Value]) -> Result<Value> {
    let values = array(args);
    let most = largest(&values);
    Ok(Value::Float(match method {
        "largest" => most,
        "smallest" => values.iter().copied().fold(f64::MAX, f64::min),
        "largestButFirst" => largest(&values[1..]),
        "largestButLast" => largest(&values[..values.len() - 1]),
        "placesOfLargest" => {
            let indices = (0..).zip(&values).filter(|(_, value)| **value == most);
            return Ok(Value::ints(indices.flat_map(|(index, _)| [index, index + 1])));
        }
        _ => bail!("max-in-array has no method `{method}`"),
    }))
}
