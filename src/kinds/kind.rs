//! What a kind of check provides, and what it is given.

use std::any::Any;
use std::sync::OnceLock;

use anyhow::Result;

use super::snapshots::Snapshots;
use crate::assignment::{ClassFiles, Lab, Sheet, Task, Workshop};
use crate::manifest::folder::Folder;
use crate::manifest::schema::{self, Definition};
use crate::manifest::toml_path::TomlPath;
use crate::manifest::{Entry, Manifest};
use crate::model::{Seed, Value};

/// A built-in's oracle: what the method of this name returns for these arguments.
pub type RustOracle = fn(method: &str, args: &[Value]) -> Result<Value>;

/// What all the kinds of one grader share.
pub struct Spec {
    pub folder: Folder,
    pub manifest: Manifest,
    pub seed: Seed,
    pub is_exported: bool,
    /// Stands in for the solution of a built-in, which has none in Java.
    pub rust_oracle: Option<RustOracle>,
    /// The solution's class and its class files, once an oracle has needed them.
    pub compiled_solution: OnceLock<(String, ClassFiles)>,
}

/// How the loader knows a kind.
pub struct CheckKind {
    /// How errors speak of one of its checks: "a check with a `test`".
    pub description: &'static str,
    /// A `[[check]]` with any of these keys is of this kind.
    pub marks: &'static [&'static str],
    /// The further keys that its checks may have, beside those of every check.
    pub keys: &'static [&'static str],
    /// Whether it runs the program's `main` or calls a class.
    pub entry: Entry,
    pub is_java_only: bool,
    /// Whether it rules on the `ends` check.
    pub rules_on_ends: bool,
    /// Reads the kind's own top-level tables. It is called for every grader, before any check is added.
    pub open: Open,
}

type Open = fn(&Definition, &mut Spec, top: &TomlPath) -> Result<Box<dyn Checks>>;

/// A `[[check]]`, as it is handed to its kind.
pub struct NewCheck<'a> {
    /// Its id in results: `stats.mean`.
    pub id: &'a str,
    /// Its id less the assignment's: `mean`.
    pub name: &'a str,
    pub written: &'a schema::CheckTable,
    pub toml_path: &'a TomlPath,
}

/// One grader's checks of one kind. Only `claims` and `implied` are called if it has none.
pub trait Checks: Any + Send + Sync {
    /// Whether a check of this name is the kind's own, though it has none of its marks.
    fn claims(&self, _name: &str) -> bool {
        false
    }

    /// Takes a check on, and gives the title that it has unless the manifest names one.
    fn add(&mut self, check: &NewCheck<'_>, spec: &Spec) -> Result<String>;

    /// The checks that go without saying, once the written ones are added. The loader makes their ids unique.
    fn implied(&self) -> Vec<(schema::CheckTable, TomlPath)> {
        Vec::new()
    }

    /// Fills in what follows from all its checks together.
    fn finish(&mut self, _spec: &mut Spec) -> Result<()> {
        Ok(())
    }

    /// The methods that it requires, for a manifest that lists no `program.signatures`.
    fn signatures(&self) -> Vec<String> {
        Vec::new()
    }

    /// The solution's methods that the check of this name asks the oracle about. `export` ships them compiled.
    fn oracle_methods(&self, _name: &str) -> Vec<String> {
        Vec::new()
    }

    /// Adds what the solution does to new snapshots.
    fn record(&self, _spec: &Spec, _recording: &mut Recording<'_>) -> Result<()> {
        Ok(())
    }

    /// Takes what it needs from the stored snapshots, and refuses any that are out of date.
    fn accept(&mut self, _spec: &Spec, _snapshots: &Snapshots) -> Result<()> {
        Ok(())
    }

    /// The files in the grader's folder that it reads.
    fn files(&self) -> Vec<String> {
        Vec::new()
    }

    /// Whether, hidden checks aside, it keeps anything from students that the option `reveal` would show.
    fn withholds(&self) -> bool {
        false
    }

    /// Whether this check has nothing left to run once all that is hidden is taken out.
    fn is_all_hidden(&self, _id: &str) -> bool {
        false
    }

    fn grade(&self, spec: &Spec, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()>;
}

/// Snapshots that are being taken.
pub struct Recording<'a> {
    pub workshop: &'a dyn Workshop,
    pub snapshots: &'a mut Snapshots,
    pub warnings: &'a mut Vec<String>,
}
