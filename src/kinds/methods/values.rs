//! Results and arguments in the form that snapshots keep: making, comparing and showing them.

use std::cmp::Ordering;

use serde_json::Value as Json;

use crate::kinds::output::compare::Tolerance;
use crate::model::{Value, clip};

const SHOWN_LETTERS: usize = 200;
/// A message points into a list that is longer than this, and does not quote it whole.
const SHOWN_ITEMS: usize = 12;

/// `None` if it is, or holds, an object that cannot be copied.
pub fn to_json(value: &Value) -> Option<Json> {
    Some(match value {
        Value::Null => Json::Null,
        Value::Bool(truth) => (*truth).into(),
        Value::Int(number) => (*number).into(),
        Value::Float(number) if number.is_finite() => (*number).into(),
        Value::Float(number) => number.to_string().replace("inf", "Infinity").into(),
        Value::Char(letter) => letter.to_string().into(),
        Value::Text(text) => text.as_str().into(),
        Value::Array(items) => items.iter().map(to_json).collect::<Option<_>>()?,
        Value::Object(_) | Value::Earlier(_) => return None,
    })
}

/// Whole numbers must be equal; the tolerance is for decimals and for letter case.
pub fn alike(wanted: &Json, given: &Json, tolerance: Tolerance) -> bool {
    match (wanted, given) {
        (Json::Array(wanted), Json::Array(given)) => {
            wanted.len() == given.len()
                && wanted.iter().zip(given).all(|(one, other)| alike(one, other, tolerance))
        }
        (Json::String(wanted), Json::String(given)) => tolerance.spelt_alike(wanted, given),
        _ if wanted.is_f64() || given.is_f64() => {
            wanted.as_f64().zip(given.as_f64()).is_some_and(|(wanted, given)| tolerance.admits(wanted, given))
        }
        _ => wanted == given,
    }
}

/// An order in which values that are alike come to stand at the same place in two lists.
pub fn order(one: &Json, other: &Json, tolerance: Tolerance) -> Ordering {
    let rank = |value: &Json| (value.is_array(), value.is_string(), value.is_number(), value.as_bool());
    match (one, other) {
        (Json::Array(one), Json::Array(other)) => {
            let items = one.iter().zip(other).map(|(one, other)| order(one, other, tolerance));
            items.chain([one.len().cmp(&other.len())]).find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
        }
        (Json::String(one), Json::String(other)) if tolerance.minds_case => one.cmp(other),
        (Json::String(one), Json::String(other)) => one.to_lowercase().cmp(&other.to_lowercase()),
        (Json::Number(one), Json::Number(other)) => {
            let [first, second] = [one, other].map(|number| number.as_f64().unwrap_or_default());
            first.total_cmp(&second).then(one.as_i64().cmp(&other.as_i64()))
        }
        _ => rank(one).cmp(&rank(other)),
    }
}

/// A value as Java would print it, cut short if it is long.
pub fn shown(value: &Json) -> String {
    let text = match value {
        Json::Array(items) => {
            format!("[{}]", items.iter().take(SHOWN_LETTERS).map(shown).collect::<Vec<_>>().join(", "))
        }
        _ => value.to_string(),
    };
    clip(&text, SHOWN_LETTERS)
}

/// Says that `what` is one value and should be another.
pub fn contrast(what: &str, given: &Json, wanted: &Json, tolerance: Tolerance) -> String {
    match given.as_array().zip(wanted.as_array()) {
        Some((given, wanted)) if given.len().max(wanted.len()) > SHOWN_ITEMS => {
            match wanted.iter().zip(given).position(|(wanted, given)| !alike(wanted, given, tolerance)) {
                Some(at) => format!(
                    "{what} has {} at index {at}, and should have {}",
                    shown(&given[at]),
                    shown(&wanted[at])
                ),
                None => format!("{what} has length {}, and should have length {}", given.len(), wanted.len()),
            }
        }
        _ => format!("{what} is {}, and should be {}", shown(given), shown(wanted)),
    }
}
