//! The fuzzing entries for what the staff decide, on a copy of a small graded class. Nothing is graded again.

use std::fs;
use std::path::Path;

use anyhow::Result;
use tempfile::TempDir;

use super::request::MarkRequest;
use super::resolve::Resolver;
use super::{notices, publish};
use crate::batch::{GradedClass, OutFolder, SimilarPrograms};
use crate::report::marking::{self, MarkingPages};

const RECORDS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/released/342f884/out/records");
const AUTHOR: &str = "ta";

/// The text of `overrides.toml`.
pub fn decisions(bytes: &[u8]) -> Result<()> {
    let copy = class_copy()?;
    fs::write(copy.path().join("overrides.toml"), bytes)?;
    show(&OutFolder::unlocked(copy.path()))
}

/// What a page of `fairmark open` posts. Whatever is recorded must read back.
pub fn forms(bytes: &[u8]) -> Result<()> {
    let requests: Vec<MarkRequest> = serde_json::from_slice(bytes)?;
    let copy = class_copy()?;
    let folder = OutFolder::unlocked(copy.path());
    let mut class = GradedClass::open(&folder)?;
    for request in requests {
        let decisions =
            Resolver { class: &class, folder: &folder, author: AUTHOR }.decisions(vec![request])?;
        marking::preview(&decisions, &class.preview(&decisions));
        let added = class.log.add(&folder, AUTHOR, decisions)?;
        class.rescore_for(&added);
    }
    show(&folder).expect("recorded decisions are read back");
    Ok(())
}

fn class_copy() -> Result<TempDir> {
    let copy = tempfile::tempdir()?;
    let records = copy.path().join("records");
    fs::create_dir(&records)?;
    for record in Path::new(RECORDS).read_dir()? {
        let record = record?;
        fs::copy(record.path(), records.join(record.file_name()))?;
    }
    Ok(copy)
}

/// Makes the pages that show decisions.
fn show(folder: &OutFolder) -> Result<()> {
    let (class, similar) = (GradedClass::open(folder)?, SimilarPrograms::default());
    let course = publish::course(&class.roster);
    let pages = MarkingPages { class: &class, similar: &similar, course, author: AUTHOR };
    drop([pages.to_do(&notices::about_class(&class)), pages.groups(), pages.rubric(), pages.history()]);
    for member in class.students.iter().filter(|member| class.log.about(member.id()).next().is_some()) {
        pages.student(member, &member.files(folder)?);
    }
    Ok(())
}
