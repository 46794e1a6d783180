//! Methods that are called, and compared with the solution's.

mod declaration;
mod judging;
mod recording;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

pub use declaration::Declaration;
pub use judging::grade;

use self::declaration::Parameter;
use super::compare::{Leeway, Settings};
use super::definition::{self, Draw};
use super::draw::{Draws, Values};
use super::snapshots::recipe;
use super::spot::Spot;
use crate::assignment::Lab;
use crate::graders::calls::toolkit::{Callable, Fault, constructor, declared, literal};
use crate::model::{Case, Done, Ending, Limits, Seed, Value};

const USUAL_COUNT: usize = 100;
/// Sums of the same `double`s, or `float`s, in another order differ by less than this.
const DOUBLE_TOLERANCE: f64 = 1e-9;
const FLOAT_TOLERANCE: f64 = 1e-5;

pub struct MethodCheck {
    /// The check's id, less the assignment's. It names the case too.
    pub name: String,
    pub is_hidden: bool,
    pub declaration: String,
    pub recipe: String,
    pub spot: Spot,
    method: Declaration,
    /// The constructor's parameters, and then the method's.
    parameters: Vec<Parameter>,
    examples: Vec<Vec<Json>>,
    draws: Draws,
    seed: Seed,
    leeway: Leeway,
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
    pub fn new(
        name: String,
        declaration: &str,
        check: &definition::Check,
        settings: &Settings,
        seed: Seed,
        spot: Spot,
    ) -> Result<Self> {
        let method = Declaration::parse(declaration).filter(|method| !method.returns.is_empty());
        let method = method.ok_or_else(|| spot.at("method").error(Declaration::ADVICE))?;
        let mut parameters = Vec::new();
        if let Some(text) = &check.constructor {
            let at = spot.at("constructor");
            at.require(!method.is_static, "a static method needs no constructor")?;
            let made = Declaration::parse(text).filter(|made| made.returns.is_empty());
            parameters =
                made.ok_or_else(|| at.error("declare it as Java does: `Account(int balance)`"))?.parameters;
        }
        parameters.extend(method.parameters.iter().cloned());

        let mut draws = check.draw.clone();
        for (at, parameter) in parameters.iter().enumerate() {
            let Parameter { name, written, .. } = parameter;
            let is_new = parameters[..at].iter().all(|earlier| earlier.name != *name);
            spot.at("method").require(is_new, format!("two parameters are named `{name}`"))?;
            let message = format!("`{written}` cannot be passed; test this method with JUnit");
            let usual = parameter.usual_draw().ok_or_else(|| spot.at("method").error(message))?;
            let usual = Draw::deserialize(toml::de::ValueDeserializer::parse(&usual)?)?;
            draws.entry(name.clone()).or_insert(usual);
        }
        let names = || parameters.iter().map(|parameter| parameter.name.as_str());
        let is_used = |name: &str| {
            names().any(|own| own == name)
                || draws.values().any(|draw| draw.mentions().any(|own| own == name))
        };
        if let Some(idle) = draws.keys().find(|name| !is_used(name)) {
            return Err(spot.at("draw").at(idle).unknown("parameter", idle, names()));
        }
        settings.allow(
            &["tolerance", "relative-tolerance", "case-sensitive", "any-order", "arguments"],
            "a method",
        )?;
        let compare = &settings.merged;
        let mut types = parameters.iter().map(|parameter| &parameter.written).chain([&method.returns]);
        let has_float = types.any(|kind| kind.to_lowercase().contains("float"));
        let slack = if has_float { FLOAT_TOLERANCE } else { DOUBLE_TOLERANCE };
        let leeway = Leeway {
            absolute: compare.tolerance.or(Some(slack)),
            relative: compare.relative_tolerance.or(Some(slack)),
            minds_case: compare.case_sensitive.unwrap_or(true),
        };
        let count = check.count.unwrap_or(USUAL_COUNT);
        spot.at("count")
            .require(count > 0 || !check.calls.is_empty(), "with count = 0, list some `calls`")?;
        let headings = [Some(declaration), check.constructor.as_deref()];
        let made = Self {
            recipe: recipe(&(headings, &check.calls, &check.draw, check.count, seed))?,
            seed: seed.derive(&name),
            name,
            is_hidden: check.hidden,
            declaration: declaration.to_owned(),
            examples: check.calls.clone(),
            draws: Draws::new(draws, count, &spot)?,
            leeway,
            is_unordered: compare
                .any_order
                .unwrap_or(["Set", "Map"].iter().any(|kind| method.returns.ends_with(kind))),
            minds_arguments: compare.arguments.unwrap_or(method.returns == "void"),
            method,
            parameters,
            spot,
        };
        for (at, args) in made.examples.iter().enumerate() {
            made.arguments(args).map_err(|why| made.spot.at("calls").at(at).error(why))?;
        }
        Ok(made)
    }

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
                .ok_or_else(|| format!("{} does not fit `{written} {name}`", judging::shown(value)))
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
    fn call(&self, subject: &Subject, args: &[Json], lab: &mut dyn Lab) -> Result<Done> {
        let values = self.arguments(args).map_err(|why| self.spot.at("draw").error(why))?;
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
    fn outcome(&self, args: &[Json], done: &Done) -> Option<Call> {
        let call = Call { args: args.to_vec(), ..Call::default() };
        if let Ending::Threw(thrown) = &done.run.ending {
            return Some(Call { throws: thrown.class.rsplit(['.', '$']).next().map(str::to_owned), ..call });
        }
        let after: Vec<Json> = done.args.iter().map(declaration::to_json).collect::<Option<_>>()?;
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
            returns: declaration::to_json(&done.value)?,
            leaves: changes.then_some(after),
            prints: if self.method.returns == "void" { done.run.transcript.out() } else { String::new() },
            ..call
        })
    }
}
