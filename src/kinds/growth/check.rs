//! One check with a `growth`: what it calls at each size.

use anyhow::Result;

use super::trend::SIZES;
use crate::kinds::kind::NewCheck;
use crate::kinds::methods::{MethodCheck, RequiredMethod};
use crate::kinds::sequences::{DrawnMethod, RequiredClass, named};
use crate::kinds::snapshots::input_hash;
use crate::manifest::schema::{self, Bound, ClassTable, Compare, DrawTable, Growth};
use crate::manifest::toml_path::TomlPath;
use crate::model::Seed;

/// The name by which parameters and draws take the size.
pub const SIZE: &str = "n";
const LEAST_LARGEST: usize = 256;
const MOST_LARGEST: usize = 65_536;

pub struct GrowthCheck {
    pub name: String,
    pub is_hidden: bool,
    pub input_hash: String,
    pub toml_path: TomlPath,
    pub needs: Vec<String>,
    pub growth: Growth,
    pub sizes: [usize; SIZES],
    pub seed: Seed,
    pub calls: MeasuredCalls,
}

pub enum MeasuredCalls {
    /// The method, with its draws at each size.
    Method(Vec<MethodCheck>),
    Class(MeasuredClass),
}

pub struct MeasuredClass {
    /// The constructor, the method that fills an object, and the others.
    pub members: Vec<DrawnMethod>,
    /// All the class's observers, since draws may name any of them.
    pub observers: Vec<RequiredMethod>,
    /// The positions of those that are measured.
    pub observed: Vec<usize>,
}

impl GrowthCheck {
    pub fn new(check: &NewCheck<'_>, class: &RequiredClass, table: &ClassTable, seed: Seed) -> Result<Self> {
        let NewCheck { name, written, toml_path, .. } = *check;
        let growth = written.growth.unwrap_or_default();
        let message = "`growth` compares no results, so name the check that does under `needs`";
        toml_path.at("growth").require(!written.needs.is_empty(), message)?;
        let largest = written.largest.unwrap_or(if growth == Growth::Quadratic { 1024 } else { 4096 });
        toml_path.at("largest").require(
            (LEAST_LARGEST..=MOST_LARGEST).contains(&largest),
            format!("largest is from {LEAST_LARGEST} to {MOST_LARGEST}"),
        )?;
        toml_path
            .at("draw")
            .at(SIZE)
            .require(!written.draw.contains_key(SIZE), "`n` is the size, and is not drawn")?;
        let sizes = std::array::from_fn(|at| largest >> (2 * (SIZES - 1 - at)));
        let calls = match (&written.method, written.sequence.as_deref()) {
            (Some(_), None) if written.observe.is_none() => MeasuredCalls::Method(
                sizes.iter().map(|size| at_size(check, *size, seed)).collect::<Result<_>>()?,
            ),
            (None, Some([_, ..])) if written.constructor.is_none() => {
                let given: Vec<&str> =
                    class.observers.iter().map(RequiredMethod::name).chain([SIZE]).collect();
                let observe = written.observe.as_deref().unwrap_or_default();
                MeasuredCalls::Class(MeasuredClass {
                    members: class.members(check, &given)?,
                    observers: class.observers.clone(),
                    observed: named(&class.observers, observe, &toml_path.at("observe"))?,
                })
            }
            _ => {
                let message = "`growth` goes with either a `method`, or a `sequence` of at least one method";
                return Err(toml_path.at("growth").error(message));
            }
        };
        let headings = (&written.method, &written.constructor, &written.sequence, &written.observe);
        Ok(Self {
            name: name.to_owned(),
            is_hidden: written.hidden,
            input_hash: input_hash(&(growth, largest, headings, table, &written.draw, seed))?,
            toml_path: toml_path.at("growth"),
            needs: written.needs.clone(),
            growth,
            sizes,
            seed: seed.derive(name),
            calls,
        })
    }

    /// The methods that are measured.
    pub fn methods(&self) -> Vec<&RequiredMethod> {
        match &self.calls {
            MeasuredCalls::Method(checks) => vec![&checks[0].method],
            MeasuredCalls::Class(class) => {
                let members = class.members[1..].iter().map(|member| &member.method);
                members.chain(class.observed.iter().map(|at| &class.observers[*at])).collect()
            }
        }
    }
}

/// The check's method, with `n` fixed. A count of 1 keeps its draws even, where more would lean to repeats.
fn at_size(check: &NewCheck<'_>, size: usize, seed: Seed) -> Result<MethodCheck> {
    let NewCheck { written, toml_path, .. } = *check;
    let mut fixed = schema::CheckTable {
        method: written.method.clone(),
        constructor: written.constructor.clone(),
        draw: written.draw.clone(),
        count: Some(1),
        ..schema::CheckTable::default()
    };
    let method = RequiredMethod::method(
        fixed.method.as_deref().unwrap_or_default(),
        &Compare::default(),
        toml_path.at("method"),
    )?;
    let grows = method.parameters().iter().any(|parameter| parameter.name == SIZE)
        || written.draw.values().flat_map(DrawTable::mentions).any(|name| name == SIZE);
    let advice = "no argument grows; name a parameter `n`, or give one a draw such as { int = [0, 9999], length = \"n\" }";
    toml_path.at("growth").require(grows, advice)?;
    let int = Some([size; 2].map(|bound| Bound::Number(bound as i64)));
    fixed.draw.insert(SIZE.to_owned(), DrawTable { int, ..DrawTable::default() });
    MethodCheck::new(&NewCheck { written: &fixed, ..*check }, &Compare::default(), seed)
}
