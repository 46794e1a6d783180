//! Methods that are called, and compared with the solution's.

mod checks;
mod declaration;
mod judging;
mod planning;
mod recording;
mod values;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

pub use checks::KIND;
pub use declaration::Declaration;

use self::declaration::Parameter;
use super::calls::{Callable, Fault, constructor, declared};
use super::generate::{Draws, Values};
use super::output::compare::Tolerance;
use crate::assignment::Lab;
use crate::manifest::toml_path::TomlPath;
use crate::model::{CallResult, Case, Ending, Limits, Seed, Value, literal, simple_name};

pub struct MethodCheck {
    /// The check's id, less the assignment's. It names the case too.
    pub name: String,
    pub is_hidden: bool,
    pub declaration: String,
    pub input_hash: String,
    pub toml_path: TomlPath,
    method: Declaration,
    /// The constructor's parameters, and then the method's.
    parameters: Vec<Parameter>,
    examples: Vec<Vec<Json>>,
    draws: Draws,
    seed: Seed,
    tolerance: Tolerance,
    is_unordered: bool,
    minds_arguments: bool,
}

/// A call, and what came of it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Call {
    args: Vec<Json>,
    #[serde(skip_serializing_if = "Json::is_null")]
    returns: Json,
    /// The method's arguments afterwards, if it changed them.
    #[serde(skip_serializing_if = "Option::is_none")]
    leaves: Option<Vec<Json>>,
    /// What a `void` method printed.
    #[serde(skip_serializing_if = "String::is_empty")]
    prints: String,
    /// The class of the exception.
    #[serde(skip_serializing_if = "Option::is_none")]
    throws: Option<String>,
    /// The turn on which it was drawn, from which it can be drawn again for shrinking.
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<usize>,
}

/// A check's method in one compiled program.
struct Subject {
    class: String,
    method: Callable,
    constructor: Option<Callable>,
}

impl MethodCheck {
    pub fn method_name(&self) -> &str {
        &self.method.name
    }

    /// How many of the parameters are the constructor's.
    fn constructed(&self) -> usize {
        self.parameters.len() - self.method.parameters.len()
    }

    fn drawn(&self, values: &Values) -> Vec<Json> {
        self.parameters.iter().filter_map(|parameter| values.get(&parameter.name).cloned()).collect()
    }

    /// The values as Java's, or why they do not fit the parameters.
    fn arguments(&self, args: &[Json]) -> Result<Vec<Value>, String> {
        if args.len() != self.parameters.len() {
            let names: Vec<&str> = self.parameters.iter().map(|parameter| parameter.name.as_str()).collect();
            return Err(format!("a call lists one value for each parameter: [{}]", names.join(", ")));
        }
        let converted = self.parameters.iter().zip(args).map(|(parameter, value)| {
            let Parameter { name, written, .. } = parameter;
            parameter
                .argument(value)
                .ok_or_else(|| format!("{} does not fit `{written} {name}`", values::shown(value)))
        });
        converted.collect()
    }

    /// The method in this program, or why it cannot be called.
    fn subject(&self, lab: &dyn Lab) -> Result<Result<Subject, Fault>> {
        let class = lab.classes().first().map_or("", |class| class.simple_name()).to_owned();
        let types: Vec<&str> =
            self.parameters[..self.constructed()].iter().map(|own| own.erased.as_str()).collect();
        Ok(declared(lab.classes(), &self.declaration)?.exact().and_then(|method| {
            let maker =
                (!method.method.is_static).then(|| constructor(lab.classes(), &class, &types).exact());
            Ok(Subject { constructor: maker.transpose()?, class, method })
        }))
    }

    fn case(&self, name: &str, limits: Limits) -> Case {
        Case { honour_seeds: true, seed: self.seed, ..Case::new(name, self.seed, limits) }
    }

    /// Makes one call, on a new object if the method needs one.
    fn call(&self, subject: &Subject, args: &[Json], lab: &mut dyn Lab) -> Result<CallResult> {
        let values = self.arguments(args).map_err(|why| self.toml_path.at("draw").error(why))?;
        let (first, own) = values.split_at(self.constructed());
        let making = subject.constructor.iter().map(|constructor| constructor.call(&Value::Null, first));
        let steps: Vec<_> = making.chain([subject.method.call(&Value::Earlier(0), own)]).collect();
        lab.perform(&steps)?.pop().context("a call had no result")
    }

    /// Java that makes the call. An argument that it may change is given a name first.
    fn snippet(&self, subject: &Subject, args: &[Json]) -> String {
        let mut lines = String::new();
        let mut written = Vec::new();
        for (parameter, value) in self.parameters.iter().zip(self.arguments(args).unwrap_or_default()) {
            let expression = literal(&value, &parameter.written);
            if self.minds_arguments && parameter.is_mutable() {
                lines += &format!("{} {} = {expression};\n", parameter.written, parameter.name);
                written.push(parameter.name.clone());
            } else {
                written.push(expression);
            }
        }
        let (first, own) = written.split_at(self.constructed().min(written.len()));
        let receiver = match subject.constructor {
            Some(_) => format!("new {}({})", subject.class, first.join(", ")),
            None => subject.class.clone(),
        };
        let result = if self.method.returns == "void" { "" } else { "var result = " };
        format!("{lines}{result}{receiver}.{};", subject.method.java(own))
    }

    /// What came of a call that returned or threw. `None` if its result cannot be copied.
    fn outcome(&self, args: &[Json], done: &CallResult) -> Option<Call> {
        let call = Call { args: args.to_vec(), ..Call::default() };
        if let Ending::Threw(thrown) = &done.run.ending {
            return Some(Call { throws: Some(simple_name(&thrown.class).to_owned()), ..call });
        }
        let after: Vec<Json> = done.args.iter().map(values::to_json).collect::<Option<_>>()?;
        let is_changed = |((parameter, before), after): ((&Parameter, &Json), &Json)| {
            parameter.is_mutable() && parameter.argument(before) != parameter.argument(after)
        };
        let changes = self
            .method
            .parameters
            .iter()
            .zip(args.iter().skip(self.constructed()))
            .zip(&after)
            .any(is_changed);
        Some(Call {
            returns: values::to_json(&done.value)?,
            leaves: changes.then_some(after),
            prints: if self.method.returns == "void" { done.run.transcript.out() } else { String::new() },
            ..call
        })
    }
}
