//! Turning a manifest's check with a `method` into the plan's.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Deserialize;

use super::MethodCheck;
use super::declaration::{Declaration, Parameter};
use crate::kinds::generate::Draws;
use crate::kinds::output::compare::{Settings, Tolerance};
use crate::kinds::snapshots::input_hash;
use crate::manifest::schema::{Check, Compare, Draw};
use crate::manifest::toml_path::TomlPath;
use crate::model::Seed;

const COMPARE_KEYS: [&str; 5] =
    ["tolerance", "relative-tolerance", "case-sensitive", "any-order", "arguments"];
const USUAL_COUNT: usize = 100;
/// Sums of the same `double`s, or `float`s, in another order differ by less than this.
const DOUBLE_TOLERANCE: f64 = 1e-9;
const FLOAT_TOLERANCE: f64 = 1e-5;

impl MethodCheck {
    pub fn new(
        name: String,
        declaration: &str,
        check: &Check,
        settings: &Settings,
        seed: Seed,
        toml_path: TomlPath,
    ) -> Result<Self> {
        let method = Declaration::parse(declaration).filter(|method| !method.returns.is_empty());
        let method = method.ok_or_else(|| toml_path.at("method").error(Declaration::ADVICE))?;
        let parameters =
            [constructor_parameters(check, &method, &toml_path)?, method.parameters.clone()].concat();
        let draws = draws(check, &parameters, &toml_path)?;
        settings.allow(&COMPARE_KEYS, "a method")?;
        let compare = &settings.merged;
        let count = check.count.unwrap_or(USUAL_COUNT);
        toml_path
            .at("count")
            .require(count > 0 || !check.calls.is_empty(), "with count = 0, list some `calls`")?;
        let headings = [Some(declaration), check.constructor.as_deref()];
        let has_no_order = ["Set", "Map"].iter().any(|kind| method.returns.ends_with(kind));
        let made = Self {
            input_hash: input_hash(&(headings, &check.calls, &check.draw, check.count, seed))?,
            seed: seed.derive(&name),
            name,
            is_hidden: check.hidden,
            declaration: declaration.to_owned(),
            examples: check.calls.clone(),
            draws: Draws::new(draws, count, &toml_path)?,
            tolerance: tolerance(compare, &method, &parameters),
            is_unordered: compare.any_order.unwrap_or(has_no_order),
            minds_arguments: compare.arguments.unwrap_or(method.returns == "void"),
            method,
            parameters,
            toml_path,
        };
        for (at, args) in made.examples.iter().enumerate() {
            made.arguments(args).map_err(|why| made.toml_path.at("calls").at(at).error(why))?;
        }
        Ok(made)
    }
}

fn constructor_parameters(
    check: &Check,
    method: &Declaration,
    toml_path: &TomlPath,
) -> Result<Vec<Parameter>> {
    let Some(text) = &check.constructor else { return Ok(Vec::new()) };
    let toml_path = toml_path.at("constructor");
    toml_path.require(!method.is_static, "a static method needs no constructor")?;
    let constructor = Declaration::parse(text).filter(|declared| declared.returns.is_empty());
    Ok(constructor
        .ok_or_else(|| toml_path.error("declare it as Java does: `Account(int balance)`"))?
        .parameters)
}

/// The check's own draws, and one to suit the type of each other parameter.
fn draws(check: &Check, parameters: &[Parameter], toml_path: &TomlPath) -> Result<BTreeMap<String, Draw>> {
    let mut draws = check.draw.clone();
    for (at, parameter) in parameters.iter().enumerate() {
        let Parameter { name, written, .. } = parameter;
        let is_new = parameters[..at].iter().all(|earlier| earlier.name != *name);
        toml_path.at("method").require(is_new, format!("two parameters are named `{name}`"))?;
        let message = format!("`{written}` cannot be passed; test this method with JUnit");
        let usual = parameter.usual_draw().ok_or_else(|| toml_path.at("method").error(message))?;
        let usual = Draw::deserialize(toml::de::ValueDeserializer::parse(&usual)?)?;
        draws.entry(name.clone()).or_insert(usual);
    }
    let names = || parameters.iter().map(|parameter| parameter.name.as_str());
    let is_used = |name: &str| {
        names().any(|own| own == name) || draws.values().any(|draw| draw.mentions().any(|own| own == name))
    };
    if let Some(idle) = draws.keys().find(|name| !is_used(name)) {
        return Err(toml_path.at("draw").at(idle).unknown("parameter", idle, names()));
    }
    Ok(draws)
}

fn tolerance(compare: &Compare, method: &Declaration, parameters: &[Parameter]) -> Tolerance {
    let mut types = parameters.iter().map(|parameter| &parameter.written).chain([&method.returns]);
    let has_float = types.any(|kind| kind.to_lowercase().contains("float"));
    let slack = if has_float { FLOAT_TOLERANCE } else { DOUBLE_TOLERANCE };
    Tolerance {
        absolute: compare.tolerance.or(Some(slack)),
        relative: compare.relative_tolerance.or(Some(slack)),
        minds_case: compare.case_sensitive.unwrap_or(true),
    }
}
