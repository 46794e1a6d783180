//! The fuzzing entry for the rules that read a student's source themselves.

use anyhow::Result;

use super::{Code, SHARED, course};
use crate::manifest::schema::Definition;
use crate::manifest::toml_file::TomlFile;
use crate::manifest::{CourseRule, Manifest};
use crate::model::Work;

const MANIFEST: &str =
    "format = 1\nid = 'sum'\n[program]\nfile = 'Sum.java'\nsignatures = ['static int sum(int[] a)']";

pub fn judge_by_all(work: &Work) -> Result<()> {
    let manifest = Manifest::without_checks(&Definition::read(&TomlFile::new("", MANIFEST))?);
    let code = Code::of(&manifest, work);
    // Only Java is held to the rules.
    anyhow::ensure!(!work.class.is_empty());
    SHARED.iter().for_each(|rule| drop((rule.judge)(&code)));
    for name in ["recursion", "loop", "stream", "var", "static-variable", "ArrayList", "Math.max"] {
        let (names, within) = (vec![name.to_owned()], vec!["sum".to_owned()]);
        course::judge(&CourseRule { requires: names.clone(), within, ..CourseRule::default() }, &code);
        course::judge(&CourseRule { forbids: names, ..CourseRule::default() }, &code);
    }
    Ok(())
}
