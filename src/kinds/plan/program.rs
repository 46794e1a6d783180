//! Checking a manifest's `[program]` and `[limits]`.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::manifest::toml_path::TomlPath;
use crate::manifest::{Entry, Program, amounts};
use crate::model::Limits;
use crate::source::{Declaration, Language};

/// `has_code` says whether the grader has Rust code, without which it cannot read a document.
pub fn check(program: &Program, has_code: bool, toml_path: &TomlPath) -> Result<()> {
    if program.entry == Entry::Document {
        return toml_path.at("entry").require(has_code, "a grader's folder grades programs, not documents");
    }
    let is_file = Language::of(&program.file).is_some() && !program.file.contains(['/', '\\']);
    toml_path.at("file").require(is_file, "this must be a file name that ends in .java, .py, .c or .cpp")?;
    for (at, other) in program.others.iter().enumerate() {
        let is_name = !other.contains(['/', '\\']);
        toml_path.at("others").at(at).require(is_name, "this must be a file name, without its folder")?;
    }
    for (at, signature) in program.signatures.iter().enumerate() {
        toml_path
            .at("signatures")
            .at(at)
            .require(Declaration::parse(signature).is_some(), Declaration::ADVICE)?;
    }
    Ok(())
}

pub fn is_all_java(program: &Program) -> bool {
    let mut names = std::iter::once(&program.file).chain(&program.aliases);
    names.all(|name| Language::of(name).is_none_or(|language| language == Language::Java))
}

pub fn check_limits(limits: Limits, toml_path: &TomlPath) -> Result<()> {
    let named: BTreeMap<String, Option<f64>> = serde_json::from_value(serde_json::to_value(limits)?)?;
    named.iter().try_for_each(|(name, limit)| {
        amounts::limit(limit.unwrap_or(f64::NAN)).map_err(|why| toml_path.at(name).error(why))
    })
}
