//! A method or a constructor that a manifest requires: calling it, and comparing what comes of a call.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::values::{self, alike, order, shown};
use crate::kinds::calls::{Callable, Fault, constructor, declared, graded_class};
use crate::kinds::generate::Values;
use crate::kinds::output::compare::{Tolerance, tokens};
use crate::manifest::schema::Compare;
use crate::manifest::toml_path::TomlPath;
use crate::model::{CallResult, Class, Ending, Finding, Thrown, Value, Verdict, literal, simple_name};
use crate::source::{Declaration, Parameter};

/// Sums of the same `double`s, or `float`s, in another order differ by less than this.
const DOUBLE_TOLERANCE: f64 = 1e-9;
const FLOAT_TOLERANCE: f64 = 1e-5;

#[derive(Clone)]
pub struct RequiredMethod {
    pub declaration: Declaration,
    /// Where the manifest declares it.
    pub toml_path: TomlPath,
    tolerance: Tolerance,
    is_unordered: bool,
    minds_arguments: bool,
}

/// A call, and what came of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RecordedCall {
    /// Those of a constructor may stand before the method's own.
    pub args: Vec<Json>,
    #[serde(skip_serializing_if = "Json::is_null")]
    pub returns: Json,
    /// The method's arguments afterwards, if it changed them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leaves: Option<Vec<Json>>,
    /// What a `void` method printed.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub prints: String,
    /// The class of the exception.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub throws: Option<String>,
    /// The turn on which it was drawn, from which it can be drawn again for shrinking.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<usize>,
}

/// Whether a drawn call is one that the solution is meant for: it returns, or throws on purpose.
pub fn is_meant(done: &CallResult) -> bool {
    matches!(done.run.ending, Ending::Returned | Ending::Threw(Thrown { deliberate: true, .. }))
}

impl RequiredMethod {
    /// The keys of `compare` that apply to it.
    pub const COMPARE_KEYS: [&str; 5] =
        ["tolerance", "relative-tolerance", "case-sensitive", "any-order", "arguments"];

    pub fn method(text: &str, compare: &Compare, toml_path: TomlPath) -> Result<Self> {
        let declaration = Declaration::parse(text).filter(|declared| !declared.is_constructor());
        Ok(Self::new(declaration.ok_or_else(|| toml_path.error(Declaration::ADVICE))?, compare, toml_path))
    }

    /// With no `text`, it is the constructor without parameters.
    pub fn constructor(text: Option<&str>, toml_path: TomlPath) -> Result<Self> {
        let declaration = Declaration::parse(text.unwrap_or("Unnamed()")).filter(Declaration::is_constructor);
        let advice = || toml_path.error("declare it as Java does: `Account(int balance)`");
        Ok(Self::new(declaration.ok_or_else(advice)?, &Compare::default(), toml_path))
    }

    fn new(declaration: Declaration, compare: &Compare, toml_path: TomlPath) -> Self {
        let returns = &declaration.returns;
        let types = declaration.parameters.iter().map(|parameter| &parameter.written).chain([returns]);
        let has_float = types.into_iter().any(|kind| kind.to_lowercase().contains("float"));
        let slack = if has_float { FLOAT_TOLERANCE } else { DOUBLE_TOLERANCE };
        Self {
            tolerance: Tolerance {
                absolute: compare.tolerance.or(Some(slack)),
                relative: compare.relative_tolerance.or(Some(slack)),
                minds_case: compare.case_sensitive.unwrap_or(true),
            },
            is_unordered: compare.any_order.unwrap_or(returns.ends_with("Set") || returns.ends_with("Map")),
            minds_arguments: compare.arguments.unwrap_or(returns == "void"),
            declaration,
            toml_path,
        }
    }

    pub fn name(&self) -> &str {
        &self.declaration.name
    }

    pub fn parameters(&self) -> &[Parameter] {
        &self.declaration.parameters
    }

    pub fn is_void(&self) -> bool {
        self.declaration.returns == "void"
    }

    /// It in this program, or why it cannot be called.
    pub fn find(&self, classes: &[Class]) -> Result<Callable, Fault> {
        if self.declaration.is_constructor() {
            constructor(classes, graded_class(classes), &self.declaration.types()).exact()
        } else {
            declared(classes, &self.declaration).exact()
        }
    }

    /// Its arguments among drawn values.
    pub fn drawn(&self, values: &Values) -> Vec<Json> {
        self.parameters().iter().filter_map(|parameter| values.get(&parameter.name).cloned()).collect()
    }

    /// The arguments as Java's, or why they do not fit the parameters.
    pub fn arguments(&self, args: &[Json]) -> Result<Vec<Value>, String> {
        let converted = self.parameters().iter().zip(args).map(|(parameter, value)| {
            let Parameter { name, written, .. } = parameter;
            parameter
                .argument(value)
                .ok_or_else(|| format!("{} does not fit `{written} {name}`", shown(value)))
        });
        converted.collect()
    }

