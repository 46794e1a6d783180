//! Drawn values, for the inputs of cases and the arguments of calls.

mod choices;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::Value as Json;

pub use choices::Choices;

use self::choices::{ChoiceSource, Chooser};
use crate::manifest::schema::{Bound, DrawTable, Extent};
use crate::manifest::toml_path::TomlPath;
use crate::model::Seed;

const MOST_PLACES: u8 = 9;
const DEFAULT_PLACES: u8 = 2;
/// The most draws that one case or method may ask for.
const MOST_RUNS: usize = 1000;

pub type Values = BTreeMap<String, Json>;

/// Named draws, each after those that it mentions.
pub struct Draws {
    draws: Vec<(String, DrawTable)>,
    /// How many sets of values to draw.
    pub count: usize,
    toml_path: TomlPath,
}

impl Draws {
    /// `toml_path` is the table that has `draw` and `count`.
    pub fn new(draws: BTreeMap<String, DrawTable>, count: usize, toml_path: &TomlPath) -> Result<Self> {
        Self::over(&[], draws, count, toml_path)
    }

    /// Draws whose bounds may also name values that are `given` with each roll.
    pub fn over(
        given: &[&str],
        mut waiting: BTreeMap<String, DrawTable>,
        count: usize,
        toml_path: &TomlPath,
    ) -> Result<Self> {
        toml_path.at("count").require(count <= MOST_RUNS, format!("count is at most {MOST_RUNS}"))?;
        let toml_path = toml_path.at("draw");
        for (name, draw) in &waiting {
            draw.validate(&toml_path.at(name))?;
            if let Some(other) =
                draw.mentions().find(|other| !waiting.contains_key(*other) && !given.contains(other))
            {
                return Err(toml_path.at(name).unknown(
                    "draw",
                    other,
                    waiting.keys().map(String::as_str).chain(given.iter().copied()),
                ));
            }
        }
        let mut draws = Vec::new();
        while let Some(first) = waiting.keys().next() {
            let is_ready = |draw: &DrawTable| draw.mentions().all(|other| !waiting.contains_key(other));
            let ready = waiting.iter().find(|(_, draw)| is_ready(draw)).map(|(name, _)| name.clone());
            let ready = ready.ok_or_else(|| toml_path.at(first).error("these draws depend on each other"))?;
            draws.extend(waiting.remove_entry(&ready));
        }
        Ok(Self { draws, count, toml_path })
    }

    pub fn get(&self, name: &str) -> Option<&DrawTable> {
        self.draws.iter().find(|(known, _)| known == name).map(|(_, draw)| draw)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.draws.iter().map(|(name, _)| name.as_str())
    }

    /// Whether a bound names this value.
    pub fn mentions(&self, name: &str) -> bool {
        self.draws.iter().any(|(_, draw)| draw.mentions().any(|own| own == name))
    }

    /// The values of run number `turn`, from 0, with the choices behind them.
    pub fn roll(&self, seed: Seed, turn: usize) -> Result<(Values, Choices)> {
        self.roll_over(&Values::new(), seed, turn)
    }

    pub fn roll_over(&self, given: &Values, seed: Seed, turn: usize) -> Result<(Values, Choices)> {
        let source = ChoiceSource::random(seed.derive(&turn.to_string()), turn, self.count);
        self.make(given, source).map_err(|(name, why)| self.toml_path.at(name).error(why))
    }

    /// The values that come of these choices, each moved into its range. `None` if a range is empty.
    pub fn replay(&self, given: &Values, choices: Choices) -> Option<(Values, Choices)> {
        self.make(given, ChoiceSource::Given(choices)).ok()
    }

    /// Simpler values than those that `choices` gave, the boldest first. The draws allow each of them.
    pub fn simpler(&self, given: &Values, choices: &Choices) -> Vec<(Values, Choices)> {
        let replayed = choices.simplified().filter_map(|simpler| self.replay(given, simpler));
        replayed.filter(|(_, made)| made.weight() < choices.weight()).collect()
    }

