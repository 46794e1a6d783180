//! The entries for what a TA gives on disk: a download, settings, a grader and another tool's exercise.

use std::fs;

use anyhow::Result;

use super::bundle;
use crate::author::{self, Materials};
use crate::gradebook::Person;
use crate::intake::{self, Pick};
use crate::returns::{self, Recipient};
use crate::verify::Fixtures;
use crate::{catalogue, kinds};

/// A bundle that an LMS made. Its students are read, and their feedback is addressed.
pub fn download(bytes: &[u8]) -> Result<()> {
    let download = intake::fuzzing::download(&bundle::files(bytes))?;
    let mut recipients = Vec::new();
    for student in &download.students {
        student.read(Pick::Combined, |_| false);
        student.comments();
        let (id, name, aliases) = (&student.id, student.name.as_deref(), &student.aliases);
        let person = Person { id, name, aliases, provenance: Some(&student.provenance) };
        recipients.push(Recipient { person, contacts: None });
    }
    returns::lms_places(&recipients);
    returns::mail_places(&recipients, Some("example.edu"));
    Ok(())
}

/// The text of `fairmark.toml`.
pub fn settings(bytes: &[u8]) -> Result<()> {
    const ASSIGNMENT: &str = "minesweeper";
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, bytes)?;
    let assignments = catalogue::select(ASSIGNMENT, Some(file.path()))?;
    catalogue::late_policy(file.path(), ASSIGNMENT, &assignments)?;
    catalogue::manual_items(Some(file.path()), &assignments).map(drop)
}

/// A bundle of a grader's folder. Its manifest holds expressions, declarations, draws and templates.
pub fn grader(bytes: &[u8]) -> Result<()> {
    let folder = bundle::on_disk(bytes)?;
    let assignment = kinds::from_folder(folder.path())?;
    Fixtures::read(folder.path(), &assignment.manifest).map(drop)
}

/// A bundle of a Kattis package, a GitHub Classroom repository, or a Maven or Gradle project.
pub fn import(bytes: &[u8]) -> Result<()> {
    let folder = bundle::on_disk(bytes)?;
    let exercise = author::import::read(folder.path(), &[])?;
    let mut solution = bundle::files(bytes);
    solution.retain(|file| file.name.ends_with(".java"));
    exercise.scaffold(&Materials { name: "own".to_owned(), solution, ..Materials::default() }).map(drop)
}
