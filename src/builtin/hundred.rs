//! What the four exercises on 100 values from 1 to 1000 share.

use anyhow::Result;

use super::arrays::rows;
use super::console::counts;
use crate::assignment::{Console, Grader};
use crate::kinds::answer::array::Shape;
use crate::model::Value;

pub const COUNT: usize = 100;
pub const SHAPE: Shape = Shape { count: COUNT, low: 1, top: 1000, inclusive: false };

/// The reference of an exercise that its manifest grades: it lists the values, and adds this line about them.
pub struct HundredReference(pub fn(&[f64]) -> String);

impl Grader for HundredReference {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        let [] = counts(console, [])?;
        let values = SHAPE.random(&mut console.seed.rng(), SHAPE.top);
        Ok(writeln!(console.output, "{}\n{}", listing(&values), self.0(&values))?)
    }
}

/// Rows of ten, with at least three spaces between values.
pub fn listing(values: &[f64]) -> String {
    rows(values, 10, 7)
}

/// The array that an oracle is given.
pub fn array(args: &[Value]) -> Vec<f64> {
    let number = |item: &Value| match item {
        Value::Float(value) => *value,
        item => item.as_int().unwrap_or_default() as f64,
    };
    args.first().and_then(Value::as_array).unwrap_or_default().iter().map(number).collect()
}
