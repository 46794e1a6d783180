//! `average-array`: the mean of 100 random values.

use anyhow::{Result, bail};

use super::hundred::{COUNT, SHAPE, array};
use crate::model::{Seed, Value};
use crate::read;

pub fn line(values: &[f64]) -> String {
    format!("The average is {:.2}", values.iter().sum::<f64>() / values.len() as f64)
}

/// The methods that the manifest calls.
pub fn oracle(method: &str, args: &[Value]) -> Result<Value> {
    if let ("withMeanEnding", [Value::Int(hundredths)]) = (method, args) {
        // Values up to 500 come out the same whether the program draws from 999 or from 1000.
        let mut values = SHAPE.random(&mut Seed(*hundredths as u64).rng(), 400);
        values[COUNT / 2] += (*hundredths as f64 - values.iter().sum::<f64>()).rem_euclid(100.0);
        return Ok(Value::Array(values.into_iter().map(Value::Float).collect()));
    }
    let values = array(args);
    let (sum, count) = (values.iter().sum::<f64>(), values.len() as f64);
    Ok(Value::Float(match method {
        "mean" => sum / count,
        "wholePartOfMean" => (sum / count).floor(),
        "meanButFirst" => (sum - values[0]) / count,
        "meanButLast" => (sum - values[values.len() - 1]) / count,
        "sumOverOneLess" => sum / (count - 1.0),
        "sumOverOneMore" => sum / (count + 1.0),
        "medians" => {
            let sorted = read::sorted(&values);
            let (below, above) = (sorted[(sorted.len() - 1) / 2], sorted[sorted.len() / 2]);
            let middle = (below + above) / 2.0;
            return Ok(Value::Array([below, above, middle, middle.floor()].map(Value::Float).into()));
        }
        _ => bail!("average-array has no method `{method}`"),
    }))
}
