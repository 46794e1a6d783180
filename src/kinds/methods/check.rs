//! One check with a `method`: what it calls, and with which arguments.

use anyhow::Result;
use serde_json::Value as Json;

use super::parameters::{draws_for, refuse_idle_draws};
use super::required::RequiredMethod;
use super::values::shown;
use crate::kinds::calls::{Batch, Callable, Fault, graded_class, seeded_case};
use crate::kinds::generate::{Draws, Values};
use crate::kinds::kind::NewCheck;
use crate::kinds::snapshots::input_hash;
use crate::manifest::schema::Compare;
use crate::manifest::toml_path::TomlPath;
use crate::model::{Case, Class, Limits, Seed, Value};

const USUAL_COUNT: usize = 100;

pub struct MethodCheck {
    /// The check's id, less the assignment's. It names the case too.
    pub name: String,
    pub is_hidden: bool,
    pub input_hash: String,
    pub toml_path: TomlPath,
    pub method: RequiredMethod,
    /// Makes the object for a method that is not static.
    constructor: RequiredMethod,
    /// The solution's method that says whether a result is right.
    pub property: Option<String>,
    listed: Vec<Vec<Json>>,
    pub draws: Draws,
    pub seed: Seed,
}

/// A check's method in one compiled program.
pub struct FoundMethod {
    class: String,
    method: Callable,
    constructor: Option<Callable>,
}

impl MethodCheck {
    pub fn new(check: &NewCheck<'_>, compare: &Compare, seed: Seed) -> Result<Self> {
        let NewCheck { name, written, toml_path, .. } = *check;
        let text = written.method.as_deref().unwrap_or_default();
        let method = RequiredMethod::method(text, compare, toml_path.at("method"))?;
        let is_idle = written.constructor.is_some() && method.declaration.is_static;
        toml_path.at("constructor").require(!is_idle, "a static method needs no constructor")?;
        let constructor =
            RequiredMethod::constructor(written.constructor.as_deref(), toml_path.at("constructor"))?;
        let parameters = [constructor.parameters(), method.parameters()].concat();
        let draws = draws_for(&parameters, &written.draw, &method.toml_path)?;
        refuse_idle_draws(&written.draw, &parameters, &toml_path.at("draw"))?;
        let count = written.count.unwrap_or(USUAL_COUNT);
        toml_path
            .at("count")
            .require(count > 0 || !written.calls.is_empty(), "with count = 0, list some `calls`")?;
        let headings = [Some(text), written.constructor.as_deref()];
        let made = Self {
            input_hash: input_hash(&(headings, &written.calls, &written.draw, written.count, seed))?,
            seed: seed.derive(name),
            name: name.to_owned(),
            is_hidden: written.hidden,
            property: written.property.clone(),
            listed: written.calls.clone(),
            draws: Draws::new(draws, count, toml_path)?,
            method,
            constructor,
            toml_path: toml_path.clone(),
        };
        for (at, args) in made.listed.iter().enumerate() {
            made.arguments(args).map_err(|why| toml_path.at("calls").at(at).error(why))?;
        }
        Ok(made)
    }

    /// The listed calls, and then the drawn ones from the smallest up, each with its turn. So the first
    /// to fail is small even where there is no solution to shrink it with.
    pub fn inputs(&self, seed: Seed) -> Result<Vec<(Vec<Json>, Option<usize>)>> {
        let mut drawn: Vec<(Vec<Json>, Option<usize>)> = Vec::new();
        for turn in 0..self.draws.count {
            let args = self.drawn(&self.draws.roll(seed, turn)?.0);
            if !self.listed.contains(&args) && drawn.iter().all(|(earlier, _)| *earlier != args) {
                drawn.push((args, Some(turn)));
            }
        }
        drawn.sort_by_cached_key(|(args, _)| Json::from(args.clone()).to_string().len());
        Ok(self.listed.iter().map(|args| (args.clone(), None)).chain(drawn).collect())
    }

    pub fn drawn(&self, values: &Values) -> Vec<Json> {
        [self.constructor.drawn(values), self.method.drawn(values)].concat()
    }

    /// The constructor's arguments and then the method's, or why they do not fit.
    pub fn arguments(&self, args: &[Json]) -> Result<Vec<Value>, String> {
        let parameters = self.constructor.parameters().iter().chain(self.method.parameters());
        if args.len() != parameters.clone().count() {
            let names: Vec<&str> = parameters.map(|parameter| parameter.name.as_str()).collect();
            return Err(format!("a call lists one value for each parameter: [{}]", names.join(", ")));
        }
        Ok([self.constructor.arguments(args)?, self.method.arguments(self.method.own(args))?].concat())
    }

    /// The method in this program, or why it cannot be called.
    pub fn find(&self, classes: &[Class]) -> Result<FoundMethod, Fault> {
        let method = self.method.find(classes)?;
        let constructor = (!method.method.is_static).then(|| self.constructor.find(classes)).transpose()?;
        Ok(FoundMethod { class: graded_class(classes).to_owned(), method, constructor })
    }

    pub fn case(&self, limits: Limits) -> Case {
        seeded_case(&self.name, self.seed, limits)
    }

    /// Adds one call, on a new object if the method needs one.
    pub fn add_call(&self, found: &FoundMethod, args: &[Json], batch: &mut Batch) -> Result<()> {
        let values = self.arguments(args).map_err(|why| self.toml_path.at("draw").error(why))?;
        let (first, own) = values.split_at(self.constructor.parameters().len());
        let object = found.constructor.as_ref().map(|new| batch.add(new.call(&Value::Null, first)));
        batch.add(found.method.call(&object.unwrap_or_default(), own));
        Ok(())
    }

    /// The call for a person to read: `max([3, 1])`.
    pub fn shown(&self, args: &[Json]) -> String {
        let args: Vec<String> = self.method.own(args).iter().map(shown).collect();
        format!("{}({})", self.method.name(), args.join(", "))
    }

    /// Java that makes the call.
    pub fn snippet(&self, found: &FoundMethod, args: &[Json]) -> String {
        let mut lines = Vec::new();
        let receiver = match found.constructor {
            Some(_) => format!("new {}({})", found.class, self.constructor.written(args, "", &mut lines)),
            None => found.class.clone(),
        };
        let own = self.method.written(self.method.own(args), "", &mut lines);
        let result = if self.method.is_void() { "" } else { "var result = " };
        lines.push(format!("{result}{receiver}.{}({own});", self.method.name()));
        lines.join("\n")
    }
}
