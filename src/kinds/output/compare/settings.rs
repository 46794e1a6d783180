//! A check's `compare` together with the grader's, and where each key was written.

use anyhow::Result;
use regex::{Regex, RegexBuilder};
use serde_json::Value as Json;

use super::grid::GridComparison;
use super::table::Cells;
use crate::manifest::schema::Compare;
use crate::manifest::toml_path::TomlPath;

pub struct Settings {
    pub merged: Compare,
    /// The keys that the check itself gives.
    own: Vec<String>,
    toml_paths: [TomlPath; 2],
}

impl Settings {
    /// `toml_paths` are those of the grader's table and of the check's.
    pub fn new(general: &Compare, own: Option<&Compare>, toml_paths: [TomlPath; 2]) -> Result<Self> {
        let given = |compare: &Compare| -> Result<serde_json::Map<String, Json>> {
            let mut keys: serde_json::Map<_, _> = serde_json::from_value(serde_json::to_value(compare)?)?;
            keys.retain(|_, value| !value.is_null());
            Ok(keys)
        };
        for (compare, toml_path) in [Some(general), own].into_iter().zip(&toml_paths) {
            let amounts =
                compare.iter().flat_map(|given| [given.tolerance, given.relative_tolerance, given.seconds]);
            let are_sound = amounts.flatten().all(|amount| (0.0..1e15).contains(&amount));
            toml_path.require(are_sound, "tolerances and seconds must be numbers from 0 up")?;
        }
        let own = own.map(given).transpose()?.unwrap_or_default();
        let mut merged = if own.contains_key("by") || own.contains_key("result") {
            serde_json::Map::new()
        } else {
            given(general)?
        };
        merged.extend(own.clone());
        Ok(Self {
            merged: serde_json::from_value(merged.into())?,
            own: own.keys().cloned().collect(),
            toml_paths,
        })
    }

    pub(super) fn toml_path(&self, key: &str) -> TomlPath {
        self.toml_paths[usize::from(self.own.iter().any(|own| own == key))].at(key)
    }

    /// Refuses a key of the check's that would do nothing.
    pub fn allow(&self, keys: &[&str], purpose: &str) -> Result<()> {
        let idle = self.own.iter().find(|key| !keys.contains(&key.as_str()));
        idle.map_or(Ok(()), |key| {
            Err(self.toml_path(key).error(format!("`{key}` does not apply to {purpose}")))
        })
    }

    pub(super) fn needs<T: Clone>(&self, key: &str, value: &Option<T>) -> Result<T> {
        value.clone().ok_or_else(|| self.toml_path("by").error(format!("this comparison needs a `{key}`")))
    }

    pub(super) fn regex(&self) -> Result<Regex> {
        let mut builder = RegexBuilder::new(&self.needs("pattern", &self.merged.pattern)?);
        let built =
            builder.multi_line(true).case_insensitive(self.merged.case_sensitive != Some(true)).build();
        built.map_err(|error| {
            let reason = error.to_string().lines().last().unwrap_or_default().replace("error: ", "");
            self.toml_path("pattern").error(format!("this is not a valid regular expression: {reason}"))
        })
    }

    pub(super) fn grid(&self) -> Result<GridComparison> {
        let cells = match (&self.merged.pattern, &self.merged.symbols) {
            (None, None) => Cells::Numbers,
            (None, Some(symbols)) => Cells::Symbols(symbols.clone()),
            (Some(_), None) => Cells::Pattern(self.regex()?),
            (Some(_), Some(_)) => {
                return Err(self.toml_path("symbols").error("give `symbols` or `pattern`, not both"));
            }
        };
        let columns = self.merged.columns.clone().unwrap_or_default();
        self.toml_path("columns").require(!columns.contains(&0), "columns are counted from 1")?;
        Ok(GridComparison { cells, columns })
    }
}
