//! The rules that a course writes for itself: what a program must or must not use, and Checkstyle.

mod call_graph;
mod checkstyle;
mod feature;
#[cfg(test)]
mod tests;
mod usage;

use anyhow::Result;

use self::feature::LanguageFeature;
use super::{Code, SHARED, Verdict, listed};
use crate::manifest::folder::Folder;
use crate::manifest::toml_path::TomlPath;
use crate::manifest::{Check, CourseRule, schema};
use crate::model::{Kind, Points};

/// The check, if what is written is such a rule.
pub fn check(
    id: &str,
    points: Points,
    written: &schema::CheckTable,
    folder: &Folder,
    toml_path: &TomlPath,
) -> Result<Option<Check>> {
    let mut rule = CourseRule {
        requires: written.requires.clone(),
        forbids: written.forbids.clone(),
        within: written.within.clone(),
        checkstyle: None,
        most_violations: written.most_violations,
    };
    for (key, names) in [("requires", &rule.requires), ("forbids", &rule.forbids)] {
        if let Some(at) = names.iter().position(|name| LanguageFeature::parse(name).is_none()) {
            return Err(toml_path.at(key).at(at).unknown("construct", &names[at], feature::constructs()));
        }
    }
    let title = match &written.checkstyle {
        Some(config) => {
            let toml_path = toml_path.at("checkstyle");
            rule.checkstyle = Some(folder.path(folder.named(config, &toml_path)?));
            checkstyle::program()?;
            "keeps the course's style".to_owned()
        }
        None if rule.requires.is_empty() && rule.forbids.is_empty() => return Ok(None),
        None => title(&rule),
    };
    let is_taken =
        SHARED.iter().any(|shared| shared.id == id) || id.ends_with(".compiles") || id.ends_with(".ends");
    toml_path.at("id").require(!is_taken, "this id is one of fairmark's own")?;
    Ok(Some(Check { rule: Some(rule), ..Check::new(id, title, Kind::Rule, points) }))
}

fn title(rule: &CourseRule) -> String {
    let parts = [("uses", &rule.requires, "and"), ("does not use", &rule.forbids, "or")].into_iter();
    let parts = parts.filter(|(_, names, _)| !names.is_empty());
    let parts: Vec<String> =
        parts.map(|(verb, names, word)| format!("{verb} {}", listed(names, word))).collect();
    let place =
        if rule.within.is_empty() { String::new() } else { format!(" in {}", listed(&rule.within, "and")) };
    parts.join(", and ") + &place
}

/// The keys that the rule's check may have.
pub fn keys(rule: &CourseRule) -> &'static [&'static str] {
    if rule.checkstyle.is_some() {
        &["checkstyle", "most-violations"]
    } else {
        &["requires", "forbids", "within"]
    }
}

/// The files in the grader's folder that a check's rule reads: a configuration, and any that it names.
pub fn files(check: &Check, folder: &Folder) -> Vec<String> {
    let config = check.rule.as_ref().and_then(|rule| folder.relative(rule.checkstyle.as_ref()?));
    let Some(config) = config else { return Vec::new() };
    let text = folder.text(&config).ok().flatten().unwrap_or_default();
    let mut files = folder.list(config.rsplit_once('/').map_or("", |(home, _)| home));
    files.retain(|file| {
        *file == config || text.contains(&format!("{}\"", file.rsplit('/').next().unwrap_or(file)))
    });
    files
}

pub(super) fn judge(rule: &CourseRule, code: &Code<'_>) -> Verdict {
    match &rule.checkstyle {
        Some(config) => checkstyle::judge(config, rule.most_violations, code),
        None => usage::judge(rule, code),
    }
}
