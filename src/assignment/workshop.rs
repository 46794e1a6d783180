//! How sources become a [`Lab`].

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Lab;
use crate::manifest::Manifest;
use crate::model::{Limits, Location, Unit};

/// Compiles programs.
pub trait Workshop: Sync {
    fn build(&self, build: &Build<'_>) -> Result<Built<'_>>;
}

/// Builds the first of these layouts that compiles. If none does, the first one's errors are given.
pub fn build_first<'a>(
    workshop: &'a dyn Workshop,
    manifest: &Manifest,
    class: &str,
    layouts: impl IntoIterator<Item = Vec<Unit>>,
) -> Result<Built<'a>> {
    let (class_path, limits) = (&manifest.program.class_path, manifest.limits);
    let mut first_errors = None;
    for units in layouts {
        match workshop.build(&Build { units: &units, class, class_path, limits })? {
            Built::Refused(errors) => drop(first_errors.get_or_insert(errors)),
            ready => return Ok(ready),
        }
    }
    first_errors.map(Built::Refused).context("there was nothing to compile")
}

/// What to compile. The first unit's extension gives the language.
pub struct Build<'a> {
    pub units: &'a [Unit],
    /// The simple name of the class to run or call.
    pub class: &'a str,
    /// Jars to compile and run with.
    pub class_path: &'a [PathBuf],
    pub limits: Limits,
}

pub enum Built<'a> {
    Ready(Box<dyn Lab + 'a>),
    /// It does not compile. There is at least one error.
    Refused(Vec<CompileError>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct CompileError {
    pub location: Option<Location>,
    pub message: String,
}
