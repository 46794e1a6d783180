//! Steps gathered for one round trip.

use crate::model::{Request, Value};

#[derive(Default)]
pub struct Batch {
    pub steps: Vec<Request>,
}

impl Batch {
    /// Adds a step, and returns a stand-in for its result that later steps can use.
    pub fn add(&mut self, step: Request) -> Value {
        self.steps.push(step);
        Value::Earlier(self.steps.len() - 1)
    }

    pub fn get(&mut self, object: &Value, field: &str) -> Value {
        self.add(Request::Get { object: object.clone(), field: field.to_owned() })
    }

    /// The position that the next step will have.
    pub fn position(&self) -> usize {
        self.steps.len()
    }
}