    /// The arguments as Java writes them. One that the call may change is declared in `lines` first,
    /// under its parameter's name and the `suffix`.
    pub fn written(&self, args: &[Json], suffix: &str, lines: &mut Vec<String>) -> String {
        let arguments = self.parameters().iter().zip(self.arguments(args).unwrap_or_default());
        let written = arguments.map(|(parameter, value)| {
            let (Parameter { name, written, .. }, expression) =
                (parameter, literal(&value, &parameter.written));
            if !(self.minds_arguments && parameter.is_mutable()) {
                return expression;
            }
            lines.push(format!("{written} {name}{suffix} = {expression};"));
            format!("{name}{suffix}")
        });
        written.collect::<Vec<_>>().join(", ")
    }

    /// What came of a call that returned or threw. `None` if its result cannot be copied.
    pub fn outcome(&self, args: &[Json], done: &CallResult) -> Option<RecordedCall> {
        let call = RecordedCall { args: args.to_vec(), ..RecordedCall::default() };
        if let Ending::Threw(thrown) = &done.run.ending {
            return Some(RecordedCall { throws: Some(simple_name(&thrown.class).to_owned()), ..call });
        } else if self.declaration.is_constructor() {
            return Some(call);
        }
        let after: Vec<Json> = done.args.iter().map(values::to_json).collect::<Option<_>>()?;
        let is_changed = |((parameter, before), after): ((&Parameter, &Json), &Json)| {
            parameter.is_mutable() && parameter.argument(before) != parameter.argument(after)
        };
        let changes = self.parameters().iter().zip(self.own(args)).zip(&after).any(is_changed);
        Some(RecordedCall {
            returns: values::to_json(&done.value)?,
            leaves: changes.then_some(after),
            prints: if self.is_void() { done.run.transcript.out() } else { String::new() },
            ..call
        })
    }

    /// The same for a call of the solution's, which is of no use unless its result can be copied.
    pub fn solution_outcome(&self, args: &[Json], done: &CallResult) -> Result<RecordedCall> {
        let why = "its result is an object that cannot be compared; test it with JUnit";
        self.outcome(args, done).ok_or_else(|| self.toml_path.error(why))
    }

    /// The method's own arguments, without a constructor's.
    pub fn own<'a>(&self, args: &'a [Json]) -> &'a [Json] {
        &args[args.len().saturating_sub(self.parameters().len())..]
    }

    /// How the student's call differs from the solution's. `classes` are the student's, and `minds_output`
    /// says whether the solution's method ever prints, so that what a student's prints is no mere tracing.
    pub fn difference(
        &self,
        due: &RecordedCall,
        done: &CallResult,
        classes: &[Class],
        minds_output: bool,
    ) -> Option<Fault> {
        if let Some(class) = &due.throws {
            return wrong_exception(class, done, classes);
        }
        Fault::of(&done.run).or_else(|| {
            let Some(seen) = self.outcome(&due.args, done) else {
                return Some(Fault::wrong(
                    "the result is wrong",
                    format!("it should be {}", shown(&due.returns)),
                ));
            };
            let printed =
                tokens(&due.prints, &seen.prints, Tolerance { minds_case: false, ..self.tolerance });
            self.wrong_result(due, &seen).or_else(|| self.wrong_argument(due, &seen)).or(match printed {
                Verdict::Wrong(finding) if minds_output => Some(finding.into()),
                _ => None,
            })
        })
    }

    fn wrong_result(&self, due: &RecordedCall, seen: &RecordedCall) -> Option<Fault> {
        let [wanted, given] = [&due.returns, &seen.returns].map(|result| match result {
            Json::Array(items) if self.is_unordered => {
                let mut items = items.clone();
                items.sort_by(|one, other| order(one, other, self.tolerance));
                items.into()
            }
            _ => result.clone(),
        });
        let detail = || values::contrast("it", &given, &wanted, self.tolerance);
        (!alike(&wanted, &given, self.tolerance)).then(|| Fault::wrong("the result is wrong", detail()))
    }

    pub(super) fn wrong_argument(&self, due: &RecordedCall, seen: &RecordedCall) -> Option<Fault> {
        let [wanted, given] = [due, seen].map(|call| call.leaves.as_deref().unwrap_or(self.own(&due.args)));
        let mut afterwards = self.parameters().iter().zip(wanted.iter().zip(given));
        let (parameter, (wanted, given)) = afterwards.find(|(parameter, (wanted, given))| {
            self.minds_arguments && parameter.is_mutable() && !alike(wanted, given, self.tolerance)
        })?;
        let detail = values::contrast(&parameter.name, given, wanted, self.tolerance);
        Some(Fault::wrong("an argument is left wrong", format!("afterwards {detail}")))
    }
}

/// The call should throw `due`, or a subclass of it that the student has written.
fn wrong_exception(due: &str, done: &CallResult, classes: &[Class]) -> Option<Fault> {
    let Some(fault) = Fault::of(&done.run) else {
        return Some(Fault::wrong("the method returns where it should throw", format!("{due} is expected")));
    };
    let Ending::Threw(thrown) = &done.run.ending else { return Some(fault) };
    let parent =
        |name: &&str| Some(simple_name(&classes.iter().find(|own| own.simple_name() == *name)?.parent));
    let class = simple_name(&thrown.class);
    if std::iter::successors(Some(class), parent).take(classes.len() + 1).any(|name| name == due) {
        return None;
    }
    let finding = Finding::new("the method throws the wrong exception")
        .detail(format!("it throws {class}, and {due} is expected"));
    Some(fault.with(|crash| finding.at(crash.location)))
}