    fn make(&self, given: &Values, source: ChoiceSource) -> Result<(Values, Choices), (&str, String)> {
        let (mut chooser, mut values) = (Chooser::new(source), given.clone());
        for (name, draw) in &self.draws {
            let is_size = self.draws.iter().any(|(_, other)| other.sizes().any(|size| size == name));
            let mut maker = ValueMaker { name, draw, is_size, chooser: &mut chooser, known: &values };
            let value = maker.whole().map_err(|why| (name.as_str(), why))?;
            values.insert(name.clone(), value);
        }
        Ok((values, chooser.made))
    }
}

impl DrawTable {
    fn validate(&self, toml_path: &TomlPath) -> Result<()> {
        let kinds =
            [self.int.is_some(), self.decimal.is_some(), self.letters.is_some(), self.one_of.is_some()];
        let is_single = kinds.iter().filter(|given| **given).count() == 1;
        toml_path
            .require(is_single, "a draw needs exactly one of `int`, `decimal`, `letters` and `one-of`")?;
        let is_empty = self.letters.as_deref() == Some("") || self.one_of.as_ref().is_some_and(Vec::is_empty);
        toml_path.require(!is_empty, "there is nothing to draw from")?;
        toml_path.require(self.places <= Some(MOST_PLACES), format!("`places` is at most {MOST_PLACES}"))?;
        let is_finite = self.decimal.iter().flatten().all(|bound| bound.is_finite());
        toml_path.require(is_finite, "the bounds of a `decimal` must be finite")?;
        toml_path.require(self.places.is_none() || self.decimal.is_some(), "`places` goes with `decimal`")?;
        let is_word = self.letters.is_some();
        toml_path
            .require(self.size.is_none() || is_word, "`size` goes with `letters`; a list has a `length`")?;
        toml_path.require(!(self.distinct && is_word), "for distinct words, list them under `one-of`")?;
        let needs_list = self.rows.is_some() || self.sorted || self.distinct || self.separator.is_some();
        let message = "`rows`, `sorted`, `distinct` and `separator` need a `length`";
        toml_path.require(!needs_list || self.length.is_some(), message)
    }

    /// The draws that give its lengths.
    fn sizes(&self) -> impl Iterator<Item = &str> {
        let extents = [&self.size, &self.length, &self.rows].into_iter().flatten();
        extents.flat_map(Extent::bounds).filter_map(|bound| bound.parts().0)
    }

    /// The other draws that it depends on.
    pub fn mentions(&self) -> impl Iterator<Item = &str> {
        self.sizes().chain(self.int.iter().flatten().filter_map(|bound| bound.parts().0))
    }

    /// A value of this draw as it is typed: a list on a line, and a grid a row to a line.
    pub fn typed(&self, value: &Json) -> String {
        match value {
            Json::Array(items) => {
                let is_grid = items.first().is_some_and(Json::is_array);
                let between = if is_grid { "\n" } else { self.separator.as_deref().unwrap_or(" ") };
                items.iter().map(|item| self.typed(item)).collect::<Vec<_>>().join(between)
            }
            Json::String(text) => text.clone(),
            _ => match value.as_f64().filter(|_| self.decimal.is_some()) {
                Some(number) => format!("{number:.*}", usize::from(self.places.unwrap_or(DEFAULT_PLACES))),
                None => value.to_string(),
            },
        }
    }
}

impl Extent {
    fn bounds(&self) -> [&Bound; 2] {
        match self {
            Self::Exactly(bound) => [bound, bound],
            Self::Between([least, greatest]) => [least, greatest],
        }
    }
}

impl Bound {
    /// The draw that it names, if any, and the number to add.
    fn parts(&self) -> (Option<&str>, i64) {
        let text = match self {
            Self::Number(number) => return (None, *number),
            Self::Name(text) => text,
        };
        let shifted =
            text.rfind(['+', '-']).and_then(|at| Some((at, text[at..].replace(' ', "").parse().ok()?)));
        let (end, shift) = shifted.unwrap_or((text.len(), 0));
        (Some(text[..end].trim()), shift)
    }
}

