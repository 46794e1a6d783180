//! One check with a `sequence`: what it calls, and how a snapshot keeps the calls.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::class::{DrawnMethod, RequiredClass, named};
use crate::kinds::calls::{Callable, Fault, graded_class, seeded_case};
use crate::kinds::kind::NewCheck;
use crate::kinds::methods::{RecordedCall, RequiredMethod};
use crate::kinds::snapshots::input_hash;
use crate::manifest::schema::ClassTable;
use crate::manifest::toml_path::TomlPath;
use crate::model::{Case, Class, Limits, Seed};

const USUAL_COUNT: usize = 30;
const USUAL_LENGTH: usize = 40;
const MOST: usize = 1000;

pub struct SequenceCheck {
    pub name: String,
    pub is_hidden: bool,
    pub input_hash: String,
    pub toml_path: TomlPath,
    /// The constructor, and then the methods.
    pub members: Vec<DrawnMethod>,
    /// All the class's observers, since draws may name any of them.
    pub observers: Vec<RequiredMethod>,
    /// The positions of those whose results are compared.
    pub observed: Vec<usize>,
    /// How many sequences there are, and how many calls follow the constructor in the longest.
    pub count: usize,
    pub length: usize,
    pub seed: Seed,
}

/// The first call makes the object. A later call of the constructor makes another, which must not affect it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Sequence {
    /// The turn on which it was drawn, from which it can be drawn again for shrinking.
    pub turn: usize,
    pub calls: Vec<SequenceCall>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SequenceCall {
    /// Its position among the check's members.
    pub member: usize,
    #[serde(flatten)]
    pub call: RecordedCall,
    /// What each compared observer then returns, or `{"throws": CLASS}`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub then: Vec<Json>,
}

/// A check's methods in one compiled program.
pub struct FoundClass {
    pub name: String,
    pub members: Vec<Callable>,
    /// One that is not compared may be missing.
    pub observers: Vec<Option<Callable>>,
}

impl SequenceCheck {
    pub fn new(check: &NewCheck<'_>, class: &RequiredClass, table: &ClassTable, seed: Seed) -> Result<Self> {
        let NewCheck { name, written, toml_path, .. } = *check;
        let given: Vec<&str> = class.observers.iter().map(RequiredMethod::name).collect();
        let observed = match &written.observe {
            Some(names) => named(&class.observers, names, &toml_path.at("observe"))?,
            None => (0..class.observers.len()).collect(),
        };
        let (count, length) = (written.count.unwrap_or(USUAL_COUNT), written.length.unwrap_or(USUAL_LENGTH));
        toml_path.at("count").require((1..=MOST).contains(&count), format!("count is from 1 to {MOST}"))?;
        toml_path
            .at("length")
            .require((1..=MOST).contains(&length), format!("length is from 1 to {MOST}"))?;
        Ok(Self {
            name: name.to_owned(),
            is_hidden: written.hidden,
            input_hash: input_hash(&(
                table,
                &written.sequence,
                &written.observe,
                &written.draw,
                count,
                length,
                seed,
            ))?,
            toml_path: toml_path.at("sequence"),
            members: class.members(check, &given)?,
            observers: class.observers.clone(),
            observed,
            count,
            length,
            seed: seed.derive(name),
        })
    }

    /// Its methods in this program, or why one cannot be called.
    pub fn find(&self, classes: &[Class]) -> Result<FoundClass, Fault> {
        let members =
            self.members.iter().map(|member| member.method.find(classes)).collect::<Result<_, _>>()?;
        self.observed.iter().try_for_each(|at| self.observers[*at].find(classes).map(drop))?;
        let observers = self.observers.iter().map(|observer| observer.find(classes).ok()).collect();
        Ok(FoundClass { name: graded_class(classes).to_owned(), members, observers })
    }

    pub fn case(&self, limits: Limits) -> Case {
        seeded_case(&self.name, self.seed, limits)
    }
}

/// An observer's call as [`SequenceCall::then`] keeps it.
pub fn observation(call: RecordedCall) -> Json {
    call.throws.map_or(call.returns, |class| json!({ "throws": class }))
}

pub fn observer_call(observation: &Json) -> RecordedCall {
    match observation.get("throws").and_then(Json::as_str) {
        Some(class) => RecordedCall { throws: Some(class.to_owned()), ..RecordedCall::default() },
        None => RecordedCall { returns: observation.clone(), ..RecordedCall::default() },
    }
}
