//! Asking what is right: static methods of the TA's solution, or a built-in's Rust reference.

use anyhow::Result;

use super::kind::{RustOracle, Spec};
use super::solution;
use crate::assignment::{Lab, Workshop, explain};
use crate::model::{BadInput, Case, Method, Request, Value};

pub enum Oracle<'a> {
    Rust(RustOracle),
    Java(Box<dyn Lab + 'a>),
}

impl<'a> Oracle<'a> {
    /// Builds the solution, in a JVM that no student's code shares. Open it once for a submission.
    pub fn open(spec: &Spec, workshop: &'a dyn Workshop) -> Result<Self> {
        if let Some(oracle) = spec.rust_oracle {
            return Ok(Self::Rust(oracle));
        }
        let mut lab = solution::build(spec, workshop)?;
        lab.open(&Case { honour_seeds: true, ..Case::new("oracle", spec.seed, spec.manifest.limits) })?;
        Ok(Self::Java(lab))
    }

    /// What the method returns. If it is missing or fails, the error is the grader's and costs no student.
    pub fn call(&mut self, method: &str, args: &[Value]) -> Result<Value> {
        Ok(self.call_each(method, &[args.to_vec()])?.pop().unwrap_or_default())
    }

    /// As [`call`](Self::call), for many lists of arguments in one round trip.
    pub fn call_each(&mut self, name: &str, calls: &[Vec<Value>]) -> Result<Vec<Value>> {
        let lab = match self {
            Self::Rust(oracle) => return calls.iter().map(|args| oracle(name, args)).collect(),
            Self::Java(lab) => lab,
        };
        let request = |args: &Vec<Value>| {
            let method = find(lab.as_ref(), name, args.len())?;
            Ok(Request::Call { method, receiver: Value::Null, args: args.clone() })
        };
        let requests = calls.iter().map(request).collect::<Result<Vec<_>>>()?;
        let results = lab.perform(&requests)?.into_iter().map(|result| match explain(&result.run) {
            None => Ok(result.value),
            Some(why) => Err(BadInput::error(format!("the solution's `{name}` fails: {}", why.message()))),
        });
        results.collect()
    }
}

/// The graded class comes first, and then the classes that it uses.
fn find(lab: &dyn Lab, name: &str, parameters: usize) -> Result<Method> {
    let mut methods = lab.classes().iter().flat_map(|class| &class.methods);
    let fits =
        |method: &&Method| method.is_static && method.name == name && method.parameters.len() == parameters;
    methods.find(fits).cloned().ok_or_else(|| {
        let plural = if parameters == 1 { "" } else { "s" };
        BadInput::error(format!(
            "the solution has no static method `{name}` with {parameters} parameter{plural}"
        ))
    })
}
