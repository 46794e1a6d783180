//! How sources become a [`Lab`].

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Lab;
use crate::manifest::Manifest;
use crate::model::{DataFile, Limits, Location, Unit};

/// Compiles programs.
pub trait Workshop: Sync {
    fn build(&self, build: &Build<'_>) -> Result<Built<'_>>;

    /// The first half of building Java, for a program that is loaded many times or elsewhere.
    fn compile(&self, build: &Build<'_>) -> Result<Result<ClassFiles, Vec<CompileError>>>;

    /// The second half, which needs none of the build's units.
    fn load(&self, files: &ClassFiles, build: &Build<'_>) -> Result<Box<dyn Lab + '_>>;
}

/// Each class file, with its source's path.
pub type ClassFiles = Vec<(String, Vec<u8>)>;

/// Builds the first of these layouts that compiles. If none does, the first one's errors are given.
pub fn build_first<'a>(
    workshop: &'a dyn Workshop,
    manifest: &Manifest,
    class: &str,
    layouts: impl IntoIterator<Item = Vec<Unit>>,
    own_data: &[DataFile],
) -> Result<Built<'a>> {
    let (data, mut first_errors) = (manifest.program.data_with(own_data), None);
    for units in layouts {
        match workshop.build(&Build { data: &data, ..Build::of(manifest, &units, class) })? {
            Built::Refused(errors) => drop(first_errors.get_or_insert(errors)),
            ready => return Ok(ready),
        }
    }
    first_errors.map(Built::Refused).context("there was nothing to compile")
}

/// What to compile. The first unit's extension gives the language.
pub struct Build<'a> {
    pub units: &'a [Unit],
    /// Java sources of ours that are loaded with the units, and are the same for every student.
    pub drivers: &'a [Unit],
    /// The simple name of the class to run or call.
    pub class: &'a str,
    /// Jars, and folders of resources, to compile and run with.
    pub class_path: &'a [PathBuf],
    /// What each run finds in its working folder.
    pub data: &'a [DataFile],
    pub limits: Limits,
}

impl<'a> Build<'a> {
    pub fn of(manifest: &'a Manifest, units: &'a [Unit], class: &'a str) -> Self {
        let (class_path, data) = (&manifest.program.class_path, &manifest.program.data_files);
        Self { units, drivers: &[], class, class_path, data, limits: manifest.limits }
    }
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
    /// Where in the line javac points, in characters from 1, or else 0.
    pub column: u32,
    /// javac's key for the error, less `compiler.err.`. Empty for another compiler's.
    pub code: String,
}

impl CompileError {
    pub fn new(location: Option<Location>, message: impl Into<String>) -> Self {
        Self { location, message: message.into(), column: 0, code: String::new() }
    }
}
