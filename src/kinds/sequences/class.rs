//! The manifest's `[class]`, and the part of it that one check uses.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::kinds::generate::Draws;
use crate::kinds::kind::NewCheck;
use crate::kinds::methods::{RequiredMethod, draws_for, refuse_idle_draws};
use crate::manifest::schema::{ClassTable, Compare, DrawTable};
use crate::manifest::toml_path::TomlPath;

/// A method's draws lean to the edges of their ranges on some of this many turns.
const TURNS: usize = 12;

pub struct RequiredClass {
    constructor: RequiredMethod,
    methods: Vec<RequiredMethod>,
    pub observers: Vec<RequiredMethod>,
    draws: BTreeMap<String, DrawTable>,
    toml_path: TomlPath,
}

/// A method or a constructor, with the draws for its arguments.
pub struct DrawnMethod {
    pub method: RequiredMethod,
    pub draws: Draws,
}

impl RequiredClass {
    pub fn new(table: &ClassTable, compare: &Compare, toml_path: TomlPath) -> Result<Self> {
        let each = |texts: &[String], key: &str| -> Result<Vec<RequiredMethod>> {
            let texts = texts.iter().enumerate();
            texts.map(|(at, text)| RequiredMethod::method(text, compare, toml_path.at(key).at(at))).collect()
        };
        let observers = each(&table.observers, "observers")?;
        for observer in &observers {
            let is_sound = observer.parameters().is_empty() && !observer.is_void();
            observer.toml_path.require(is_sound, "an observer takes nothing, and returns something")?;
        }
        Ok(Self {
            constructor: RequiredMethod::constructor(
                table.constructor.as_deref(),
                toml_path.at("constructor"),
            )?,
            methods: each(&table.methods, "methods")?,
            observers,
            draws: table.draw.clone(),
            toml_path,
        })
    }

    /// The declarations of its methods and observers.
    pub fn signatures(&self) -> Vec<String> {
        self.methods.iter().chain(&self.observers).map(|own| own.declaration.heading()).collect()
    }

    /// The constructor, and then the methods that the check's `sequence` names. Their draws' bounds may name
    /// the `given` values.
    pub fn members(&self, check: &NewCheck<'_>, given: &[&str]) -> Result<Vec<DrawnMethod>> {
        let NewCheck { written, toml_path, .. } = *check;
        let all = self.methods.iter().chain([&self.constructor]);
        let parameters: Vec<_> = all.flat_map(|own| own.parameters().to_vec()).collect();
        refuse_idle_draws(&self.draws, &parameters, &self.toml_path.at("draw"))?;
        refuse_idle_draws(&written.draw, &parameters, &toml_path.at("draw"))?;
        let draws: BTreeMap<_, _> = self.draws.clone().into_iter().chain(written.draw.clone()).collect();
        let chosen =
            named(&self.methods, written.sequence.as_deref().unwrap_or_default(), &toml_path.at("sequence"))?;
        let drawn = |method: &RequiredMethod| {
            let own = draws_for(method.parameters(), &draws, &method.toml_path)?;
            let is_amended = own.keys().any(|name| written.draw.contains_key(name));
            let draws = Draws::over(given, own, TURNS, if is_amended { toml_path } else { &self.toml_path })?;
            Ok(DrawnMethod { method: method.clone(), draws })
        };
        std::iter::once(&self.constructor)
            .chain(chosen.into_iter().map(|at| &self.methods[at]))
            .map(drawn)
            .collect()
    }
}

/// The positions of the methods with these names. A name stands for all its overloads, and one such as
/// `add(int, String)` for a single one.
pub fn named(methods: &[RequiredMethod], names: &[String], toml_path: &TomlPath) -> Result<Vec<usize>> {
    let mut positions = Vec::new();
    for (at, name) in names.iter().enumerate() {
        let squeezed = name.replace(' ', "");
        let is_named = |own: &RequiredMethod| {
            own.name() == name || own.declaration.name_and_types().replace(' ', "") == squeezed
        };
        if !methods.iter().any(is_named) {
            return Err(toml_path.at(at).unknown(
                "method of [class]",
                name,
                methods.iter().map(RequiredMethod::name),
            ));
        }
        positions.extend((0..methods.len()).filter(|own| is_named(&methods[*own])));
    }
    Ok(positions)
}