/// Makes the value of one draw. An error is a sentence on what the manifest asks that cannot be done.
struct ValueMaker<'a> {
    name: &'a str,
    draw: &'a DrawTable,
    /// Whether another draw takes its length from this one.
    is_size: bool,
    chooser: &'a mut Chooser,
    known: &'a Values,
}

impl ValueMaker<'_> {
    fn whole(&mut self) -> Result<Json, String> {
        let Some(length) = &self.draw.length else { return self.item(None) };
        let rows = self.draw.rows.as_ref().map(|rows| self.size("rows", rows)).transpose()?;
        let length = self.size("length", length)?;
        match rows {
            Some(rows) => (0..rows).map(|_| self.list(length)).collect(),
            None => self.list(length),
        }
    }

    fn list(&mut self, length: usize) -> Result<Json, String> {
        let distinct = self.draw.distinct.then(|| self.chooser.position(self.name));
        let mut items = (0..length).map(|_| self.item(distinct)).collect::<Result<Vec<_>, _>>()?;
        if self.draw.sorted {
            let number = |item: &Json| item.as_f64().unwrap_or_default();
            items.sort_by(|one, other| {
                let by_number = number(one).total_cmp(&number(other)).then(one.as_i64().cmp(&other.as_i64()));
                by_number.then(one.as_str().cmp(&other.as_str()))
            });
        }
        Ok(items.into())
    }

    /// `distinct` is the position of the first of this draw's choices that it may not repeat.
    fn item(&mut self, distinct: Option<usize>) -> Result<Json, String> {
        let Self { name, draw, .. } = *self;
        if let Some([low, high]) = &draw.int {
            let range = (self.bound(low)?, self.bound(high)?);
            let is_size = self.is_size && draw.length.is_none();
            let number = if is_size {
                self.chooser.size(name, range)
            } else {
                self.chooser.pick(name, range, distinct)
            };
            return Ok(number?.into());
        }
        if let Some([low, high]) = draw.decimal {
            let scale = 10f64.powi(draw.places.unwrap_or(DEFAULT_PLACES).into());
            let range = ((low * scale - 1e-6).ceil() as i64, (high * scale + 1e-6).floor() as i64);
            return Ok((self.chooser.pick(name, range, distinct)? as f64 / scale).into());
        }
        if let Some(options) = &draw.one_of {
            let at = self.chooser.pick(name, (0, options.len() as i64 - 1), distinct)?;
            return Ok(options[at as usize].clone());
        }
        let letters: Vec<char> = draw.letters.iter().flat_map(|letters| letters.chars()).collect();
        let usual = Extent::Between([Bound::Number(1), Bound::Number(8)]);
        let size = self.size("size", draw.size.as_ref().unwrap_or(&usual))?;
        let letter = |_| Ok(letters[self.chooser.pick(name, (0, letters.len() as i64 - 1), None)? as usize]);
        (0..size).map(letter).collect::<Result<String, _>>().map(Json::from)
    }

    fn size(&mut self, key: &str, extent: &Extent) -> Result<usize, String> {
        let [least, greatest] = extent.bounds();
        let range = (self.bound(least)?, self.bound(greatest)?);
        let size = self.chooser.size(&format!("{}.{key}", self.name), range)?;
        let allowed = usize::try_from(size).ok().filter(|size| *size <= choices::MOST);
        allowed.ok_or_else(|| format!("`{key}` comes to {size}, and must be from 0 to {}", choices::MOST))
    }

    fn bound(&self, bound: &Bound) -> Result<i64, String> {
        let (Some(name), shift) = bound.parts() else { return Ok(bound.parts().1) };
        let base = match self.known.get(name) {
            Some(Json::Array(items)) => Some(items.len() as i64),
            Some(Json::String(word)) => Some(word.chars().count() as i64),
            other => other.and_then(Json::as_i64),
        };
        base.map(|base| base.saturating_add(shift)).ok_or_else(|| format!("`{name}` is not a whole number"))
    }
}
