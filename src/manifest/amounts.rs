//! The points and limits that a TA may type, in a grader's manifest or in the settings.

use crate::model::Points;

pub fn points(typed: f64) -> Result<Points, &'static str> {
    (0.0..=1e6).contains(&typed).then(|| typed.into()).ok_or("points must be a number from 0 to 1000000")
}

pub fn limit(typed: f64) -> Result<(), &'static str> {
    (typed > 0.0 && typed <= 1e15).then_some(()).ok_or("a limit must be more than 0, and at most 1e15")
}
